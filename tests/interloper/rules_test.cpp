#include "games/core/random.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/generator.h"
#include "tests/support/suite.h"

#include <QSet>

namespace tricade::test {

using namespace interloper;

/// Small boards whose results follow from the rules by hand.
class RulesTest : public QObject {
    Q_OBJECT

    static Game gameOf(const QString& text) { return startGame(parseBoardText(text, "test")); }

    static QString after(const QString& text, const Move& move) {
        Game game = gameOf("goal: none\n" + text);
        return game.play(move) ? boardRows(game.board()) : "illegal";
    }

    /// Red counts up and green down.
    static int energyOf(const Board& board) {
        const auto sign = [](Colour colour) { return colour == Colour::Red ? 1 : -1; };
        int total = sign(board.player->colour) * board.player->held;
        for (const interloper::Tile& tile : board.tiles)
            total += sign(tile.colour) * tile.worth;
        for (const Mob& mob : board.mobs)
            total += sign(mob.colour) * mob.size;
        return total;
    }

private slots:
    void grayWalksTwoAndStopsOnColourAndAtWalls() {
        QCOMPARE(after(".@ . . .", {{2, 0}}), ". . .@ .");
        QCOMPARE(after(".@ . . .", {{3, 0}}), "illegal");
        QCOMPARE(after(".@ r . .", {{2, 0}}), "illegal");
        QCOMPARE(after(".@ # . .", {{2, 0}}), "illegal");
    }

    void aLoadShortensTheWalk() {
        QVERIFY(gameOf(".@r1 . . . . .").choiceAt({4, 0}));
        QVERIFY(!gameOf(".@r1 . . . . .").choiceAt({5, 0}));
        QCOMPARE(gameOf(".@r3 . . . . .").choices().size(), 3U);
        QCOMPARE(gameOf(".@r9 . . . . .").choices().size(), 1U);
    }

    void aPickUpFiresAsMuchOfTheOtherColour() {
        QCOMPARE(after(".@ r3 . .", {{1, 0}, Direction::East}), ". .@r3 .G3 .");
        QCOMPARE(after(".@ r3 .R1 .", {{1, 0}, Direction::East}), ". .@r3 .G2 .");
        QCOMPARE(after(".@ r3 .R3 .", {{1, 0}, Direction::East}), ". .@r3 . .");
        QCOMPARE(after(".@ r3 # .", {{1, 0}, Direction::East}), "illegal");
    }

    void standardCaptureConservesEnergyAndThePrototypeDidNot() {
        QCOMPARE(after(".R2 . .@ .", {{1, 0}}), "r2 .@ . .");
        QCOMPARE(after("rules: 74ac27e\n.R2 . .@ .", {{1, 0}}), "r3 .@ . .");
        QCOMPARE(after("r4R2 . .@ .", {{1, 0}}), "r6 .@ . .");
    }

    void aColouredPlayerWithNoMoveIsDeadOnlyUnderStandard() {
        QCOMPARE(gameOf("g .@r1 g\n# # #").outcome(), Outcome::Lost);
        const Game stuck = gameOf("rules: 74ac27e\ng .@r1 g\n# # #");
        QCOMPARE(stuck.outcome(), Outcome::Playing);
        QVERIFY(stuck.choices().empty());
    }

    void grayAndBoxedInIsDead() {
        Game game = gameOf("goal: none\n.@ . .R1");
        QVERIFY(game.play({{0, 0}}));
        QCOMPARE(boardRows(game.board()), ".@ .R1 .");
        QCOMPARE(game.defeat(), Defeat::Surrounded);
        QVERIFY(!game.play({{0, 0}}));
    }

    void onlyMobsWithinEightRowsMove() {
        const QString rows = ". .@\n" + QString("# #\n").repeated(7);
        QVERIFY(after(rows + ". .R1\n# #\n. .R1", {{1, 0}}).endsWith(".R1 .\n# #\n. .R1"));
        QVERIFY(after(rows + "# #\n. .R1", {{1, 0}}).endsWith(". .R1"));
    }

    void sizesOfAnyMagnitudeCompare() {
        // Each sees the other. Only the smaller has a target, which it is beside; the larger drifts off.
        for (const int size : {1, 126, 127, 128, 9000}) {
            const QString rules = "rules: standard, hunts-gray=off\n";
            QCOMPARE(after(rules + QString(".@ # . .R%1 .G%2 .").arg(size).arg(size + 1), {{0, 0}}),
                     QString(".@ # . .R%1 . .G%2").arg(size).arg(size + 1));
        }
    }

    void eachGoalWins() {
        const auto outcome = [](const char* rows, const Goal& goal, const Move& move) {
            Game game(parseBoardText(rows, "test").board, goal, {});
            game.play(move);
            return game.outcome();
        };
        QCOMPARE(outcome(".@\n.\n.", {}, {{0, 2}}), Outcome::Won);
        QCOMPARE(outcome(".@\n.\n.", {}, {{0, 1}}), Outcome::Playing);
        QCOMPARE(outcome(".@\n.\n.", {.turnLimit = 1}, {{0, 1}}), Outcome::Lost);
        QCOMPARE(outcome(".@\n.\n.", {.turnLimit = 1}, {{0, 2}}), Outcome::Won);
        QCOMPARE(outcome(".@\n.\n.", {GoalKind::None}, {{0, 2}}), Outcome::Playing);
        QCOMPARE(outcome(".@ . .", {GoalKind::Cell, {{1, 0}}}, {{1, 0}}), Outcome::Won);
        QCOMPARE(outcome(".@ . .", {GoalKind::Cell, {{1, 0}}}, {{2, 0}}), Outcome::Playing);
        QCOMPARE(outcome(".R2 . .@ .", {GoalKind::Clear}, {{1, 0}}), Outcome::Won);
        QCOMPARE(outcome(".R2 . .@ .", {GoalKind::Pattern, {}, {{{0, 0}, Colour::Red}}}, {{1, 0}}),
                 Outcome::Won);
        QCOMPARE(outcome(".R2 . .@ .", {GoalKind::Pattern, {}, {{{0, 0}, Colour::Green}}}, {{1, 0}}),
                 Outcome::Playing);
    }

    void racersTakeTurnsAndBlockEachOther() {
        Puzzle puzzle = parseBoardText(".@ . . . .\n. . . . .\n. . . . .\n. . . . .", "test");
        QVERIFY(addRival(puzzle));
        QCOMPARE(puzzle.board.rival->cell, QPoint(4, 0));
        Game game = startGame(puzzle);
        QVERIFY(game.play({{2, 0}}));
        QCOMPARE(game.player().seat, 1);
        QVERIFY(!game.choiceAt({2, 0}) && game.choiceAt({3, 0}));
        QVERIFY(game.play({{4, 2}}) && game.play({{2, 2}}) && !game.winner() && game.play({{4, 3}}));
        QCOMPARE(game.winner(), 1);
    }

    void aMobWaitsForTheNearerRacerWhoLosesIfBoxedIn() {
        Puzzle puzzle = parseBoardText("second-start: 5,0\n.@ . . .R1 . .\n# # # # # #", "test");
        addRival(puzzle);
        Game game = startGame(puzzle);
        game.play({{0, 0}});
        QCOMPARE(game.board().mobs[0].cell, QPoint(3, 0));
        game.play({{5, 0}});
        QCOMPARE(game.board().mobs[0].cell, QPoint(4, 0));
        game.play({{0, 0}});
        QCOMPARE(game.winner(), 0);
    }

    void starsFollowPar() {
        QCOMPARE((std::array{starsFor(3, 4), starsFor(4, 4), starsFor(6, 4), starsFor(7, 4), starsFor(15, 10),
                             starsFor(16, 10)}),
                 (std::array{3, 3, 2, 1, 2, 1}));
    }

    void aGeneratedBoardIsAsDescribed() {
        const Board board = generateBoard({}, 5);
        QCOMPARE(board.size, QSize(16, 151));
        QVERIFY((*board.player == Player{{2, 2}} && board.at({2, 2}) == interloper::Tile()));
        QCOMPARE(board.mobs.size(), 150U);
        QSet<int> sizes;
        for (const Mob& mob : board.mobs) {
            QVERIFY(mob.cell.x() != 2 && mob.cell.y() != 2 && board.at(mob.cell).admits(mob.colour));
            sizes << mob.size;
        }
        QCOMPARE(sizes, QSet({1, 2, 3, 4}));
        // A fifth of 2,416 is 483, give or take 20.
        for (const Colour colour : {Colour::Red, Colour::Green})
            QVERIFY(std::abs(std::ranges::count(board.tiles, colour, &interloper::Tile::colour) - 483) < 80);
        QVERIFY(board == generateBoard({}, 5) && board != generateBoard({}, 6));
    }

    void randomPlayKeepsEnergyAndNeverSharesACell() {
        int turns = 0;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Random random(seed);
            Game game(generateBoard({}, seed), {}, {});
            for (; !game.choices().empty() && game.turns() < 100; ++turns) {
                const Destination choice = game.choices()[random.below(int(game.choices().size()))];
                const interloper::Tile tile = game.board().at(choice.cell);
                // Only a pick-up makes energy: as much of the other colour.
                const int made =
                    choice.defaultAim() ? (tile.colour == Colour::Red ? -tile.worth : tile.worth) : 0;
                const int expected = energyOf(game.board()) + made;
                QVERIFY(game.play({choice.cell}));
                QCOMPARE(energyOf(game.board()), expected);
                QSet<QPoint> taken{game.player().cell};
                for (const Mob& mob : game.board().mobs)
                    taken << mob.cell;
                QCOMPARE(taken.size(), std::ssize(game.board().mobs) + 1);
            }
        }
        QVERIFY(turns > 400);
    }
};

TRICADE_TEST_SUITE(RulesTest)

} // namespace tricade::test

#include "rules_test.moc"
