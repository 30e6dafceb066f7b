#include "editors/common/file_actions.h"
#include "editors/tiling/panels/sheet_view.h"
#include "editors/tiling/tilesets/tileset_difference.h"
#include "editors/tiling/tilesets/tileset_editor.h"
#include "games/core/files.h"
#include "games/project/user_folders.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/project_maps.h"
#include "tests/editors/tiling/map_rig.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTabBar>

namespace tricade::test {

using namespace tiling;

/// Two maps, one.tmx and two.tmx, use the tileset sheet.tsx, in which tile 0 has a probability of 2.
class SharedTilesetsTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_rig->folder.filePath(name); }
    Workspace& workspace() const { return *m_rig->workspace; }
    double savedProbability(int tile) const { return readTileset(path("sheet.tsx")).tile(tile).probability; }
    double shownProbability(int tile) const { return m_rig->map().tilesets[0].tile(tile).probability; }

    /// Opens the map, or turns to its tab.
    void turnTo(const QString& name) const {
        QVERIFY(workspace().open("plain", path(name)));
        QCoreApplication::processEvents();
    }

    void typeProbability(int tile, const QString& text) const {
        m_rig->editor().state().setStamp(Stamp::of(1 + tile));
        m_rig->editor().findChild<QTabBar*>("propertyPages")->setCurrentIndex(2);
        QCoreApplication::processEvents();
        QVERIFY(m_rig->typeInto("Probability", text));
    }

    void setProbabilityOnDisk(double probability) const {
        Tileset tileset = readTileset(path("sheet.tsx"));
        tileset.tiles[0].probability = probability;
        writeTileset(tileset);
    }

    void paintOnDisk(const QString& name, Gid gid) const {
        Map map = readMap(path(name));
        map.layers[0].cells.set({0, 0}, gid);
        writeMap(map, path(name));
    }

    std::unique_ptr<MapRig> m_rig;

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = std::make_unique<MapRig>(std::vector{plainMapKind()});
        QVERIFY(showWindow(m_rig->window));
        Map map = plainMap(m_rig->folder.path(), {3, 1});
        map.tilesets[0].source = path("sheet.tsx");
        map.tilesets[0].tiles[0].probability = 2;
        writeTileset(map.tilesets[0]);
        writeMap(map, path("one.tmx"));
        writeMap(map, path("two.tmx"));
        turnTo("one.tmx");
    }

    void cleanup() { m_rig.reset(); }

    void editsMadeFromTwoMapsAreBothSaved() {
        typeProbability(1, "5");
        turnTo("two.tmx");
        QCOMPARE(shownProbability(1), 5);
        typeProbability(2, "7");
        QVERIFY(m_rig->trigger("Save"));
        turnTo("one.tmx");
        QCOMPARE(shownProbability(2), 7);
        pressSave();
        QCOMPARE(savedProbability(1), 5);
        QCOMPARE(savedProbability(2), 7);
        QVERIFY(!workspace().hasUnsavedWork());
    }

    void aTileEditOutlivesAReloadOfItsMap() {
        typeProbability(1, "5");
        m_rig->click({2, 0});
        answerNextQuestion(QMessageBox::Yes);
        paintOnDisk("one.tmx", 8);
        QTRY_COMPARE(m_rig->rows(), "8..");
        QCOMPARE(shownProbability(1), 5);
        QVERIFY(workspace().hasUnsavedWork());
        pressSave();
        QCOMPARE(savedProbability(1), 5);
    }

    void aTileEditOutlivesRestoringAVersionOfItsMap() {
        m_rig->click({2, 0});
        pressSave();
        typeProbability(1, "5");
        DocumentStore& store = workspace().documents();
        store.restoreVersion(path("one.tmx"), store.versions().of(path("one.tmx")).back());
        QCOMPARE(m_rig->rows(), "...");
        QCOMPARE(shownProbability(1), 5);
        pressSave();
        QCOMPARE(savedProbability(1), 5);
    }

    void tileEditsThatAReloadReplacesAreKeptAsAVersion() {
        typeProbability(1, "5");
        answerNextQuestion(QMessageBox::Yes);
        setProbabilityOnDisk(3);
        QTRY_COMPARE(shownProbability(0), 3);
        QCOMPARE(shownProbability(1), 1);
        const Version kept = workspace().documents().versions().of(path("sheet.tsx")).at(0);
        const Tileset earlier = parseTileset(readFile(kept.file), path("sheet.tsx"));
        QCOMPARE(earlier.tile(1).probability, 5);
        QCOMPARE(compareTilesets(earlier, readTileset(path("sheet.tsx"))).effects.size(), 1);
        QVERIFY(
            compareTilesets(earlier, readTileset(path("sheet.tsx"))).effects[0].startsWith("Changes 2 tile"));
    }

    void aValueThatTheFileOnceHadCanBeTypedAgain() {
        setProbabilityOnDisk(3);
        QTRY_COMPARE(shownProbability(0), 3);
        typeProbability(0, "2");
        pressSave();
        QCOMPARE(savedProbability(0), 2);
    }

    void aDuplicateLeavesTheTilesetsFileAlone() {
        typeProbability(0, "9");
        workspace().fileActions().duplicate(m_rig->editor().document());
        QVERIFY(QFile::exists(path("maps/one.tmx")));
        QCOMPARE(savedProbability(0), 2);
        QVERIFY(workspace().hasUnsavedWork());
    }

    void undoInOneMapKeepsATileEditMadeInAnother() {
        m_rig->click({2, 0});
        turnTo("two.tmx");
        typeProbability(1, "5");
        turnTo("one.tmx");
        m_rig->editor().canvas().setFocus();
        pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(m_rig->rows(), "...");
        QCOMPARE(shownProbability(1), 5);
    }

    void undoTakesBackATabsMapAndTileEditsInTurn() {
        m_rig->click({2, 0});
        typeProbability(1, "5");
        m_rig->click({1, 0});
        QCOMPARE(m_rig->rows(), ".21");
        m_rig->editor().canvas().setFocus();
        pressKey(Qt::CTRL | Qt::Key_Z);
        QVERIFY(m_rig->rows() == "..1" && shownProbability(1) == 5);
        pressKey(Qt::CTRL | Qt::Key_Z);
        QVERIFY(m_rig->rows() == "..1" && shownProbability(1) == 1);
        pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(m_rig->rows(), "...");
    }

    void theTilesetsOwnTabEditsWhatTheMapsShow() {
        const MapEditor& one = m_rig->editor();
        Editor* tab = workspace().open(tilesetTypeId, path("sheet.tsx"));
        QVERIFY(qobject_cast<TilesetEditor*>(tab));
        QCoreApplication::processEvents();
        auto* tiles = tab->findChild<SheetView*>("tiles");
        drag(tiles, tiles->areaOf(5).center(), tiles->areaOf(6).center());
        QCoreApplication::processEvents();
        QVERIFY(m_rig->typeInto("Probability", "4"));
        QCOMPARE(one.map().tileOf(6).tile().probability, 4);
        QCOMPARE(one.map().tileOf(7).tile().probability, 4);
        // The map still uses the tileset, so closing the tab asks nothing and drops nothing.
        QVERIFY(workspace().closeEditor(*tab));
        turnTo("one.tmx");
        pressSave();
        QCOMPARE(savedProbability(6), 4);
    }

    void mapsStayWithTheOldFileWhenTheTilesetIsSavedAsAnother() {
        const MapEditor& one = m_rig->editor();
        typeProbability(0, "9");
        QVERIFY(workspace().saveAs(*workspace().open(tilesetTypeId, path("sheet.tsx")), path("other.tsx")));
        QCOMPARE(readTileset(path("other.tsx")).tile(0).probability, 9);
        QCOMPARE(one.map().tilesets[0].source, path("sheet.tsx"));
        QCOMPARE(one.map().tileOf(1).tile().probability, 2);
    }

    void anEditedBuiltInTilesetIsRecoverableAndIsSharedOnceSaved() {
        MapDocument& document = m_rig->editor().mapDocument();
        document.edit("Add",
                      [](Map& map) { map.addTileset(readTileset(":/builtin/tilesets/interloper.tsx")); });
        typeProbability(8, "6");
        const Map kept = parseMap(document.serializer(document.path())(), document.path());
        QCOMPARE(kept.tileOf(9).tile().probability, 6);
        pressSave();
        const QString copy = m_rig->map().tilesets[1].source;
        QCOMPARE(readMap(path("one.tmx")).tilesets[1].source, copy);
        QCOMPARE(readTileset(copy).tile(0).probability, 6);
        QVERIFY(workspace().documents().find(copy));
        typeProbability(9, "5");
        document.undoStack().undo();
        document.undoStack().undo();
        pressSave();
        QCOMPARE(readMap(path("one.tmx")).tilesets[1].source, copy);
        QCOMPARE(readTileset(copy).tile(0).probability, 1);
        QCOMPARE(readTileset(copy).tile(1).probability, 1);
    }

    void aRecoveredMapStillSharesItsEditedBuiltInTileset() {
        MapDocument& document = m_rig->editor().mapDocument();
        document.edit("Add",
                      [](Map& map) { map.addTileset(readTileset(":/builtin/tilesets/interloper.tsx")); });
        typeProbability(8, "6");
        const QString fresh = path("maps/New.tmx");
        QVERIFY(workspace().restore(
            {.typeId = "plain", .path = fresh, .keptAs = fresh, .bytes = document.serializer(fresh)()}));
        pressSave();
        const Tileset saved = readMap(fresh).tilesets[1];
        QCOMPARE(saved.source, path("tilesets/interloper.tsx"));
        QCOMPARE(saved.tile(0).probability, 6);
        QVERIFY(!readFile(saved.source).contains("built-in"));
    }

    void undoTakesBackATabsOwnTileEditFromUnderAnothers() {
        m_rig->click({2, 0});
        typeProbability(1, "5");
        QUndoStack& steps = m_rig->editor().document().undoStack();
        QCOMPARE(steps.count(), 2);
        turnTo("two.tmx");
        typeProbability(2, "7");
        m_rig->editor().mapDocument().editWithTilesets(
            "Wall", [](Map& map) { map.tilesets[0].tiles[1].properties.setText("collision", "solid"); });
        turnTo("one.tmx");
        steps.undo();
        QCOMPARE(m_rig->rows(), "..1");
        QCOMPARE(shownProbability(1), 1);
        QCOMPARE(shownProbability(2), 7);
        QCOMPARE(m_rig->map().tilesets[0].tile(1).properties.text("collision"), "solid");
        steps.redo();
        QCOMPARE(shownProbability(1), 5);
    }

    void aTileEditThatIsUndoneLeavesNothingUnsaved() {
        typeProbability(1, "5");
        m_rig->editor().document().undoStack().undo();
        QVERIFY(!workspace().hasUnsavedWork());
    }

    void discardingAMapDiscardsItsTileEditsAlone() {
        typeProbability(1, "5");
        turnTo("two.tmx");
        typeProbability(0, "9");
        answerNextQuestion(QMessageBox::Discard);
        QVERIFY(workspace().closeEditor(m_rig->editor()));
        pressSave();
        QCOMPARE(savedProbability(0), 2);
        QCOMPARE(savedProbability(1), 5);
    }

    void aRecoveryCopyWithItsTilesetInsideRestoresBoth() {
        QVERIFY(workspace().closeAll());
        Map map = readMap(path("one.tmx"));
        map.layers[0].cells.set({1, 0}, 4);
        map.tilesets[0].tiles[0].probability = 9;
        // As version 0.1 wrote it.
        const QJsonObject tileset{{"path", path("sheet.tsx")},
                                  {"text", QString::fromUtf8(serializeTileset(map.tilesets[0]))}};
        const QJsonObject header{{"format", "tricade-unsaved"},
                                 {"version", 1},
                                 {"editor", "plain"},
                                 {"path", path("one.tmx")},
                                 {"kept_as", path("one.tmx")},
                                 {"title", "one"},
                                 {"stored_hash", contentHash(readFile(path("one.tmx")))},
                                 {"companions", QJsonArray{tileset}}};
        writeFile(profileFolder() + "/recovery/crashed/1.unsaved",
                  QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' +
                      serializeMap(map, path("one.tmx")));
        for (const UnsavedWork& work : findUnsavedWork(profileFolder()))
            QVERIFY(workspace().restore(work));
        QCOMPARE(workspace().editorCount(), 2);
        turnTo("one.tmx");
        QCOMPARE(m_rig->rows(), ".4.");
        QCOMPARE(shownProbability(0), 9);
        QCOMPARE(savedProbability(0), 2);
        pressSave();
        QCOMPARE(savedProbability(0), 9);
    }
};

TRICADE_TEST_SUITE(SharedTilesetsTest)

} // namespace tricade::test

#include "shared_tilesets_test.moc"
