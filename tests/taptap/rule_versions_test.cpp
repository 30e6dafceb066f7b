#include "games/taptap/rules/match.h"
#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

#include <QTemporaryDir>

namespace tricade::taptap::test {
using namespace tricade::test;

class RuleVersionsTest : public QObject {
    Q_OBJECT

    static int lifeAfter(int version, int life, const std::vector<std::pair<Judgement, int>>& runs) {
        Tally tally{.life = life};
        for (const auto& [judgement, count] : runs) {
            for (int step = 0; step < count; ++step)
                tally.add(judgement, Scoring::Precision, ruleVersions[version - 1]);
        }
        return tally.life;
    }

    static QJsonObject resultOf(const QByteArray& ssc, std::optional<int> version, bool autoplay = false) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.ssc"), ssc);
        const Replay replay{.setup = {.content = folder.filePath("a.ssc"),
                                      .options = {{"scoring", "precision"}, {"autoplay", autoplay}}},
                            .rulesVersion = version};
        return simulate(replay).result;
    }

private slots:
    void theDelayBeforeHealingStacksToTen() {
        using enum Judgement;
        // One miss: the fifth good step heals. Two or three: the tenth.
        QCOMPARE(lifeAfter(2, 500, {{Miss, 1}, {Fantastic, 5}}), 408);
        QCOMPARE(lifeAfter(2, 500, {{Miss, 2}, {Fantastic, 9}}), 300);
        QCOMPARE(lifeAfter(2, 500, {{Miss, 3}, {Fantastic, 10}}), 208);
        QCOMPARE(lifeAfter(2, 500, {{Miss, 1}, {Fantastic, 2}, {Miss, 1}, {Fantastic, 8}}), 308);
        QCOMPARE(lifeAfter(1, 500, {{Miss, 3}, {Fantastic, 10}}), 248);
    }

    void aBadStepAtFullLifeCostsATenth() {
        using enum Judgement;
        for (const Judgement judgement : {WayOff, Mine, Dropped, Miss})
            QCOMPARE(lifeAfter(2, 1000, {{judgement, 1}}), 900);
        QCOMPARE(lifeAfter(2, 1000, {{Decent, 1}}), 1000);
        QCOMPARE(lifeAfter(2, 999, {{WayOff, 1}}), 949);
        QCOMPARE(lifeAfter(1, 1000, {{WayOff, 1}}), 950);
    }

    void aReplayIsPlayedByItsOwnVersion() {
        const QByteArray interrupted = sscText("#BPMS:0=120;", "2000 F000 3000 0100");
        QCOMPARE(resultOf(interrupted, 1, true)["score"].toInt(), 15);
        QCOMPARE(resultOf(interrupted, 2, true)["score"].toInt(), 5);
        QCOMPARE(resultOf(interrupted, std::nullopt, true)["score"].toInt(), 5);
        const QByteArray emptyTiming = sscText("#BPMS:0=120;", "0000 1000", "#STOPS:;");
        QCOMPARE(resultOf(emptyTiming, 1)["ms"].toDouble(), 2181.5);
        QCOMPARE(resultOf(emptyTiming, 2)["ms"].toDouble(), 1181.5);
    }
};

TRICADE_TEST_SUITE(RuleVersionsTest)

} // namespace tricade::taptap::test

#include "rule_versions_test.moc"
