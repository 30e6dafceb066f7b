#include "games/interloper/game.h"

#include "games/core/tr.h"
#include "games/interloper/capture.h"
#include "games/interloper/mob_moves.h"

namespace tricade::interloper {

Game::Game(Board board, Goal goal, const Rules& rules)
    : m_board(std::move(board)), m_goal(std::move(goal)), m_rules(rules),
      m_choices(destinations(m_board, rules)) {
    if (m_choices.empty() && rules.stuckIsDead)
        m_defeat = Defeat::Stuck;
}

const Destination* Game::choiceAt(QPoint cell) const {
    const auto found = std::ranges::find(m_choices, cell, &Destination::cell);
    return found == m_choices.end() ? nullptr : &*found;
}

std::optional<QString> Game::objectionTo(const Move& move) const {
    if (outcome() != Outcome::Playing)
        return Tr::tr("the game is already over");
    const Destination* destination = choiceAt(move.to);
    if (!destination)
        return Tr::tr("the player cannot go from %1 to %2").arg(cellText(player().cell), cellText(move.to));
    if (move.aim && !destination->aims.isEmpty() && !destination->aims.contains(*move.aim))
        return Tr::tr("no shot can go %1 from %2").arg(nameOf(directionNames, *move.aim), cellText(move.to));
    return std::nullopt;
}

bool Game::play(const Move& move, TurnReport* report) {
    if (objectionTo(move))
        return false;
    const Destination& destination = *choiceAt(move.to);
    if (report)
        *report = {pathTo(m_board, m_rules, move.to), destination.exchange};
    const std::optional<Shot> shot = movePlayer(m_board, destination, move.aim);
    moveMobs(m_board, m_rules, report ? &report->mobMoves : nullptr);
    std::vector<Mob> captured = captureGroups(m_board, m_rules);
    if (report) {
        report->shot = shot;
        report->captured = std::move(captured);
    }
    ++m_turns;
    judge();
    return true;
}

void Game::judge() {
    m_choices = destinations(m_board, m_rules);
    if (m_goal.isMet(m_board))
        m_won = true;
    else if (player().isGray() && m_choices.size() == 1)
        m_defeat = Defeat::Surrounded;
    else if (m_choices.empty() && m_rules.stuckIsDead)
        m_defeat = Defeat::Stuck;
    else if (m_goal.turnLimit && m_turns >= *m_goal.turnLimit)
        m_defeat = Defeat::OutOfTurns;
    if (outcome() != Outcome::Playing)
        m_choices.clear();
}

} // namespace tricade::interloper
