#include "editors/tiling/module.h"

#include "editors/tiling/tilesets/tileset_difference.h"
#include "editors/tiling/tilesets/tileset_editor.h"
#include "games/tilemap/types/tiled_types.h"

namespace tricade::tiling {

EditorKind tilesetEditorKind() {
    return {.type = tilemap::tilesetType(),
            .load = [](const EditorContext&,
                       const SourceFile& file) { return std::make_shared<TilesetDocument>(file); },
            .edit = editorOn<TilesetEditor, TilesetDocument>,
            .compare =
                [](const SourceFile& earlier, const SourceFile& present) {
                    return compareTilesets(tilesetOf(earlier), tilesetOf(present));
                },
            .manualPage = "tile-tools#tilesets"};
}

Module createModule() {
    return {.fileTypes = {tilemap::templateType()},
            .editors = {tilesetEditorKind()},
            .manualPages = {{"tile-tools", Tr::tr("Tile tools"), ManualPage::Part::Making},
                            {"tiled-files", Tr::tr("Tiled files"), ManualPage::Part::Files}}};
}

} // namespace tricade::tiling
