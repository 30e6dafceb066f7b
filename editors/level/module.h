#pragma once

#include "editors/common/module.h"

namespace tricade::knight {

Module createModule();

EditorKind levelEditorKind();
EditorKind enemyEditorKind();

} // namespace tricade::knight
