#include "games/interloper/solver/mistake.h"

namespace tricade::interloper {

std::optional<Mistake> findMistake(const Game& start, std::span<const Move> moves, Verdict atEnd,
                                   const std::function<SearchLimits()>& limitsOfOne) {
    // Whatever can be won could be won a turn earlier too, so the turn is found by halving.
    int winnable = -1;
    int lost = static_cast<int>(moves.size());
    bool isProved = atEnd == Verdict::Impossible;
    while (lost - winnable > 1) {
        const int middle = (winnable + lost + 1) / 2;
        Game game = start;
        for (const Move& move : moves.first(middle))
            game.play(move);
        if (const Verdict verdict = findAnyWin(game, limitsOfOne()).verdict; verdict == Verdict::Solved) {
            winnable = middle;
        } else {
            lost = middle;
            isProved = verdict == Verdict::Impossible;
        }
    }
    return winnable < 0 ? std::nullopt : std::optional(Mistake{winnable, moves[winnable], isProved});
}

} // namespace tricade::interloper
