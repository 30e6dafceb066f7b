#include "app/window/main_window.h"
#include "games/core/files.h"
#include "games/taptap/menu/song_screen.h"
#include "games/taptap/scene/session.h"
#include "tests/audio/test_sounds.h"
#include "tests/support/gui.h"
#include "tests/taptap/fixtures.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace tricade::taptap::test {
using namespace tricade::test;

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
        QVERIFY(QFile::link(m_packs.path(), m_packs.filePath("Pack/loop")));
    }

    void init() {
        SKIP_WITHOUT_DISPLAY();
        QSettings().clear();
        m_window = std::make_unique<MainWindow>();
        m_screen = new SongScreen(*m_window);
        m_window->showPage(m_screen);
        QVERIFY(showWindow(*m_window));
        m_screen->addFolder(m_packs.path());
        QTRY_VERIFY(!m_screen->library().isScanning());
    }

    void cleanup() { m_window.reset(); }

    void aBadSongIsListedWithItsReason() {
        QCOMPARE(titles().mid(6), (QStringList{"Broken", "Two", "Été <i>chaud</i>"}));
        type("broken");
        VERIFY_CONTAINS(part<QLabel>("aboutSong")->text(), "broken.sm: is not a song");
        pressKey(Qt::Key_Return);
        QCOMPARE(m_window->currentWidget(), m_screen);
    }

    void aReplacedBannerIsShownInTheListAndInTheGame() {
        const QTemporaryDir pack;
        writeFile(pack.filePath("Flag/flag.sm"), smText("#TITLE:Flag;#BPMS:0=120;", "1000"));
        writeTone(pack.filePath("Flag/flag.wav"), 440, 1);
        m_screen->addFolder(pack.path());
        QTRY_VERIFY(!m_screen->library().isScanning());
        type("flag");
        auto& songs = dynamic_cast<SongListModel&>(*part<QListView>("songList")->model());
        const auto middleOf = [](const QImage& image) {
            return image.isNull() ? QColor() : image.pixelColor(image.rect().center());
        };
        // The song has no banner at first.
        for (const QColor colour : {QColor(Qt::red), QColor(Qt::blue)}) {
            QImage banner(64, 20, QImage::Format_RGB32);
            banner.fill(colour);
            QVERIFY(banner.save(pack.filePath("Flag/banner.png")));
            m_screen->addFolder(pack.path());
            QTRY_COMPARE(middleOf(songs.bannerOf(*songs.entryAt(0))), colour);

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

    void songsAreSearchedSortedAndPreviewed() {
        part<QComboBox>("songOrder")->setCurrentIndex(static_cast<int>(SongOrder::Tempo));
        QCOMPARE(titles().mid(1, 3), (QStringList{"Broken", "Two", "Moss and Moonlight"}));
        type("ETE zoe");
        QCOMPARE(titles(), QStringList{"Été <i>chaud</i>"});
        QCOMPARE(m_screen->choices().scoring(), Scoring::Precision);
        QTRY_VERIFY(m_window->audio().isMusicPlaying());
        pressKey(Qt::Key_Escape);
        QCOMPARE(titles().size(), 9);
        pressKey(Qt::Key_Escape);
        QVERIFY(!m_window->audio().isMusicPlaying());
    }

    void keysChooseTheSongChartAndScoring() {
        QCOMPARE(m_screen->choices().scoring(), Scoring::Arcade);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_F2, Qt::Key_Return})
            pressKey(key);
        QVERIFY((match().options() == Options{.chart = 2, .scoring = Scoring::Precision}));
        QCOMPARE(m_window->gameScreen().session()->scoreTable()->title, "Moss and Moonlight · Medium 4");
    }

    void aClassicGameLeavesItsScoreAndReplay() {
        QListView* list = part<QListView>("songList");
        tap(list->viewport(), list->visualRect(list->model()->index(0, 0)).center());
        QTRY_VERIFY(m_screen->choices().song()->isClassic());
        QTest::mouseClick(part<QListView>("chartList")->viewport(), Qt::LeftButton, {}, {50, 75});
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
        QTest::mouseClick(part<QCheckBox>("Mirror"), Qt::LeftButton, {}, {8, 8});
        QVERIFY(clickButton(*m_screen, "practiseSong"));
        // The chart is about 76 s long.
        QVERIFY(abs(*match().options().from - fromSeconds(19)) <= fromSeconds(1));
        QVERIFY(abs(*match().options().until - fromSeconds(38)) <= fromSeconds(1));
        QVERIFY(match().options().mirror && match().options().noFail);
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
