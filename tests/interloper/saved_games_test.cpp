#include "games/core/files.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/saved_games.h"
#include "games/interloper/rules/simulation.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace tricade::test {

using namespace interloper;

class SavedGamesTest : public QObject {
    Q_OBJECT

    static Replay descent(std::uint64_t seed, std::size_t turns = 1) {
        const Puzzle puzzle = puzzleFor({.seed = seed});
        return recordReplay({.seed = seed}, puzzle, std::vector<Move>(turns, {{2, 2}}), startGame(puzzle));
    }

private slots:
    void eachBoardHasOneSaveAndTheOldestGo() {
        const QTemporaryDir dir;
        const SavedGames saves(dir.path());
        QStringList troubles;
        saves.save(descent(1));
        saves.save(descent(1, 2));
        QCOMPARE(saves.load(troubles).size(), 1U);
        QCOMPARE(saves.load(troubles)[0].inputs.size(), 2);
        saves.forget(descent(1));
        QCOMPARE(saves.load(troubles).size(), 0U);
        for (std::uint64_t seed = 1; seed <= 10; ++seed)
            saves.save(descent(seed));
        QVERIFY(saves.load(troubles).size() <= SavedGames::mostKept + 1 && troubles.isEmpty());
    }

    void whatCannotBeReadIsNeverOverwritten() {
        const QTemporaryDir dir;
        const SavedGames saves(dir.path());
        saves.save(descent(1));
        const QDir folder(dir.filePath("interloper-saves"));
        const QString path = folder.entryInfoList(QDir::Files).first().filePath();
        const QByteArray newer = readFile(path).replace("\"version\": 1", "\"version\": 99");
        writeFile(path, "{\"form");
        saves.save(descent(1));
        QCOMPARE(readFile(folder.entryInfoList({"*.damaged"}).value(0).filePath()), "{\"form");

        writeFile(path, newer);
        VERIFY_CONTAINS(errorOf([&] { saves.save(descent(1)); }), "left alone");
        saves.forget(descent(1));
        QStringList troubles;
        QVERIFY(saves.load(troubles).empty() && troubles.size() == 1);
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
