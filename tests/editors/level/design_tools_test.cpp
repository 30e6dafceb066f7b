#include "editors/tiling/view/painted_area.h"
#include "games/knight/content/wires.h"
#include "games/tilemap/map_file.h"
#include "tests/editors/level/level_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>

namespace tricade::knight {

class DesignToolsTest : public LevelFixture {
    Q_OBJECT

    /// Through the palette, by its name there. Gives the object's id.
    int place(const QString& name, QPoint cell) {
        const QList<tiling::ObjectKind>& kinds = editor().state().kinds();
        const auto kind = std::ranges::find(kinds, name, &tiling::ObjectKind::name);
        const QString group = kind->group;
        m_rig->pick(group, static_cast<int>(std::count_if(
                               kinds.begin(), kind, [&](const auto& each) { return each.group == group; })));
        m_rig->click(cell);
        return m_rig->map().nextObjectId - 1;
    }

    void change(int id, const std::function<void(tilemap::MapObject&)>& edit) {
        editor().mapDocument().edit("Change", [&](tilemap::Map& map) { edit(*map.object(id)); });
    }

    QListWidget& findings() { return *editor().findChild<QListWidget*>("findings"); }
    bool lists(const QString& words) { return !findings().findItems(words, Qt::MatchContains).isEmpty(); }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        openNewLevel();
    }

    void cleanup() { m_rig.reset(); }

    void aSkipIsKeptAsATrailAndTriedAgainAfterAnEditAndARestart() {
        const int key = place("Key", {8, 14});
        change(key, [](tilemap::MapObject& object) { object.properties.setText("route_mark", "required"); });
        QVERIFY(test::clickButton(editor(), "hunt"));
        QTRY_VERIFY_WITH_TIMEOUT(lists("Dead ends: none found"), 60'000);
        const QListWidgetItem* skip =
            findings().findItems("Key at 8, 14 can be skipped", Qt::MatchContains).value(0);
        QVERIFY(skip);
        QTest::mouseClick(findings().viewport(), Qt::LeftButton, {},
                          findings().visualItemRect(skip).center());
        QCOMPARE(editor().forecast().trail().value().lastState().outcome, Outcome::Won);

        place("Door", {22, 14});
        QTRY_VERIFY(lists("no longer does"));
        QVERIFY(!lists("none found"));
        const QJsonObject view = editor().viewState();
        editor().skipHunt().clear();
        editor().document().undoStack().undo();
        editor().restoreViewState(view);
        QTRY_VERIFY(lists("can be skipped"));
    }

    void aPlayTestListsItsRunsAndGoesStale() {
        QVERIFY(test::clickButton(editor(), "playtest"));
        QTRY_VERIFY_WITH_TIMEOUT(!editor().botTrial().isRunning(), 60'000);
        QVERIFY(lists("Expert: wins 100 of 100") && lists("not calibrated"));
        const std::vector<TimedJump> jumps = editor().botTrial().report().value().jumps;
        QVERIFY(std::ranges::any_of(
            jumps, [](const TimedJump& jump) { return std::abs(cellAt(jump.takeOff.x) - 13) <= 2; }));
        place("Gem", {5, 14});
        QVERIFY(lists("has changed since"));
    }

    void aPrefabBringsItsGroundAndItsOwnWires() {
        const int door = place("Door", {22, 14});
        const int button = place("Button: step on it", {20, 14});
        const int outside = place("Door", {30, 14});
        change(button, [&](tilemap::MapObject& object) { setWires(object.properties, {door, outside}); });
        editor().state().selectObjects({});
        editor().state().selectCells(tiling::rectangleRegion({20, 11, 3, 5}));
        test::whenDialogOpens([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("Name")->setText("Gate <b>/");
            dialog.accept();
        });
        QVERIFY(m_rig->trigger("Save the Selection as a Prefab"));
        const QString file = m_rig->project().files("prefabs", {"tmx"}).value(0);
        QCOMPARE(tilemap::readMap(file).size, QSize(3, 5));

        editor().state().selectCells({});
        const int last = place(editor().state().kinds().last().name, {14, 8});
        QCOMPARE(level()->terrain.at(16, 8), Ground::Solid);
        QCOMPARE(m_rig->map().object(last)->position, QPointF(14 * 32, 7 * 32));
        QCOMPARE(wiresOf(m_rig->map().object(last)->properties), QList{last - 1});
        editor().document().undoStack().undo();
        QVERIFY(!m_rig->map().object(last) && level()->terrain.at(16, 8) == Ground::Air);
    }

    void whatStandsInARoomCanStillBePicked() {
        const int crate = place("Crate", {20, 14});
        place("Room", {20, 9});
        editor().chooseTool(tiling::tools::selectObjects);
        editor().state().selectObjects({});
        m_rig->click({20, 14});
        QCOMPARE(editor().state().selectedObjects(), QList{crate});
        // The canvas repaints only what it measures an object to cover.
        const QRectF painted = tiling::paintedArea([&](QPainter& painter) {
            editor().canvas().drawObject(painter, m_rig->map(), *m_rig->map().object(crate));
        });
        QVERIFY(painted.contains(QRectF(20 * 32, 14 * 32, 32, 32)));
    }

    void aWireMakesAPlatformWaitForIt() {
        place("Moving platform", {30, 10});
        place("Lever: strike it", {22, 14});
        QVERIFY(m_rig->trigger("Wire"));
        m_rig->drag({22, 14}, {31, 10});
        QCOMPARE(level()->things.at(level()->things.back().targets.at(0)).start, PlatformStart::SetOff);
    }

    void aLineIsGivenASpeakerAndPreviewed() {
        const int character = place("Character", {6, 14});
        place("Sequence", {22, 14});
        editor().findChild<QTabBar*>("propertyPages")->setCurrentIndex(3);
        QCoreApplication::processEvents();
        test::whenDialogOpens([](QDialog& dialog) {
            QVERIFY(test::clickButton(dialog, "Say"));
            QTest::keyClicks(dialog.findChild<QLineEdit*>("Words"), "Halt");
            auto* preview = dialog.findChild<QWidget*>("speechPreview");
            const QImage unspoken = preview->grab().toImage();
            QTest::keyClick(dialog.findChild<QComboBox*>("Speaker"), Qt::Key_End);
            const bool isShown = preview->grab().toImage() != unspoken;
            dialog.accept();
            QVERIFY(isShown);
        });
        QVERIFY(test::clickButton(editor(), "Edit the Steps…"));
        QCOMPARE(writeSteps(level()->things.back().steps), "speak 2.5 Stranger: Halt");

        editor().state().selectObjects({character});
        QCoreApplication::processEvents();
        QVERIFY(m_rig->typeInto("Called", "Old Toad"));
        QCOMPARE(writeSteps(level()->things.back().steps), "speak 2.5 Old Toad: Halt");
    }

    void theArcsKnowEachMove() {
        const auto highestWith = [&](const QString& moves, QPoint from) {
            editor().mapDocument().edit(
                "Grant", [&](tilemap::Map& map) { map.properties.setText("granted_moves", moves); });
            const Vec feet = feetOf(boxOfCell(from.x(), from.y()));
            Length top = feet.y;
            for (const Arc& arc : ArcFinder(*level()).arcsFrom(feet))
                top = std::min(top, std::ranges::min(arc.feet, {}, &Vec::y).y);
            return toUnits(feet.y - top);
        };
        QVERIFY(std::abs(highestWith("", {6, 14}) - 112) < 2);
        QVERIFY(std::abs(highestWith("double-jump", {6, 14}) - 202) < 3);
        // 23 ticks at 640 / √2, and 16 more from letting go at 250.
        QVERIFY(std::abs(highestWith("eight-way-dash", {6, 14}) - (112 + 87 + 17)) < 4);
        change(place("Breakable block", {9, 14}), [](tilemap::MapObject& wall) {
            wall.position.setY(0);
            wall.size.setHeight(15 * 32);
        });
        QVERIFY(highestWith("wall-jump", {6, 14}) > 200);
        change(place("Beetle", {23, 14}), [](tilemap::MapObject& beetle) { beetle.position.ry() -= 64; });
        QVERIFY(highestWith("", {23, 9}) == 0 && highestWith("down-thrust", {23, 9}) > 20);
    }
};

TRICADE_TEST_SUITE(DesignToolsTest)

} // namespace tricade::knight

#include "design_tools_test.moc"
