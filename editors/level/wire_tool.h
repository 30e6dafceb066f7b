#pragma once

#include "editors/tiling/tools/tool.h"

namespace tricade::knight {

/// Drag from a trigger, spawner, enemy or sequence to what it should set off.
std::unique_ptr<tiling::Tool> makeWireTool(tiling::EditState& state, tiling::MapCanvas& canvas);

} // namespace tricade::knight
