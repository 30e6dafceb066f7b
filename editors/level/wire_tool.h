#pragma once

#include "editors/tiling/tools/tool.h"

namespace tricade::knight {

/// Drag from anything that starts wires to what it should set off. The right button removes its wires.
std::unique_ptr<tiling::Tool> makeWireTool(tiling::EditState& state, tiling::MapCanvas& canvas);

} // namespace tricade::knight
