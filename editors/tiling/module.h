#pragma once

#include "editors/common/module.h"
#include "editors/tiling/tile_mark.h"

namespace tricade::tiling {

/// A workspace that edits maps needs this too, since it makes the documents of their tilesets.
EditorKind tilesetEditorKind(const QList<TileMark>& marks = {});

/// What the games that have tile maps share. `marks` are what they read from tiles, besides "solid".
Module createModule(const QList<TileMark>& marks);

} // namespace tricade::tiling
