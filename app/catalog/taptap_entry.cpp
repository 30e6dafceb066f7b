#include "app/catalog/catalog.h"

namespace tricade {

Game tapTapEntry() {
    return {.id = "taptap",
            .title = Tr::tr("Tap-Tap Revolution"),
            .poster = Art::glow,
            .menuTitle = Tr::tr("Songs")};
}

FileFormat simfileFormat() {
    return {.recognises = [](const QString&) { return false; }};
}

} // namespace tricade
