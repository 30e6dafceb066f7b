#pragma once

#include "games/core/time.h"

#include <functional>

namespace tricade::bench {

/// Presses and releases Left through the X server, as a keyboard would, at uneven intervals of about 50 ms.
/// `pressed` is given the instants between which the server took each press. X's headers do not mix with
/// Qt's, hence a file of its own.
void sendKeys(int count, const std::function<void(Instant before, Instant after)>& pressed);

} // namespace tricade::bench
