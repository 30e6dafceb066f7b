#pragma once

#include "games/taptap/menu/play_choices.h"
#include "games/taptap/menu/scaled_page.h"
#include "games/taptap/solver/coach.h"

namespace tricade::taptap {

/// What the player's last games on the chosen chart show, and a loop of the worst part.
class CoachPage : public SubPage {
    Q_OBJECT

public:
    /// The choices must have a song's chart. Throws FileError.
    CoachPage(const PlayChoices& choices, const ScoreKeeper& scores);

    /// In a sentence or two.
    QString advice() const;

signals:
    void practiceRequested(const tricade::taptap::SessionSetup& setup);

protected:
    void paintPage(QPainter& painter) override;

private:
    QString nameOfKind(StepKind kind) const;
    void paintMeasures(QPainter& painter, const QRectF& area) const;
    void paintBars(QPainter& painter, const QRectF& area, const QString& heading,
                   const QList<std::tuple<QString, std::optional<double>, bool>>& bars) const;

    SessionSetup m_setup;
    Coach m_coach;
};

} // namespace tricade::taptap
