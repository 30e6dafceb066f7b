#include "games/core/files.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/solver/mistake.h"
#include "games/interloper/solver/successors.h"
#include "games/interloper/solver/trial.h"
#include "tests/interloper/random_rules.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QThreadPool>

namespace tricade::test {

using namespace interloper;

class SolverTest : public QObject {
    Q_OBJECT

    /// Tries every sequence of moves, and remembers nothing.
    static bool canWinWithin(const Game& game, int turns) {
        return turns > 0 && std::ranges::any_of(game.legalMoves(), [&](const Move& move) {
                   Game next = game;
                   next.play(move);
                   return next.outcome() == Outcome::Won || canWinWithin(next, turns - 1);
               });
    }

    static Game gameOf(const QString& text) { return startGame(parseBoardText(text, "test")); }

private slots:
    void agreesWithExhaustiveSearchAndWinsWhenSimulated() {
        const QTemporaryDir dir;
        std::array<int, 5> byLength{};
        for (std::uint64_t seed = 1; seed <= 500; ++seed) {
            Random random(seed);
            Puzzle puzzle = randomPuzzle(random, 5);
            if (seed % 2 == 0)
                puzzle.mix = {};
            puzzle.goal = randomGoal(random, puzzle.board);
            Game game = startGame(puzzle);
            if (game.legalMoves().size() > 12)
                continue;
            int shortest = 0;
            for (int turns = 1; turns <= *puzzle.goal.turnLimit && shortest == 0; ++turns)
                shortest = canWinWithin(game, turns) ? turns : 0;
            ++byLength[shortest];
            const QByteArray text = boardText(puzzle).toUtf8();
            const Solution solution = solve(game);
            QVERIFY2(solution.verdict == (shortest > 0 ? Verdict::Solved : Verdict::Impossible), text);
            QVERIFY2(std::ssize(solution.moves) == shortest && solution.isShortest == (shortest > 0), text);
            if (shortest == 0)
                continue;
            writeFile(dir.filePath("a.board"), text);
            const Replay replay = recordReplay({dir.filePath("a.board")}, puzzle, solution.moves, game);
            QCOMPARE(simulate(replay).result["outcome"].toString(), "won");
        }
        qInfo("Impossible: %d; won in 1 to 4 turns: %d, %d, %d, %d", byLength[0], byLength[1], byLength[2],
              byLength[3], byLength[4]);
        QVERIFY(std::ranges::min(byLength) > 0);
    }

    void theSearchsOwnTurnGivesTheBoardsOfTheRules() {
        int compared = 0;
        for (std::uint64_t seed = 1; seed <= 1500; ++seed) {
            Random random(seed);
            // Up to 144 cells, so that some boards are too large for the bits.
            Puzzle puzzle = randomPuzzle(random, 12);
            puzzle.goal.kind = GoalKind::None;
            const Game start = startGame(puzzle);
            const QByteArray story = boardText(puzzle).toUtf8();
            Successors successors(start);
            std::string code(successors.startCode());
            for (Game game = start; !game.choices().empty() && game.turns() < 8;) {
                const std::vector<Move> moves = game.legalMoves();
                const Game& entered = successors.enter(code, game.turns());
                QVERIFY2(entered.legalMoves() == moves, story);
                Game next = game;
                for (int tried = 0; tried < 6; ++tried, ++compared) {
                    const Move move = moves[random.below(static_cast<int>(moves.size()))];
                    next = game;
                    next.play(move);
                    successors.play(*entered.choiceAt(move.to), move.aim);
                    QVERIFY2(boardRows(successors.board()) == boardRows(next.board()), story);
                }
                code = successors.code();
                game = next;
            }
        }
        QVERIFY(compared > 40'000);
    }

    void theMoveThatLostTheGameIsFound() {
        // The arrow is passed on the third move, and the flag is behind it.
        const Game start = gameOf("goal: cell\nflags: 0,0\n. .@ . .> . .");
        const std::vector<Move> moves{{{2, 0}}, {{2, 0}}, {{4, 0}}, {{5, 0}}, {{4, 0}}};
        const auto mistake = findMistake(start, moves, Verdict::Impossible, [] { return SearchLimits(); });
        QVERIFY(mistake && mistake->isProved && mistake->move == moves[2]);
        QCOMPARE(mistake->movesBefore, 2);
        const Game hopeless = gameOf("goal: cell\nflags: 0,0\n. # .@ . . .");
        QVERIFY(!findMistake(hopeless, moves, Verdict::Impossible, [] { return SearchLimits(); }));
    }

    void saysWhyThereIsNoWin() {
        VERIFY_CONTAINS(solve(gameOf(".@ r\n# #\n. .")).reason, "Walls");
        VERIFY_CONTAINS(solve(gameOf("goal: none\n.@ .")).reason, "no goal");
        // Gray can neither pass the mob nor be rid of it, and there are few positions, so no limit is needed.
        QCOMPARE(solve(gameOf("rules: standard, capture=off\n.@ .\n# .R1\n# .")).verdict,
                 Verdict::Impossible);
        QCOMPARE(solve(gameOf("rules: 7a6b4b5\n.@\n#\n.")).moves.size(), 1U);
    }

    void staysWithinItsMemory() {
        constexpr std::size_t cap = 1 << 20;
        const Solution solution = solve(Game(generateBoard({}, 4), {GoalKind::Clear}, {}), {.memory = cap});
        QCOMPARE(solution.verdict, Verdict::Unknown);
        VERIFY_CONTAINS(solution.reason, "1 MiB");
        QVERIFY(solution.peakBytes > cap / 4 && solution.peakBytes <= cap);
    }

    void stoppedEarlyItClaimsOnlyWhatItKnows() {
        Game game(generateBoard({}, 4), {}, {});
        QCOMPARE(solve(game, {.keepGoing = [] { return false; }}).verdict, Verdict::Unknown);
        bool hasWin = false;
        const Solution solution = solve(
            game, {.keepGoing = [&] { return !hasWin; }, .onWin = [&](const Solution&) { hasWin = true; }});
        QVERIFY(solution.verdict == Verdict::Solved && !solution.isShortest);
        for (const Move& move : solution.moves)
            QVERIFY(game.play(move));
        QCOMPARE(game.player().cell.y(), 150);
    }

    void aTallyAddsUp() {
        // Staying loses and the only other move wins.
        const auto coinToss = [](std::uint64_t) { return gameOf("turn-limit: 1\n.@\nr3"); };
        const Tally random = playGames(coinToss, BotKind::Random, 400);
        QVERIFY(random.wins > 160 && random.wins < 240);
        QVERIFY(random.deaths == std::vector<QPoint>(400 - random.wins, {0, 0}));
        QCOMPARE(random.lengths[1], 400);
        QCOMPARE(random.medianLength(), 1);
        QCOMPARE(random.energyGained[1], 3 * random.wins);
        QCOMPARE(playGames(coinToss, BotKind::Careful, 50).wins, 50);
    }

    void theCarefulBotDoesBetterOnAnyNumberOfCores() {
        const auto newGame = [](std::uint64_t number) {
            return Game(generateBoard({.height = 30, .mobs = 30}, number), {}, {});
        };
        const Tally careful = playGames(newGame, BotKind::Careful, 60);
        QVERIFY(careful.wins > playGames(newGame, BotKind::Random, 60).wins + 20);
        QThreadPool::globalInstance()->setMaxThreadCount(5);
        QVERIFY(playGames(newGame, BotKind::Careful, 60) == careful);
    }
};

TRICADE_TEST_SUITE(SolverTest)

} // namespace tricade::test

#include "solver_test.moc"
