#pragma once

#include "editors/common/module.h"

namespace tricade::interloper {

Module createModule();

EditorKind boardEditorKind();
EditorKind ruleLabKind();

} // namespace tricade::interloper
