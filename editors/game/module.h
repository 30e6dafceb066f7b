#pragma once

#include "editors/common/module.h"

namespace tricade::game {

/// The editor of a project's title screen and chapters.
Module createModule();

} // namespace tricade::game
