#pragma once

#include "games/taptap/scene/results.h"

#include <QWidget>

namespace tricade::taptap {

/// The results as one picture, which grows with the window and can be saved.
class ResultsSheet : public QWidget {
    Q_OBJECT

public:
    explicit ResultsSheet(Results results);

    const Results& results() const { return m_results; }
    /// Adds an action that corrects the sound offset that was played with, if the hits show that it needs it.
    void offerOffset(UserSettings& settings, Micros soundOffset);
    QImage picture(QSize pixels) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintHeader(QPainter& painter) const;
    void paintScore(QPainter& painter, const QRectF& area, const Results::Player& player) const;
    /// Gives the file. Throws FileError.
    QString savePicture() const;

    Results m_results;
    QImage m_shown;
};

} // namespace tricade::taptap
