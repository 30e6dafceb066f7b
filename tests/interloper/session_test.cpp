#include "games/core/files.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/generator.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/scene/session.h"
#include "tests/interloper/random_rules.h"
#include "tests/support/gui.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QSet>
#include <QSignalSpy>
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

    /// Away from the screen, whose frames could end the animation between two keys.
    void inputDuringAnAnimationIsNotLost() {
        Session game({m_rig->audio, m_rig->settings}, parseBoardText("goal: none\n.@ . . . .", "a"), {"a"});
        game.start(steadyNow());
        game.key({Qt::Key_Right});
        game.key({Qt::Key_Z});
        QVERIFY(game.isAnimating());
        game.key({Qt::Key_Right});
        QVERIFY(!game.isAnimating());
        game.key({Qt::Key_Right});
        game.key({Qt::Key_Z});
        QCOMPARE(boardRows(game.game().board()), ". . . .@ .");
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
        QTRY_COMPARE(m_rig->screen.phase(), GameScreen::Phase::Ended);
        QCOMPARE(session().ending()->headline, "You Won, on Par");
        QCOMPARE(m_rig->scores.scores(*session().scoreTable()).best, 2.0);
    }

    void deathWaitsForAClickOrAnUndo() {
        playBoard("goal: none\n.@ . .R1 . .");
        pressKey(Qt::Key_Z);
        QTRY_VERIFY(shownText().contains("DEAD"));
        pressKey(Qt::Key_U);
        QVERIFY(!session().ending());
        pressKey(Qt::Key_Z);
        QTRY_VERIFY(session().ending());
        // The mobs mill about, but only in the picture.
        QTRY_VERIFY(session().isAnimating());
        QCOMPARE(session().replay().result["board"].toString(), ".@ .R1 . . .");
        click(at({3, 0}));
        QCOMPARE(rows(), ".@ . .R1 . .");
    }

    void theCardOfADefeatCanBeLeft() {
        playBoard("goal: none\n.@ . .R1 . .");
        pressKey(Qt::Key_Z);
        QTRY_VERIFY(shownText().contains("Leave"));
        const QSignalSpy left(&m_rig->screen, &GameScreen::leaveRequested);
        touch(at(Button::Leave));
        QVERIFY(!left.isEmpty());
    }

    void followingTheHintsMakesParButOnlyTwoStars() {
        play({":/builtin/maps/02 Blend In.board"});
        for (int left = 3; left > 0; --left) {
            pressKey(Qt::Key_H);
            QTRY_VERIFY(shownText().replace('\n', ' ').contains(QString("win in %1 turn").arg(left)));
            pressKey(Qt::Key_Z);
        }
        QTRY_COMPARE(m_rig->screen.phase(), GameScreen::Phase::Ended);
        QVERIFY(std::ranges::any_of(m_rig->screen.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->accessibleName() == "2 of 3 stars";
        }));
        QCOMPARE(session().ending()->headline, "You Won, with a Hint");
        const GameSetup setup{":/builtin/maps/02 Blend In.board"};
        QVERIFY(!m_rig->scores.scores(scoreTableOf(puzzleFor(setup), setup)).best);
        const BestWin best = bestWinOn(puzzleFor(setup), setup, m_rig->scores).value();
        QVERIFY(best.turns == 3 && best.stars == 2 && best.wasHinted);
        playBoard(".@ .\n# #");
        pressKey(Qt::Key_H);
        QTRY_VERIFY(shownText().contains("There is no win"));
    }

    void undoKeepsTheMarkOfAHintAndARestartDropsIt() {
        playBoard("par: 2\n.@\n.\n.\n.");
        pressAll({Qt::Key_Down, Qt::Key_Z, Qt::Key_H});
        QTRY_VERIFY(shownText().contains("Hinted"));
        pressKey(Qt::Key_U);
        QVERIFY(wasHinted(session().replay().setup));
        pressKey(Qt::Key_R);
        QVERIFY(!wasHinted(session().replay().setup));
    }

    void aHintSpeaksOnlyOfItsOwnMove() {
        playBoard(".@\n.\n.\n.\n.");
        const auto promisesAWin = [&] { return shownText().replace('\n', ' ').contains("leads to a win"); };
        pressKey(Qt::Key_H);
        QTRY_VERIFY(promisesAWin());
        pressKey(Qt::Key_Up);
        QVERIFY(!promisesAWin());
        pressKey(Qt::Key_Down);
        QVERIFY(promisesAWin());
    }

    void aHintMarksTheTurnThatLostTheGameAndGoesBackToIt() {
        playBoard("goal: cell\nflags: 0,0\n. .@ . .> . .");
        pressAll({Qt::Key_Right, Qt::Key_Z, Qt::Key_Right, Qt::Key_Right, Qt::Key_Z, Qt::Key_Right, Qt::Key_Z,
                  Qt::Key_H});
        QTRY_VERIFY(shownText().replace('\n', ' ').contains("Turn 2, marked on the board, lost the game."));
        pressKey(Qt::Key_H);
        QCOMPARE(rows(), ". . .@ .> . .");
        QCOMPARE(session().game().turns(), 1);
    }

    void theForecastIsOnAtFirstAndWarnsOfAFatalMove() {
        playBoard("goal: none\n.@ . .R1 . .");
        VERIFY_CONTAINS(shownText(), "This move loses");
        QCOMPARE(session().chooser().preview().mobMoves.at(0).path.back(), QPoint(1, 0));
        pressKey(Qt::Key_F);
        QVERIFY(!shownText().contains("This move loses"));
        pressKey(Qt::Key_F);
    }

    void aShotIsExplainedUntilOneOfItsKindIsPlayed() {
        m_rig->settings.stored().remove("interloper");
        playBoard("goal: none\n.@ r2 . r .\n. . . . .");
        const auto says = [&](const char* words) { return shownText().replace('\n', ' ').contains(words); };
        QVERIFY(!says("fires its opposite"));
        pressKey(Qt::Key_Right);
        QVERIFY(says("Taking red fires its opposite: a green mob"));
        pressAll({Qt::Key_Z, Qt::Key_X});
        QVERIFY(says("A stop on a blank costs you red"));
        pressAll({Qt::Key_R, Qt::Key_Right});
        QVERIFY(!says("fires its opposite"));
    }

    void aMobsRangeIsShownByKeyAsByPointer() {
        playBoard("goal: none\n.@ . . .R1 .G1 . .\n. . . # . . .");
        pressKey(Qt::Key_E);
        VERIFY_CONTAINS(shownText(), "Size 1: walks 2, sees 4.");
        const MobRange range(session().game().board().mobs.front(), session().game());
        QVERIFY(range.reach == std::vector<QPoint>({{2, 0}, {2, 1}, {1, 0}}));
    }

    void theRangeKeyYieldsToAKeyThatThePlayerChoseBefore() {
        m_rig->settings.stored().setValue("controls/interloper/1/up", storedName(Trigger(KeyPlace::E)));
        const Bindings keys(m_rig->settings, {gameId, bindings(m_rig->settings).controls()});
        m_rig->settings.stored().remove("controls");
        QCOMPARE(keys.match({.key = Qt::Key_E, .place = KeyPlace::E})->control, static_cast<int>(Button::Up));
    }

    void theWordsAboutAMoveAreTrueOfIt() {
        playBoard("goal: none\n.@ r3 .R1 .");
        pressKey(Qt::Key_Right);
        VERIFY_CONTAINS(shownText(), "The red mob becomes 2 green");
        playBoard("goal: none\n.@ .B ._1 .D1");
        pressKey(Qt::Key_Right);
        VERIFY_CONTAINS(shownText(), "Push the block right\nA door opens");
        playBoard("goal: none\n.@ . .");
        touch(at({1, 0}));
        QVERIFY(!shownText().contains("side"));
        // A mob is walled in 14 rows below, and another 3.
        playBoard("goal: none\n.@\n.\n#\n.R1" + QByteArray("\n#").repeated(10) + "\n.R1");
        QCOMPARE(session().chooser().preview().captured.size(), 2U);
        VERIFY_CONTAINS(shownText(), "Mobs captured: 1");
    }

    void ownRulesAndEndGameAreExplained() {
        playBoard("goal: none\nrules: standard, capture=off\n.@ .");
        VERIFY_CONTAINS(shownText(), "Own rules\nMobs are never captured.");
        const std::unique_ptr<QWidget> notes(session().createPauseDetails());
        VERIFY_CONTAINS(notes->findChild<QLabel*>()->text(), "End Game gives this game up.");
    }

    void aRaceEndsWithItsWinnerAndReplays() {
        writeFile(m_dir.filePath("race.board"), ".@ .\n. .");
        play({m_dir.filePath("race.board"), 1, {{"players", 2}}});
        pressKey(Qt::Key_Z);
        VERIFY_CONTAINS(shownText(), "Player 2");
        pressAll({Qt::Key_Down, Qt::Key_Z});
        QTRY_VERIFY(session().ending());
        QCOMPARE(session().ending()->headline, "Player 2 Wins");
        QCOMPARE(simulate(session().replay()).result["winner"].toInt(), 1);
    }

    void theSeedCanBeCopied() {
        play({.seed = 11, .options = {{"rules", "b8bb143"}}});
        pressKey(Qt::Key_K);
        QCOMPARE(QGuiApplication::clipboard()->text(), "11/b8bb143");
    }

    void itCanBePlayedByPadAndEar() {
        QString heard;
        const GameContext context{m_rig->audio, m_rig->settings, nullptr,
                                  [&](const QString& words) { heard = words; }};
        Session game(context, parseBoardText("goal: cell\nflags: 2,1\n.@ r2 .R1\n. # .", "a"), {"a"});
        game.start(steadyNow());
        VERIFY_CONTAINS(heard, "Column 3, row 2: blank, flag.");
        game.key({.pad = PadPress{0, PadButton::Right}});
        VERIFY_CONTAINS(heard, "Column 2, row 1: red tile worth 2.\nUp: edge. Right: blank, red mob of size "
                               "1. Down: wall. Left: blank, you.");
        game.key({.pad = PadPress{0, PadButton::South}});
        VERIFY_CONTAINS(heard, "2 red picked up");
        VERIFY_CONTAINS(heard, "You hold 2 red.");
    }

    void theRulesOfLookAndSoundEachShow() {
        const auto observe = [&](const QString& change) {
            Session game({m_rig->audio, m_rig->settings},
                         parseBoardText("goal: none\nrules: standard," + change + "\n.@r5 . r6", "a"), {"a"});
            Instant now = steadyNow();
            game.start(now);
            for (int frame = 0; frame < 20; ++frame)
                game.advance(now += std::chrono::milliseconds(50));
            DrawList list;
            game.draw(list);
            game.key({Qt::Key_Z});
            // The player's own glow adds light too, and each line of "This move" has a gem.
            return std::tuple(
                !game.lastSound().isEmpty(), game.isAnimating(),
                std::ranges::count(list.sprites(), true, &Sprite::additive) > 1,
                std::ranges::count(list.sprites(), game.look().gem(Colour::Red), &Sprite::art) >= 5);
        };
        QVERIFY(observe("") == std::tuple(true, true, true, true));
        QVERIFY(observe("sound=off") == std::tuple(false, true, true, true));
        QVERIFY(observe("eased-motion=off") == std::tuple(true, false, true, true));
        QVERIFY(observe("stack-sparks=off") == std::tuple(true, true, false, true));
        QVERIFY(observe("stack-display=off") == std::tuple(true, true, true, false));
    }

    void undoRestoresExactlyUnderAnyRules() {
        m_rig->audio.setMuted(true);
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Random random(seed);
            Puzzle puzzle = randomPuzzle(random, 8);
            puzzle.goal.kind = GoalKind::None;
            Session game({m_rig->audio, m_rig->settings}, puzzle, {"a"});
            game.start(steadyNow());
            std::vector<Game> past;
            DrawList list;
            while (past.size() < 8 && !game.game().choices().empty()) {
                past.push_back(game.game());
                for (int step = 0; step < 3; ++step)
                    game.key({std::array{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left,
                                         Qt::Key_X}[random.below(5)]});
                game.key({Qt::Key_Z});
                list.begin({1280, 720});
                game.draw(list);
            }
            for (; !past.empty(); past.pop_back()) {
                game.key({Qt::Key_U});
                QVERIFY(game.game().board() == past.back().board() &&
                        game.game().legalMoves() == past.back().legalMoves());
                QCOMPARE(game.game().turns(), past.back().turns());
            }
        }
    }

    void otherColoursAreNamedAndRemembered() {
        playBoard(".@r1 .\n. .");
        pressKey(Qt::Key_C);
        VERIFY_CONTAINS(shownText(), "Holding 1 orange");
        pressKey(Qt::Key_R);
        QCOMPARE(session().look().pair(), ColourPair::OrangeBlue);
        setPreferredColours(m_rig->settings, ColourPair::RedGreen);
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
            for (Game game(generateBoard({.width = 12, .height = 12, .mobs = 25}, seed), {GoalKind::None},
                           {});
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
