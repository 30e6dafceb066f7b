#include "games/interloper/rules/game.h"

#include "games/core/tr.h"
#include "games/interloper/rules/capture.h"
#include "games/interloper/rules/mob_moves.h"

namespace tricade::interloper {
namespace {

QString blockedShotText(Direction aim) {
    switch (aim) {
    case Direction::North: return Tr::tr("no shot can go north from %1");
    case Direction::East: return Tr::tr("no shot can go east from %1");
    case Direction::South: return Tr::tr("no shot can go south from %1");
    case Direction::West: break;
    }
    return Tr::tr("no shot can go west from %1");
}

} // namespace

Game::Game(Board board, Goal goal, const Rules& rules)
    : m_board(std::move(board)), m_goal(std::move(goal)), m_rules(rules) {
    judge();
}

std::optional<int> Game::winner() const {
    if (!isRace() || outcome() == Outcome::Playing || m_defeat == Defeat::OutOfTurns)
        return std::nullopt;
    return m_won ? player().seat : m_board.rival->seat;
}

std::vector<Move> Game::legalMoves() const {
    std::vector<Move> moves;
    forEachMove([&](const Destination& choice, std::optional<Direction> aim) {
        moves.push_back({choice.cell, aim});
        return true;
    });
    return moves;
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
        return blockedShotText(*move.aim).arg(cellText(move.to));
    return std::nullopt;
}

bool Game::play(const Move& move, TurnReport* report) {
    if (objectionTo(move))
        return false;
    const QPoint origin = player().cell;
    movePlayer(m_board, m_rules, *choiceAt(move.to), move.aim, report);
    moveMobs(m_board, m_rules, origin, report ? &report->mobMoves : nullptr);
    if (m_rules.contactCancels)
        cancelByContact(m_board, m_rules, report);
    if (m_rules.capture)
        captureGroups(m_board, m_rules, report);
    ++m_turns;
    m_won = m_goal.isMet(m_board);
    if (isRace() && !m_won)
        std::swap(m_board.player, m_board.rival);
    judge();
    return true;
}

void Game::setRules(const Rules& rules) {
    m_rules = rules;
    judge();
}

void Game::setPosition(const Board& board, int turns) {
    m_board = board;
    m_turns = turns;
    m_won = false;
    judge();
}

void Game::judge() {
    m_defeat.reset();
    m_choices.clear();
    if (m_won)
        return;
    findDestinations(m_board, m_rules, m_choices);
    if (m_rules.death && m_turns > 0 && player().isGray() && m_choices.size() == 1)
        m_defeat = Defeat::Surrounded;
    else if (m_choices.empty() && (m_rules.stuckIsDead || isRace()))
        m_defeat = Defeat::Stuck;
    else if (m_goal.turnLimit && m_turns >= *m_goal.turnLimit * (isRace() ? 2 : 1))
        m_defeat = Defeat::OutOfTurns;
    if (m_defeat)
        m_choices.clear();
}

} // namespace tricade::interloper
