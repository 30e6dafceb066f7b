#include "games/core/files.h"
#include "games/interloper/board_text.h"
#include "games/interloper/content.h"
#include "games/interloper/generator.h"
#include "games/interloper/scene/session.h"
#include "games/interloper/simulation.h"
#include "tests/support/gui.h"

#include <QSet>
#include <QTemporaryDir>

namespace tricade::test {

using namespace interloper;

/// The game in the real screen, under real key, mouse and touch events.
class InterloperSessionTest : public QObject {
    Q_OBJECT

    void play(const GameSetup& setup) {
        m_rig->screen.play([setup](const GameContext& context) {
            return std::make_unique<Session>(context, puzzleFor(setup), setup);
        });
    }

    void playBoard(const QByteArray& text) {
        writeFile(m_dir.filePath("a.board"), text);
        play({m_dir.filePath("a.board")});
    }

    Session& session() const { return dynamic_cast<Session&>(*m_rig->screen.session()); }
    QString rows() const { return boardRows(session().game().board()); }
    QPoint at(QPoint cell) const { return m_rig->toWidget(session().view().areaOf(cell).center()); }
    QPoint at(Button button) const { return m_rig->toWidget(areaOf(button).center()); }
    void click(QPoint point) const { QTest::mouseClick(m_rig->screen.view(), Qt::LeftButton, {}, point); }
    void touch(QPoint point) const { tap(m_rig->screen.view(), point); }

    static void pressAll(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys)
            pressKey(key);
    }

    QString shownText() const {
        DrawList list;
        list.begin({1280, 720});
        session().draw(list);
        QString text;
        for (const Sprite& sprite : list.sprites())
            text += sprite.text.isEmpty() ? QString() : sprite.text + '\n';
        return text;
    }

    QTemporaryDir m_dir;
    std::unique_ptr<GameRig> m_rig;

private slots:
    void initTestCase() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = std::make_unique<GameRig>();
        QVERIFY(showWindow(m_rig->screen));
    }

    void cleanupTestCase() { m_rig.reset(); }

    void keysChooseAimConfirmAndUndo() {
        playBoard("goal: none\n.@ r2 .\n. . .");
        VERIFY_CONTAINS(shownText(), "Vulnerable");
        pressAll({Qt::Key_Right, Qt::Key_Up});
        QCOMPARE(session().chooser().move().to, QPoint(1, 0));
        VERIFY_CONTAINS(shownText(), "Fire 2 green, right");
        pressAll({Qt::Key_X, Qt::Key_Z});
        QCOMPARE(rows(), ". .@r2 .\n. .G2 .");
        QTRY_VERIFY(shownText().contains("Holding 2 red"));
        pressKey(Qt::Key_U);
        QCOMPARE(rows(), ".@ r2 .\n. . .");
        pressAll({Qt::Key_Down, Qt::Key_Return, Qt::Key_R});
        QCOMPARE(session().game().turns(), 0);
    }

    void inputDuringAnAnimationIsNotLost() {
        playBoard("goal: none\n.@ . . . .");
        pressAll({Qt::Key_Right, Qt::Key_Z});
        QVERIFY(session().isAnimating());
        pressKey(Qt::Key_Right);
        QVERIFY(!session().isAnimating());
        pressAll({Qt::Key_Right, Qt::Key_Z});
        QCOMPARE(rows(), ". . . .@ .");
    }

    void theMouseChoosesACellThenASide() {
        playBoard("goal: none\n.@ . . r2 .\n. . . . .");
        click(at({4, 1}));
        QCOMPARE(session().game().turns(), 0);
        click(at({2, 0}));
        click(at({3, 0}));
        QCOMPARE(session().game().turns(), 1);
        click(at({3, 1}));
        QCOMPARE(rows(), ". . . .@r2 .\n. . . .G2 .");
    }

    void aFingerSeesTheMoveFirstAndHasButtons() {
        playBoard("goal: none\n.@ . . r2 .\n. . . . .");
        touch(at({2, 0}));
        QCOMPARE(session().game().turns(), 0);
        VERIFY_CONTAINS(shownText(), "\nO\n");
        touch(at({2, 0}));
        touch(at({3, 0}));
        touch(at(Button::Aim));
        touch(at(Button::Aim));
        touch(at(Button::Confirm));
        QCOMPARE(rows(), ". . .G2 .@r2 .\n. . . . .");
        touch(at(Button::Undo));
        QCOMPARE(session().game().turns(), 1);
    }

    void theBottomRowWinsAndIsScored() {
        playBoard("par: 2\n.@\n.\n.\n.");
        pressAll({Qt::Key_Down, Qt::Key_Z, Qt::Key_Down, Qt::Key_Down, Qt::Key_Z});
        QTRY_COMPARE_WITH_TIMEOUT(m_rig->screen.phase(), GameScreen::Phase::Ended, 15000);
        QCOMPARE(session().ending()->headline, "You Won, on Par");
        QCOMPARE(m_rig->scores.scores(*session().scoreTable()).best, 2.0);
    }

    void deathWaitsForAClickOrAnUndo() {
        playBoard("goal: none\n.@ . .R1 . .");
        pressKey(Qt::Key_Z);
        QTRY_VERIFY(shownText().contains("DEAD – click to try again"));
        pressKey(Qt::Key_U);
        QVERIFY(!session().ending());
        pressKey(Qt::Key_Z);
        QTRY_VERIFY(session().ending());
        // The mobs mill about, but only in the picture.
        QTRY_VERIFY_WITH_TIMEOUT(session().isAnimating(), 15000);
        QCOMPARE(session().replay().result["board"].toString(), ".@ .R1 . . .");
        click(at({3, 0}));
        QCOMPARE(rows(), ".@ . .R1 . .");
    }

    void otherColoursAreNamedAndRemembered() {
        playBoard(".@r1 .\n. .");
        pressKey(Qt::Key_C);
        VERIFY_CONTAINS(shownText(), "Holding 1 orange");
        pressKey(Qt::Key_R);
        QCOMPARE(session().look().pair(), ColourPair::OrangeBlue);
        setPreferredColours(ColourPair::RedGreen);
    }

    void aGameInTheWindowGivesTheSameResultWhenSimulated() {
        play({.seed = 11});
        pressAll({Qt::Key_Down, Qt::Key_Z, Qt::Key_U});
        for (int turn = 0; turn < 6 && session().game().outcome() == Outcome::Playing; ++turn)
            pressAll({Qt::Key_Down, turn % 2 == 0 ? Qt::Key_Down : Qt::Key_Right, Qt::Key_X, Qt::Key_Z});
        QVERIFY(session().game().turns() >= 3);
        writeReplay(session().replay(), m_dir.filePath("run.json"));
        const Replay replay = readReplay(m_dir.filePath("run.json"));
        const Simulation simulation = simulate(replay);
        QCOMPARE(simulation.result["board"].toString(), rows());
        QCOMPARE(replayWarnings(replay, simulation), QStringList());
    }

    void theArrowKeysReachEveryLegalCell() {
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            Random random(seed);
            for (Game game(generateBoard({.size = {12, 12}, .mobs = 25}, seed), {GoalKind::None}, {});
                 !game.choices().empty() && game.turns() < 15;) {
                QList<MoveChooser> reached{MoveChooser(game)};
                QSet<QPoint> cells{reached[0].move().to};
                for (qsizetype index = 0; index < reached.size(); ++index) {
                    for (const Direction direction : directions) {
                        if (MoveChooser next = reached[index];
                            next.step(direction) && !cells.contains(next.move().to)) {
                            cells << next.move().to;
                            reached << next;
                        }
                    }
                }
                QCOMPARE(cells.size(), std::ssize(game.choices()));
                game.play({game.choices()[random.below(int(game.choices().size()))].cell});
            }
        }
    }
};

TRICADE_TEST_SUITE(InterloperSessionTest)

} // namespace tricade::test

#include "session_test.moc"
