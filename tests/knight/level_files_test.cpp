#include "games/core/files.h"
#include "games/knight/content/level_problems.h"
#include "games/project/project.h"
#include "games/tilemap/map_file.h"
#include "tests/knight/sketch.h"

#include <QTemporaryDir>

namespace tricade::knight {

class LevelFilesTest : public QObject {
    Q_OBJECT

    static QString problemsOf(Sketch& sketch) {
        QStringList messages;
        for (const Problem& problem : findProblems(sketch.map, *sketch.level()))
            messages << problem.message;
        return messages.join('\n');
    }

private slots:
    void theProblemListNamesWhatIsWrongAndWhere() {
        Sketch sound({"     ", "     ", "@   E", "#####"});
        QCOMPARE(problemsOf(sound), QString());

        Sketch bare({"     ", "     ", "#####"});
        VERIFY_CONTAINS(problemsOf(bare), "There is no start");
        VERIFY_CONTAINS(problemsOf(bare), "There is no exit");

        Sketch walled({"  #  ", "  #  ", "@ # E", "#####"});
        walled.add(ThingKind::Gem, {2, 1});
        walled.add(ThingKind::Enemy, {1, 2}, {{"enemy", "dragon"}});
        walled.set({{"hearts", "many"}});
        VERIFY_CONTAINS(problemsOf(walled), "Exit at 4, 2: it cannot be reached");
        VERIFY_CONTAINS(problemsOf(walled), "Gem at 2, 1: it is inside a wall");
        VERIFY_CONTAINS(problemsOf(walled), "Enemy at 1, 2: enemies/dragon.json: this enemy file is missing");
        VERIFY_CONTAINS(problemsOf(walled), "\"hearts\" is \"many\", but must be a number from 1 to 99");
    }

    void theProblemListKnowsWhatWillNotWorkInPlay() {
        Sketch ambush = ambushSketch("beetle", 1, 1);
        QCOMPARE(problemsOf(ambush), QString());
        Sketch endless = ambushSketch("beetle", 0, 1);
        VERIFY_CONTAINS(problemsOf(endless), "Spawner at 36, 19: its waves have no end");

        // The door is 96 high, and her jump 112.
        ambush.add(ThingKind::Key, {4, 19});
        ambush.add(ThingKind::Door, {8, 19});
        ambush.add(ThingKind::Gem, {70, 10});
        ambush.add(ThingKind::Heart, {10, 30});
        VERIFY_CONTAINS(problemsOf(ambush), "she can jump over it");
        VERIFY_CONTAINS(problemsOf(ambush), "Gem at 70, 10: it is outside the map");
        VERIFY_CONTAINS(problemsOf(ambush), "Heart at 10, 30: it is outside the map");

        Sketch floorless({"     ", "@   E", "     "});
        VERIFY_CONTAINS(problemsOf(floorless), "Start at 0, 1: there is no ground under it");
    }

    void aScoreGoalMustBeWithinTheSupply() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Gem, {12, 19});
        sketch.add(ThingKind::Enemy, {14, 19}, {{"enemy", "boar"}});
        sketch.add(ThingKind::Spawner, {16, 19},
                   {{"enemies", "fly,toadstool"}, {"waves", "2"}, {"wave_size", "3"}});
        // 1 + 3 + 2 × 3 × 2
        sketch.set({{"goal", "score"}, {"goal_score", "17"}});
        VERIFY_CONTAINS(problemsOf(sketch), "needs 17 points, but the enemies and gems give at most 16");
        sketch.set({{"goal_score", "16"}});
        QCOMPARE(problemsOf(sketch), QString());
    }

    void aProjectsEnemyStandsInForTheBuiltInOneAndChangesTheHash() {
        const QTemporaryDir dir;
        Project::openOrCreate(dir.path(), "Tests");
        tilemap::writeMap(tilemap::readMap(classicLevelPath), dir.filePath("levels/a.tmx"));
        const QString builtIn = hashOf(*loadLevel(classicLevelPath).level);
        QCOMPARE(hashOf(*loadLevel(dir.filePath("levels/a.tmx")).level), builtIn);
        writeFile(dir.filePath("enemies/Fly.json"), readFile(":/builtin/enemies/gnat.json"));
        QVERIFY(hashOf(*loadLevel(dir.filePath("levels/a.tmx")).level) != builtIn);
    }

    void anotherGamesMapIsRefused() {
        Sketch sketch = flatSketch();
        sketch.set({{"game", "interloper"}});
        VERIFY_CONTAINS(test::errorOf([&] { loadLevel(sketch.map, "a.tmx", sketch.enemies); }),
                        "a.tmx: is not a Knight's Run level");
    }

    void stepsReadBackAsWritten() {
        const QString text = "say 2.5 Well met, 3 times\nmove 1 -4\ncamera 2 10 -3\nwait 0.5";
        QCOMPARE(writeSteps(parseSteps(text).steps), text);
        QCOMPARE(parseSteps("dance 3\nwait\n\nWAIT 1").badLines, QStringList({"dance 3", "wait"}));
    }
};

TRICADE_TEST_SUITE(LevelFilesTest)

} // namespace tricade::knight

#include "level_files_test.moc"
