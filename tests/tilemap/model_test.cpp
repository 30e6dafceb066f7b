#include "games/core/random.h"
#include "games/tilemap/map_edits.h"
#include "tests/support/suite.h"

#include <QHash>
#include <QSet>

namespace tricade::test {

using namespace tilemap;

class MapModelTest : public QObject {
    Q_OBJECT

    /// "a G .b c": each layer's name after a dot for each group around it. Capitals are groups.
    static Map mapOf(const QString& outline) {
        Map map;
        for (const QString& word : outline.split(' '))
            map.addLayer({.kind = word.back().isUpper() ? LayerKind::Group : LayerKind::Tiles,
                          .name = word.back(),
                          .depth = int(word.size()) - 1});
        return map;
    }

    static QString changed(const QString& outline, const QString& name,
                           const std::function<void(Map&, int)>& change) {
        Map map = mapOf(outline);
        change(map, std::ranges::find(map.layers, name, &Layer::name)->id);
        QStringList words;
        for (const Layer& layer : std::as_const(map.layers))
            words << QString(layer.depth, '.') + layer.name;
        return words.join(' ');
    }

    static Tileset sheetOf(int tiles) { return {.sheet = {.path = "/sheet.png", .size = {32 * tiles, 32}}}; }

private slots:
    void aGridAgreesWithAPlainTable() {
        Random random(1);
        CellGrid grid;
        QHash<QPoint, Gid> table;
        for (int step = 0; step < 3000; ++step) {
            const QPoint start(random.between(-70, 70), random.between(-3, 40));
            const std::vector<Gid> row(random.between(1, 50), Gid(random.below(3)));
            grid.writeRow(start, row);
            for (int x = 0; x < std::ssize(row); ++x)
                table.insert(start + QPoint(x, 0), row[x]);
        }
        QRect used;
        const CellGrid moved = grid.moved({-5, 33});
        const QRect kept(-40, 2, 75, 31);
        const CellGrid cropped = grid.cropped(kept);
        for (auto cell = table.cbegin(); cell != table.cend(); ++cell) {
            QCOMPARE(grid.at(cell.key()), cell.value());
            QCOMPARE(moved.at(cell.key() + QPoint(-5, 33)), cell.value());
            QCOMPARE(cropped.at(cell.key()), kept.contains(cell.key()) ? cell.value() : 0);
            used |= cell.value() == 0 ? QRect() : QRect(cell.key(), QSize(1, 1));
        }
        QCOMPARE(grid.bounds(), used);
        QCOMPARE(grid.count(), table.size() - table.values().count(0));
    }

    void aCopyIsUntouchedAndSharesTheRest() {
        CellGrid grid;
        grid.set({1, 1}, 5);
        grid.set({40, 1}, 6);
        CellGrid copy = grid;
        copy.set({41, 1}, 7);
        copy.set({-1, -1}, 8);
        QCOMPARE(grid.at({41, 1}), noTile);
        QCOMPARE(copy.differences(grid), QList({QRect(-32, -32, 32, 32), QRect(32, 0, 32, 32)}));
        QSet<const Gid*> blocks;
        for (const CellGrid& each : {grid, copy})
            each.forEachBlock([&](QRect, std::span<const Gid> cells) { blocks << cells.data(); });
        QCOMPARE(blocks.size(), 4);
        copy.set({41, 1}, noTile);
        copy.set({-1, -1}, noTile);
        QVERIFY(copy == grid);
    }

    void quarterTurnsSetTiledsFlags() {
        QCOMPARE(turnedClockwise(7), 7 | flippedDiagonally | flippedHorizontally);
        QCOMPARE(turnedClockwise(turnedClockwise(7)), 7 | flippedHorizontally | flippedVertically);
        QCOMPARE(turnedClockwise(7 | flippedHorizontally | flippedVertically),
                 7 | flippedDiagonally | flippedVertically);
        QCOMPARE(turnedClockwise(7 | flippedDiagonally | flippedVertically), 7U);
    }

    void layersStepThroughGroups() {
        QCOMPARE(changed("a G .b c", "a", raiseLayer), "G .a .b c");
        QCOMPARE(changed("a G .b c", "b", raiseLayer), "a G b c");
        QCOMPARE(changed("a G .b c", "G", raiseLayer), "a c G .b");
        QCOMPARE(changed("a G .b c", "c", raiseLayer), "a G .b c");
        QCOMPARE(changed("a G .b c", "c", lowerLayer), "a G .b .c");
        QCOMPARE(changed("a G .b c", "b", lowerLayer), "a b G c");
        QCOMPARE(changed("a G .b c", "G", lowerLayer), "G .b a c");
        QCOMPARE(changed("a G .b c", "G", duplicateLayer), "a G .b G .b c");
        QCOMPARE(changed("a G .b c", "G", removeLayer), "a c");
        QCOMPARE(changed("G .H ..b .c", "G", ungroupLayer), "H .b c");
        QCOMPARE(changed("G .b .c", "b", ungroupLayer), "G .c b");
        QCOMPARE(changed("a G .b", "G", [](Map& map, int id) { groupLayer(map, id, "N"); }), "a N .G ..b");
    }

    void cellsKeepTheirTilesWhenTilesetsChange() {
        Map map{.size = {3, 1}};
        map.addTileset(sheetOf(2));
        QCOMPARE(map.addTileset(sheetOf(2)), 3U);
        map.addLayer({});
        map.layers[0].cells.writeRow({0, 0}, std::vector<Gid>{2, 4 | flippedVertically, 50});
        map.tilesets[0].sheet.size = {32 * 5, 32};
        makeRoomForTiles(map);
        QCOMPARE(map.tilesets[1].firstGid, 6U);
        QCOMPARE(map.layers[0].cells.at({1, 0}), 7 | flippedVertically);
        removeTileset(map, 0);
        QCOMPARE(map.layers[0].cells.at({0, 0}), noTile);
        QCOMPARE(map.layers[0].cells.at({1, 0}), 2 | flippedVertically);
        // The stray 50 became 53 and then 48, and a new tileset must not claim it.
        QCOMPARE(map.addTileset(sheetOf(2)), 49U);
    }

    void resizingMovesCellsObjectsAndImagesTogether() {
        Map map{.size = {3, 1}};
        map.addLayer({});
        map.layers[0].cells.writeRow({0, 0}, std::vector<Gid>{1, 2, 3});
        map.addObject(map.addLayer({.kind = LayerKind::Objects}), {.position = {40, 8}});
        map.addLayer({.kind = LayerKind::Image});
        resize(map, {2, 2}, {-1, 1});
        QVERIFY(map.layers[0].cells.count() == 2 && map.layers[0].cells.at({0, 1}) == 2);
        QCOMPARE(map.object(1)->position, QPointF(8, 40));
        QCOMPARE(map.layers[2].appearance.offset, QPointF(-32, 32));
    }
};

TRICADE_TEST_SUITE(MapModelTest)

} // namespace tricade::test

#include "model_test.moc"
