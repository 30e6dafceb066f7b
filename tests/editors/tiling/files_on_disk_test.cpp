#include "editors/common/notice_bar.h"
#include "editors/tiling/dialogs/dialogs.h"
#include "editors/tiling/panels/swatch_grid.h"
#include "games/core/files.h"
#include "games/tilemap/map_file.h"
#include "tests/editors/tiling/map_rig.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

namespace tricade::test {

using namespace tiling;

/// Tilesets and images, which other programs may change while a map is open.
class FilesOnDiskTest : public QObject {
    Q_OBJECT

    QString tilesetPath() const { return m_rig->folder.filePath("sheet.tsx"); }

    QRgb shownAt(QPoint cell) const {
        const MapCanvas& canvas = m_rig->editor().canvas();
        return canvas.viewport()->grab().toImage().pixel(canvas.centreOfCell(cell) + QPoint(9, 0));
    }

    void showTilePage() const { m_rig->editor().findChild<QTabBar*>("propertyPages")->setCurrentIndex(2); }

    void renameOnDisk(const QString& name) const {
        Tileset tileset = readTileset(tilesetPath());
        tileset.name = name;
        writeTileset(tileset);
    }

    NoticeBar& notices() const { return *m_rig->editor().findChild<NoticeBar*>(); }

    /// Puts the first tile of the second row into the map, and then gives the sheet a fifth column.
    void widenTheSheet() const {
        m_rig->editor().mapDocument().editWithTilesets("Paint", [](Map& map) {
            map.layers[0].cells.set({1, 0}, 5);
            map.tilesets[0].editTile(4, [](Tile& tile) { tile.type = "rock"; });
        });
        pressSave();
        QImage wider(160, 64, QImage::Format_RGB32);
        wider.fill(Qt::green);
        QPainter(&wider).drawImage(0, 0, QImage(m_rig->folder.filePath("sheet.png")));
        QVERIFY(wider.save(m_rig->folder.filePath("sheet.png")));
        QTRY_VERIFY(notices().text().contains("its columns were 4 and are now 5"));
    }

    void acceptTheOffer() const {
        notices().findChildren<QPushButton*>().last()->click();
        QTRY_COMPARE(m_rig->rows(), "26.");
    }

    std::unique_ptr<MapRig> m_rig;

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = plainMapRig({3, 1});
        Map map = m_rig->map();
        map.tilesets[0].source = tilesetPath();
        writeTileset(map.tilesets[0]);
        map.layers[0].cells.set({0, 0}, 2);
        m_rig->open(map);
    }

    void cleanup() { m_rig.reset(); }

    void aChangedImageIsShownAndCellsKeepTheirTiles() {
        m_rig->editor().mapDocument().edit("Add", [](Map& map) {
            map.layers[0].cells.set({1, 0},
                                    map.addTileset(readTileset(":/builtin/tilesets/interloper.tsx")) + 3);
        });
        QCOMPARE(shownAt({0, 0}), qRgb(60, 0, 200));
        QImage taller(128, 96, QImage::Format_RGB32);
        taller.fill(Qt::green);
        QVERIFY(taller.save(m_rig->folder.filePath("sheet.png")));
        QTRY_COMPARE(shownAt({0, 0}), qRgb(0, 255, 0));
        QCOMPARE(m_rig->map().tilesets[1].firstGid, 13U);
        QCOMPARE(m_rig->map().layers[0].cells.at({1, 0}), 16U);
    }

    void aWiderSheetIsRenumberedOnRequestInOneUndoStep() {
        widenTheSheet();
        QCOMPARE(shownAt({1, 0}), qRgb(150, 0, 200));
        acceptTheOffer();
        QCOMPARE(shownAt({1, 0}), qRgb(150, 0, 200));
        QCOMPARE(m_rig->map().tileOf(6).tile().type, "rock");
        QCOMPARE(notices().text(), "");

        pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(m_rig->rows(), "25.");
        QCOMPARE(shownAt({1, 0}), qRgb(150, 0, 200));
        QCOMPARE(m_rig->map().tileOf(5).tile().type, "rock");
        VERIFY_CONTAINS(notices().text(), "Renumber");

        acceptTheOffer();
        pressSave();
        const Map saved = readMap(m_rig->folder.filePath("map.tmx"));
        QCOMPARE(saved.tilesets[0].columns(), 5);
        QCOMPARE(saved.tileOf(saved.layers[0].cells.at({1, 0})).tile().type, "rock");
    }

    void renumberingLeavesTheTilesetsFileToOtherMaps() {
        writeMap(m_rig->map(), m_rig->folder.filePath("far/away/other.tmx"));
        widenTheSheet();
        VERIFY_CONTAINS(notices().text(), "its own copy");
        acceptTheOffer();
        pressSave();
        QCOMPARE(shownAt({1, 0}), qRgb(150, 0, 200));
        QCOMPARE(readMap(m_rig->folder.filePath("map.tmx")).tileOf(6).tile().type, "rock");
        const Map other = readMap(m_rig->folder.filePath("far/away/other.tmx"));
        QCOMPARE(other.tilesets[0].pictureOf(4).part, QRect(0, 32, 32, 32));
        pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(m_rig->rows(), "25.");
        QCOMPARE(m_rig->map().tilesets[0].source, tilesetPath());
    }

    void aChangedTilesetIsReloadedAndUndoDoesNotBringTheOldOneBack() {
        m_rig->click({2, 0});
        renameOnDisk("newer");
        QTRY_COMPARE(m_rig->map().tilesets[0].name, "newer");
        pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(m_rig->rows(), "2..");
        pressSave();
        QCOMPARE(readTileset(tilesetPath()).name, "newer");
    }

    void unsavedEditsToATilesetAreNotDroppedUnasked() {
        showTilePage();
        QVERIFY(m_rig->typeInto("Probability", "7"));
        bool wasAsked = false;
        whenDialogOpens([&](QDialog& dialog) {
            wasAsked = true;
            dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::No)->click();
        });
        renameOnDisk("newer");
        QTRY_VERIFY(wasAsked);
        QCOMPARE(m_rig->map().tileOf(1).tile().probability, 7);
    }

    void aMissingTilesetComesBack() {
        const Map map = m_rig->map();
        QVERIFY(QFile::rename(tilesetPath(), tilesetPath() + ".away"));
        m_rig->open(map);
        QVERIFY(hasError(m_rig->editor().document().problems()));
        pressSave();
        QVERIFY(QFile::rename(tilesetPath() + ".away", tilesetPath()));
        QTRY_COMPARE(shownAt({0, 0}), qRgb(60, 0, 200));
        QVERIFY(readMap(m_rig->folder.filePath("map.tmx")) == map);
    }

    void collisionAndAnimationAreSavedToTheTileset() {
        m_rig->pick("tiles", 1, 3);
        showTilePage();
        m_rig->editor().findChild<QComboBox*>("Collision")->setCurrentIndex(1);
        QCoreApplication::processEvents();
        QVERIFY(clickButton(m_rig->editor(), "Animate the First with These"));
        QVERIFY(m_rig->typeInto("Frame time", "60"));
        pressSave();
        const Tileset saved = readTileset(tilesetPath());
        QCOMPARE(saved.tile(3).properties.text("collision"), "solid");
        QCOMPARE(saved.frameAt(1, std::chrono::milliseconds(130)), 3);
        QTRY_COMPARE(shownAt({0, 0}), qRgb(120, 0, 200));
        m_rig->workspace->documents().find(tilesetPath())->undoStack().setIndex(0);
        pressSave();
        QVERIFY(readTileset(tilesetPath()).tiles.isEmpty());
    }

    void anImageIsCutIntoATileset() {
        MapEditor& editor = m_rig->editor();
        VERIFY_CONTAINS(errorOf([&] { askToAddTileset(&editor, editor.state(), tilesetPath()); }),
                        "cannot be read as an image");
        whenDialogOpens([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("Tile width")->setValue(60);
            QCOMPARE(dialog.findChild<QSpinBox*>("Tile height")->value(), 60);
            dialog.findChild<QSpinBox*>("Tile height")->setValue(32);
            dialog.findChild<QSpinBox*>("Spacing")->setValue(4);
            dialog.accept();
        });
        QVERIFY(askToAddTileset(&editor, editor.state(), m_rig->folder.filePath("sheet.png")));
        QCOMPARE(m_rig->map().tilesets[1].tileIds(), QList({0, 1}));
        QCOMPARE(m_rig->map().tilesets[1].pictureOf(1).part, QRect(64, 0, 60, 32));
    }

    void aForeignMapIsAskedWhatIsSolid() {
        Map map = m_rig->map();
        map.properties = {};
        whenDialogOpens([](QDialog& dialog) {
            dialog.findChild<QListWidget*>()->item(0)->setCheckState(Qt::Checked);
            auto* tiles = dialog.findChild<SwatchGrid*>();
            QTest::mouseClick(tiles, Qt::LeftButton, {}, tiles->areaOf(5).center());
            dialog.accept();
        });
        m_rig->open(map);
        QTRY_COMPARE(m_rig->map().properties.text("game"), "plain");
        QVERIFY(m_rig->map().layers[0].properties.isEmpty());
        QCOMPARE(m_rig->map().layers[1].properties.text("collision"), "solid");
        QCOMPARE(m_rig->map().tileOf(6).tile().properties.text("collision"), "solid");
    }
};

TRICADE_TEST_SUITE(FilesOnDiskTest)

} // namespace tricade::test

#include "files_on_disk_test.moc"
