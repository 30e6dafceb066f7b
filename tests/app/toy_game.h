#pragma once

#include "editors/common/module.h"

/// Tally, a whole game with a file type and an editor, which no other source knows of. A .tally file holds a
/// number, and perhaps the path of a picture on a second line. The player presses Space that many times.
namespace tricade::test::tally {

Module createModule();

/// How often a file has been parsed.
inline int parses = 0;

} // namespace tricade::test::tally
