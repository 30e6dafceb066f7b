#include "app/catalog/catalog.h"

namespace tricade {

Game knightEntry() {
    return {
        .id = "knight", .title = Tr::tr("Knight's Run"), .poster = Art::glow, .menuTitle = Tr::tr("Levels")};
}

} // namespace tricade
