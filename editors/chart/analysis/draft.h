#pragma once

#include "editors/chart/analysis/models.h"
#include "editors/chart/analysis/rhythm.h"
#include "games/taptap/content/song.h"

namespace tricade::taptap {

struct DraftStyle {
    /// Over the time in which the music goes on.
    double rowsPerSecond = 1;
    AccentStyle accents;
    ArrowStyle arrows;
    /// Replaces `rowsPerSecond` by the pace that gives this rating.
    std::optional<int> meter;
    /// Fewer than its pace would give, where that would be as many as a harder chart has.
    std::optional<double> mostRows;
};

/// From Beginner to Challenge.
using DraftStyles = std::array<DraftStyle, 5>;
/// Each is {rows a second, {holds, jumps}, {repeats, crossovers}}.
inline constexpr DraftStyles usualStyles{{{1.2, {0.17, 0.04}, {0.16, 0.006}},
                                          {1.8, {0.155, 0.06}, {0.12, 0.009}},
                                          {2.65, {0.125, 0.075}, {0.10, 0.018}},
                                          {3.8, {0.10, 0.085}, {0.08, 0.022}},
                                          {4.9, {0.09, 0.085}, {0.065, 0.03}}}};

/// An Edit is drafted as a Challenge is.
constexpr std::size_t styleIndexOf(Difficulty difficulty) {
    return static_cast<std::size_t>(std::min(difficulty, Difficulty::Challenge));
}

/// Writes singles to one piece of music with one timing.
class Choreographer {
public:
    /// The sound and the models must outlive it.
    Choreographer(const SoundInputs& sound, const TimingData& timing,
                  const DraftModels& models = DraftModels::builtIn());

    /// The notes for `span`. They join the `kept` notes, which start outside it, without a double step.
    Notes draft(const DraftStyle& style, std::uint64_t seed, TickSpan span = {0, lastTick},
                const Notes& kept = {}) const;
    /// One of each difficulty, with its meter.
    std::vector<Chart> draftCharts(const DraftStyles& styles, std::uint64_t seed) const;
    /// One of each difficulty below that chart's, from the hardest down. Each has some of the rows of the one
    /// before it, with their arrows as far as the feet allow.
    std::vector<Chart> easierCharts(const Chart& hard, const DraftStyles& styles, std::uint64_t seed) const;

    const Repeats& repeats() const { return m_repeats; }

private:
    /// The rows for a chart of that many a second.
    using Rhythm = std::function<std::vector<PlannedRow>(double rowsPerSecond)>;

    RowChances chancesAt(double rowsPerSecond) const;
    RowChances steppable(double rowsPerSecond) const;
    /// The style's own pace, or the one at which the rhythm gets the style's meter.
    double paceFor(const DraftStyle& style, const Rhythm& rhythm) const;
    Notes thinned(const Notes& source, const DraftStyle& style, std::uint64_t seed) const;
    Chart rated(Difficulty difficulty, Notes notes) const;

    const SoundInputs& m_sound;
    const DraftModels& m_models;
    Timing m_timing;
    StepGrid m_grid;
    Repeats m_repeats;
    Sequence m_heard;
};

/// A chart of each difficulty, the timing and a preview point. It has neither title nor music yet.
Song draftSong(const SoundInputs& sound, const TimingData& timing, std::uint64_t seed,
               const DraftModels& models = DraftModels::builtIn());

} // namespace tricade::taptap
