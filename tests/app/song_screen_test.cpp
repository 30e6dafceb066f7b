#include "app/window/main_window.h"
#include "games/core/files.h"
#include "games/project/profile.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/menu/coach_page.h"
#include "games/taptap/menu/song_screen.h"
#include "games/taptap/menu/sync_page.h"
#include "games/taptap/scene/session.h"
#include "tests/audio/test_sounds.h"
#include "tests/support/gui.h"
#include "tests/taptap/fixtures.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QListView>
#include <QTabBar>

#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace tricade::taptap::test {
using namespace tricade::test;
using namespace std::chrono_literals;

class SongScreenTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_packs;
    std::unique_ptr<MainWindow> m_window;
    SongScreen* m_screen = nullptr;

    template <class Widget>
    Widget* part(const QString& name) {
        return m_screen->findChild<Widget*>(name);
    }

    QStringList titles() {
        const QAbstractItemModel* model = part<QListView>("songList")->model();
        QStringList list;
        for (int row = 0; row < model->rowCount(); ++row)
            list << model->index(row, 0).data().toString();
        return list;
    }

    SongListModel& songs() { return dynamic_cast<SongListModel&>(*part<QListView>("songList")->model()); }
    QString current() { return part<QListView>("songList")->currentIndex().data().toString(); }

    void listAlso(const QTemporaryDir& folder) {
        m_screen->addFolder(folder.path());
        QTRY_VERIFY(!m_screen->library().isScanning());
    }

    QStringList listedWith(const SongFilter& filter) {
        m_screen->choices().setFilter(filter);
        QStringList list;
        for (const SongGroup& group : songs().libraryGroups()) {
            for (const SongEntry* song : group.songs) {
                if (!isBuiltIn(song->path))
                    list << song->title;
            }
        }
        return list;
    }

    /// Hits the arrows before that time, under precision scoring. Gives the game's table.
    ScoreTable recordGame(const QString& path, Micros hitsUntil, bool asVersion1) {
        Match game(readSong(path), {.scoring = Scoring::Precision}, path);
        std::vector<LaneEvent> inputs = game.chart(0).perfectInputs(0);
        std::erase_if(inputs, [&](const LaneEvent& input) { return input.time >= hitsUntil; });
        runMatch(game, inputs, {});
        ScoreTable table = scoreTableOf(game.stepsHash(), game.contentHash(), game.options());
        table.title = readSong(path).details.title + " · Hard 5";
        Replay replay{.game = gameId,
                      .setup = {.content = path, .options = writeOptions(game.options(), false)}};
        replay.inputs = writeButtonEvents(inputs, laneNames);
        replay.contentHash = game.contentHash();
        replay.rulesVersion = game.options().version;
        replay.result = game.result();
        m_window->profile().record(asVersion1 ? ScoreTable{table.formerKey, table.title} : table,
                                   game.percent(0), game.outcome(), replay);
        return table;
    }

    const Match& match() { return dynamic_cast<Session&>(*m_window->gameScreen().session()).match(); }
    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }

    static QStringList scanned(Library& library, const QString& folder) {
        library.scan({folder});
        if (!QSignalSpy(&library, &Library::scanFinished).wait(patienceMillis))
            return {"The scan did not finish"};
        QStringList found;
        for (const auto& entry : library.entries())
            found << entry->title;
        found.sort();
        return found;
    }

private slots:
    void initTestCase() {
        writeFile(m_packs.filePath("Pack/One/one.SM"),
                  smText("#TITLE:Été <i>chaud</i>;#ARTIST:Zoe;#BPMS:0=300;", "1000 0100"));
        writeTone(m_packs.filePath("Pack/One/other name.wav"), 440, 1);
        writeFile(m_packs.filePath("Pack/Two/two.sm"), smText("#TITLE:Hidden by the ssc;", "1000"));
        writeFile(m_packs.filePath("Pack/Two/two.ssc"), sscText("#TITLE:Two;#BPMS:0=30;", "1000"));
        writeFile(m_packs.filePath("Pack/Broken/broken.sm"), "no tags here");
        QVERIFY(thisSystem == System::Windows || QFile::link(m_packs.path(), m_packs.filePath("Pack/loop")));
    }

    void init() {
        SKIP_WITHOUT_DISPLAY();
        QSettings().clear();
        QDir(profileFolder()).removeRecursively();
        m_window = std::make_unique<MainWindow>();
        m_screen = new SongScreen(*m_window);
        m_window->showPage(m_screen);
        QVERIFY(showWindow(*m_window));
        m_screen->addFolder(m_packs.path());
        QTRY_VERIFY(!m_screen->library().isScanning());
    }

    void cleanup() { m_window.reset(); }

    void aBadSongIsListedWithItsReason() {
        QCOMPARE(listedWith({}), (QStringList{"Broken", "Été <i>chaud</i>", "Two"}));
        type("broken");
        VERIFY_CONTAINS(part<QWidget>("songCard")->accessibleDescription(), "broken.sm: is not a song");
        pressKey(Qt::Key_Return);
        QCOMPARE(m_window->currentWidget(), m_screen);
    }

    void aReplacedBannerIsShownInTheListAndInTheGame() {
        const QTemporaryDir pack;
        writeFile(pack.filePath("Flag/flag.sm"), smText("#TITLE:Flag;#BPMS:0=120;", "1000"));
        writeTone(pack.filePath("Flag/flag.wav"), 440, 1);
        listAlso(pack);
        type("flag");
        const auto middleOf = [](const QImage& image) {
            return image.isNull() ? QColor() : image.pixelColor(image.rect().center());
        };
        // The song has no banner at first.
        for (const QColor colour : {QColor(Qt::red), QColor(Qt::blue)}) {
            QImage banner(64, 20, QImage::Format_RGB32);
            banner.fill(colour);
            QVERIFY(banner.save(pack.filePath("Flag/banner.png")));
            m_screen->addFolder(pack.path());
            QTRY_COMPARE(middleOf(m_screen->banners().banner(m_screen->choices().song()->banner, {64, 20})),
                         colour);

            m_window->playFile(pack.filePath("Flag/flag.sm"));
            DrawList list;
            list.begin({1280, 720});
            m_window->gameScreen().session()->draw(list);
            const auto shown = std::ranges::find(list.sprites(), QSizeF(512, 160),
                                                 [](const Sprite& sprite) { return sprite.art.size(); });
            QVERIFY(shown != list.sprites().end());
            QCOMPARE(middleOf(shown->art.render({64, 20})), colour);
        }
    }

    void packsFoldAndOneIsOpenAtATime() {
        const QStringList folded{"Sort and filter", "Random song", "Classic", "Tricade", "Pack"};
        QCOMPARE(current(), "Leaf Fall");
        pressKey(Qt::Key_Backspace);
        QCOMPARE(titles(), folded);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_End, Qt::Key_Return})
            pressKey(key);
        QCOMPARE(titles(), folded + (QStringList{"Broken", "Été <i>chaud</i>", "Two"}));
    }

    void filtersGoByMeterTempoLengthAndStyle() {
        const QTemporaryDir pack;
        // A single of 5 and a double of 12, which end at 64 s.
        const QByteArray rest = QByteArray("0 , ").repeated(40);
        writeFile(pack.filePath("Both/a.sm"),
                  smText("#TITLE:Both;#BPMS:0=150;", rest + "1000") +
                      doubleText("", rest + "00000001").replace("Hard:5", "Hard:12"));
        listAlso(pack);
        QCOMPARE(listedWith({.style = Style::Double}), QStringList{"Both"});
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Down})
            pressKey(key);
        QCOMPARE(current(), "Both");
        QCOMPARE(m_screen->choices().chart()->style, Style::Double);
        QCOMPARE(listedWith({.meter = {12, 0}}), QStringList{"Both"});
        QCOMPARE(listedWith({.style = Style::Single, .meter = {12, 0}}), QStringList());
        QCOMPARE(listedWith({.order = SongOrder::Tempo, .tempo = {30, 150}}), (QStringList{"Two", "Both"}));
        QCOMPARE(listedWith({.seconds = {60, 90}}), QStringList{"Both"});
        QCOMPARE(SongFilter::load(UserSettings()), (SongFilter{.seconds = {60, 90}}));
    }

    void favouritesAreKeptAndRandomKeepsToTheFilter() {
        pressKey(Qt::Key_F4);
        QCOMPARE(titles().mid(3, 2), (QStringList{"Favourites", "Tricade"}));
        QCOMPARE(readSongMarks(profileFolder()).favourites, QSet<QString>{"songs/Leaf Fall/Leaf Fall"});
        pressKey(Qt::Key_F4);
        QVERIFY(!titles().contains("Favourites"));
        m_screen->choices().setFilter({.tempo = {290, 0}});
        pressKey(Qt::Key_F5);
        QCOMPARE(current(), "Été <i>chaud</i>");
    }

    void editOpensTheChosenChart() {
        pressKey(Qt::Key_Right);
        QVERIFY(clickButton(*m_screen, "editSong"));
        const auto boxes = m_window->findChildren<QComboBox*>();
        QVERIFY(std::ranges::any_of(boxes, [](const QComboBox* box) {
            return box->isVisible() && box->currentText() == "Medium 5";
        }));
    }

    void oldScoresAreCarriedOverEvenIfTheSongWasResynced() {
        const QTemporaryDir pack;
        const auto write = [&](const QString& name, const QByteArray& offset, const QByteArray& rows) {
            writeFile(pack.filePath(name), smText("#TITLE:Old;#BPMS:0=140;#OFFSET:" + offset + ';', rows));
            return pack.filePath(name);
        };
        const ScoreTable same = recordGame(write("a/a.sm", "-1", "1000 0100 0 0"), 9s, true);
        const ScoreTable moved = recordGame(write("b/b.sm", "-1", "0010 0001 0 0"), 9s, true);
        write("b/b.sm", "-1.009", "0010 0001 0 0");
        QSettings().remove("taptap/old_scores_searched");
        listAlso(pack);
        QCOMPARE(m_window->profile().scores({same.key}).best, 100.0);
        QCOMPARE(m_window->profile().scores({moved.key}).best, 100.0);

        write("a/a.sm", "-1.0010", "1000 0100 0 0");
        listAlso(pack);
        QVERIFY(titles().contains("Recently played"));
        for (const char* name : {"a/a.sm", "b/b.sm"}) {
            const SongEntry& song = *m_screen->library().entries()[pack.filePath(name)];
            const Standing standing = m_screen->choices().standingOn(song, song.charts.front());
            QCOMPARE(standing.lamp, Lamp::FullFantastic);
            QCOMPARE(standing.grade, "★★★★");
        }
    }

    void aSongWithTheSameStepsSharesScoresButWasNotPlayed() {
        const QTemporaryDir pack;
        for (const QByteArray title : {"Mix", "Mix 2"})
            writeFile(pack.filePath(title + "/a.sm"), smText("#SUBTITLE:Long;#TITLE:" + title + ';', "1000"));
        recordGame(pack.filePath("Mix 2/a.sm"), 9s, false);
        listAlso(pack);
        Standings& standings = m_screen->choices().standings();
        standings.catchUp();
        const SongEntries& all = m_screen->library().entries();
        QVERIFY(standings.lastPlayed(*all[pack.filePath("Mix 2/a.sm")]).isValid());
        QVERIFY(!standings.lastPlayed(*all[pack.filePath("Mix/a.sm")]).isValid());
        QVERIFY(standings.hasScores(*all[pack.filePath("Mix/a.sm")]));
    }

    void aFirstGameFromAPackIsAnOrdinaryOne() {
        type("broken");
        pressKey(Qt::CTRL | Qt::Key_A);
        type("zoe");
        pressKey(Qt::Key_Return);
        QCOMPARE(m_window->currentWidget(), &m_window->gameScreen());
        QVERIFY(!match().options().noFail);
    }

    void aSyncCorrectionIsKeptInTheProfileAlone() {
        const QTemporaryDir pack;
        const QString path = pack.filePath("Late/late.ssc");
        Song song = readSong(firstSong);
        song.details.title = "Late";
        // Its steps now come 30 ms after our music's beats.
        song.timing.offset -= 0.03;
        const QByteArray bytes = serializeSong(song, SimfileFormat::Ssc);
        writeFile(path, bytes);
        copyFile(*findMusic(song, firstSong), pack.filePath("Late/" + song.details.music));
        listAlso(pack);
        type("late");
        QVERIFY(clickButton(*m_screen, "checkSync"));
        QTRY_VERIFY(!m_screen->findChild<SyncPage*>()->isMeasuring());
        QVERIFY(clickButton(*m_screen, "keepCorrection"));
        QVERIFY(abs(readSongMarks(profileFolder()).corrections.value(m_screen->choices().chart()->hash) +
                    30ms) <= 4ms);
        QCOMPARE(readFile(path), bytes);
        QVERIFY(clickButton(*m_screen, "forgetCorrection"));
        QVERIFY(readSongMarks(profileFolder()).corrections.isEmpty());
    }

    void theCoachLoopsWhereTheReplaysLostPoints() {
        const QTemporaryDir pack;
        const QString path = pack.filePath("Drill/a.sm");
        writeFile(path, smText("#TITLE:Drill;#BPMS:0=120;", QByteArray("1000 , 0001 , ").repeated(6) + "0"));
        // The last four measures are missed.
        recordGame(path, 15s, false);
        // One that was left to run does not count.
        recordGame(path, 1s, false);
        listAlso(pack);
        type("drill");
        QVERIFY(clickButton(*m_screen, "coach"));
        VERIFY_CONTAINS(m_screen->findChild<CoachPage*>()->advice(), "You lose 33% of the points");
        QVERIFY(clickButton(*m_screen, "loopWorst"));
        QCOMPARE(match().options().from, 16s - 1ms);
        QCOMPARE(match().options().rate, 0.7);
    }

    void songsAreSearchedAndPreviewed() {
        type("ETE zoe");
        QCOMPARE(titles().mid(2), (QStringList{"Pack", "Été <i>chaud</i>"}));
        QCOMPARE(m_screen->choices().scoring(), Scoring::Precision);
        QTRY_VERIFY(m_window->audio().isMusicPlaying());
        pressKey(Qt::Key_Escape);
        QCOMPARE(songs().songCount(), 8);
        pressKey(Qt::Key_Escape);
        QVERIFY(!m_window->audio().isMusicPlaying());
    }

    void keysChooseTheSongChartAndScoring() {
        QCOMPARE(m_screen->choices().scoring(), Scoring::Arcade);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_F2, Qt::Key_Return})
            pressKey(key);
        QCOMPARE(match().options().chart, 2);
        QCOMPARE(match().options().scoring, Scoring::Precision);
        QCOMPARE(m_window->gameScreen().session()->scoreTable()->title, "Moss and Moonlight · Medium 4");
    }

    void aClassicGameLeavesItsScoreAndReplay() {
        auto* list = part<QListView>("songList");
        list->scrollToTop();
        tap(list->viewport(), list->visualRect(list->model()->index(2, 0)).center());
        QTRY_VERIFY(m_screen->choices().song()->isClassic());
        auto* card = part<SongCard>("songCard");
        QTest::mouseClick(card, Qt::LeftButton, {}, card->placeOfChart(2).center());
        QVERIFY(clickButton(*m_screen, "playSong"));
        QVERIFY(match().isClassic() && match().options().classic == ClassicLevel::Hard);
        pressKey(Qt::Key_P);
        QVERIFY(clickButton(m_window->gameScreen(), "endEarly"));
        QTRY_COMPARE(m_window->gameScreen().phase(), GameScreen::Phase::Ended);
        pressKey(Qt::Key_Escape);
        QTRY_COMPARE(m_window->currentWidget(), m_screen);

        QMenu* replays = part<QPushButton>("replaysButton")->menu();
        emit replays->aboutToShow();
        VERIFY_CONTAINS(replays->actions().last()->text(), "Classic · Hard · 0");
        replays->actions().first()->trigger();
        QCOMPARE(m_window->currentWidget(), &m_window->gameScreen());
        QVERIFY(!m_window->gameScreen().session()->scoreTable());
    }

    void aDragOnTheGraphChoosesWhatToPractise() {
        auto* graph = part<QWidget>("densityGraph");
        drag(graph, {graph->width() / 2, 30}, {graph->width() / 4, 30});
        QVERIFY(clickButton(*m_screen, "songOptions"));
        part<QTabBar>("optionTabs")->setCurrentIndex(3);
        QTest::keyClick(part<QWidget>("turn"), Qt::Key_Right);
        pressKey(Qt::Key_Escape);
        VERIFY_CONTAINS(part<QWidget>("songCard")->accessibleDescription(), "Mirror");
        QVERIFY(clickButton(*m_screen, "practiseSong"));
        // The chart is about 76 s long.
        QVERIFY(abs(*match().options().from - fromSeconds(19)) <= fromSeconds(1));
        QVERIFY(abs(*match().options().until - fromSeconds(38)) <= fromSeconds(1));
        QVERIFY(match().options().turn == Turn::Mirror && match().options().noFail);
    }

    void theCacheIsUsedAndFollowsTheFiles() {
        const QTemporaryDir folder;
        const QString cache = folder.filePath("cache");
        writeFile(folder.filePath("a/a.sm"), smText("#TITLE:First;", "1000"));
        writeFile(folder.filePath("b/b.sm"), smText("#TITLE:Second;", "1000"));
        Library first(cache);
        QCOMPARE(scanned(first, folder.path()), (QStringList{"First", "Second"}));

        writeFile(folder.filePath("a/a.sm"), smText("#TITLE:Renamed;", "1000"));
        QVERIFY(QDir(folder.filePath("b")).removeRecursively());
        Library second(cache);
        QVERIFY(*second.entries()[folder.filePath("b/b.sm")] == *first.entries()[folder.filePath("b/b.sm")]);
        QCOMPARE(scanned(second, folder.path()), QStringList{"Renamed"});

        writeFile(cache, readFile(cache).chopped(9));
        QVERIFY(Library(cache).entries().isEmpty());
    }
};

TRICADE_TEST_SUITE(SongScreenTest)

} // namespace tricade::taptap::test

#include "song_screen_test.moc"
