#include "editors/tiling/module.h"

#include "games/tilemap/types/tiled_types.h"

namespace tricade::tiling {

Module createModule() {
    return {.fileTypes = {tilemap::tilesetType(), tilemap::templateType()},
            .manualPages = {{"tile-tools", Tr::tr("Tile tools"), ManualPage::Part::Making},
                            {"tiled-files", Tr::tr("Tiled files"), ManualPage::Part::Files}}};
}

} // namespace tricade::tiling
