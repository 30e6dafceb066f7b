#pragma once

#include "games/project/file_type.h"

// The kinds of file that give a level its look.
namespace tricade::knight {

FileTypePointer heroType();
FileTypePointer sceneryType();
FileTypePointer skinType();

} // namespace tricade::knight
