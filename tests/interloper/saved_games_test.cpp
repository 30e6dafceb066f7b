#include "games/core/files.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/saved_games.h"
#include "games/interloper/rules/simulation.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tricade::test {

using namespace interloper;

class SavedGamesTest : public QObject {
    Q_OBJECT

    static Replay descent(std::uint64_t seed, std::size_t turns = 1) {
        const Puzzle puzzle = puzzleFor({.seed = seed});
        return recordReplay({.seed = seed}, puzzle, std::vector<Move>(turns, {{2, 2}}), startGame(puzzle));
    }

    static std::vector<Replay> savesIn(const QTemporaryDir& profile) {
        QStringList troubles;
        return SavedGames(profile.path()).load(troubles);
    }

private slots:
    void anAttemptHasOneSaveAndNoneIsEvicted() {
        const QTemporaryDir dir;
        SaveSlot slot(dir.path());
        slot.save(descent(1), {});
        slot.save(descent(1, 2), {});
        QCOMPARE(savesIn(dir).size(), 1U);
        QCOMPARE(savesIn(dir)[0].inputs.size(), 2);
        // The first of these is the same board again.
        for (std::uint64_t seed = 1; seed <= 20; ++seed)
            SaveSlot(dir.path()).save(descent(seed), {});
        QCOMPARE(savesIn(dir).size(), 21U);
        slot.clear();
        QCOMPARE(savesIn(dir).size(), 20U);
    }

    void aRestartDropsOnlyAFalseStart() {
        const QTemporaryDir dir;
        for (const int turns : {4, 5}) {
            SaveSlot slot(dir.path());
            slot.save(descent(1, turns), {});
            slot.abandon(turns);
        }
        QCOMPARE(savesIn(dir).size(), 1U);
        QCOMPARE(savesIn(dir)[0].inputs.size(), 5);
        SaveSlot(dir.path(), savesIn(dir)[0].path).abandon(1);
        QCOMPARE(savesIn(dir).size(), 1U);
    }

    void whatCannotBeReadIsNeverOverwritten() {
        const QTemporaryDir dir;
        SaveSlot(dir.path()).save(descent(1), {});
        const QString path = savesIn(dir).front().path;
        const QByteArray newer = readFile(path).replace("\"version\": 1", "\"version\": 99");
        writeFile(path, "{\"form");
        QVERIFY(savesIn(dir).empty());
        QCOMPARE(readFile(path + ".damaged"), "{\"form");

        writeFile(path, newer);
        SaveSlot slot(dir.path());
        slot.save(descent(1), {});
        slot.clear();
        QStringList troubles;
        QVERIFY(SavedGames(dir.path()).load(troubles).empty() && troubles.size() == 1);
        QCOMPARE(readFile(path), newer);
    }

    void aCodeGivesTheSameBoardAndRules() {
        QCOMPARE(seedCode(48213, "standard"), "48213");
        QCOMPARE(seedCode(7, "8b45d30, mobs=20"), "7/8b45d30,mobs=20");
        const Puzzle shared = puzzleFor(parseSeedCode(" 7 / 8b45d30,mobs=20\n"));
        QVERIFY(shared == generatedPuzzle(parseFormula("8b45d30, mobs=20"), 7));
        for (const char* code : {"", "-1", "seven", "99999999999999999999"})
            VERIFY_CONTAINS(errorOf([&] { parseSeedCode(code); }), "A seed is a whole number");
    }
};

TRICADE_TEST_SUITE(SavedGamesTest)

} // namespace tricade::test

#include "saved_games_test.moc"
