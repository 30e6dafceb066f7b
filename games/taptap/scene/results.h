#pragma once

#include "games/project/scores.h"
#include "games/taptap/rules/performance.h"
#include "games/taptap/scene/session_setup.h"

#include <QColor>
#include <QImage>

namespace tricade::taptap {

/// All that is shown once a game is over.
struct Results {
    struct Player {
        Performance performance;
        QString chart;
        QColor chartColor;
        /// The scores on this chart, oldest first, with this one last.
        std::vector<double> history;
        /// The best before this one.
        std::optional<double> best;
    };

    QString headline;
    QString title;
    QString artist;
    QString modes;
    /// The banner's path; empty for ours.
    QString banner;
    /// Null for none.
    QImage background;
    QDateTime playedAt;
    /// False for autoplay, a replay or a test.
    bool isScored = false;
    std::vector<Player> players;
};

QString headlineOf(const Match& match);
/// `scores` is null if the game is not scored, and otherwise has it already. `before` is its table as it
/// stood.
Results resultsOf(const SessionSetup& setup, const Match& match, const ScoreKeeper* scores,
                  const Scores& before);

} // namespace tricade::taptap
