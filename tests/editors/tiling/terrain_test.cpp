#include "games/core/random.h"
#include "games/tilemap/map_file.h"
#include "tests/editors/tiling/map_rig.h"

namespace tricade::test {

using namespace tiling;

class TerrainTest : public QObject {
    Q_OBJECT

    /// Tile n has the colour at the first of the four places if bit 0 of n is set, and so on clockwise.
    static Map mapWithSet(const QString& folder, WangKind kind) {
        Map map = plainMap(folder, {5, 4});
        map.tilesets[0].tileSize = {16, 16};
        WangSet set{.kind = kind, .colours = {{.tile = kind == WangKind::Edge ? 0 : -1}}};
        for (int tile = 1; tile < 16; ++tile) {
            for (int bit = 0; bit < 4; ++bit)
                set.tiles[tile][2 * bit + (kind == WangKind::Corner ? 1 : 0)] = tile >> bit & 1;
        }
        map.tilesets[0].wangSets << set;
        return map;
    }

    /// Corners at which two cells of the set disagree.
    static int seamsIn(const Map& map, const CellGrid& cells) {
        const auto idAt = [&](QPoint cell) {
            const Gid gid = cells.at(cell);
            return flippedWangId(map.tilesets[0].wangSets[0].tiles.value(map.tileOf(gid).id), gid);
        };
        int seams = 0;
        cells.forEach([&](QPoint cell, Gid) {
            const WangId id = idAt(cell);
            if (const WangId right = idAt(cell + QPoint(1, 0)); cell.x() + 1 < map.size.width())
                seams += int(id[1] != right[7]) + int(id[3] != right[5]);
            if (const WangId below = idAt(cell + QPoint(0, 1)); cell.y() + 1 < map.size.height())
                seams += int(id[3] != below[1]) + int(id[5] != below[7]);
        });
        return seams;
    }

private slots:
    void flipsMoveTheColours() {
        const WangId id{1, 2, 3, 4, 5, 6, 7, 8};
        QCOMPARE(flippedWangId(id, flippedHorizontally), (WangId{1, 8, 7, 6, 5, 4, 3, 2}));
        QCOMPARE(flippedWangId(id, flippedVertically), (WangId{5, 4, 3, 2, 1, 8, 7, 6}));
        QCOMPARE(flippedWangId(id, turnedClockwise(0)), (WangId{7, 8, 1, 2, 3, 4, 5, 6}));
    }

    // In rows(), a cell shows its tile plus one, in base 36.
    void anEdgeSetJoinsCells() {
        SKIP_WITHOUT_DISPLAY();
        const auto rig = plainMapRig({1, 1});
        rig->open(mapWithSet(rig->folder.path(), WangKind::Edge));
        rig->pick("terrains", 0);
        rig->click({1, 1});
        QCOMPARE(rig->rows(), "...../.1.../...../.....");
        rig->drag({2, 1}, {3, 1});
        rig->click({2, 2});
        QCOMPARE(rig->rows(), "...../.3f9./..2../.....");
        rig->click({2, 1}, Qt::RightButton);
        QCOMPARE(rig->rows(), "...../.1.1./..1../.....");
    }

    void aCornerSetColoursCorners() {
        SKIP_WITHOUT_DISPLAY();
        const auto rig = plainMapRig({1, 1});
        rig->open(mapWithSet(rig->folder.path(), WangKind::Corner));
        pressKey(Qt::Key_T);
        rig->dragPixels({30, 34}, {66, 30});
        QCOMPARE(rig->rows(), "375../2a9../...../.....");
        rig->click({1, 0}, Qt::RightButton, Qt::ControlModifier);
        QCOMPARE(rig->rows(), "...../...../...../.....");
    }

    void aBlobSetFillsInnerCorners() {
        Map map{.size = {6, 6}};
        WangSet set{.colours = {{}}};
        for (int bits = 0; bits < 256; ++bits) {
            WangId id{};
            for (int place = 0; place < 8; ++place)
                id[place] = bits >> place & 1;
            if (id[1] <= id[0] * id[2] && id[3] <= id[2] * id[4] && id[5] <= id[4] * id[6] &&
                id[7] <= id[6] * id[0])
                set.tiles.insert(bits, id);
        }
        QCOMPARE(set.tiles.size(), 47);
        map.addTileset({.wangSets = {set}});
        CellGrid cells;
        apply(cells, TerrainBrush(map, {}, 1).paintCells(cells, {{1, 1}, {2, 1}, {1, 2}}));
        QCOMPARE(cells.at({1, 1}) - 1, 0b00010100U);
        apply(cells, TerrainBrush(map, {}, 1).paintCells(cells, {{2, 2}}));
        QCOMPARE(cells.at({1, 1}) - 1, 0b00011100U);
        QCOMPARE(cells.count(), 4);
    }

    void tiledsOwnExampleStaysSeamless() {
        SKIP_WITHOUT_SAMPLES();
        const Map map = readMap(samplePath("tiled/tiled-examples/orthogonal-outside.tmx"));
        const WangSet& set = map.tilesets[0].wangSets[0];
        CellGrid cells = filled(map, {Stamp::of(1 + set.tiles.key({0, 1, 0, 1, 0, 1, 0, 1}))},
                                rectangleRegion({{0, 0}, map.size}), {});
        Random random(1);
        for (int dab = 0; dab < 200; ++dab) {
            const QPoint corner(random.below(map.size.width()), random.below(map.size.height()));
            const int colour = random.between(1, int(set.colours.size()));
            apply(cells, TerrainBrush(map, {0, 0, colour}, dab).paintCorners(cells, {corner}));
            QCOMPARE(flippedWangId(set.tiles.value(map.tileOf(cells.at(corner)).id), cells.at(corner))[7],
                     colour);
            QCOMPARE(seamsIn(map, cells), 0);
        }
    }
};

TRICADE_TEST_SUITE(TerrainTest)

} // namespace tricade::test

#include "terrain_test.moc"
