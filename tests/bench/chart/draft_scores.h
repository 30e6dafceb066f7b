#pragma once

#include "editors/chart/analysis/tempo.h"
#include "tests/bench/chart/charted_songs.h"

#include <map>
#include <set>

namespace tricade::bench {

/// Adds up how the tempos found and the drafts written compare with people's. docs/drafting.md explains each
/// figure.
class DraftScores {
public:
    /// Gives a line about the song.
    QString add(const ChartedSong& charted, const taptap::TempoFinding& finding, const taptap::Song& draft,
                const taptap::Habits& habits);
    /// For music whose tempo changes. Gives a line about it.
    QString addBeats(const std::string& group, const std::vector<double>& theirs,
                     const taptap::TempoFinding& finding);
    std::map<std::string, double> figures() const;

private:
    struct Patterns {
        double rows = 0;
        double holds = 0;
        double jumps = 0;
        double heldJumps = 0;
        double repeats = 0;
        double crossovers = 0;
        /// The different runs of four single arrows: in all charts, and added up chart by chart.
        std::set<unsigned> runs;
        double runsInEach = 0;

        void add(const taptap::Notes& notes, const taptap::Timing& timing);
    };

    QString addTempo(const ChartedSong& charted, const taptap::TempoFinding& finding);

    std::map<std::string, std::vector<double>> m_samples;
    std::vector<double> m_confidenceWhenRight;
    std::vector<double> m_confidenceWhenWrong;
    std::map<taptap::Difficulty, Patterns> m_theirs;
    std::map<taptap::Difficulty, Patterns> m_ours;
};

} // namespace tricade::bench
