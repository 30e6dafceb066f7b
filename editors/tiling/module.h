#pragma once

#include "editors/common/module.h"

namespace tricade::tiling {

/// A workspace that edits maps needs this too, since it makes the documents of their tilesets.
EditorKind tilesetEditorKind();

/// What the games that have tile maps share.
Module createModule();

} // namespace tricade::tiling
