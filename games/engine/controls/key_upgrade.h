#pragma once

#include "games/engine/controls/bindings.h"

namespace tricade {

/// Brings the stored bindings to the present version, once. It must come before any are changed.
///
/// Version 1 kept keys by meaning. Each key that the user chose is given the place that it has in the user's
/// layout. Other controls get today's defaults, unless that would put them on a chosen key.
void upgradeBindings(UserSettings& settings, const std::vector<Bindings*>& games);

} // namespace tricade
