#pragma once

#include "editors/common/module.h"
#include "editors/tiling/tile_mark.h"

namespace tricade::interloper {

Module createModule();

EditorKind boardEditorKind();
EditorKind ruleLabKind();
/// For the tileset editor.
QList<tiling::TileMark> tileMarks();

} // namespace tricade::interloper
