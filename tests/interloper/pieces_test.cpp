#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/tilemap/map_file.h"
#include "tests/interloper/random_rules.h"
#include "tests/support/suite.h"

namespace tricade::test {

using namespace interloper;

/// Gates, plates, blocks, one-way cells and portals, on boards whose results follow from the manual by hand.
class PiecesTest : public QObject {
    Q_OBJECT

    static constexpr auto still = "rules: standard, mob-walk=0, mob-walk-per-size=0\n";

    static QString after(const QString& text, const Move& move) {
        Game game = startGame(parseBoardText("goal: none\n" + text, "test"));
        return game.play(move) ? boardRows(game.board()) : "illegal";
    }

private slots:
    void aGateLetsInOnlyItsColour() {
        QCOMPARE(after(".@ .=r .", {{2, 0}}), "illegal");
        QCOMPARE(after(".@g1 .=r . .", {{2, 0}}), "illegal");
        QCOMPARE(after(".@r2 .=r . .", {{2, 0}, Direction::East}), ". .=r .@r1 .R1");
        QCOMPARE(after(". .@g1 .=r", {{1, 0}, Direction::East}), "illegal");
        QCOMPARE(after(". .@ . .=r .R1 .", {{1, 0}}), ". .@ .R1 .=r . .");
        QCOMPARE(after(". .@ . .=g .R1 .", {{1, 0}}), ". .@ . .=g . .R1");
    }

    void whatIsShutGivesNoAir() {
        QCOMPARE(after(".@ . # .R1 .=g", {{1, 0}}), ". .@ # r .=g");
        QCOMPARE(after(still + QString(".@ . # .R1 .=r"), {{1, 0}}), ". .@ # .R1 .=r");
        QCOMPARE(after(".@ . ._1 # .R1 .D1", {{1, 0}}), ". .@ ._1 # r .D1");
        QCOMPARE(after(still + QString(".@ . ._1 # .R1 .D1"), {{2, 0}}), ". . ._1@ # .R1 .D1");
        QCOMPARE(after(".@ .B . .R2", {{1, 0}}), ". .@ .B r2");
    }

    void aDoorIsOpenWhileItsPlateOrItselfIsStoodOn() {
        QCOMPARE(after("._1 .@ .D1 .", {{3, 0}}), "illegal");
        QCOMPARE(after("._1@ .D1 .", {{2, 0}}), "._1 .D1 .@");
        QCOMPARE(after("._2@ .D1 .", {{2, 0}}), "illegal");
        QCOMPARE(after("._1B .@ .D1 .", {{3, 0}}), "._1B . .D1 .@");
        QCOMPARE(after(still + QString(". ._1R1 # .@ .D1 ."), {{5, 0}}), ". ._1R1 # . .D1 .@");
        // Walking over a plate on the way is not standing on it.
        QCOMPARE(after(".@ ._1 .D1", {{2, 0}}), "illegal");
        QCOMPARE(after(still + QString(".@r2 .D1R1 . ."), {{2, 0}, Direction::East}), ". .D1R1 .@r1 .R1");
    }

    void aBlockIsPushedOneCellAtTheEndOfAStraightWalk() {
        QCOMPARE(after(".@ . .B . .", {{2, 0}}), ". . .@ .B .");
        QCOMPARE(after(".@ . . .B .", {{3, 0}}), "illegal");
        QCOMPARE(after(".@ .B . .", {{2, 0}}), "illegal");
        QCOMPARE(after(".@ . .\n. .B .\n. . .", {{1, 1}}), "illegal");
        for (const char* behind : {"#", ".B", ".R1", ".=r", ".D1", ".<"})
            QCOMPARE(after(".@ .B " + QString(behind), {{1, 0}}), "illegal");
        QCOMPARE(after(".@ r .B .", {{2, 0}}), "illegal");
        QCOMPARE(after(".@ .B g", {{1, 0}}), ". .@ gB");
        QCOMPARE(after(".@r2 .B .", {{1, 0}, Direction::East}), "illegal");
        QCOMPARE(after(".@r2 .B .", {{1, 0}, Direction::West}), ".R1 .@r1 .B");
    }

    void everyStepOnOrOffAnArrowFollowsIt() {
        QCOMPARE(after(".@ .> .", {{2, 0}}), ". .> .@");
        QCOMPARE(after(". .> .@", {{1, 0}}), "illegal");
        QCOMPARE(after(". .>@ .", {{0, 0}}), "illegal");
        QCOMPARE(after(".@\n.>", {{0, 1}}), "illegal");
        QCOMPARE(after(". .@ . .> .R1 .", {{1, 0}}), ". .@ . .> . .R1");
    }

    void portalsAreOneStepApart() {
        QCOMPARE(after(".@ .O1 # .O1 .", {{3, 0}}), ". .O1 # .O1@ .");
        QCOMPARE(after(".@ .O1 # .O1 .", {{4, 0}}), "illegal");
        QCOMPARE(after(".@ .O1 # .O2 .", {{3, 0}}), "illegal");
        QCOMPARE(after(".@ . .O1 # .O1 .R2", {{0, 0}}), ".@ .R2 .O1 # .O1 .");
        QCOMPARE(after(".O1@\n#\n#\n#\n#\n.O1\n.", {{0, 6}}), ".O1\n#\n#\n#\n#\n.O1\n.@");
    }

    void theyGoThroughEveryFormatUnchanged() {
        Random random(3);
        for (int run = 0; run < 60; ++run) {
            Puzzle puzzle = randomPuzzle(random, 6);
            puzzle.goal = randomGoal(random, puzzle.board);
            puzzle.intent = {{"capture", "one-ways"}, {{1, 2}}, true};
            QVERIFY(parseBoardText(boardText(puzzle), "a") == puzzle);
            const tilemap::Map map = mapOfPuzzle(puzzle);
            QCOMPARE(lossesAt(map, "a.board"), QStringList());
            QVERIFY(puzzleOfMap(map, "a") == puzzle);
        }
    }

    void aPatternLayerStillSetsTheGoal() {
        tilemap::Map map = mapOfPuzzle(parseBoardText("goal: pattern\n.@ r", "a"));
        tilemap::Layer pattern;
        pattern.properties.setBoolean("pattern", true);
        pattern.cells.set({1, 0}, groundGid(map, {Colour::Green, false, 1}));
        map.addLayer(pattern);
        QCOMPARE(boardText(puzzleOfMap(map, "a")), "rules: standard\ngoal: pattern\npattern: 1,0=g\n.@ r\n");
    }

    void mistakesAreNamed() {
        const auto errorIn = [](const QString& text) {
            return errorOf([&] { parseBoardText(text, "a.board"); });
        };
        VERIFY_CONTAINS(errorIn(".@ .="), "\".=\" at (1, 0) is not a cell");
        VERIFY_CONTAINS(errorIn(".@ .BR1"), "is not a cell");
        VERIFY_CONTAINS(errorIn(".@ .O100"), "from 1 to 99");
        VERIFY_CONTAINS(errorIn("needs: gray-walk\n.@"), "line 1: \"gray-walk\" is not one of the switches");
        VERIFY_CONTAINS(errorIn("one-solution: maybe\n.@"), "yes, no");
        VERIFY_CONTAINS(errorIn(".@" + QString(" .B").repeated(mostDevices + 1)), "limit of 10000");
        const auto problemIn = [](const QString& text) {
            return puzzleProblems(parseBoardText("goal: none\n" + text, "a")).at(0);
        };
        VERIFY_CONTAINS(problemIn(".@ .O1").message, "leads nowhere");
        VERIFY_CONTAINS(problemIn(".@ .D1 ._2").message, "never opens");
        QCOMPARE(problemIn(".@ .O1 .O1 .O1").severity, Severity::Error);
        QCOMPARE(problemIn(".@ #B").severity, Severity::Error);
    }
};

TRICADE_TEST_SUITE(PiecesTest)

} // namespace tricade::test

#include "pieces_test.moc"
