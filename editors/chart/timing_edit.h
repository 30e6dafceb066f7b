#pragma once

#include "games/taptap/content/timing.h"

namespace tricade::taptap {

/// The entry that is in force on a tick, or `otherwise` on tick 0.
BeatValue valueInForce(const BeatValues& values, Ticks tick, double otherwise);

/// As Timing::secondsAt(), but also between ticks and before the first.
double secondsAtBeat(const Timing& timing, double beat);

/// Changes the last tempo before `tick` so that the tick falls at that time, and pins it there with a tempo
/// change. If no tempo can do that, nothing changes.
void bendTempo(TimingData& timing, Ticks tick, double seconds);

/// The notes on the ticks at which they keep their times. Nothing if one would be lost: before beat 0, or
/// on top of another.
std::optional<Notes> retimed(Notes notes, const Timing& from, const Timing& to);

} // namespace tricade::taptap
