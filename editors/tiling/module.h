#pragma once

#include "editors/common/module.h"

namespace tricade::tiling {

/// What the games that have tile maps share.
Module createModule();

} // namespace tricade::tiling
