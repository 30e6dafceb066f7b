#pragma once

#include <QImage>
#include <QPaintEvent>
#include <QWidget>

namespace tricade {

/// Cropped to fill the size. A small picture is enlarged as pixel art.
QImage coverImage(const QImage& picture, QSize size);

/// A screen with a game's picture behind it, darkened where the words go.
class CoverView : public QWidget {
    Q_OBJECT

public:
    enum class Shade { Left, Bottom, All };

    /// The picture may be null.
    CoverView(QImage picture, Shade shade);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
    Shade m_shade;
    QImage m_shaded;
};

} // namespace tricade
