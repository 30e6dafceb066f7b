#include "games/core/file_error.h"
#include "tests/knight/sketch.h"

namespace tricade::knight {

/// Assists, and the moves that she brings from other levels.
class AssistsTest : public QObject {
    Q_OBJECT

    static void hold(Run& run, Button button, Ticks ticks) {
        run.add({timeOf(run.state().tick), button, true});
        run.add({timeOf(run.state().tick + ticks), button, false});
        run.advanceTo(run.state().tick + ticks + 1);
    }

    static Run playedAgain(const std::shared_ptr<const Level>& level, const Run& run) {
        Run again(level, readScript(writeReplay(run, "a.tmx")));
        again.advanceTo(run.state().tick);
        return again;
    }

private slots:
    void endlessHeartsLastFromWhenTheyAreTurnedOnUntilTheyAreTurnedOff() {
        const auto level = Sketch({"    ", "@   ", "#   "}).level();
        Run run(level, {.inputs = {{{}, Button::Right}}});
        const auto fall = [&] {
            for (const int score = run.state().score(); run.state().score() == score;)
                run.step();
            return run.state().hearts();
        };
        QCOMPARE(fall(), 4);
        run.assist({.endlessHearts = true});
        QCOMPARE(fall(), 4);
        QCOMPARE(fall(), 4);
        run.assist({});
        QCOMPARE(fall(), 3);
        QVERIFY(playedAgain(level, run).state() == run.state());
    }

    void assistsThatNoTickHasSeenLeaveNoMark() {
        Run run(flatSketch().level(), {});
        run.assist({.endlessJumps = true});
        run.assist({});
        run.step();
        QVERIFY(!writeReplay(run, "a.tmx").setup.options.contains("assists"));
    }

    void endlessJumpsEachRiseAWholeJump() {
        Run run(flatSketch().level(), {});
        run.assist({.endlessJumps = true});
        const Length ground = run.state().knights[0].feet.y;
        // A jump rises for 660 / 1896 s, by 660² / (2 × 1896) = 115 units.
        for (int jump = 0; jump < 4; ++jump)
            hold(run, Button::Jump, 41);
        VERIFY_NEAR(toUnits(ground - run.state().knights[0].feet.y), 4 * 115, 16);
    }

    void aReplayKeepsTheMovesThatSheBrought() {
        const auto level = flatSketch().level();
        Run run(level, {.options = {.brought = {Ability::DoubleJump, Ability::WallJump}}});
        hold(run, Button::Jump, 41);
        hold(run, Button::Jump, 30);
        QVERIFY(run.state().exercised.has(Ability::DoubleJump));
        Replay replay = writeReplay(run, "a.tmx");
        QCOMPARE(replay.setup.options["moves"].toString(), "wall-jump,double-jump");
        QVERIFY(playedAgain(level, run).state() == run.state());
        replay.setup.options["moves"] = "flight";
        QVERIFY_THROWS_EXCEPTION(FileError, readScript(replay));
    }
};

TRICADE_TEST_SUITE(AssistsTest)

} // namespace tricade::knight

#include "assists_test.moc"
