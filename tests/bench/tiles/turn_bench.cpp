// Interloper's turns, played by a bot that picks any legal move.
#include "games/core/random.h"
#include "games/interloper/game.h"
#include "games/interloper/generator.h"
#include "tests/bench/bench.h"

#include <cmath>

namespace tricade::bench {
namespace {

using namespace interloper;

void playTurns(benchmark::State& state, const Rules& rules) {
    Random random(1);
    const auto newGame = [&] {
        return Game(generateBoard(rules.generation, random.next()), {GoalKind::None}, rules);
    };
    Game game = newGame();
    for ([[maybe_unused]] auto run : state) {
        if (game.choices().empty() || game.turns() == 200) {
            state.PauseTiming();
            game = newGame();
            state.ResumeTiming();
        }
        game.play({game.choices()[random.below(static_cast<int>(game.choices().size()))].cell});
    }
}

void standardTurn(benchmark::State& state) {
    playTurns(state, {});
}

/// As crowded as the standard board, but with every row active.
void turnWithMobs(benchmark::State& state) {
    const int mobs = static_cast<int>(state.range(0));
    const int side = static_cast<int>(std::sqrt(16.0 * mobs));
    playTurns(state, {.generation = {.width = side, .height = side, .mobs = mobs}, .activeRows = side});
}

BENCHMARK(standardTurn)->Unit(benchmark::kMicrosecond);
BENCHMARK(turnWithMobs)->Arg(1000)->Arg(10000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tricade::bench
