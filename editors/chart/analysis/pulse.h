#pragma once

#include "games/taptap/content/timing.h"
#include "games/taptap/listening/onsets.h"

#include <span>

// Two measures of how regular onsets are, for the searches for a tempo and for a tempo map.
namespace tricade::taptap {

using OnsetSpan = std::span<const Onset>;

OnsetSpan onsetsBetween(OnsetSpan onsets, double fromSeconds, double toSeconds);

/// How often each interval lies between two onsets, next to each other or not.
class Intervals {
public:
    explicit Intervals(OnsetSpan onsets);

    /// How well the music repeats after a half, one, two, four and eight beats of this tempo.
    double support(double bpm) const;

private:
    std::vector<double> m_weights;
};

struct GridFit {
    /// The share of the onsets that lie on the grid, beyond what chance would put there.
    double share = 0;
    /// The same in standard deviations of chance.
    double significance = 0;
};

/// Of whichever division of the beat fits best.
GridFit fitOf(OnsetSpan onsets, const Timing& timing);

} // namespace tricade::taptap
