// Interloper's turns and bots. Times are the processor's unless a name says otherwise.
#include "games/interloper/content/generator.h"
#include "games/interloper/solver/trial.h"

#include <benchmark/benchmark.h>

#include <cmath>
#include <ctime>

namespace tricade::bench {
namespace {

using namespace interloper;

template <class Work>
double processorSecondsOf(Work work) {
    const std::clock_t start = std::clock();
    work();
    return double(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Games of random moves, one after another.
class RandomPlay {
public:
    RandomPlay(const Rules& rules, int longestGame) : m_rules(rules), m_longestGame(longestGame) {}

    void playGame() {
        Game game(generateBoard(m_rules.generation, m_random.next()), {GoalKind::None}, m_rules);
        m_seconds += processorSecondsOf([&] {
            while (!game.choices().empty() && game.turns() < m_longestGame)
                game.play({game.choices()[m_random.below(static_cast<int>(game.choices().size()))].cell});
        });
        m_turns += game.turns();
    }
    double secondsForTurn() const { return m_seconds / m_turns; }

private:
    Rules m_rules;
    int m_longestGame;
    Random m_random;
    double m_seconds = 0;
    int m_turns = 0;
};

void standardTurn(benchmark::State& state) {
    RandomPlay play({}, longestBotGame);
    for ([[maybe_unused]] auto run : state)
        play.playGame();
    state.counters["us_a_turn"] = play.secondsForTurn() * 1e6;
}

/// As crowded as the standard board, with every mob awake. Games are short, so that few mobs have been
/// captured.
void tenTimesTheMobs(benchmark::State& state) {
    const auto crowd = [](int mobs) {
        const int side = static_cast<int>(std::lround(std::sqrt(16.0 * mobs)));
        return RandomPlay({.generation = {.width = side, .height = side, .mobs = mobs},
                           .farMobsSleep = false,
                           .death = false},
                          10);
    };
    RandomPlay few = crowd(1000);
    RandomPlay many = crowd(10'000);
    for ([[maybe_unused]] auto run : state) {
        for (int game = 0; game < 10; ++game)
            few.playGame();
        many.playGame();
    }
    state.counters["ms_1000"] = few.secondsForTurn() * 1e3;
    state.counters["ms_10000"] = many.secondsForTurn() * 1e3;
    state.counters["ratio"] = many.secondsForTurn() / few.secondsForTurn();
}

void thousandGames(benchmark::State& state, BotKind bot) {
    const auto newGame = [](std::uint64_t number) { return Game(generateBoard({}, number), {}, {}); };
    for ([[maybe_unused]] auto run : state) {
        const Tally tally = playGames(newGame, bot, 1000);
        state.counters["wins"] = tally.wins;
        state.counters["median_turns"] = tally.medianLength();
    }
}

BENCHMARK(standardTurn)->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(tenTimesTheMobs)->Iterations(12)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(thousandGames, random, BotKind::Random)
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(thousandGames, careful, BotKind::Careful)
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
