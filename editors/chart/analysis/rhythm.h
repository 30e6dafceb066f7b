#pragma once

#include "games/taptap/content/timing.h"
#include "games/taptap/listening/audio_features.h"

namespace tricade::taptap {

/// An onset that lies on the grid, and so could carry a step.
struct Beat {
    Ticks tick = 0;
    double seconds = 0;
    /// The same in every measure that repeats this one, so that they get the same steps.
    double weight = 0;
    double sustain = 0;
    /// The same place in the first measure that sounds like this one.
    Ticks echoOf = 0;
};

/// In order, with at most one on a tick.
std::vector<Beat> rhythmOf(const AudioFeatures& features, const Timing& timing);

} // namespace tricade::taptap
