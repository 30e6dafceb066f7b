#pragma once

#include "editors/common/module.h"
#include "editors/tiling/tile_mark.h"

namespace tricade::knight {

Module createModule();

EditorKind levelEditorKind();
EditorKind enemyEditorKind();
EditorKind heroEditorKind();
EditorKind sceneryEditorKind();
EditorKind skinEditorKind();
/// For the tileset editor.
QList<tiling::TileMark> tileMarks();

} // namespace tricade::knight
