#pragma once

#include "editors/chart/analysis/step_grid.h"

namespace tricade::taptap {

/// Which measures of the music sound alike, in rhythm, instruments and notes.
class Repeats {
public:
    Repeats(const StepGrid& grid, const Chromagram& chromagram);

    int measureCount() const { return static_cast<int>(m_sounds.size()); }
    /// Up to 1, for the very same sound. Silence is like nothing.
    double likeness(int measure, int other) const;
    /// From this likeness on, two measures of this music count as the same. It compares many, so ask once.
    double leastLikeness() const;
    /// The first measure that sounds like this one with no leniency, which may be itself.
    int firstLike(int measure) const { return m_firstLike[measure]; }
    /// Where each other passage starts that sounds like those measures. None overlaps them or another.
    std::vector<int> placesLike(int first, int count) const;

private:
    double typicalBestLikeness() const;
    /// Lowers the likeness that is asked for, since a band repeats itself less exactly than a sequencer.
    double leniency() const;

    std::vector<std::vector<float>> m_sounds;
    std::vector<int> m_firstLike;
};

} // namespace tricade::taptap
