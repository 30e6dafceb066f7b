#include "games/core/files.h"
#include "games/engine/menu/inspector.h"
#include "games/knight/content/wires.h"
#include "games/knight/scene/knight_session.h"
#include "tests/editors/level/level_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>

namespace tricade::knight {

class LevelEditorTest : public LevelFixture {
    Q_OBJECT

    const State& played() { return dynamic_cast<KnightSession&>(*m_rig->screen->session()).state(); }

    /// The palette lists things in the order of ThingKind, but has enemies apart.
    void place(ThingKind kind, QPoint cell) {
        m_rig->pick("Things", static_cast<int>(kind) - static_cast<int>(kind > ThingKind::Enemy));
        m_rig->click(cell);
    }

    QString forecastText() { return editor().findChild<QLabel*>("forecast")->text(); }

    void searchUntilItSays(const QString& words) {
        QVERIFY(test::clickButton(editor(), "solve"));
        QTRY_VERIFY_WITH_TIMEOUT(forecastText().contains(words), 40'000);
    }

    QList<int> wiresFrom(int id) { return wiresOf(m_rig->map().object(id)->properties); }

    int placed(ThingKind kind, QPoint cell) {
        place(kind, cell);
        return level()->things.back().objectId;
    }

    void stopTest() {
        test::pressKey(Qt::Key_Escape);
        QTRY_VERIFY(!m_rig->workspace->isTesting());
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        openNewLevel();
    }

    void cleanup() { m_rig.reset(); }

    void theProblemsOfALargeLevelFollowItsEdits() {
        LevelDocument& document = editor().levelDocument();
        int gem = 0;
        document.edit("Add gems", [&](tilemap::Map& map) {
            for (int count = 0; count < 2000; ++count)
                gem = map.addObject(map.layers.last().id,
                                    {.type = "gem", .position = {128, 64}, .size = {32, 32}});
        });
        QTRY_VERIFY(document.problems().empty());
        document.edit("Bury one", [&](tilemap::Map& map) { map.object(gem)->position = {128, 16 * 32}; });
        QTRY_COMPARE(document.problems().size(), 1U);
        QCOMPARE(document.problems()[0].message, "Gem at 4, 16: it is inside a wall.");
        document.undoStack().undo();
        QTRY_VERIFY(document.problems().empty());
    }

    void editUndoTestSaveAndReopen() {
        m_rig->pick("terrains", 0);
        m_rig->drag({14, 15}, {16, 15});
        m_rig->pick("tiles", 18);
        m_rig->drag({20, 12}, {22, 12});
        test::pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(level()->terrain.at(21, 12), Ground::Air);
        test::pressKey(Qt::CTRL | Qt::Key_Y);
        QVERIFY(m_rig->typeInto("Hearts", "3"));
        QVERIFY(m_rig->typeInto("Time", "45"));
        QVERIFY(m_rig->typeInto("Title", "Bridge"));
        m_rig->pick("Enemies", 1);
        test::tap(editor().canvas().viewport(), editor().canvas().centreOfCell({20, 14}));
        place(ThingKind::Spawner, {40, 14});

        const tilemap::Map before = m_rig->map();
        test::pressKey(Qt::Key_F5);
        QCOMPARE(played().hearts(), 3);
        QCOMPARE(played().enemies.size(), 1U);
        stopTest();
        QVERIFY(m_rig->map() == before && m_rig->scores.isEmpty());

        test::pressSave();
        test::pressKey(Qt::CTRL | Qt::Key_W);
        const QString path = m_rig->folder.filePath("levels/Bridge.tmx");
        QVERIFY(readFile(path).contains("\"../tilesets/knight.tsx\""));
        QVERIFY(m_rig->workspace->open("level", path));
        QCOMPARE(level()->terrain.at(15, 15), Ground::Solid);
        QCOMPARE(level()->terrain.at(21, 12), Ground::OneWay);
        QCOMPARE(level()->settings.timeLimit, 45 * 120);
        QCOMPARE(level()->things.back().kind, ThingKind::Spawner);
        QCOMPARE(level()->species.front().name, QString("beetle"));
    }

    void shiftF5StartsAtThePointer() {
        m_rig->click({30, 14}, Qt::RightButton);
        test::pressKey(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(cellAt(played().knights[0].feet.x), 30);
    }

    void theTrailFollowsAnEditAndCanBeResumed() {
        test::pressKey(Qt::Key_F5);
        QTest::keyPress(m_rig->screen, Qt::Key_Right);
        QTRY_COMPARE_WITH_TIMEOUT(played().hearts(), 4, 20'000);
        stopTest();
        QCOMPARE(editor().forecast().trail()->lastState().hearts(), 4);
        m_rig->pick("terrains", 0);
        m_rig->drag({14, 15}, {16, 15});
        QTRY_COMPARE(editor().forecast().trail()->lastState().hearts(), 5);

        editor().findChild<QSlider*>("timeline")->setValue(120);
        QVERIFY(test::clickButton(editor(), "resumeTrail"));
        QCOMPARE(played().tick, 120);
        // A second's run from x = 80, less the 8 units lost in getting up to speed.
        QVERIFY(std::abs(toUnits(played().knights[0].feet.x) - 322) < 2);
    }

    void aPlatformIsDraggedByItsBody() {
        place(ThingKind::Platform, {30, 10});
        const Vec before = level()->things.back().path.at(0);
        editor().chooseTool(tiling::tools::selectObjects);
        m_rig->drag({29, 10}, {29, 8});
        QVERIFY(level()->things.back().path.at(0).y < before.y - cellSide);
    }

    void lookingAtAMomentLeavesTheTrailWhole() {
        searchUntilItSays("Yes: this run wins");
        QVERIFY(test::clickButton(editor(), "resumeTrail"));
        stopTest();
        QCOMPARE(editor().forecast().trail()->lastState().outcome, Outcome::Won);
        QVERIFY(!editor().forecast().visited().empty());
    }

    void theWheelScrollsTheInspector() {
        const auto* inspector = editor().findChild<Inspector*>();
        const QPoint at = inspector->mapTo(&m_rig->window, QPoint(12, 20));
        QWheelEvent turn(at, m_rig->window.mapToGlobal(at), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(inspector->viewport(), &turn);
        QVERIFY(inspector->verticalScrollBar()->value() > 0);
        // Scenery's box shares its row with a button.
        const QList<QComboBox*> boxes = inspector->findChildren<QComboBox*>();
        QVERIFY(boxes.size() > 2);
        for (QComboBox* box : boxes)
            QApplication::sendEvent(box, &turn);
        QCOMPARE(editor().document().undoStack().count(), 0);
    }

    void theSearchGivesARunToWatchOrAProof() {
        searchUntilItSays("Yes: this run wins");
        QCOMPARE(editor().forecast().trail()->lastState().outcome, Outcome::Won);
        m_rig->pick("terrains", 0);
        m_rig->drag({30, 0}, {30, 14});
        QTRY_VERIFY(!forecastText().contains("Yes: this run wins"));
        searchUntilItSays("No exit can be reached");
    }

    void editingGoesOnDuringASearchAndEndsIt() {
        // Too high for her, but not by the margin that a proof needs.
        m_rig->pick("terrains", 0);
        m_rig->drag({30, 11}, {30, 14});
        searchUntilItSays("Looking for a way");
        QVERIFY(!QApplication::activeModalWidget());
        m_rig->click({25, 14});
        QCOMPARE(level()->terrain.at(25, 14), Ground::Solid);
        QTRY_VERIFY(!forecastText().contains("Looking for a way"));
    }

    void aNewDoorIsTooHighToJump() {
        place(ThingKind::Door, {30, 14});
        const Box door = level()->things.back().box;
        QCOMPARE(door.bottom, 15 * cellSide);
        QCOMPARE(door.top, 11 * cellSide);
    }

    void theTopHandleOfANarrowThingLeavesItsWidth() {
        const int door = placed(ThingKind::Door, {30, 14});
        editor().canvas().setZoom(0.44);
        editor().chooseTool(tiling::tools::selectObjects);
        m_rig->click({30, 13});
        m_rig->dragPixels({30.5 * 32, 11 * 32}, {30.5 * 32, 8 * 32});
        QCOMPARE(m_rig->map().object(door)->size, QSizeF(32, 7 * 32));
    }

    void aThirdWireIsAddedToTheOthers() {
        const int trigger = placed(ThingKind::Trigger, {20, 14});
        const QList doors{placed(ThingKind::Door, {24, 14}), placed(ThingKind::Door, {27, 14}),
                          placed(ThingKind::Door, {30, 14})};
        QVERIFY(m_rig->trigger("Wire"));
        for (const int column : {24, 27, 30})
            m_rig->drag({20, 13}, {column, 13});
        QCOMPARE(wiresFrom(trigger), doors);
        QCOMPARE(m_rig->map().object(trigger)->properties.integer("target_3"), doors[2]);
        QCOMPARE(std::ranges::find(level()->things, trigger, &Thing::objectId)->targets.size(), 3U);
    }

    void copiesAreWiredToEachOther() {
        const int trigger = placed(ThingKind::Trigger, {20, 14});
        const int door = placed(ThingKind::Door, {24, 14});
        const int farDoor = placed(ThingKind::Door, {30, 14});
        QVERIFY(m_rig->trigger("Wire"));
        m_rig->drag({20, 13}, {24, 13});
        m_rig->drag({20, 13}, {30, 13});
        const auto copies = [&] { return editor().state().selectedObjects(); };

        editor().state().selectObjects({trigger, door});
        test::pressKey(Qt::CTRL | Qt::Key_C);
        test::pressKey(Qt::CTRL | Qt::Key_J);
        QVERIFY(!copies().contains(trigger));
        QCOMPARE(wiresFrom(copies().at(0)), (QList{copies().at(1), farDoor}));
        test::pressKey(Qt::CTRL | Qt::Key_V);
        QCOMPARE(wiresFrom(copies().at(0)), (QList{copies().at(1), farDoor}));
        QCOMPARE(wiresFrom(trigger), (QList{door, farDoor}));

        // In another level, the id of the door that was left behind belongs to something else.
        m_rig->open(tilemap::Map(m_rig->map()), "level");
        test::pressKey(Qt::CTRL | Qt::Key_V);
        QCOMPARE(wiresFrom(copies().at(0)), QList{copies().at(1)});
    }

    void arcsAreTheRealJumps() {
        const std::vector<Arc> arcs = ArcFinder(*level()).arcsFrom({30 * cellSide, 14 * cellSide});
        QCOMPARE(arcs.size(), 4U);
        const auto cellsAcross = [](const Arc& arc) {
            return cellAt(arc.feet.back().x - arc.feet.front().x);
        };
        // 0.65 s at 250, and with a dash 0.2 s at 640 besides.
        QCOMPARE(cellsAcross(arcs[2]), 5);
        QCOMPARE(cellsAcross(arcs[0]), 9);
    }

    void aWireAndASequenceAreMadeWithoutTyping() {
        place(ThingKind::Door, {30, 14});
        place(ThingKind::Sequence, {22, 14});
        // Placing leaves the page as it was, so that the next keys do not land in another one.
        auto* pages = editor().findChild<QTabBar*>("propertyPages");
        QCOMPARE(pages->tabText(pages->currentIndex()), "Map");
        pages->setCurrentIndex(3);
        QCoreApplication::processEvents();
        test::whenDialogOpens([](QDialog& dialog) {
            QVERIFY(test::clickButton(dialog, "Move") && test::clickButton(dialog, "Wait"));
            dialog.accept();
        });
        QVERIFY(test::clickButton(editor(), "Edit the Steps…"));
        QVERIFY(m_rig->trigger("Wire"));
        m_rig->drag({22, 13}, {30, 13});
        const Thing sequence = level()->things.back();
        QCOMPARE(writeSteps(sequence.steps), QString("move 1 4\nwait 1"));
        QCOMPARE(level()->things.at(sequence.targets.at(0)).kind, ThingKind::Door);
    }
};

TRICADE_TEST_SUITE(LevelEditorTest)

} // namespace tricade::knight

#include "level_editor_test.moc"
