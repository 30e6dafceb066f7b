#pragma once

#include "editors/chart/analysis/network.h"

namespace tricade::taptap {

inline constexpr int prominenceWidth = 24;

/// How far each slot's sound stands out: from the two measures around it, and from the same slot of the beats
/// around it, which takes a drum pattern away. Then how busy that passage is. A charter steps on what stands
/// out, in a quiet verse as in a loud chorus. `sounds` starts with each slot's `SoundInputs`.
Sequence prominenceOf(const Sequence& sounds, int slotsPerBeat);

} // namespace tricade::taptap
