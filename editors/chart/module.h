#pragma once

#include "editors/common/module.h"

namespace tricade::taptap {

Module createModule();

EditorKind chartEditorKind();

} // namespace tricade::taptap
