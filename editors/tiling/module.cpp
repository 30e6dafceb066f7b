#include "editors/tiling/module.h"

#include "editors/common/media_field.h"
#include "editors/tiling/dialogs/dialogs.h"
#include "editors/tiling/tilesets/tileset_difference.h"
#include "editors/tiling/tilesets/tileset_editor.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "games/tilemap/project_maps.h"
#include "games/tilemap/types/tiled_types.h"

#include <QApplication>

namespace tricade::tiling {

namespace {

DocumentPointer newTileset(const EditorContext& context) {
    QWidget* window = QApplication::activeWindow();
    const QString image =
        askForMedia(window, context.settings, MediaKind::Picture, Tr::tr("New Tileset from an Image"));
    const auto cut = image.isEmpty() ? std::nullopt : askToCutSheet(window, image, {16, 16});
    if (!cut)
        return nullptr;
    const Tileset tileset = homedBeside(*cut, context.project().manifestPath());
    auto document = std::make_shared<TilesetDocument>(SourceFile(tileset.source, serializeTileset(tileset)));
    document->undoStack().resetClean();
    return document;
}

} // namespace

EditorKind tilesetEditorKind(const QList<TileMark>& marks) {
    const auto edit = [all = QList{solidMark()} + marks](const EditorContext&,
                                                         const DocumentPointer& document) {
        return std::make_unique<TilesetEditor>(std::static_pointer_cast<TilesetDocument>(document), all);
    };
    return {.type = tilemap::tilesetType(),
            .create = newTileset,
            .load = [](const EditorContext&,
                       const SourceFile& file) { return std::make_shared<TilesetDocument>(file); },
            .edit = edit,
            .compare =
                [](const SourceFile& earlier, const SourceFile& present) {
                    return compareTilesets(tilesetOf(earlier), tilesetOf(present));
                },
            .manualPage = "tile-tools#tilesets"};
}

Module createModule(const QList<TileMark>& marks) {
    return {.fileTypes = {tilemap::templateType()},
            .editors = {tilesetEditorKind(marks)},
            .manualPages = {{"tile-tools", Tr::tr("Tile tools"), ManualPage::Part::Making},
                            {"tiled-files", Tr::tr("Tiled files"), ManualPage::Part::Files}}};
}

} // namespace tricade::tiling
