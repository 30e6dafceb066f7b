#pragma once

#include "app/catalog.h"

namespace tricade {

/// The file's type. If it may be for several games, it asks which. Null if the user cancels. Throws
/// FileError.
const FileType* chooseTypeOf(const Catalog& catalog, const SourceFile& file, QWidget* dialogParent);

} // namespace tricade
