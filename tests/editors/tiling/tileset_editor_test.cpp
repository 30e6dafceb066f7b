#include "editors/tiling/editing/wang_edits.h"
#include "editors/tiling/panels/sheet_view.h"
#include "games/core/files.h"
#include "games/tilemap/map_file.h"
#include "tests/editors/tiling/map_rig.h"
#include "tests/support/tools.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTabBar>

namespace tricade::test {

class TilesetEditorTest : public QObject {
    Q_OBJECT

    enum Page { TilePage, CollisionPage, TerrainPage };

    std::unique_ptr<MapRig> m_rig;

    QString path() const { return m_rig->folder.filePath("tilesets/land.tsx"); }
    tiling::SheetView* sheet() const { return m_rig->window.findChild<tiling::SheetView*>("tiles"); }

    /// A sheet of that many tiles.
    void open(QSize tiles, Page page) {
        m_rig.reset();
        m_rig = std::make_unique<MapRig>(std::vector{plainMapKind()});
        writeFile(path(),
                  "<tileset name='land' tilewidth='16' tileheight='16'><image source='land.png'/></tileset>");
        QImage picture(tiles * 16, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        QVERIFY(picture.save(m_rig->folder.filePath("tilesets/land.png")));
        QVERIFY(showWindow(m_rig->window));
        const Editor* editor = m_rig->workspace->open("tileset", path());
        editor->findChild<QTabBar*>("propertyPages")->setCurrentIndex(page);
        QVERIFY(waitUntilDrawn(*sheet()));
    }

    /// `within` is from 0 to 1.
    QPoint pointOf(int tile, QPointF within = {0.5, 0.5}) const {
        const QRect area = sheet()->areaOf(tile);
        return area.topLeft() + QPointF(within.x() * area.width(), within.y() * area.height()).toPoint();
    }

    /// The first terrain set of the saved file, as Tiled itself reads it.
    QJsonObject setInTiled() const {
        pressSave();
        if (!runTool(m_rig->folder.path(),
                     "tiled -platform offscreen --export-tileset json tilesets/land.tsx out.json"))
            return {};
        return QJsonDocument::fromJson(readFile(m_rig->folder.filePath("out.json")))["wangsets"][0]
            .toObject();
    }

    /// A digit for each place, clockwise from the top edge.
    static QMap<int, QString> wangIdsOf(const QJsonObject& set) {
        QMap<int, QString> ids;
        for (const auto& tile : set["wangtiles"].toArray()) {
            for (const auto& colour : tile.toObject()["wangid"].toArray())
                ids[tile.toObject()["tileid"].toInt()] += QString::number(colour.toInt());
        }
        return ids;
    }

private slots:
    void init() { SKIP_WITHOUT_DISPLAY(); }
    void cleanup() { m_rig.reset(); }

    /// A corner can be terrain only between two edges that are, which leaves 47 of the 256 masks.
    void everyLayoutHasEachOfItsTilesOnce() {
        for (const tiling::WangLayout& layout : tiling::wangLayouts()) {
            QList<int> expected;
            for (int mask = 0; mask < 256; ++mask) {
                const int edges = mask & 0x55;
                const int cornersBetween = (edges << 1) & ((edges >> 1) | (edges << 7));
                const int allowed = layout.kind == tilemap::WangKind::Edge     ? 0x55
                                    : layout.kind == tilemap::WangKind::Corner ? 0xAA
                                                                               : edges | cornersBetween;
                if ((mask & ~allowed) == 0)
                    expected << mask;
            }
            QList<int> masks = layout.masks;
            masks.removeAll(tiling::WangLayout::unused);
            std::ranges::sort(masks);
            QCOMPARE(masks.size(), layout.name.left(2).toInt());
            QCOMPARE(masks, expected);
        }
    }

    void oneClickMakesATerrainThatTiledReads() {
        open({12, 4}, TerrainPage);
        QVERIFY(clickButton(m_rig->window, "47 tiles, 12 × 4"));
        const QJsonObject set = setInTiled();
        QCOMPARE(set["type"].toString(), QString("mixed"));
        const QMap<int, QString> ids = wangIdsOf(set);
        // The lone tile has no colour to store.
        QCOMPARE(ids.size(), 46);
        // The top of the column, the top left of the block, and its inside.
        QCOMPARE(ids[0], QString("00001000"));
        QCOMPARE(ids[8], QString("00111000"));
        QCOMPARE(ids[33], QString("11111111"));
    }

    void aLayoutGoesWhereItIsClickedOnALargerSheet() {
        open({6, 5}, TerrainPage);
        QVERIFY(clickButton(m_rig->window, "16 edges, block at the left"));
        QTest::mouseClick(sheet(), Qt::LeftButton, {}, pointOf(7));
        const QMap<int, QString> ids = wangIdsOf(setInTiled());
        QCOMPARE(ids.firstKey(), 7);
        QCOMPARE(ids[7], QString("00101000"));
        QCOMPARE(ids[14], QString("10101010"));
    }

    void cornersArePaintedOnTheSheetAndAStrokeIsOneStep() {
        open({4, 2}, TerrainPage);
        QVERIFY(clickButton(m_rig->window, "An Empty Set, to Paint"));
        drag(sheet(), pointOf(0, {0.75, 0.75}), pointOf(1, {0.25, 0.75}));
        drag(sheet(), pointOf(6, {0.75, 0.25}), pointOf(7, {0.25, 0.25}));
        pressKey(Qt::CTRL | Qt::Key_Z);
        const QJsonObject set = setInTiled();
        QCOMPARE(set["type"].toString(), QString("corner"));
        QCOMPARE(wangIdsOf(set), (QMap<int, QString>{{0, "00010000"}, {1, "00000100"}}));
    }

    void aQuickStrokeLeavesNoGaps() {
        open({6, 1}, TerrainPage);
        QVERIFY(clickButton(m_rig->window, "An Empty Set, to Paint"));
        QTest::mousePress(sheet(), Qt::LeftButton, {}, pointOf(0, {0.25, 0.25}));
        QTest::mouseMove(sheet(), pointOf(5, {0.75, 0.25}));
        QTest::mouseRelease(sheet(), Qt::LeftButton, {}, pointOf(5, {0.75, 0.25}));
        QCOMPARE(wangIdsOf(setInTiled()).values(), QStringList(6, "01000001"));
    }

    void collisionIsPaintedOverABlockAndRubbedOut() {
        open({4, 2}, CollisionPage);
        drag(sheet(), pointOf(1), pointOf(6));
        QTest::mouseClick(sheet(), Qt::RightButton, {}, pointOf(5));
        pressSave();
        const tilemap::Tileset saved = tilemap::readTileset(path());
        QString marks;
        for (int tile = 0; tile < 8; ++tile)
            marks += saved.tiles.value(tile).properties.text("collision") == u"solid" ? '#' : '.';
        QCOMPARE(marks, QString(".##...#."));
    }
};

TRICADE_TEST_SUITE(TilesetEditorTest)

} // namespace tricade::test

#include "tileset_editor_test.moc"
