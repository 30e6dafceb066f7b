#include "games/knight/content/folders.h"
#include "games/knight/content/level_problems.h"
#include "games/knight/solver/marks.h"
#include "tests/knight/sketch.h"

#include <QFileInfo>

namespace tricade::knight {

class CampaignTest : public QObject {
    Q_OBJECT

    static void addLevelRows() {
        QTest::addColumn<QString>("path");
        const QStringList levels = campaignOf(Project::builtIn());
        QCOMPARE(levels.size(), 12);
        for (const QString& path : levels)
            QTest::newRow(qPrintable(QFileInfo(path).completeBaseName())) << path;
    }

    static Replay replayOf(const QString& path, const QString& ending = {}) {
        return readReplay(test::sourcePath("tests/replays/knight/campaign/" +
                                           QFileInfo(path).completeBaseName() + ending + ".json"));
    }

    static qsizetype countOf(const Level& level, ThingKind kind) {
        return std::ranges::count(level.things, kind, &Thing::kind);
    }

private slots:
    void hasNoProblemsAndAWinThatMeetsItsRequiredMarks_data() { addLevelRows(); }

    void hasNoProblemsAndAWinThatMeetsItsRequiredMarks() {
        QFETCH(QString, path);
        const LoadedLevel loaded = loadLevel(path);
        const Level& level = *loaded.level;
        for (const Problem& problem : findProblems(loaded.map, level))
            QFAIL(qPrintable(problem.message));
        const Replay replay = replayOf(path);
        QCOMPARE(replay.setup.content, path);
        QCOMPARE(replayWarnings(replay, simulate(replay)), QStringList());

        std::vector<Mark> unmet = level.marks;
        QCOMPARE(std::erase_if(unmet, [](const Mark& mark) { return mark.intent == Intent::Optional; }), 1U);
        QVERIFY(!unmet.empty());
        Run run(loaded.level, readScript(replay));
        QVERIFY(run.script().options.brought.isEmpty() && run.script().assists.empty());
        while (!run.isOver()) {
            run.step();
            std::erase_if(unmet, [&](const Mark& mark) { return meets(run.state(), level, mark); });
        }
        QCOMPARE(run.state().outcome, Outcome::Won);
        QVERIFY(unmet.empty());
    }

    void bothSecretsAndEveryGemCanBeTakenInOneRun_data() { addLevelRows(); }

    void bothSecretsAndEveryGemCanBeTakenInOneRun() {
        QFETCH(QString, path);
        const auto level = loadLevel(path).level;
        const Replay replay = replayOf(path, ", everything");
        QCOMPARE(replay.contentHash, hashOf(*level));
        Run run(level, readScript(replay));
        // Only with what the campaign grants, and the level lets her bring.
        QVERIFY(level->settings.keepsMoves && run.script().assists.empty());
        QVERIFY(!run.script().options.brought.has(Ability::EightWayDash));
        run.advanceTo(10 * 60 * ticksPerSecond);
        QCOMPARE(run.state().outcome, Outcome::Won);
        QCOMPARE(countOf(*level, ThingKind::Secret), 2);
        QCOMPARE(run.state().secrets, 2);
        QCOMPARE(idsUsed(run.state(), *level, ThingKind::Gem).size(), countOf(*level, ThingKind::Gem));
    }

    void oneWhoGoesOnFromALanternHasTheMovesAndNeedsNoKey_data() { addLevelRows(); }

    void oneWhoGoesOnFromALanternHasTheMovesAndNeedsNoKey() {
        QFETCH(QString, path);
        const auto level = loadLevel(path).level;
        QSet<int> lit;
        for (Run run(level, readScript(replayOf(path))); !run.isOver(); run.step()) {
            const State& state = run.state();
            if (state.checkpoint < 0 || lit.contains(state.checkpoint))
                continue;
            lit << state.checkpoint;
            QVERIFY(startState(*level, {.checkpoint = level->things[state.checkpoint].objectId})
                        .granted.hasAllOf(state.granted));
            QCOMPARE(std::ranges::max(state.keys), 0);
        }
        QVERIFY(lit.size() >= 3);
    }

    void eachRegionGrantsAMoveThatLaterLevelsStartWith() {
        QList<int> granting;
        QList<int> bosses;
        Abilities learnt;
        for (int number = 1; const QString& path : campaignOf(Project::builtIn())) {
            const auto level = loadLevel(path).level;
            QVERIFY(level->settings.granted == learnt);
            if (std::exchange(learnt, level->offered()) != level->offered())
                granting << number;
            if (std::ranges::any_of(level->species, [](const Species& species) { return species.kind.boss; }))
                bosses << number;
            // Night lifts only at the end.
            QCOMPARE(level->look.victoryScenery.has_value(), number == 12);
            ++number;
        }
        QCOMPARE(granting, QList<int>({3, 5, 9}));
        QCOMPARE(bosses, QList<int>({4, 8, 12}));
    }

    void aBossWarnsOfEachAttackAndTheViewStandsStill_data() {
        QTest::addColumn<QString>("path");
        for (const int number : {4, 8, 12})
            QTest::addRow("%d", number) << campaignOf(Project::builtIn())[number - 1];
    }

    void aBossWarnsOfEachAttackAndTheViewStandsStill() {
        QFETCH(QString, path);
        const auto level = loadLevel(path).level;
        const auto isBoss = [&](const Enemy& enemy) { return level->species[enemy.species].kind.boss; };
        std::optional<Enemy> before;
        std::optional<Length> camera;
        QSet<int> states;
        for (Run run(level, readScript(replayOf(path))); !run.state().bossBeaten && !run.isOver();
             run.step()) {
            const auto boss = std::ranges::find_if(run.state().enemies, isBoss);
            if (boss == run.state().enemies.end() || run.state().sequence)
                continue;
            camera = camera.value_or(run.state().camera.x);
            // The arena is 28 cells wide, and the view 27.8.
            QVERIFY(std::abs(run.state().camera.x - *camera) < cellSide / 2);
            const QList<EnemyState>& all = level->species[boss->species].kind.states;
            const auto attacks = [&](const Enemy& enemy) {
                const EnemyState& state = all[enemy.state];
                return state.movement != Movement::Still || state.attack.kind > AttackKind::Contact;
            };
            if (before && attacks(*boss) && !attacks(*before))
                QVERIFY2(all[before->state].warns && before->stateAge >= ticksIn(0.7),
                         qPrintable(all[boss->state].name));
            before = *boss;
            if (std::ranges::count(all[boss->state].transitions, Condition::HealthBelow, &Transition::when) >
                0)
                states << boss->state;
        }
        // Two changes of phase.
        QCOMPARE(states.size(), 2);
    }

    void aFallIsOverWithinASecond() {
        int falls = 0;
        for (const QString& path : campaignOf(Project::builtIn())) {
            const auto level = loadLevel(path).level;
            for (const Thing& pit : level->things) {
                if (pit.kind != ThingKind::Pit)
                    continue;
                // From the usual height of its brink.
                Pilot pilot(level, {.at = Vec{pit.box.left + cellSide / 2, pit.box.top - 4 * cellSide}});
                pilot.run(ticksPerSecond);
                // A platform, or the wind, has borne her.
                if (pilot.knight().hearts == level->settings.hearts &&
                    pilot.knight().feet.y < pit.box.top - 2 * cellSide)
                    continue;
                QCOMPARE(pilot.knight().feet, level->start);
                QCOMPARE(pilot.knight().stunLeft, 0);
                ++falls;
            }
        }
        QVERIFY(falls > 50);
    }
};

TRICADE_TEST_SUITE(CampaignTest)

} // namespace tricade::knight

#include "campaign_test.moc"
