#include "games/core/random.h"
#include "games/taptap/rules/match.h"
#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

namespace tricade::taptap::test {
using namespace tricade::test;

class RulesTest : public QObject {
    Q_OBJECT

    /// "L1000 l1050": a capital presses its lane at that millisecond, and a small letter lets go.
    static std::vector<LaneEvent> keys(const QString& script) {
        std::vector<LaneEvent> events;
        for (const QString& word : script.split(' ', Qt::SkipEmptyParts)) {
            events.push_back({fromMillis(word.mid(1).toDouble()),
                              static_cast<Lane>(QString("LDUR").indexOf(word[0].toUpper())),
                              word[0].isUpper()});
        }
        return events;
    }

    /// The first row is at one second, and a measure lasts four.
    static Song songOf(const QByteArray& rows) { return sscSong("#OFFSET:-1;#BPMS:0=60;", rows); }

    static Match played(const QByteArray& rows, const QString& script, const Options& options) {
        Match match(songOf(rows), options, "song.ssc");
        runMatch(match, keys(script), {});
        return match;
    }

    static QString verdictsOf(const Match& match) {
        QStringList words;
        for (const Verdict& verdict : match.rules(0).verdicts()) {
            words << (verdict.judgement == Judgement::Hit ? "hit"
                      : verdict.judgement == Judgement::Stray
                          ? "stray"
                          : nameOf(precisionJudgementNames, verdict.judgement));
        }
        return words.join(' ');
    }

private slots:
    void classicIsLostAtTheTwentiethMiss() {
        // On hard, 8 + 5 + 3 + 4 = 20 arrows have started by 8 s.
        Match match(ClassicLevel::Hard);
        runMatch(match, {}, {});
        QCOMPARE(match.result(), (QJsonObject{{"outcome", "lost"},
                                              {"score", 0},
                                              {"hits", 0},
                                              {"misses", 20},
                                              {"max_combo", 0},
                                              {"ms", 8000 + 5750 + 150}}));
    }

    void classicWindowIsOpenAtBothEnds() {
        const auto outcomeOf = [](const QString& script) {
            Match match(ClassicLevel::Easy);
            runMatch(match, keys(script), fromMillis(11'000));
            return verdictsOf(match);
        };
        QCOMPARE(outcomeOf("L-5 L10500 L10500.001"), "stray hit");
        QCOMPARE(outcomeOf("L10799.999"), "hit");
        QCOMPARE(outcomeOf("L10800"), "stray miss");
    }

    void notesAreJudged_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("arcade");
        QTest::addColumn<QString>("precision");
        const auto row = [](const char* rows, const char* script, const char* arcade, const char* precision) {
            QTest::addRow("%s / %s", rows, script) << QByteArray(rows) << script << arcade << precision;
        };
        row("1000", "L1023", "hit", "fantastic");
        row("1000", "L976.9", "hit", "excellent");
        row("1000", "L1103.5", "hit", "great");
        row("1000", "L1135", "hit", "decent");
        row("1000", "L864.9", "stray miss", "decent");
        row("1000", "L1181.5", "miss", "way_off");
        row("1000", "L-10 L818", "stray miss", "miss");
        row("1001", "L1000 R1050", "hit hit", "great");
        row("1001", "L1000", "hit miss", "miss");
        row("2000 0 3000 0", "L1000 l2678.5", "hit held", "fantastic held");
        row("2000 0 3000 0", "L1000 l2678", "hit dropped", "fantastic dropped");
        row("2000 0 3000 0", "L1000 l1500 L1821.5", "hit held", "fantastic held");
        row("2000 0 3000 0", "L1500", "miss", "miss");
        row("4000 3000 0 0", "L1000", "hit dropped", "fantastic dropped");
        row("4000 3000 0 0", "L1000 l1050 L1351.5 l1400 L1700", "hit held", "fantastic held");
        row("M000", "L-100", "mine", "mine");
        row("M000", "L1071.5", "mine", "mine");
        row("M000", "L928 l999", "stray", "");
        row("L000", "L500 l1030", "hit", "excellent");
        row("L000", "L1000", "miss", "miss");
        row("F000 0100 0 0", "L1000 D2000", "stray hit", "fantastic");
        row("2000 0100 0 0", "D2000", "hit", "fantastic");
    }

    void notesAreJudged() {
        QFETCH(QByteArray, rows);
        QFETCH(QString, script);
        QTEST(verdictsOf(played(rows, script, {})), "arcade");
        QTEST(verdictsOf(played(rows, script, {.scoring = Scoring::Precision})), "precision");
    }

    void aPressGoesToTheNearestArrow() {
        // Arrows at 1000 and 1125.
        const Match match = played("1000 1000 " + QByteArray("0 ").repeated(30), "L1070", {});
        QCOMPARE(match.rules(0).verdicts()[0].error, Micros(-55'000));
        QCOMPARE(match.result()["ms"], 1135);
    }

    void percentIsPointsOverTheMostPossible() {
        const Match match = played("1001 2000 3M00 0010", "L1000 R1030 l1040 L2000 D3000 U4120",
                                   {.scoring = Scoring::Precision});
        QCOMPARE(match.result()["score"], 4 + 5 + 5 - 6 + 0);
        QCOMPARE(match.result()["percent"], 40);
        QCOMPARE(match.result()["max_combo"], 2);
        QCOMPARE(match.outcome(), Outcome::Won);
    }

    void fiveMissesEmptyTheLifeBar() {
        const QByteArray rows = "1 1 1 1 , 1 1 1 1";
        QCOMPARE(played(rows, "", {.scoring = Scoring::Precision}).result()["ms"], 5181.5);
        QCOMPARE(played(rows, "", {.scoring = Scoring::Precision, .noFail = true}).outcome(), Outcome::Won);
    }

    void optionsChangeWhatIsPlayed() {
        QCOMPARE(verdictsOf(played("1100", "U1000 R1000", {.turn = Turn::Mirror})), "hit hit");
        QCOMPARE(verdictsOf(played("1000", "L1046", {.scoring = Scoring::Precision, .rate = 2})),
                 "fantastic");
        QCOMPARE(
            verdictsOf(played("1 1 1 1", "L1000", {.from = fromMillis(2000), .until = fromMillis(4000)})),
            "miss miss");
        VERIFY_CONTAINS(errorOf([] { played("1", "", {.chart = 1}); }),
                        "song.ssc: chart 1: there is no such chart");
    }

    void twoPlayersAreScoredApart() {
        Match match(songOf("1000"), {.secondChart = 0}, "song.ssc");
        runMatch(match, {{fromMillis(1000), Lane::Left, true, 1}}, {});
        QCOMPARE(match.result()["players"][0].toObject()["score"], 0);
        QCOMPARE(match.result()["players"][1].toObject()["score"], 100);
    }

    void lateInputsAndAnyFrameRateGiveTheSameResult() {
        const Song song = songOf(QByteArray("1000 02M0 0001 0340 L000 0001 0030 1001 ,").repeated(6));
        Random random;
        for (const Scoring scoring : {Scoring::Arcade, Scoring::Precision}) {
            std::vector<LaneEvent> inputs;
            for (int ms = 0; ms < 26'000; ms += random.below(120))
                inputs.push_back({fromMillis(ms), static_cast<Lane>(random.below(4)), random.percent(50)});
            const Options options{.scoring = scoring, .noFail = true};
            Match atOnce(song, options, {});
            runMatch(atOnce, inputs, {});
            Match framed(song, options, {});
            for (const LaneEvent& input : inputs) {
                framed.advanceTo(input.time + fromMillis(random.between(-60, 200)));
                framed.apply(input);
            }
            framed.advanceTo(longestRunOn);
            QCOMPARE(framed.result(), atOnce.result());
        }
    }
};

TRICADE_TEST_SUITE(RulesTest)

} // namespace tricade::taptap::test

#include "rules_test.moc"
