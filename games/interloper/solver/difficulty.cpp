#include "games/interloper/solver/difficulty.h"

#include "games/interloper/solver/heuristic.h"

#include <cmath>
#include <numeric>

namespace tricade::interloper {

double chanceOfMove(const Game& game, const Move& move) {
    constexpr double blindShare = 0.1;
    /// Each step nearer to the goal makes a move this many times as tempting.
    constexpr double lureOfStep = 16;
    const Heuristic heuristic(game);
    const std::vector<Move> moves = game.legalMoves();
    std::vector<double> steps;
    for (const Move& each : moves) {
        constexpr double farOff = 1e9;
        Game next = game;
        next.play(each);
        steps.push_back(next.outcome() == Outcome::Playing
                            ? heuristic.estimate(next.board(), next.player()) / double{Heuristic::stepWorth}
                        : next.outcome() == Outcome::Won ? -farOff
                                                         : farOff);
    }
    const auto lure = [nearest = std::ranges::min(steps)](double away) {
        return std::pow(lureOfStep, nearest - away);
    };
    const double total = std::transform_reduce(steps.begin(), steps.end(), 0.0, std::plus(), lure);
    return (1 - blindShare) * lure(steps[std::ranges::find(moves, move) - moves.begin()]) / total +
           blindShare / double(moves.size());
}

std::optional<double> difficultyOf(const Game& start, const ShortestWins& wins,
                                   const std::function<bool()>& keepGoing) {
    constexpr std::size_t mostSampled = 16;
    constexpr double bitsForPoint = 5;
    // From both ends of the list and between, since those side by side differ only in their last moves.
    const std::size_t samples = std::min(wins.listed.size(), mostSampled);
    double total = 0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        Game game = start;
        double chance = 1;
        for (const Move& move : wins.listed[(2 * sample + 1) * wins.listed.size() / (2 * samples)]) {
            if (!keepGoing())
                return std::nullopt;
            chance *= chanceOfMove(game, move);
            game.play(move);
        }
        total += chance;
    }
    const double chanceOfPar = total / double(samples) * double(wins.count);
    return std::clamp(1 - std::log2(chanceOfPar) / bitsForPoint, 1.0, double{hardestDifficulty});
}

} // namespace tricade::interloper
