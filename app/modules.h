#pragma once

#include "editors/common/module.h"

namespace tricade {

/// The games, in the order of the home screen. Their texts are in the language of the moment.
std::vector<Module> allModules();

} // namespace tricade
