#pragma once

#include "app/catalog.h"
#include "app/modules.h"

namespace tricade::test {

/// Of all the games, for a test that has no window to ask.
inline const Catalog& catalog() {
    static const Catalog all(allModules());
    return all;
}

} // namespace tricade::test
