#include "games/interloper/solver/bots.h"

#include <climits>

namespace tricade::interloper {
namespace {

constexpr int cellsTried = 5;
constexpr int fatalRisk = INT_MAX / 2;

} // namespace

Move Bot::choose(const Game& game) {
    if (m_kind == BotKind::Careful)
        return chooseCarefully(game);
    const Destination& choice = game.choices()[m_random.below(static_cast<int>(game.choices().size()))];
    return {choice.cell, choice.aims.isEmpty()
                             ? std::nullopt
                             : std::optional(choice.aims[m_random.below(choice.aims.size())])};
}

/// With some noise, so that games on one map differ.
int Bot::weariness(const Game& game, QPoint cell) {
    return 2 * Heuristic::stepWorth * m_visits[game.board().indexOf(cell)] +
           m_random.below(Heuristic::stepWorth);
}

int Bot::riskOf(const Game& game, const Move& move) {
    m_trial = game;
    m_trial.play(move);
    if (m_trial.outcome() == Outcome::Won)
        return INT_MIN;
    const int room = static_cast<int>(m_trial.choices().size());
    if (room == 0)
        return fatalRisk;
    return m_heuristic.estimate(m_trial.board(), m_trial.player()) + 12 * Heuristic::stepWorth / room +
           weariness(game, move.to);
}

Move Bot::chooseForBoth(const Game& game, const Game& twin) {
    const bool shareACell = std::ranges::any_of(
        game.choices(), [&](const Destination& choice) { return twin.choiceAt(choice.cell) != nullptr; });
    return chooseCarefully(game, shareACell ? &twin : nullptr);
}

Move Bot::chooseCarefully(const Game& game, const Game* twin) {
    std::vector<std::pair<int, const Destination*>> cells;
    for (const Destination& choice : game.choices()) {
        if (twin && !twin->choiceAt(choice.cell))
            continue;
        Player there = game.player();
        there.cell = choice.cell;
        const int pickUp = choice.exchange == Exchange::PickUp && there.held < 2 ? Heuristic::stepWorth : 0;
        cells.emplace_back(m_heuristic.estimate(game.board(), there) - pickUp + weariness(game, choice.cell),
                           &choice);
    }
    std::ranges::sort(cells);
    // Where the goal is a place, the aim matters only if the usual one is fatal.
    const bool isTravelling = game.goal().kind == GoalKind::Bottom || game.goal().kind == GoalKind::Cell;
    Move best{cells.front().second->cell};
    int least = INT_MAX;
    for (int tried = 0; tried < std::ssize(cells) && (tried < cellsTried || least >= fatalRisk); ++tried) {
        const Destination& choice = *cells[tried].second;
        const auto consider = [&](std::optional<Direction> aim) {
            if (twin && twin->objectionTo({choice.cell, aim}))
                return fatalRisk;
            const int risk = riskOf(game, {choice.cell, aim});
            if (risk < least)
                best = {choice.cell, aim};
            least = std::min(least, risk);
            return risk;
        };
        if (consider(choice.defaultAim()) < fatalRisk && isTravelling)
            continue;
        for (const Direction aim : choice.aims) {
            if (aim != choice.defaultAim())
                consider(aim);
        }
    }
    ++m_visits[game.board().indexOf(best.to)];
    return best;
}

} // namespace tricade::interloper
