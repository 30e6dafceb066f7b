#pragma once

namespace tricade {

/// From now on whatever takes the focus by the keyboard or a pad has a ring, however it is painted.
void showFocusRings();

} // namespace tricade
