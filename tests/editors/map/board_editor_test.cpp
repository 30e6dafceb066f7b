#include "editors/common/project_tree.h"
#include "editors/map/board_editor.h"
#include "editors/map/board_gallery.h"
#include "editors/map/lock_grid.h"
#include "editors/map/module.h"
#include "editors/map/needs_picker.h"
#include "editors/map/solver_bar.h"
#include "games/core/files.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/generator.h"
#include "games/interloper/scene/session.h"
#include "games/tilemap/images/picture_export.h"
#include "games/tilemap/map_file.h"
#include "tests/editors/tiling/map_rig.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QSpinBox>

namespace tricade::test {

using namespace interloper;

class BoardEditorTest : public QObject {
    Q_OBJECT

    // Places in the palette.
    static constexpr auto pieces = "Mobs, start and goal";
    enum { RedMob2 = 1, Start = 4, Flag = 5, GreenMob1 = 6 };
    enum { Red3 = 3, Wall = 7, Green1 = 8 };

    QString board() const { return boardRows(puzzleOfMap(m_rig->map(), {}).board); }
    Session& session() const { return dynamic_cast<Session&>(*m_rig->screen->session()); }

    QString verdict() const { return m_rig->editor().findChild<QLabel*>("verdict")->text(); }

    QString explanation() const { return m_rig->editor().findChild<QLabel*>("explanation")->text(); }

    void openBoard(const QByteArray& text) const {
        const QString path = m_rig->folder.filePath("maps/a.board");
        writeFile(path, text);
        QVERIFY(m_rig->workspace->open("interloper-map", path));
        QCoreApplication::processEvents();
    }

    QString positionText() const { return m_rig->editor().findChild<QLabel*>("position")->text(); }

    void stop() const {
        pressKey(Qt::Key_Escape);
        QTRY_VERIFY(!m_rig->workspace->isTesting());
    }

    void stepRightAndStop() const {
        QVERIFY(m_rig->workspace->isTesting());
        pressKey(Qt::Key_Right);
        pressKey(Qt::Key_Z);
        stop();
    }

    std::unique_ptr<MapRig> m_rig;

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = std::make_unique<MapRig>(std::vector{boardEditorKind()});
        QVERIFY(showWindow(m_rig->window));
    }

    void cleanup() { m_rig.reset(); }

    void aTurnedMobIsDrawnWhereItPlays() {
        openBoard(".@ . .\n. .G1 .\n. . .\n");
        tiling::MapEditor& editor = m_rig->editor();
        const auto picture = [&] { return tilemap::renderMap(m_rig->map(), editor.canvas().drawObject); };
        const QImage upright = picture();
        const QString before = board();
        editor.chooseTool(tiling::tools::selectObjects);
        m_rig->click({1, 1});
        const int mob = editor.state().selectedObjects().value(0);
        for (const double degrees : {90, 180, 270, 0}) {
            pressKey(Qt::Key_Z);
            QCOMPARE(m_rig->map().object(mob)->rotation, degrees);
            QCOMPARE(board(), before);
            QCOMPARE(picture(), upright);
        }
        // Tiled turns it about its bottom left corner, which carries it into the cell below.
        editor.mapDocument().edit("Turn", [&](tilemap::Map& map) { map.object(mob)->rotation = 90; });
        QCOMPARE(puzzleOfMap(m_rig->map(), {}).board.mobs.front().cell, QPoint(1, 2));
        QCOMPARE(picture().copy(48, 96, 48, 48), upright.copy(48, 48, 48, 48));
    }

    void theWholeLoop() {
        QVERIFY(m_rig->workspace->create("interloper-map"));
        QCoreApplication::processEvents();
        QVERIFY(m_rig->typeInto("Title", "Moat"));
        m_rig->pick("tiles", Wall);
        m_rig->drag({0, 0}, {3, 0});
        m_rig->pick("tiles", Red3);
        tap(m_rig->editor().canvas().viewport(), m_rig->editor().canvas().centreOfCell({4, 0}));
        m_rig->pick(pieces, RedMob2);
        m_rig->click({5, 0});
        m_rig->pick(pieces, Start);
        m_rig->click({6, 0});
        m_rig->pick(pieces, GreenMob1);
        m_rig->click({7, 0});
        QVERIFY(board().startsWith("# # # # r3 .R2 .@ .G1 . . . .\n. . . "));
        pressKey(Qt::CTRL | Qt::Key_Z);
        const QString made = board();
        QVERIFY(made.startsWith("# # # # r3 .R2 .@ . . . . .\n"));

        pressKey(Qt::Key_F5);
        QVERIFY(m_rig->workspace->isTesting());
        QCOMPARE(boardRows(session().game().board()), made);
        pressKey(Qt::Key_Down);
        pressKey(Qt::Key_Z);
        QCOMPARE(session().game().player().cell, QPoint(6, 1));
        pressKey(Qt::Key_Escape);
        QTRY_VERIFY(!m_rig->workspace->isTesting());
        QCOMPARE(board(), made);
        QVERIFY(m_rig->scores.isEmpty());

        pressSave();
        const QString path = m_rig->folder.filePath("maps/Moat.tmx");
        QVERIFY(readFile(path).contains("source=\"../tilesets/interloper.tsx\""));
        for (const QString& used : tilemap::filesUsedBy(tilemap::readMap(path)))
            QVERIFY2(used.startsWith(m_rig->folder.filePath("tilesets/")) && QFile::exists(used),
                     qPrintable(used));
        QVERIFY(m_rig->trigger("Close"));
        QVERIFY(m_rig->workspace->open("interloper-map", path));
        QCOMPARE(board(), made);
    }

    void aBoardInTextIsSavedAsText() {
        openBoard("goal: none\n.@ . .\n. . .R1");
        m_rig->pick("tiles", Green1);
        m_rig->click({1, 0});
        pressSave();
        const QByteArray expected = "rules: standard\ngoal: none\n.@ g .\n. . .R1\n";
        QCOMPARE(readFile(m_rig->folder.filePath("maps/a.board")), expected);
        QVERIFY(!QFile::exists(m_rig->folder.filePath("tilesets")));
        QVERIFY(m_rig->trigger("Copy the Board as Text"));
        QCOMPARE(QGuiApplication::clipboard()->text(), expected);
    }

    void piecesKeepToOneACellAndShowTheirSize() {
        openBoard(".@ .G1 .G1\n. . .");
        m_rig->pick(pieces, RedMob2);
        m_rig->click({1, 0});
        m_rig->editor().chooseTool(tiling::tools::selectObjects);
        m_rig->click({1, 0});
        QVERIFY(m_rig->typeInto("Size", "12"));
        QCOMPARE(board(), ".@ .R12 .G1\n. . .");
        const tilemap::MapObject mob = m_rig->map().layers.last().objects.toList().last();
        QCOMPARE(m_rig->map().tileOf(mob.gid).tile().properties.integer("size"), 4);
        m_rig->editor().chooseTool(tiling::tools::selectObjects);
        m_rig->drag({0, 0}, {2, 0});
        QCOMPARE(board(), ". .R12 .@\n. . .");
        m_rig->pick(pieces, Flag);
        m_rig->click({0, 1});
        m_rig->click({1, 0}, Qt::RightButton);
        QCOMPARE(board(), ". . .@\n. . .");
        QVERIFY((puzzleOfMap(m_rig->map(), {}).goal == Goal{GoalKind::Cell, {{0, 1}}}));
    }

    void aTestCanStartAtTheCursor() {
        openBoard(".@r2 . .\n. . .\n. . .");
        pressKey(Qt::Key_R);
        m_rig->click({2, 1});
        pressKey(Qt::SHIFT | Qt::Key_F5);
        QVERIFY(m_rig->workspace->isTesting());
        QCOMPARE(boardRows(session().game().board()), ". . .\n. . .@r2\n. . .");
    }

    void theSolverFollowsTheBrush() {
        openBoard(".@\n.\n.\n.");
        QTRY_COMPARE(verdict(), "Solved in 2, shortest");
        QVERIFY(m_rig->typeInto("Par", "1"));
        QTRY_COMPARE(m_rig->editor().problems().size(), 1U);
        VERIFY_CONTAINS(m_rig->editor().problems().front().message, "The par of 1 cannot be reached");
        QVERIFY(m_rig->trigger("Use as Par"));
        QCOMPARE(puzzleOfMap(m_rig->map(), {}).par, 2);
        QTRY_VERIFY(m_rig->trigger("Step Through the Solution"));
        pressKey(Qt::Key_F8);
        pressKey(Qt::Key_F8);
        const auto* bar = m_rig->editor().findChild<SolverBar*>();
        QCOMPARE(bar->shownGame()->outcome(), Outcome::Won);
        m_rig->pick("tiles", Wall);
        m_rig->click({0, 2});
        QVERIFY(!bar->shownGame());
        QTRY_COMPARE(verdict(), "Impossible");
        m_rig->click({0, 0});
        QTRY_COMPARE(verdict(), "Cannot be played");
    }

    void everySolutionCanBeSteppedThroughAndIdlePiecesAreDimmed() {
        openBoard("goal: cell\nflags: 3,0\n.@ . . . # r");
        QTRY_VERIFY(explanation().startsWith("2 shortest solution"));
        VERIFY_CONTAINS(explanation(), "1 idle piece");
        const auto* bar = m_rig->editor().findChild<SolverBar*>();
        pressKey(Qt::Key_F8);
        QCOMPARE(bar->shownMove()->to, QPoint(1, 0));
        m_rig->editor().findChild<QSpinBox*>("solution")->setValue(2);
        QCOMPARE(bar->shownMove()->to, QPoint(2, 0));
        QVERIFY(m_rig->trigger("Show the Map"));
        const auto redness = [&] {
            return m_rig->editor()
                .canvas()
                .viewport()
                ->grab()
                .toImage()
                .pixelColor(m_rig->editor().canvas().centreOfCell({5, 0}))
                .red();
        };
        const int dimmed = redness();
        QVERIFY(m_rig->trigger("Dim Idle Pieces"));
        QVERIFY(redness() > dimmed + 40);
    }

    void aShortcutIsAProblemThatASuggestedEditMends() {
        openBoard("goal: cell\nflags: 3,0\n.@ . . .\n.O1 # # .O1");
        QMenu* needs = m_rig->editor().findChild<NeedsPicker*>()->menu();
        emit needs->aboutToShow();
        needs->actions().last()->trigger();
        QTRY_COMPARE(m_rig->editor().problems().size(), 1U);
        const Problem shortcut = m_rig->editor().problems().front();
        VERIFY_CONTAINS(shortcut.message, "does without the rule \"Portals\"");
        QCOMPARE(m_rig->editor().findChild<SolverBar*>()->shortcut()->moves.back().to, QPoint(3, 0));

        whenDialogOpens([](QDialog& dialog) {
            QTRY_VERIFY(dialog.findChild<QLabel*>("status")->text().startsWith("Any one"));
            dialog.findChild<BoardGallery*>()->setCurrentRow(0);
            dialog.accept();
        });
        m_rig->editor().fix(shortcut);
        QTRY_VERIFY(explanation().contains("Needs: Portals"));
        QCOMPARE(m_rig->editor().problems().size(), 0U);
        QCOMPARE(board().count('#'), 3);
    }

    void theGalleryFillsEasiestFirstAndKeepsLockedCells() {
        openBoard("title: Yard\n.@ # . .\n. . . .\n. . . .\n. . . .");
        whenDialogOpens([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("Par")->setValue(3);
            auto* locks = dialog.findChild<LockGrid*>();
            for (const int column : {0, 1})
                QTest::mouseClick(locks->viewport(), Qt::LeftButton, {},
                                  locks->visualRect(locks->model()->index(0, column)).center());
            auto* gallery = dialog.findChild<BoardGallery*>();
            QTRY_VERIFY_WITH_TIMEOUT(gallery->count() >= 6, 60'000);
            QStringList captions;
            for (int row = 0; row < gallery->count(); ++row)
                captions << gallery->item(row)->text().section('\n', 0, 0);
            dialog.accept();
            QVERIFY(std::ranges::is_sorted(captions));
        });
        QVERIFY(m_rig->trigger("Generate Puzzles"));
        QVERIFY(board().startsWith(".@ # "));
        QTRY_VERIFY(explanation().startsWith("1 shortest solution"));
        QCOMPARE(verdict(), "Solved in 3, shortest");
        QCOMPARE(puzzleOfMap(m_rig->map(), {}).title, "Yard");
    }

    void portalsPairUpAndPatternCellsAreABrush() {
        enum { RedGate = 0, Block = 4, Portal = 5, GreenPattern = 11 };
        constexpr auto devices = "Mechanisms, pattern cells and intent";
        openBoard(".@ # . .\n. . r .R1");
        m_rig->pick(devices, Portal);
        for (const QPoint cell : {QPoint(1, 0), {2, 0}, {3, 0}, {0, 1}})
            m_rig->click(cell);
        m_rig->pick(devices, RedGate);
        m_rig->click({0, 1});
        m_rig->pick(devices, Block);
        m_rig->click({3, 1});
        m_rig->pick(devices, GreenPattern);
        m_rig->click({2, 1});
        QCOMPARE(board(), ".@ .O1 .O1 .O2\n.=r . r .B");
        QVERIFY((puzzleOfMap(m_rig->map(), {}).goal ==
                 Goal{.kind = GoalKind::Pattern, .pattern = {{{2, 1}, Colour::Green}}}));
    }

    void eachOverlayMarksTheCellsThatItIsAbout() {
        openBoard("goal: none\n.R1 . . . . . r2 .@");
        const auto picture = [&] { return m_rig->editor().canvas().viewport()->grab().toImage(); };
        const auto marked = [&](const QString& overlay) {
            const QImage plain = picture();
            const QImage shown = m_rig->trigger(overlay) ? picture() : plain;
            QString cells;
            for (int x = 0; x < 8; ++x) {
                const QRect middle(m_rig->editor().canvas().centreOfCell({x, 0}) - QPoint(4, 4), QSize(8, 8));
                cells += plain.copy(middle) == shown.copy(middle) ? '.' : 'x';
            }
            return m_rig->trigger(overlay) ? cells : QString();
        };
        QCOMPARE(marked("Show What Mobs See"), "xxxxx...");
        QCOMPARE(marked("Show Liberties").mid(1), "x......");
        QCOMPARE(marked("Show Energy"), "xxxxxxxx");
    }

    void aPositionIsEditedInItsOwnTabAndNeverSavedOverTheMap() {
        const QByteArray text = "title: Yard\ngoal: none\nturn-limit: 5\n.@ . . .\n. . . .";
        openBoard(text);
        const tiling::MapEditor& original = m_rig->editor();
        pressKey(Qt::Key_F5);
        stepRightAndStop();
        QVERIFY(m_rig->trigger("Edit This Position"));
        QCoreApplication::processEvents();
        QCOMPARE(m_rig->workspace->editorCount(), 2);
        VERIFY_CONTAINS(positionText(), "a copy of the position after turn 1");
        m_rig->pick("tiles", Wall);
        m_rig->click({0, 1});
        QVERIFY(m_rig->trigger("Go On"));
        QCOMPARE(boardRows(session().game().board()), ". .@ . .\n# . . .");
        QCOMPARE(session().game().turns(), 1);
        QCOMPARE(session().game().goal().turnLimit, 5);
        stepRightAndStop();
        pressSave();
        const Puzzle saved = puzzleFor({m_rig->folder.filePath("maps/Yard, turn 1.tmx")});
        QCOMPARE(boardRows(saved.board), ". .@ . .\n# . . .");
        QCOMPARE(saved.goal.turnLimit, 4);
        QCOMPARE(readFile(m_rig->folder.filePath("maps/a.board")), text);
        QCOMPARE(boardRows(puzzleOfMap(original.map(), {}).board), ".@ . . .\n. . . .");
        QVERIFY(!original.document().isModified());
    }

    void goingOnTakesANewGoalButNeverIgnoresPaint() {
        openBoard("goal: none\n.@ . . .\n. . . .");
        pressKey(Qt::Key_F5);
        stepRightAndStop();
        VERIFY_CONTAINS(positionText(), "the map itself, not that position");
        m_rig->pick("tiles", Wall);
        m_rig->click({0, 1});
        VERIFY_CONTAINS(positionText(), "You have changed the map itself");
        QVERIFY(!m_rig->trigger("Go On"));
        m_rig->editor().document().undoStack().undo();
        m_rig->pick(pieces, Flag);
        m_rig->click({3, 1});
        QVERIFY(m_rig->trigger("Go On"));
        QCOMPARE(session().game().player().cell, QPoint(1, 0));
        QVERIFY((session().game().goal() == Goal{GoalKind::Cell, {{3, 1}}}));
    }

    void goingOnKeepsTheTurnsAndThePar() {
        openBoard("par: 2\nturn-limit: 2\n.@ . . .\n. . . .");
        pressKey(Qt::Key_F5);
        stepRightAndStop();
        QVERIFY(m_rig->trigger("Go On"));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Z, Qt::Key_U})
            pressKey(key);
        QCOMPARE(session().game().turns(), 1);
        stepRightAndStop();
        VERIFY_CONTAINS(positionText(), "lost after turn 2");
        QVERIFY(!m_rig->trigger("Go On"));
        QVERIFY(m_rig->typeInto("Turn limit", "3"));
        QVERIFY(m_rig->trigger("Go On"));
        pressKey(Qt::Key_Down);
        pressKey(Qt::Key_Z);
        QCOMPARE(session().game().turns(), 3);
        QTRY_VERIFY(session().ending());
        const std::unique_ptr<QWidget> stars(session().createEndingDetails());
        QVERIFY(stars);
        QCOMPARE(stars->accessibleName(), "2 of 3 stars");
    }

    void aKeptPositionIsInTheProjectTree() {
        openBoard("title: Yard\ngoal: none\n.@ . .");
        pressKey(Qt::Key_F5);
        stepRightAndStop();
        QVERIFY(m_rig->trigger("Keep as a New Map"));
        QCOMPARE(boardRows(puzzleFor({m_rig->folder.filePath("maps/Yard, turn 1.tmx")}).board), ". .@ .");
        const auto* tree = m_rig->workspace->findChild<ProjectTree*>();
        QCOMPARE(tree->findItems("Yard, turn 1", Qt::MatchRecursive).size(), 1);
    }

    void aBoardIsPastedOrGenerated() {
        openBoard("title: Yard\n.@ .");
        QGuiApplication::clipboard()->setText("r  .@\r\n.G2 #\r\n");
        m_rig->editor().paste();
        QCOMPARE(board(), "r .@\n.G2 #");
        QCOMPARE(puzzleOfMap(m_rig->map(), {}).title, "Yard");
        whenDialogOpens([](QDialog& dialog) {
            for (const auto& [name, value] :
                 {std::pair{"Seed", 9}, {"Width", 6}, {"Height", 5}, {"Mobs at the start", 3}})
                dialog.findChild<QSpinBox*>(name)->setValue(value);
            dialog.accept();
        });
        QVERIFY(m_rig->trigger("Fill at Random"));
        QCOMPARE(board(), boardRows(generateBoard({.width = 6, .height = 5, .startY = 0, .mobs = 3}, 9)));
    }

    void aMapThatCannotBePlayedSaysWhy() {
        openBoard(".@ .R1\n. .");
        m_rig->pick("tiles", Green1);
        m_rig->click({1, 0});
        QCOMPARE(m_rig->editor().document().problems().at(0).position, QPointF(1, 0));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("other colour"));
        pressKey(Qt::Key_F5);
        QVERIFY(!m_rig->workspace->isTesting());
        VERIFY_CONTAINS(takeMessage(), "The mob at (1, 0) stands on a tile of the other colour");
    }
};

TRICADE_TEST_SUITE(BoardEditorTest)

} // namespace tricade::test

#include "board_editor_test.moc"
