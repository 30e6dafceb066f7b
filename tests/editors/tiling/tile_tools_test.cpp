#include "editors/tiling/panels/swatch_grid.h"
#include "tests/editors/tiling/map_rig.h"

#include <QDialog>
#include <QSpinBox>
#include <QTreeWidget>
#include <QWheelEvent>

namespace tricade::test {

using namespace tiling;

/// On a map of 5 × 3, through the real keys, palette and canvas.
class TileToolsTest : public QObject {
    Q_OBJECT

    void choose(int tile) const { m_rig->pick("tiles", tile - 1); }
    Gid gidAt(QPoint cell) const { return m_rig->map().layers[0].cells.at(cell); }

    std::unique_ptr<MapRig> m_rig;

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = plainMapRig({5, 3});
    }

    void cleanup() { m_rig.reset(); }

    void columnsAndRowsAreInsertedAndDeletedWithTheirObjects() {
        choose(1);
        m_rig->drag({0, 0}, {4, 0});
        choose(2);
        m_rig->click({2, 2});
        QList<int> ids;
        m_rig->editor().state().document().edit("Add", [&](Map& map) {
            const int layer = map.layers.last().id;
            ids = {map.addObject(layer, {.position = {0, 0}, .size = {32, 32}}),
                   map.addObject(layer, {.position = {64, 64}, .size = {32, 32}}),
                   map.addObject(
                       layer, {.position = {16, 16}, .shape = Shape::Polyline, .points = {{0, 0}, {128, 0}}}),
                   map.addObject(layer, {.position = {0, 0}, .size = {96, 32}})};
        });
        const auto object = [&](int index) { return m_rig->map().object(ids[index]); };
        const Map before = m_rig->map();
        pressKey(Qt::Key_R);
        m_rig->drag({1, 1}, {2, 1});
        QVERIFY(m_rig->trigger("Insert Columns"));
        QCOMPARE(m_rig->rows(), "1..1111/......./....2..");
        QCOMPARE(object(0)->position, QPointF(0, 0));
        QCOMPARE(object(1)->position, QPointF(128, 64));
        QCOMPARE(object(2)->points.last(), QPointF(192, 0));
        QCOMPARE(m_rig->map().boundsOf(*object(3)), QRectF(0, 0, 160, 32));
        QVERIFY(m_rig->trigger("Insert Rows"));
        QCOMPARE(m_rig->rows(), "1..1111/......./......./....2..");
        QCOMPARE(object(1)->position, QPointF(128, 96));

        QVERIFY(m_rig->trigger("Delete Rows"));
        m_rig->drag({1, 1}, {2, 1});
        QVERIFY(m_rig->trigger("Delete Columns"));
        QVERIFY(m_rig->map() == before);
        m_rig->drag({2, 1}, {3, 1});
        QVERIFY(m_rig->trigger("Delete Columns"));
        QCOMPARE(m_rig->rows(), "111/.../...");
        QVERIFY(object(0) && !object(1));
        QCOMPARE(object(2)->points.last(), QPointF(64, 0));

        pressKey(Qt::CTRL | Qt::Key_A);
        QVERIFY(m_rig->trigger("Delete Rows"));
        QCOMPARE(m_rig->rows(), "111/.../...");
        pressKey(Qt::CTRL | Qt::Key_Z);
        QVERIFY(m_rig->map() == before);
    }

    void shiftMovesARegionWithItsLayersAndObjects() {
        QList<int> ids;
        m_rig->editor().state().document().edit("Add", [&](Map& map) {
            const int layer = map.layers.last().id;
            ids = {map.addObject(layer, {.position = {32, 0}, .size = {32, 32}}),
                   map.addObject(layer, {.position = {64, 32}, .size = {32, 32}})};
            map.addLayer({.appearance = {.visible = false}});
            map.addLayer({.appearance = {.locked = true}});
            for (const int index : {0, 2, 3})
                map.layers[index].cells.set({0, 0}, index + 1);
        });
        const Map before = m_rig->map();
        pressKey(Qt::Key_R);
        m_rig->drag({0, 0}, {1, 0});
        pressKey(Qt::Key_M);
        m_rig->drag({0, 0}, {2, 2}, Qt::LeftButton, Qt::ShiftModifier);
        pressKey(Qt::SHIFT | Qt::Key_Right);
        QCOMPARE(m_rig->rows(0), "...../...../...1.");
        QCOMPARE(m_rig->rows(2), "...../...../...3.");
        QCOMPARE(m_rig->rows(3), "4..../...../.....");
        QCOMPARE(m_rig->map().object(ids[0])->position, QPointF(128, 64));
        QCOMPARE(m_rig->map().object(ids[1])->position, QPointF(64, 32));
        pressKey(Qt::CTRL | Qt::Key_Z);
        pressKey(Qt::CTRL | Qt::Key_Z);
        QVERIFY(m_rig->map() == before);
    }

    void aDragIsOneStep() {
        choose(2);
        m_rig->drag({-1, 0}, {6, 0});
        m_rig->click({0, 2});
        m_rig->click({2, 2}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(m_rig->rows(), "22222/...../222..");
        QCOMPARE(m_rig->editor().document().undoStack().count(), 3);
        pressKey(Qt::Key_E);
        m_rig->drag({1, 0}, {2, 0});
        m_rig->drag({2, 1}, {4, 2}, Qt::RightButton);
        QCOMPARE(m_rig->rows(), "2..22/...../22...");
    }

    void aBlockIsPickedFlippedAndTurned() {
        m_rig->pick("tiles", 0, 5);
        m_rig->click({1, 1});
        QCOMPARE(m_rig->rows(), "12.../56.../.....");
        m_rig->drag({0, 0}, {1, 0}, Qt::RightButton);
        pressKey(Qt::Key_X);
        m_rig->click({1, 2});
        QCOMPARE(gidAt({0, 2}), 2 | flippedHorizontally);
        pressKey(Qt::Key_X);
        pressKey(Qt::Key_Z);
        m_rig->click({4, 1});
        QCOMPARE(m_rig->rows(), "12..1/56..2/21...");
        QCOMPARE(gidAt({4, 0}), 1 | flippedDiagonally | flippedHorizontally);
    }

    void randomTilesFollowTheirProbabilities() {
        Map map = plainMap(m_rig->folder.path(), {40, 40});
        map.tilesets[0].tiles[0].probability = 3;
        map.tilesets[0].tiles[2].probability = 0;
        m_rig->open(map);
        m_rig->pick("tiles", 0, 2);
        pressKey(Qt::Key_D);
        pressKey(Qt::Key_F);
        m_rig->click({3, 3});
        // Three quarters of 1,600, give or take 17.
        QVERIFY(std::abs(m_rig->rows().count('1') - 1200) < 80);
        QCOMPARE(m_rig->rows().count('1') + m_rig->rows().count('2'), 1600);
    }

    void linesRectanglesAndEllipses() {
        m_rig->open(plainMap(m_rig->folder.path(), {5, 5}));
        pressKey(Qt::SHIFT | Qt::Key_P);
        m_rig->drag({0, 0}, {4, 4});
        QCOMPARE(m_rig->rows(), ".111./11111/11111/11111/.111.");
        pressKey(Qt::Key_P);
        choose(2);
        m_rig->drag({3, 3}, {1, 1}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(m_rig->rows(), ".111./12221/12121/12221/.111.");
        pressKey(Qt::Key_L);
        choose(3);
        m_rig->drag({0, 0}, {4, 3}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(m_rig->rows(), "3111./13221/12321/12231/.1113");
    }

    void aFillStopsAtOtherTilesAndAtTheSelection() {
        m_rig->drag({1, 0}, {3, 2});
        pressKey(Qt::Key_F);
        choose(2);
        m_rig->click({0, 0});
        QCOMPARE(m_rig->rows(), "21.../221../2221.");
        pressKey(Qt::Key_R);
        m_rig->drag({3, 0}, {4, 1});
        pressKey(Qt::Key_F);
        m_rig->click({4, 0});
        QCOMPARE(m_rig->rows(), "21.22/22122/2221.");
    }

    void selectionsAreMovedCopiedAndDeleted() {
        m_rig->drag({0, 0}, {1, 0});
        m_rig->click({4, 2});
        pressKey(Qt::Key_W);
        m_rig->click({0, 0});
        pressKey(Qt::Key_M);
        m_rig->drag({0, 0}, {2, 1});
        QCOMPARE(m_rig->rows(), "...../..11./....1");
        pressKey(Qt::CTRL | Qt::Key_X);
        pressKey(Qt::CTRL | Qt::Key_V);
        m_rig->click({1, 2});
        QCOMPARE(m_rig->rows(), "...../...../11..1");
        pressKey(Qt::SHIFT | Qt::Key_W);
        m_rig->click({4, 2});
        pressKey(Qt::Key_R);
        m_rig->click({1, 2}, Qt::LeftButton, Qt::ControlModifier);
        pressKey(Qt::Key_Delete);
        QCOMPARE(m_rig->rows(), "...../...../.1...");
    }

    void aPasteBringsItsTilesetToAnotherMap() {
        choose(7);
        m_rig->click({0, 0});
        pressKey(Qt::CTRL | Qt::Key_A);
        pressKey(Qt::CTRL | Qt::Key_C);
        Map other = m_rig->map();
        other.tilesets[0].name = "another";
        other.layers[0].cells = {};
        m_rig->open(other);
        pressKey(Qt::CTRL | Qt::Key_V);
        m_rig->click({2, 1});
        const TileRef tile = m_rig->map().tileOf(gidAt({0, 0}));
        QVERIFY(tile.tileset && tile.tileset->name == "sheet" && tile.id == 6);
    }

    void paintingIsMirrored() {
        pressKey(Qt::SHIFT | Qt::Key_X);
        pressKey(Qt::SHIFT | Qt::Key_Y);
        m_rig->click({1, 0});
        QCOMPARE(m_rig->rows(), ".1.1./...../.1.1.");
        QCOMPARE(gidAt({3, 2}), 1 | flippedHorizontally | flippedVertically);
    }

    void findAndReplaceKeepsFlips() {
        m_rig->click({0, 0});
        pressKey(Qt::Key_X);
        m_rig->click({4, 2});
        whenDialogOpens([](QDialog& dialog) {
            auto* tiles = dialog.findChild<QWidget*>("Replace with")->findChild<SwatchGrid*>();
            QTest::mouseClick(tiles, Qt::LeftButton, {}, tiles->areaOf(4).center());
            dialog.accept();
        });
        QVERIFY(m_rig->trigger("Find and Replace Tiles"));
        QCOMPARE(m_rig->rows(), "5..../...../....5");
        QCOMPARE(gidAt({4, 2}), 5 | flippedHorizontally);
    }

    void resizingKeepsTheAnchorInPlace() {
        m_rig->drag({0, 2}, {4, 2});
        whenDialogOpens([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("Width")->setValue(7);
            dialog.findChild<QSpinBox*>("Height")->setValue(2);
            QVERIFY(clickButton(dialog, "Bottom"));
            dialog.accept();
        });
        QVERIFY(m_rig->trigger("Resize the Map"));
        QCOMPARE(m_rig->rows(), "......./.11111.");
    }

    void aLockedOrHiddenLayerIsNotPaintedOn() {
        const auto* layers = m_rig->editor().findChild<QTreeWidget*>("layers");
        for (const int column : {1, 2}) {
            const QPoint icon = layers->visualRect(layers->model()->index(1, column)).center();
            QTest::mouseClick(layers->viewport(), Qt::LeftButton, {}, icon);
            m_rig->click({0, 0});
            QCOMPARE(m_rig->rows(), "...../...../.....");
            VERIFY_CONTAINS(m_rig->editor().hint(), column == 1 ? "is hidden" : "is locked");
            pressKey(Qt::CTRL | Qt::Key_Z);
            QCoreApplication::processEvents();
        }
        QVERIFY(m_rig->trigger("Tile Layer"));
        QVERIFY(m_rig->typeInto("Offset X", "64"));
        m_rig->click({2, 0});
        QCOMPARE(m_rig->rows(1), "1..../...../.....");
    }

    void theWheelZoomsAtThePointerAndTheMiddleButtonPans() {
        m_rig->open(plainMap(m_rig->folder.path(), {40, 40}));
        MapCanvas& canvas = m_rig->editor().canvas();
        const QPointF at(300, 200);
        const QPointF under = canvas.toMap(at);
        const double zoom = canvas.zoom();
        QWheelEvent wheel(at, at, {}, {0, 240}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(canvas.viewport(), &wheel);
        QVERIFY(canvas.zoom() > zoom && (canvas.fromMap(under) - at).manhattanLength() <= 1);
        const QPointF before = canvas.fromMap(under);
        drag(canvas.viewport(), {300, 200}, {260, 230}, Qt::MiddleButton);
        QCOMPARE(canvas.fromMap(under), before + QPointF(-40, 30));
        QVERIFY(!m_rig->editor().document().isModified());
    }
};

TRICADE_TEST_SUITE(TileToolsTest)

} // namespace tricade::test

#include "tile_tools_test.moc"
