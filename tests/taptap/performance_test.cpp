#include "games/taptap/rules/chart_stats.h"
#include "games/taptap/rules/performance.h"
#include "games/taptap/solver/coach.h"
#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

#include <set>

namespace tricade::taptap::test {
using namespace tricade::test;
using namespace std::chrono_literals;

/// What is said about a chart, and about the games played on it.
class PerformanceTest : public QObject {
    Q_OBJECT

    /// How late each row is hit; nothing for a miss.
    using Lateness = std::function<std::optional<Micros>(int row, unsigned lanes)>;

    /// The first row is at one second, and a measure lasts four.
    static Song songOf(const QByteArray& rows) { return sscSong("#OFFSET:-1;#BPMS:0=60;", rows); }
    static QByteArray measures(int count, const QByteArray& rows) { return (rows + " , ").repeated(count); }
    static ChartStats statsOfRows(const QByteArray& rows) {
        return statsOf(Match(songOf(rows), {}, {}).chart(0));
    }

    static Match played(const Song& song, const Lateness& lateness, Options options = {.noFail = true}) {
        options.scoring = Scoring::Precision;
        Match match(song, options, "song.ssc");
        std::vector<LaneEvent> inputs;
        for (int index = 0; const Row& row : match.chart(0).rows) {
            const auto late = lateness(index++, row.lanes);
            for (int lane = 0; late && lane < match.chart(0).laneCount(); ++lane) {
                for (const bool pressed : {true, false}) {
                    if ((row.lanes & laneBit(lane)) != 0)
                        inputs.push_back(
                            {row.time + *late + (pressed ? 0ms : 1ms), static_cast<Lane>(lane), pressed});
                }
            }
        }
        std::ranges::stable_sort(inputs, {}, &LaneEvent::time);
        runMatch(match, inputs, {});
        return match;
    }

    static Performance fourSteps(const std::array<std::optional<Micros>, 4>& lateness) {
        return {played(songOf("1000 0100 0010 0001"), [&](int row, unsigned) { return lateness[row]; }), 0};
    }

private slots:
    void aChartsNotesAreCounted() {
        const ChartStats stats = statsOfRows("1001 2000 0110 3000 , 0400 0300 M00M 1110 , F000 0 0 0");
        QCOMPARE(stats.steps, 5);
        QCOMPARE(stats.jumps, 3);
        // The jump under the hold, and the row of three.
        QCOMPARE(stats.hands, 2);
        QCOMPARE(stats.holds, 1);
        QCOMPARE(stats.rolls, 1);
        QCOMPARE(stats.mines, 2);
    }

    void streamIsBrokenDown() {
        const QByteArray stream = QByteArray("1000 0100 0010 0001 ").repeated(4);
        const QByteArray fifteen = "0000" + stream.mid(4);
        const ChartStats stats = statsOfRows(measures(1, "0") + measures(3, stream) + measures(1, fifteen) +
                                             measures(2, stream) + measures(5, "1000") + stream);
        QCOMPARE(stats.breakdown, "3-2 (5) 1");
        QCOMPARE(stats.streamMeasures, 6);
        QCOMPARE(stats.measures, 12);
    }

    void theExScorePrizesTheInnerWindow() {
        const Performance game = fourSteps({-15ms, 15'001us, 40ms, -100ms});
        // (5 + 5 + 4 + 2) / 20, and (3.5 + 3 + 2 + 1) / 14.
        QCOMPARE(game.percent, 80.0);
        QCOMPARE(game.exPercent, 67.85);
        QCOMPARE(game.flawless, 1);
    }

    void theLampGoesByTheWorstStep() {
        QCOMPARE(fourSteps({0ms, 0ms, 0ms, 20ms}).lamp, Lamp::FullFantastic);
        QCOMPARE(fourSteps({0ms, 0ms, 0ms, 40ms}).lamp, Lamp::FullExcellent);
        QCOMPARE(fourSteps({0ms, 0ms, 0ms, 90ms}).lamp, Lamp::FullCombo);
        QCOMPARE(fourSteps({0ms, 0ms, 0ms, 120ms}).lamp, Lamp::Cleared);
        const Song song = songOf("1 1 1 1 , 1 1 1 1");
        const auto never = [](int, unsigned) { return std::nullopt; };
        QCOMPARE(Performance(played(song, never, {}), 0).lamp, Lamp::Failed);
        QCOMPARE(Performance(played(song, never), 0).lamp, Lamp::None);
    }

    void offsetAdviceNeedsEnoughHitsThatAgree() {
        QVERIFY(!(ErrorSpread{29, 30ms, 5ms}.isTelling()));
        QVERIFY((ErrorSpread{30, 30ms, 5ms}.isTelling()));
        // Twice the standard error is 2 × 60 / √36.
        QVERIFY(!(ErrorSpread{36, -19ms, 60ms}.isTelling()));
        QVERIFY((ErrorSpread{36, -21ms, 60ms}.isTelling()));
    }

    void scoresBelongToTheStepsAndTheirRhythm() {
        const auto hashOf = [](const QByteArray& tags, const QByteArray& rows, Turn turn = Turn::None) {
            return Match(sscSong(tags, rows), {.turn = turn}, {}).stepsHash();
        };
        const QByteArray rows = "1000 0200 0300 0001 , M000 0 0 0010";
        const QString hash = hashOf("#BPMS:0=173.3;", rows);
        for (int millis = -60; millis <= 60; ++millis)
            QCOMPARE(hashOf("#BPMS:0=173.3;#OFFSET:" + QByteArray::number(millis / 1000.0) + ';', rows),
                     hash);
        QCOMPARE(hashOf("#BPMS:0=173.3;#TITLE:Other;", rows, Turn::Shuffle), hash);
        QVERIFY(hashOf("#BPMS:0=150;", rows) != hash);
        QVERIFY(hashOf("#BPMS:0=173.3;#STOPS:2=0.5;", rows) != hash);
        QVERIFY(hashOf("#BPMS:0=173.3;", QByteArray(rows).replace("0010", "0100")) != hash);
    }

    /// As StepMania turns them.
    void turnsSendEachLaneToAnother() {
        QCOMPARE(turnedLanes({.turn = Turn::Left}, 4), (std::vector{1, 3, 0, 2}));
        QCOMPARE(turnedLanes({.turn = Turn::Right}, 8), (std::vector{2, 0, 3, 1, 6, 4, 7, 5}));
        QCOMPARE(turnedLanes({.turn = Turn::Mirror}, 8), (std::vector{7, 6, 5, 4, 3, 2, 1, 0}));
        std::set<std::vector<int>> shuffles;
        for (int seed = 0; seed < 500; ++seed)
            shuffles.insert(turnedLanes({.turn = Turn::Shuffle, .shuffleSeed = seed}, 4));
        // Every order but the chart's own.
        QCOMPARE(shuffles.size(), 23U);
        QVERIFY(!shuffles.contains({0, 1, 2, 3}));
    }

    void aDoubleIsOneGameOnEightLanes() {
        const Song song =
            parseSong(doubleText("#OFFSET:-1;#BPMS:0=60;", "10000001 00001000 00010000 0000000M"), "a.sm");
        Match match(song, {.scoring = Scoring::Precision}, "a.sm");
        runMatch(match,
                 {{1s, Lane::Left},
                  {1s, Lane::Right2},
                  {1100ms, Lane::Right2, false},
                  {2s, Lane::Left2},
                  {3s, Lane::Right2},
                  {3100ms, Lane::Right2, false}},
                 {});
        const Tally& tally = match.rules(0).tally();
        QCOMPARE(tally.count(Judgement::Fantastic), 2);
        QCOMPARE(tally.count(Judgement::Miss), 1);
        QCOMPARE(tally.count(Judgement::Mine), 0);
        QVERIFY(!errorOf([&] { Match(song, {.secondChart = 0}, "a.sm"); }).isEmpty());
    }

    void theCoachFindsTheJumps() {
        const Song song = songOf(measures(20, "1000 0001 0110 0") + "0");
        Coach coach(song, 0);
        QVERIFY(coach.study(played(song, [](int, unsigned lanes) { return lanes == 0b0110 ? -90ms : 0ms; })));
        QCOMPARE(coach.weakness(), StepKind::Jump);
        // A Great gives 2 of 5.
        QCOMPARE(coach.lossOn(StepKind::Jump).share(), 0.6);
        QCOMPARE(coach.lostEarly(), 60.0);
        QCOMPARE(coach.lostLate(), 0.0);
    }

    void theCoachFindsAFootAndTheCrossovers() {
        const Song sides = songOf(measures(10, "1000 0001 1000 0001") + "0");
        Coach feet(sides, 0);
        feet.study(played(sides, [](int, unsigned lanes) { return lanes == 1 ? 90ms : 0ms; }));
        QCOMPARE(feet.weakness(), StepKind::LeftFoot);
        QCOMPARE(feet.lostLate(), 60.0);

        // With alternate feet, the left one takes the right arrow once in each measure.
        const Song across =
            songOf(measures(12, "1000 0100 0001 0100 1000 0001 1000 0001 1000 0001 1000 0001") + "0");
        Coach crossing(across, 0);
        crossing.study(played(across, [](int row, unsigned) { return row % 12 == 2 ? 90ms : 0ms; }));
        QCOMPARE(crossing.weakness(), StepKind::Crossover);
    }

    void theCoachFindsTheWorstSectionAndBlamesNothingByChance() {
        const Song song = songOf(measures(20, "1000 0001 1000 0001") + "0");
        Coach coach(song, 0);
        QVERIFY(coach.study(played(song, [](int, unsigned) { return 0ms; })));
        QVERIFY(!coach.worstSection());
        coach.study(played(song, [](int row, unsigned) {
            return row >= 40 && row < 56 ? std::nullopt : std::optional(0us);
        }));
        QCOMPARE(coach.worstSection()->from, 41s - 1ms);
        QCOMPARE(coach.worstSection()->until, 57s - 1ms);
        QCOMPARE(coach.worstSection()->share, 0.5);
        QVERIFY(!coach.weakness());
        QVERIFY(!coach.study(played(songOf("1000"), [](int, unsigned) { return 0ms; })));
    }
};

TRICADE_TEST_SUITE(PerformanceTest)

} // namespace tricade::taptap::test

#include "performance_test.moc"
