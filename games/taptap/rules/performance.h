#pragma once

#include "games/taptap/rules/match.h"

#include <QPointF>

namespace tricade::taptap {

/// The inner part of a Fantastic, which the EX score prizes.
inline constexpr Micros flawlessWindow{15'000};

/// How cleanly a chart was finished, from the least.
enum class Lamp { None, Failed, Cleared, FullCombo, FullExcellent, FullFantastic };

/// What the judgements so far would give if the song ended now. `Cleared` once the combo has broken.
Lamp comboLampOf(const Tally& tally, Scoring scoring);
// Of a result as Match::result() gives it for one player.
Lamp lampOf(const QJsonObject& result);
/// Empty for a game that was ended early.
QString gradeOf(const QJsonObject& result);

/// Whether the game would have been lost, if it could be.
bool ranOutOfLife(const Rules& rules);

/// The score as the player sees it: points, or a percentage that is rounded down and never below zero.
double shownScore(const Match& match, int player);

struct ErrorSpread {
    int hits = 0;
    Micros mean{};
    /// The standard deviation.
    Micros deviation{};

    /// Whether the mean is large enough, and comes from enough hits, to change an offset by.
    bool isTelling() const;
};

/// All that the results show of one player's game.
struct Performance {
    Performance(const Match& match, int player);

    /// As it was played.
    Tally tally;
    Scoring scoring;
    double score;
    QString grade;
    Lamp lamp;
    /// Seconds, and the life from 0 to 1.
    std::vector<QPointF> life;
    double fromSeconds = 0;
    double untilSeconds = 0;

    // A song's inputs are judged by precision scoring for these, whichever it was played under.
    Tally precise;
    std::vector<Verdict> verdicts;
    std::vector<LaneTally> lanes;
    ErrorSpread spread;
    /// Not in Classic.
    std::optional<double> percent;
    std::optional<double> exPercent;
    /// The Fantastics within the flawless window.
    int flawless = 0;
    int holds = 0;
    int mines = 0;
    std::vector<float> density;
};

} // namespace tricade::taptap
