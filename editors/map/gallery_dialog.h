#pragma once

#include "editors/map/board_gallery.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QHBoxLayout;

namespace tricade::interloper {

/// A gallery that a search fills, with a line on how that goes, and a button to take the chosen board.
class GalleryDialog : public QDialog {
    Q_OBJECT
protected:
    GalleryDialog(QWidget* parent, const QString& title, const QString& useLabel, ColourPair colours);

    BoardGallery& gallery() const { return *m_gallery; }
    void addBeside(QLayout* fields);
    void setStatus(const QString& text);

    /// Has collect() called now and then, until it gives false.
    void startCollecting() { m_poll.start(); }
    /// Brings the gallery and the line up to date. False once the search is over.
    virtual bool collect() = 0;

private:
    BoardGallery* m_gallery;
    QLabel* m_status;
    QHBoxLayout* m_body;
    QTimer m_poll;
};

} // namespace tricade::interloper
