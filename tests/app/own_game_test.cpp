#include "app/common/window_size.h"
#include "app/help/manual_search.h"
#include "app/window/main_window.h"
#include "editors/common/workspace.h"
#include "editors/game/outline.h"
#include "editors/game/outline_tree.h"
#include "games/project/pack.h"
#include "games/project/played_runs.h"
#include "tests/app/gift.h"
#include "tests/support/editor_rig.h"
#include "tests/support/home_screen.h"

#include <QAbstractButton>
#include <QAction>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QRandomGenerator>
#include <QTreeWidget>

namespace tricade::test {

/// Making a game, and receiving one, in the real window.
class OwnGameTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;
    std::unique_ptr<QTemporaryDir> m_dir;

    QString root() const { return m_dir->filePath("Gift"); }
    QString page() const { return m_window->currentWidget()->objectName(); }
    QWidget* view() const {
        const auto* game = qobject_cast<QStackedWidget*>(m_window->currentWidget());
        return game ? game->currentWidget() : m_window->currentWidget();
    }
    QString words() const {
        QStringList texts;
        for (const QLabel* label : view()->findChildren<QLabel*>())
            texts << label->text();
        for (const QAbstractButton* button : view()->findChildren<QAbstractButton*>())
            texts << button->text();
        return texts.join('\n');
    }

    void restart() {
        m_window.reset();
        m_window = std::make_unique<MainWindow>();
        m_window->rememberTabs();
        m_window->showHome();
        QVERIFY(showWindow(*m_window));
    }

    QString shareGift() const {
        WorkProgress progress;
        packProject(m_window->catalog().types(), Project::open(root()), root() + ".tcgame", progress);
        return root() + ".tcgame";
    }

    /// Past the lessons that a new player is shown.
    void startPlaying(const QString& game) {
        QTRY_COMPARE(page(), QString("gameScreen"));
        QCOMPARE(m_window->gameScreen().session()->replay().game, game);
        if (m_window->gameScreen().phase() == GameScreen::Phase::Tutorial)
            pressKey(Qt::Key_Space);
    }

    void goOnAfterTheWin() {
        QTRY_COMPARE(m_window->gameScreen().phase(), GameScreen::Phase::Ended);
        QVERIFY(QTest::qWaitFor([this] { return clickButton(*m_window, "sequel"); }, patienceMillis));
        QCoreApplication::processEvents();
    }

    static QString outlineOf(const Manifest& game) {
        QStringList chapters;
        for (const Chapter& chapter : game.chapters) {
            chapters << QString();
            for (const GameStage& stage : chapter.stages)
                chapters.last() += QFileInfo(stage.file).baseName();
        }
        return chapters.join('|');
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_dir = std::make_unique<QTemporaryDir>();
        restart();
        writeGift(root());
    }

    void cleanup() { m_window.reset(); }

    void aPageOutlivesItsDialogAndDropsClicksThatCameTooLate() {
        m_window->showGame(root());
        QVERIFY(clickButton(*view(), "continue"));
        QVERIFY(QTest::qWaitFor([this] { return clickButton(*view(), "onward"); }, patienceMillis));
        startPlaying("interloper");
        m_window->gameScreen().stop();
        m_window->showGame(root());
        answerNextQuestion(QMessageBox::Cancel);
        for (const char* name : {"startOver", "homeButton"})
            view()->findChild<QAbstractButton*>(name)->click();
        QCoreApplication::processEvents();
        QCOMPARE(page(), QString("gamePage"));

        view()->findChild<QAbstractButton*>("startOver")->click();
        m_window->showHome();
        // Its question would wait for ever.
        QCoreApplication::processEvents();

        m_window->showGame(root());
        const QPointer<QWidget> left = m_window->currentWidget();
        whenDialogOpens([this](QDialog& dialog) {
            m_window->showHome();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            dialog.reject();
        });
        QVERIFY(clickButton(*view(), "startOver"));
        QTRY_VERIFY(!left);
        QCOMPARE(page(), QString("home"));
    }

    void aFriendPlaysFromTheFileToTheCreditsAndSendsTheRunsBack() {
        const QString file = shareGift();
        const QString ownProject = m_window->project().root();
        const QStringList ownFiles = filesUnder(ownProject);
        m_window->open(file);
        QCOMPARE(view()->objectName(), QString("titleView"));
        VERIFY_CONTAINS(words(), "<b>Gift");
        QVERIFY(clickButton(*view(), "continue"));
        VERIFY_CONTAINS(words(), "Once upon a time");
        QVERIFY(clickButton(*view(), "onward"));
        startPlaying("interloper");
        pressKey(Qt::Key_Down);
        pressKey(Qt::Key_Z);
        goOnAfterTheWin();
        startPlaying("knight");

        // The game and the progress outlast the download and the window.
        m_window.reset();
        QVERIFY(QFile::remove(file));
        restart();
        auto* home = m_window->findChild<QQuickWidget*>("home");
        QTRY_VERIFY(placeOnHome(*home, "play-interloper").x() > 850);
        QTest::mouseClick(home, Qt::LeftButton, {}, placeOnHome(*home, "continue"));
        startPlaying("knight");
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Right);
        goOnAfterTheWin();
        QTest::keyRelease(QApplication::focusWidget(), Qt::Key_Right);
        startPlaying("taptap");
        // It is the friend's first song, which waits for a key.
        pressKey(Qt::Key_Up);
        goOnAfterTheWin();
        QTRY_COMPARE(view()->objectName(), QString("storyView"));
        VERIFY_CONTAINS(words(), "Home at last");
        QVERIFY(clickButton(*view(), "onward"));
        VERIFY_CONTAINS(words(), "Thanks, all");
        QCOMPARE(m_window->project().root(), ownProject);
        QCOMPARE(filesUnder(ownProject), ownFiles);

        const QString sent = m_dir->filePath("Ann.tcruns");
        whenDialogOpens([](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("Ann");
            dialog.accept();
        });
        whenDialogOpens([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(sent);
            dialog.accept();
        });
        QVERIFY(clickButton(*view(), "sendRuns"));
        VERIFY_CONTAINS(takeMessage(), "Ann.tcruns");
        m_window->open(root());
        whenDialogOpens([](QDialog& dialog) { dialog.reject(); });
        m_window->open(sent);
        const QList<PlayedRun> runs = feedbackOn(root() + "/levels/Hop.tmx");
        QCOMPARE(describeRuns(runs), QString("Won 1 · Lost 0 · Gave up 0"));
        // In cells: from the middle of the start to the exit.
        const QList<QPointF> way = runs.first().trail.strokes.first();
        QVERIFY(std::abs(way.first().x() - 1.5) < 0.3 && way.last().x() > 2.4);
    }

    void damageAnywhereInAGameFileIsRefusedAndItIsNotKept_data() {
        QTest::addColumn<int>("mebibytes");
        QTest::newRow("before the title screen") << 1;
        QTest::newRow("behind it") << 17;
    }

    void damageAnywhereInAGameFileIsRefusedAndItIsNotKept() {
        QFETCH(const int, mebibytes);
        QList<quint32> noise(mebibytes * mebibyte / 4);
        QRandomGenerator(1).fillRange(noise.data(), noise.size());
        writeFile(root() + "/sounds/long.ogg",
                  QByteArray(reinterpret_cast<const char*>(noise.constData()), noise.size() * 4));
        const QString file = shareGift();
        QByteArray bytes = readFile(file);
        bytes[bytes.size() / 2] ^= 1;
        writeFile(file, bytes);
        m_window->open(file);
        QTRY_VERIFY(m_window->findChild<QMessageBox*>());
        const QString message = takeMessage();
        VERIFY_CONTAINS(message, "Gift.tcgame");
        VERIFY_CONTAINS(message, "damaged");
        QCOMPARE(page(), QString("home"));
        QVERIFY(!isFile(GameShelf(m_window->profile().folder()).placeOf(Project::open(root()).manifest())));
    }

    void chaptersAreArrangedInTheirEditor() {
        writeFile(root() + "/maps/Spare.board", "title: Spare\n.@ .\n. .\n");
        m_window->open(root());
        m_window->edit(root() + "/project.tricade");
        auto* tree = m_window->findChild<QTreeWidget*>("outline");
        const auto choose = [&](const QString& text) {
            tree->setCurrentItem(tree->findItems(text, Qt::MatchRecursive | Qt::MatchFixedString).value(0));
            tree->setFocus();
        };
        choose("Hop");
        pressKey(Qt::CTRL | Qt::Key_Down);
        choose("Spare");
        pressKey(Qt::Key_Return);
        QTRY_COMPARE(tree->topLevelItem(2)->childCount(), 3);
        pressSave();
        QCOMPARE(outlineOf(Project::open(root()).manifest()), QString("Step|HopBeepSpare"));
        pressKey(Qt::CTRL | Qt::Key_Z);
        pressSave();
        QCOMPARE(outlineOf(Project::open(root()).manifest()), QString("Step|HopBeep"));

        auto* outline = qobject_cast<game::OutlineTree*>(tree);
        for (const char* file : {"/maps/Spare.board", "/levels/Hop.tmx", "/project.tricade"})
            emit outline->fileDropped(root() + file, {game::Place::Kind::Stage, 0, 0}, false);
        pressSave();
        QCOMPARE(outlineOf(Project::open(root()).manifest()), QString("HopSpareStep|Beep"));
    }

    void theTabOfAnotherProjectPlaysItsOwnGame() {
        m_window->edit(root() + "/project.tricade");
        QVERIFY(m_window->project().root() != root());
        pressKey(Qt::CTRL | Qt::Key_F5);
        VERIFY_CONTAINS(words(), "<b>Gift");
    }

    void aDroppedRowLandsWhereItsLineWas() {
        using game::Place;
        using enum Place::Kind;
        const auto dropped = [](const Place& from, const Place& to, bool isAfter) {
            Manifest edited{.chapters = {{.stages = {{"a"}, {"b"}, {"c"}}}, {.stages = {{"d"}}}}};
            game::moveTo(edited, from, to, isAfter);
            return outlineOf(edited);
        };
        QCOMPARE(dropped({Stage, 0, 0}, {Stage, 0, 2}, false), QString("bac|d"));
        QCOMPARE(dropped({Stage, 0, 0}, {Stage, 0, 2}, true), QString("bca|d"));
        QCOMPARE(dropped({Stage, 0, 1}, {Stage, 0, 1}, true), QString("abc|d"));
        QCOMPARE(dropped({Stage, 1, 0}, {Chapter, 0}, false), QString("dabc|"));
        QCOMPARE(dropped({Stage, 0, 1}, {SpareHeading}, false), QString("ac|d"));
        QCOMPARE(dropped({.kind = Spare, .file = "e"}, {Stage, 1, 0}, false), QString("abc|ed"));
        QCOMPARE(dropped({Chapter, 0}, {Ending}, false), QString("d|abc"));
    }

    void tabsComeBackAfterARestartUnlessTheirFilesAreGone() {
        for (const char* file :
             {"/levels/Hop.tmx", "/songs/Beep/Beep.sm", "/maps/Step.board", "/songs/Beep/Beep.sm"})
            m_window->edit(root() + file);
        const QJsonObject before = m_window->workspace().currentEditor()->viewState();
        pressKey(Qt::Key_Down);
        const QJsonObject moved = m_window->workspace().currentEditor()->viewState();
        QVERIFY(moved != before);
        QVERIFY(m_window->close());
        QVERIFY(QFile::remove(root() + "/levels/Hop.tmx"));
        restart();
        m_window->showWorkspace();
        QCOMPARE(m_window->workspace().editorCount(), 2);
        QCOMPARE(m_window->workspace().currentEditor()->document().path(), root() + "/songs/Beep/Beep.sm");
        QCOMPARE(m_window->workspace().currentEditor()->viewState(), moved);
    }

    void noKeyHasTwoMeaningsInAnyEditor() {
        for (const EditorKind& kind : m_window->catalog().editors()) {
            if (!kind.create || kind.type->id() == u"tileset")
                continue;
            m_window->create(kind.id());
            QMap<QKeySequence, QString> meanings;
            for (const QAction* action : m_window->workspace().currentEditor()->findChildren<QAction*>()) {
                for (const QKeySequence& key : action->shortcuts()) {
                    QVERIFY2(!meanings.contains(key), qPrintable(action->text() + " and " + meanings[key]));
                    meanings[key] = action->text();
                }
            }
            QVERIFY2(!meanings.isEmpty(), qPrintable(kind.id()));
        }
    }

    void theFirstWindowFitsASmallScreenAndUsesALargeOne() {
        constexpr QMargins titleBar(0, 30, 0, 0);
        for (const QRect screen :
             {QRect(0, 0, 1024, 600), QRect(0, 0, 1280, 720), QRect(1920, 0, 2560, 1440)}) {
            const QRect first = firstWindowPlace(screen, {});
            QVERIFY(screen.contains(first + titleBar));
            QVERIFY(first.width() >= screen.width() * 3 / 4);
            QVERIFY(screen.contains(firstWindowPlace(screen, QSize(4000, 3000)) + titleBar));
        }
    }

    void helpIsSearchedByEveryWord() {
        const std::vector<ManualPage> pages = m_window->catalog().manualPages();
        QCOMPARE(searchManual(pages, {"lab", "RULE"}).value(0).place, QString("map-editor#the-rule-lab"));
        QVERIFY(searchManual(pages, {"lab", "xylophone"}).isEmpty());
    }
};

TRICADE_TEST_SUITE(OwnGameTest)

} // namespace tricade::test

#include "own_game_test.moc"
