#pragma once

#include "editors/chart/analysis/step_grid.h"

namespace tricade::taptap {

/// Which measures of the music sound alike, in rhythm, instruments and notes.
class Repeats {
public:
    /// From this likeness on, charters mostly give two measures the same rhythm.
    static constexpr double alikeMeasures = 0.8;

    Repeats(const StepGrid& grid, const Chromagram& chromagram);

    int measureCount() const { return static_cast<int>(m_sounds.size()); }
    /// Up to 1, for the very same sound. Silence is like nothing.
    double likeness(int measure, int other) const;
    /// The first measure that sounds like this one, which may be itself.
    int firstLike(int measure) const { return m_firstLike[measure]; }
    /// Where each other passage starts that sounds like those measures. None overlaps them or another.
    std::vector<int> placesLike(int first, int count) const;

private:
    std::vector<std::vector<float>> m_sounds;
    std::vector<int> m_firstLike;
};

} // namespace tricade::taptap
