#pragma once

#include "games/taptap/rules/match.h"

namespace tricade::taptap {

/// What a row of arrows asks of the player. One row can be of several kinds.
enum class StepKind {
    Jump,
    Crossover,
    Stream,
    /// In a double, these two are the pads.
    LeftFoot,
    RightFoot,
};
inline constexpr std::array stepKinds{StepKind::Jump, StepKind::Crossover, StepKind::Stream,
                                      StepKind::LeftFoot, StepKind::RightFoot};

/// Where on one chart a player loses points, and on what, over several games.
class Coach {
public:
    struct Loss {
        /// Each row counts once for every game.
        int rows = 0;
        double points = 0;

        /// Of what those rows could have given. A miss takes all of it, and no more.
        double share() const { return rows == 0 ? 0 : points / (rows * bestPrecisionPoints); }
    };
    struct Section {
        Micros from{};
        Micros until{};
        double share = 0;
    };

    /// The chart is one of the song's playable ones.
    Coach(const Song& song, int chart);

    /// False, and nothing is learnt, unless it is one player's game on the same steps.
    bool study(const Match& played);

    int games() const { return m_games; }
    bool isDouble() const { return m_chart.laneCount() > padLanes; }
    Loss loss() const { return m_all; }
    Loss lossOn(StepKind kind) const { return m_byKind[static_cast<std::size_t>(kind)]; }
    /// On the rows that are not of that kind. For a foot, on the other foot's.
    Loss lossBeside(StepKind kind) const;
    /// The points that went by pressing early, by pressing late, and by not pressing.
    double lostEarly() const { return m_early; }
    double lostLate() const { return m_late; }
    double lostToMisses() const { return m_all.points - m_early - m_late; }

    /// The kind that costs most beyond what the other rows do, if any clearly does.
    std::optional<StepKind> weakness() const;
    /// Each measure with a row that was reached.
    std::vector<Section> measures() const;
    /// The four measures that cost most; nothing if none cost anything.
    std::optional<Section> worstSection() const;
    Micros end() const { return m_chart.end; }

private:
    /// A bit for each StepKind, for each row.
    std::vector<unsigned> kindsOfRows(const TimedChart& turned) const;
    Section sectionOf(int firstMeasure, int count, double share) const;

    TimedChart m_chart;
    QString m_stepsHash;
    int m_games = 0;
    Loss m_all;
    std::array<Loss, stepKinds.size()> m_byKind{};
    std::vector<Loss> m_byRow;
    double m_early = 0;
    double m_late = 0;
};

} // namespace tricade::taptap
