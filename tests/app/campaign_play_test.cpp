#include "app/window/main_window.h"
#include "games/knight/content/folders.h"
#include "games/knight/menu/campaign.h"
#include "games/knight/menu/campaign_map.h"
#include "games/knight/menu/knight_menu.h"
#include "games/project/profile.h"
#include "tests/support/gui.h"

#include <QCheckBox>
#include <QScrollArea>

namespace tricade::test {

using namespace knight;

/// The built-in campaign in the real window.
class CampaignPlayTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;
    QStringList m_levels = campaignOf(Project::builtIn());

    KnightSession& session() const { return dynamic_cast<KnightSession&>(*m_window->gameScreen().session()); }
    Progress progress() const { return readProgress(m_window->profile().folder()); }

    void pressPlay() {
        m_window->showHome();
        QVERIFY(waitUntilDrawn(*m_window));
        pressKey(Qt::Key_2);
        QTRY_VERIFY(m_window->isPlaying());
    }

    /// She is set down on the first thing of that kind, and a key is pressed.
    void playAt(const QString& path, ThingKind kind) {
        SessionSetup setup = Party().setupFor(path);
        setup.script.options.at =
            feetOf(std::ranges::find(setup.level.level->things, kind, &Thing::kind)->box);
        m_window->play([&] { return sessionKeepingFinds(setup); });
        pressKey(Qt::Key_Down);
        QTRY_VERIFY(session().state().tick > 2);
    }

    const CampaignMap& openMap(int index) {
        QWidget* page = createMenu(*m_window);
        m_window->showPage(page);
        return *page->findChild<QScrollArea*>()->widget()->findChildren<CampaignMap*>().at(index);
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_window = std::make_unique<MainWindow>();
        m_window->settings().stored().remove("player");
        writeProgress({}, m_window->profile().folder());
        m_window->showHome();
        QVERIFY(showWindow(*m_window));
    }

    void cleanup() { m_window.reset(); }

    void playStartsTheCampaignAndThenContinuesIt() {
        pressPlay();
        QCOMPARE(session().replay().setup.content, m_levels[0]);

        const auto level = loadLevel(m_levels[1]).level;
        const int lantern = std::ranges::find(level->things, ThingKind::Checkpoint, &Thing::kind)->objectId;
        Progress saved;
        saved.win(m_levels[0], m_levels[1]);
        saved.reach(m_levels[1], lantern);
        // A time trial in between does not lose her place.
        saved.win(timeTrials()[0], timeTrials()[1]);
        writeProgress(saved, m_window->profile().folder());
        pressPlay();
        QCOMPARE(session().replay().setup.content, m_levels[1]);
        QCOMPARE(session().checkpoint(), lantern);
    }

    void whatWasWonOfTheOldTwelveIsShownOnTheTimeTrials() {
        writeProgress({.won = {":/builtin/levels/01 First Steps.tmx"},
                       .lastLevel = ":/builtin/levels/02 Spider Boughs.tmx"},
                      m_window->profile().folder());
        QCOMPARE(timeTrials().size(), 12);
        const CampaignMap& trials = openMap(1);
        QCOMPARE(trials.stop(0).title, "First Steps");
        QVERIFY(trials.stop(0).won && !trials.stop(1).won);
        pressPlay();
        QCOMPARE(session().replay().setup.content, m_levels[0]);
    }

    void aMoveThatSheHasFoundGoesBackWithHerButNotIntoATimeTrial() {
        playAt(m_levels[2], ThingKind::Pickup);
        pressPlay();
        QCOMPARE(session().replay().setup.content, m_levels[0]);
        QVERIFY(session().state().granted == Abilities{Ability::DownThrust});
        playAt(timeTrials()[0], ThingKind::Start);
        QVERIFY(session().state().granted.isEmpty());
    }

    void findsAddUpOverRunsAndAreShownOnTheMap() {
        playAt(m_levels[0], ThingKind::Secret);
        playAt(m_levels[0], ThingKind::Secret);
        playAt(m_levels[0], ThingKind::Gem);
        m_window->showHome();
        QCOMPARE(progress().finds[m_levels[0]].secrets.size(), 1U);
        const CampaignMap::Stop& stop = openMap(0).stop(0);
        QCOMPARE(stop.secrets.found, 1);
        QCOMPARE(stop.secrets.all, 2);
        QVERIFY(stop.gems.found >= 1 && stop.gems.found < stop.gems.all);
    }

    void aPressGoesOnToTheNextLineAndTheReplayStillAgrees() {
        playAt(m_levels[0], ThingKind::Sequence);
        const auto& playing = session().state().sequence;
        QTRY_VERIFY(playing && playing->age > ticksPerSecond * 3 / 4);
        const int line = playing.value_or(PlayingSequence()).step;
        pressKey(Qt::Key_Space);
        session().advance(steadyNow() + std::chrono::milliseconds(20));
        QCOMPARE(playing.value_or(PlayingSequence()).step, line + 1);
        QTest::keyPress(&m_window->gameScreen(), Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(!playing, 4000);
        const Replay replay = session().replay();
        QCOMPARE(simulate(replay).result, replay.result);
    }

    void anAssistFromThePauseCardWorksAtOnceAndMarksTheRunForGood() {
        playAt(m_levels[0], ThingKind::Start);
        const ScoreTable plain = *session().scoreTable();
        const auto toggleHearts = [&] {
            m_window->gameScreen().pause();
            m_window->findChild<QWidget*>("pauseCard")
                ->findChild<QCheckBox*>("knight_endless_hearts")
                ->click();
            m_window->gameScreen().resume();
        };
        toggleHearts();
        QTRY_VERIFY(session().state().assists.endlessHearts);
        QTRY_VERIFY(!m_window->findChild<QWidget*>("pauseCard"));
        toggleHearts();
        QTRY_VERIFY(!session().state().assists.endlessHearts);
        QCOMPARE(session().scoreTable()->key, plain.key + "/assisted");
        QCOMPARE(session().scoreTable()->title, plain.title + " · assisted");
        m_window->gameScreen().restart();
        QCOMPARE(session().scoreTable()->key, plain.key);
    }
};

TRICADE_TEST_SUITE(CampaignPlayTest)

} // namespace tricade::test

#include "campaign_play_test.moc"
