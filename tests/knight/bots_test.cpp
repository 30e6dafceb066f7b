#include "games/knight/bots/playtest.h"
#include "tests/knight/toy_levels.h"

namespace tricade::knight {

class BotsTest : public QObject {
    Q_OBJECT

    static double winRate(const PlaytestReport& report, Skill skill) {
        return report.players[static_cast<std::size_t>(skill)].winRate();
    }

private slots:
    void novicesWinAFlatWalkInTheTimeThatItTakes() {
        Sketch sketch = flatSketch(60, 2);
        sketch.add(ThingKind::Exit, {58, 19});
        const PlaytestReport report = playtest(*sketch.level(), {.runs = 40});
        QVERIFY(winRate(report, Skill::Novice) >= 0.95);
        // From x = 80 until her front, 11 ahead, is at 58 × 32.
        VERIFY_NEAR(toSeconds(timeOf(report.players[0].median().value())), (1856 - 91) / 250.0, 0.2);
        QVERIFY(report.hardSpots().empty() && report.jumps.empty());
    }

    void wideningAGapNeverHelpsAndSkillDoes() {
        // Three standard errors of a difference between two rates near one half, over 150 runs each.
        constexpr double noise = 0.17;
        std::array<double, 3> before{1, 1, 1};
        for (int cells = 1; cells <= 13; ++cells) {
            const PlaytestReport report = playtest(*gapSketch(cells).level(), {.runs = 150});
            for (std::size_t skill = 0; skill < before.size(); ++skill) {
                const double rate = report.players[skill].winRate();
                QVERIFY2(rate <= before[skill] + (before[skill] > 0.9 ? noise / 3 : noise),
                         qPrintable(QString::number(cells)));
                before[skill] = rate;
            }
            if (cells == 10) {
                QVERIFY(before[0] < before[1] && before[1] < before[2]);
                const QPoint worst = report.hardSpots().at(0).cell;
                QVERIFY(worst.x() >= 20 && worst.x() <= 30);
            }
        }
        QCOMPARE(before, (std::array{0.0, 0.0, 0.0}));
    }

    void aJumpsWindowIsWhatIsLeftOfItsLength() {
        // A jump lasts 0.348 + 0.306 s, or 163 units. She may stand 11 units over either edge, may jump 0.1 s
        // after it, and is lifted onto a corner from 8 units below, which is another 3.
        const PlaytestReport report = playtest(*gapSketch(4).level(), {.runs = 1});
        QCOMPARE(report.jumps.size(), 1U);
        VERIFY_NEAR(toMillis(timeOf(report.jumps[0].window)), (163 + 22 + 3 - 128) / 250.0 * 1000 + 100, 25);
    }

    void theyGoOnFromCheckpoints() {
        Sketch sketch = gapSketch(11);
        const double once = winRate(playtest(*sketch.level(), {.runs = 150}), Skill::Novice);
        sketch.add(ThingKind::Checkpoint, {10, 12});
        const double withFourTries = winRate(playtest(*sketch.level(), {.runs = 150}), Skill::Novice);
        QVERIFY(once < 0.85);
        VERIFY_NEAR(withFourTries, 1 - std::pow(1 - once, 4), 0.1);
    }

    void theyDoNotSeeBeyondTheScreenOrBeforeTheyCanReact() {
        Sketch sketch = flatSketch();
        sketch.add(ThingKind::Enemy, {14, 19}, {{"enemy", "plant"}});
        sketch.add(ThingKind::Enemy, {30, 19}, {{"enemy", "plant"}});
        const auto level = sketch.level();
        Position real{startState(*level)};
        real.state.shots = {{.centre = real.state.knights[0].feet, .age = 29},
                            {.centre = real.state.knights[0].feet, .age = 30}};
        const State seen = Imagination(*level).seen(real, 30).state;
        QCOMPARE(real.state.enemies.size(), 2U);
        QCOMPARE(seen.enemies.size(), 1U);
        QCOMPARE(seen.shots.size(), 1U);
    }

    void aBlindDropCostsMoreThanOneInView() {
        const auto failuresAtDepth = [](int depth) {
            QStringList rows(4, QString(30, u' '));
            rows.last()[1] = u'@';
            for (int row = 0; row < depth; ++row)
                rows << QString(8, u'#') + QString(22, u' ');
            rows.last().replace(8, 22, "^^ E ^^^^^^^^^^^^^^^^^");
            for (int row = 0; row < 12; ++row)
                rows << QString(30, u'#');
            int failures = 0;
            for (const HardSpot& spot : playtest(*Sketch(rows).level(), {.runs = 40}).hardSpots())
                failures += spot.failures;
            return failures;
        };
        QVERIFY(failuresAtDepth(14) > failuresAtDepth(3) + 10);
    }

    void expertsKnowEveryMoveAndToy() {
        for (ToyLevel& toy : toyLevels())
            QVERIFY2(winRate(playtest(*toy.sketch.level(), {.runs = 4}), Skill::Expert) >= 0.5,
                     qPrintable(toy.name));
        QVERIFY(winRate(playtest(*ambushSketch("toad", 2, 2).level(), {.runs = 4}), Skill::Expert) >= 0.5);
    }

    void aSeedGivesTheSameReportAndItFillsInAsTheyGo() {
        const auto level = gapSketch(10).level();
        int told = 0;
        const PlaytestReport first =
            playtest(*level, {.runs = 30, .seed = 7, .onProgress = [&](const PlaytestReport& report) {
                                  told += report.runs() == told + 1 ? 1 : 0;
                              }});
        QCOMPARE(told, 90);
        QVERIFY(first.failures == playtest(*level, {.runs = 30, .seed = 7}).failures);
        QVERIFY(first.failures != playtest(*level, {.runs = 30, .seed = 8}).failures);
    }

    void botsCrossAGapOnSteppingStones() {
        QStringList rows(10, QString(36, u' '));
        rows[8] = "  @                               E ";
        rows[9] = "##########               ###########";
        Sketch sketch(rows);
        sketch.set({{"granted_moves", "down-thrust"}});
        // Fifteen cells are more than a jump of five and two dashes of four.
        QCOMPARE(playtest(*sketch.level(), {.runs = 1}).players[2].winRate(), 0);
        for (const int column : {13, 17, 21})
            sketch.add(ThingKind::Enemy, {column, 9}, {{"enemy", "puffball"}});
        QCOMPARE(playtest(*sketch.level(), {.runs = 4}).players[2].winRate(), 1);
    }
};

TRICADE_TEST_SUITE(BotsTest)

} // namespace tricade::knight

#include "bots_test.moc"
