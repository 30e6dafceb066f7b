#include "tests/editors/tiling/map_rig.h"

#include "editors/tiling/module.h"
#include "editors/tiling/panels/swatch_grid.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/types/tiled_types.h"

#include <QDir>
#include <QPainter>

namespace tricade::test {
namespace {

class PlainMapEditor : public tiling::MapEditor {
public:
    PlainMapEditor(std::shared_ptr<tiling::MapDocument> document, const EditorContext& /*context*/)
        : MapEditor(std::move(document), "plain") {}

    SessionFactory createTest(TestFrom /*from*/) override {
        throw FileError(document().path(), "has no game");
    }
};

std::vector<EditorKind> withTilesetKind(std::vector<EditorKind> kinds) {
    kinds.push_back(tiling::tilesetEditorKind());
    return kinds;
}

} // namespace

EditorKind plainMapKind() {
    const FileType::Description type{.id = "plain",
                                     .role = FileType::Role::Playable,
                                     .noun = "Map",
                                     .plural = "Maps",
                                     .icon = "map",
                                     .extensions = {"tmx", "tmj"},
                                     .folder = "maps"};
    return {.type = std::make_shared<tilemap::MapType>(type, "plain"),
            .load =
                [](const EditorContext& context, const SourceFile& file) {
                    return std::make_shared<tiling::MapDocument>(file.path(), tilemap::MapType::mapOf(file),
                                                                 &context.documents);
                },
            .edit = editorOn<PlainMapEditor, tiling::MapDocument>};
}

tilemap::Map plainMap(const QString& folder, QSize size) {
    QImage sheet(128, 64, QImage::Format_RGB32);
    for (int tile = 0; tile < 8; ++tile)
        QPainter(&sheet).fillRect(tile % 4 * 32, tile / 4 * 32, 32, 32, QColor(30 * (tile + 1), 0, 200));
    const QString path = QDir(folder).filePath("sheet.png");
    sheet.save(path);
    tilemap::Map map{.size = size};
    map.properties.setText("game", "plain");
    map.addTileset({.name = "sheet", .sheet = {.path = path, .size = sheet.size()}});
    map.addLayer({.name = "Ground"});
    map.addLayer({.kind = tilemap::LayerKind::Objects, .name = "Things"});
    return map;
}

std::unique_ptr<MapRig> plainMapRig(QSize size) {
    auto rig = std::make_unique<MapRig>(std::vector{plainMapKind()});
    if (!showWindow(rig->window))
        qFatal("The window did not appear");
    rig->open(plainMap(rig->folder.path(), size));
    return rig;
}

MapRig::MapRig(std::vector<EditorKind> kinds) : EditorRig(withTilesetKind(std::move(kinds))) {}

void MapRig::open(const tilemap::Map& map, const QString& kindId) {
    if (workspace->currentEditor()) {
        for (const DocumentPointer& document : workspace->documents().documents())
            document->undoStack().setClean();
        workspace->closeAll();
    }
    tilemap::writeMap(map, folder.filePath("map.tmx"));
    QVERIFY(workspace->open(kindId, folder.filePath("map.tmx")));
    QCoreApplication::processEvents();
}

tiling::MapEditor& MapRig::editor() const {
    return dynamic_cast<tiling::MapEditor&>(*workspace->currentEditor());
}

void MapRig::click(QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseClick(editor().canvas().viewport(), button, modifiers, editor().canvas().centreOfCell(cell));
}

void MapRig::drag(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    const tiling::MapCanvas& canvas = editor().canvas();
    test::drag(canvas.viewport(), canvas.centreOfCell(from), canvas.centreOfCell(to), button, modifiers);
}

void MapRig::dragPixels(QPointF from, QPointF to) const {
    const tiling::MapCanvas& canvas = editor().canvas();
    test::drag(canvas.viewport(), canvas.fromMap(from).toPoint(), canvas.fromMap(to).toPoint());
}

void MapRig::pick(const QString& grid, int first, std::optional<int> last) const {
    auto* swatches = editor().findChild<tiling::SwatchGrid*>(grid);
    QVERIFY2(swatches, qPrintable(grid));
    test::drag(swatches, swatches->areaOf(first).center(), swatches->areaOf(last.value_or(first)).center());
}

QString MapRig::rows(int layerIndex) const {
    QStringList lines;
    for (int y = 0; y < map().size.height(); ++y) {
        QString& line = lines.emplace_back();
        for (int x = 0; x < map().size.width(); ++x) {
            const tilemap::Gid gid = tilemap::withoutFlags(map().layers[layerIndex].cells.at({x, y}));
            line += gid == tilemap::noTile ? QString(".") : QString::number(gid, 36);
        }
    }
    return lines.join('/');
}

} // namespace tricade::test
