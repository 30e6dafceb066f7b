#pragma once

#include "games/taptap/content/timing.h"

namespace tricade::taptap {

/// A difficulty rating from how fast the steps come, over the whole chart and in its busiest ten seconds.
int estimateMeter(const Notes& notes, const Timing& timing);

} // namespace tricade::taptap
