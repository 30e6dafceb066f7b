#include "app/catalog/catalog.h"

namespace tricade {

Game interloperEntry() {
    return {
        .id = "interloper", .title = Tr::tr("Interloper"), .poster = Art::glow, .menuTitle = Tr::tr("Maps")};
}

} // namespace tricade
