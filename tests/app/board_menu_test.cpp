#include "app/window/main_window.h"
#include "games/core/files.h"
#include "games/engine/menu/choice_card.h"
#include "games/interloper/content/content.h"
#include "games/interloper/menu/board_menu.h"
#include "games/interloper/menu/chapters.h"
#include "games/interloper/menu/daily_record.h"
#include "games/interloper/scene/session.h"
#include "tests/support/gui.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>

namespace tricade::test {

/// Interloper's page in the real window.
class BoardMenuTest : public QObject {
    Q_OBJECT

    void openWindow() {
        m_window.reset();
        m_window = std::make_unique<MainWindow>();
        QVERIFY(showWindow(*m_window));
        m_window->showPage(interloper::createMenu(*m_window));
    }

    bool choose(const QString& name) const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto* button = m_window->findChild<QAbstractButton*>(name);
        if (button)
            button->click();
        return button != nullptr;
    }

    const interloper::Game& game() const {
        return dynamic_cast<interloper::Session&>(*m_window->findChild<GameScreen*>()->session()).game();
    }

    /// With the cursor where it starts, Go stays put, which is a turn.
    void playTurns(int turns) const {
        for (int turn = 0; turn < turns; ++turn)
            pressKey(Qt::Key_Z);
    }

    QList<int> savedTurns() const {
        QStringList troubles;
        QList<int> turns;
        for (const Replay& saved : interloper::SavedGames(m_window->profile().folder()).load(troubles))
            turns << static_cast<int>(saved.inputs.size());
        std::ranges::sort(turns);
        return turns;
    }

    /// A board on which nothing happens, however long the player waits.
    QString writeQuietMap() const {
        QString path = m_window->project().folder("maps") + "/quiet.board";
        writeFile(path, "title: Quiet\n.@ . .\n. . .\n. . .\n. . .\n");
        return path;
    }

    void winByHints() const {
        for (int move = 0; move < 8 && game().outcome() == Outcome::Playing; ++move) {
            pressKey(Qt::Key_H);
            QTRY_VERIFY(!dynamic_cast<interloper::Session&>(*m_window->findChild<GameScreen*>()->session())
                             .isThinking());
            pressKey(Qt::Key_Z);
        }
        QTRY_COMPARE(m_window->findChild<GameScreen*>()->phase(), GameScreen::Phase::Ended);
    }

    void recordWin(const QString& path, int turnsOverPar) const {
        const interloper::Puzzle puzzle = interloper::puzzleFor({path});
        m_window->profile().record(interloper::scoreTableOf(puzzle, {path}), *puzzle.par + turnsOverPar,
                                   Outcome::Won, {.game = "interloper", .setup = {path}});
    }

    std::unique_ptr<MainWindow> m_window;

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        openWindow();
    }

    void cleanup() {
        if (m_window) {
            QDir(interloper::SavedGames(m_window->profile().folder()).folder()).removeRecursively();
            QDir(m_window->project().folder("maps")).removeRecursively();
        }
        m_window.reset();
    }

    void restartsLeaveNoJunkAndDestroyNothing() {
        m_window->playFile(writeQuietMap());
        playTurns(6);
        pressKey(Qt::Key_R);
        playTurns(1);
        QCOMPARE(savedTurns(), QList<int>({1, 6}));
        pressKey(Qt::Key_U);
        QCOMPARE(savedTurns(), QList<int>{6});

        openWindow();
        QVERIFY(choose("The Descent"));
        for (int restart = 0; restart < 10; ++restart) {
            playTurns(1);
            QCOMPARE(game().turns(), 1);
            pressKey(Qt::Key_R);
        }
        QCOMPARE(savedTurns(), QList<int>{6});
    }

    void aSavedGameOutlivesItsMapAndARestart() {
        const QString path = writeQuietMap();
        m_window->playFile(path);
        playTurns(2);
        QVERIFY(QFile::remove(path));
        openWindow();
        QVERIFY(choose("Continue: Quiet"));
        playTurns(1);
        QCOMPARE(savedTurns(), QList<int>{3});
        pressKey(Qt::Key_R);
        playTurns(1);
        QCOMPARE(savedTurns(), QList<int>({1, 3}));
    }

    void manySavesAreFoldedAndOneIsDeletedOnlyIfThePlayerAgrees() {
        const QString path = writeQuietMap();
        for (int save = 0; save < 10; ++save) {
            m_window->playFile(path);
            playTurns(1);
        }
        openWindow();
        const auto cards = [this] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            auto found = m_window->findChildren<ChoiceCard*>();
            found.removeIf([](const ChoiceCard* card) { return !card->choice().remove; });
            return found;
        };
        QCOMPARE(cards().size(), 8);
        QVERIFY(choose("allSaves"));
        QCOMPARE(cards().size(), 10);
        for (const auto& [answer, left] : {std::pair{QMessageBox::Cancel, 10}, {QMessageBox::Yes, 9}}) {
            bool wasAsked = false;
            whenDialogOpens([&, button = answer](QDialog& question) {
                wasAsked = true;
                dynamic_cast<QMessageBox&>(question).button(button)->click();
            });
            QTest::keyClick(cards().first(), Qt::Key_Delete);
            QTRY_VERIFY(wasAsked);
            QCOMPARE(savedTurns().size(), left);
            QCOMPARE(cards().size(), left);
        }
    }

    void aProjectsMapsAreReadOnlyOnceTheyAreSeen() {
        writeQuietMap();
        openWindow();
        auto* card = m_window->findChild<ChoiceCard*>("quiet");
        QVERIFY(card && card->choice().picture.isNull());
        card->setFocus();
        QTRY_COMPARE(card->choice().title, "Quiet");
        QVERIFY(!card->choice().picture.isNull());
    }

    void aGameOutlivesTheWindowUntilItIsWon() {
        QVERIFY(!choose("Continue: Blend In") && choose("chapter6") && choose("Blend In"));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Z})
            pressKey(key);
        const interloper::Board left = game().board();
        QCOMPARE(left.player->held, 1);
        openWindow();
        QVERIFY(choose("Continue: Blend In"));
        QVERIFY(game().board() == left && game().turns() == 1);
        winByHints();
        QCOMPARE(game().outcome(), Outcome::Won);
        openWindow();
        QVERIFY(!choose("Continue: Blend In"));
    }

    void playStartsTheFirstLessonAndThenGoesOn() {
        const auto carryOn = [this] {
            m_window->play([this] { return interloper::continueChapters(*m_window); });
        };
        const QStringList lessons = interloper::builtInChapters(m_window->profile()).front().maps;
        QCOMPARE(m_window->findChild<ChoiceCard*>()->choice().path, lessons[0]);
        carryOn();
        QVERIFY(game().board() == interloper::puzzleFor({lessons[0]}).board);
        playTurns(1);
        carryOn();
        QCOMPARE(game().turns(), 1);
        recordWin(lessons[0], 0);
        recordWin(lessons[2], 1);
        carryOn();
        QVERIFY(game().board() == interloper::puzzleFor({lessons[1]}).board);
        QCOMPARE(interloper::builtInChapters(m_window->profile()).front().stars, 3 + 2);
    }

    void aStreakIsTheDaysWonInARow() {
        const interloper::DailyRecord record(m_window->profile());
        const QDate first(2024, 2, 27);
        for (const int day : {0, 2, 3, 4})
            recordWin(interloper::DailyRecord::prepare(m_window->profile().folder(), first.addDays(day)), 0);
        QCOMPARE(record.streak({2024, 3, 2}), 3);
        QCOMPARE(record.streak({2024, 3, 3}), 3);
        QCOMPARE(record.streak({2024, 3, 4}), 0);
        QCOMPARE(record.resultLine({2024, 2, 29}),
                 "Interloper 2024-02-29 · ★★★ · 5 turn(s) · Streak: 1 day(s)");
        QCOMPARE(record.resultLine({2024, 2, 28}), QString());
    }

    void theDailyPuzzleIsPlayedAndShared() {
        QVERIFY(choose("daily"));
        winByHints();
        QVERIFY(choose("copyResult"));
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "★★☆");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "hinted · Streak: 1 day");
    }

    void theTimelineTellsAndPlaysAVersionFromASharedSeed() {
        m_window->findChild<QLineEdit*>("seed")->setText("77");
        QVERIFY(choose("timeline") && choose("dd916d7"));
        QCOMPARE(m_window->findChild<QLabel*>("changes")->text(),
                 "Mobs spawned: 2 → 1\nMobs are a turn behind: Yes → No");
        QVERIFY(choose("playVersion"));
        QVERIFY(game().board() ==
                interloper::puzzleFor({.seed = 77, .options = {{"rules", "dd916d7"}}}).board);
        QVERIFY(game().rules() == interloper::parseFormula("dd916d7").rules);
    }
};

TRICADE_TEST_SUITE(BoardMenuTest)

} // namespace tricade::test

#include "board_menu_test.moc"
