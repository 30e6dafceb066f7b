#include "games/interloper/scene/move_chooser.h"

#include "games/interloper/rules/barriers.h"

#include <algorithm>
#include <climits>
#include <utility>

namespace tricade::interloper {
namespace {

int openDoorsIn(const Game& game) {
    const Barriers barriers(game.board(), game.rules());
    return static_cast<int>(std::ranges::count_if(game.board().devices, [&](const Device& device) {
        return device.kind == DeviceKind::Door && !barriers.shuts(device, Colour::None);
    }));
}

} // namespace

MoveChooser::MoveChooser(const Game& game) : m_game(&game), m_move{{-1, -1}}, m_mover(game.player()) {
    if (!game.choices().empty())
        select(game.choices().front().cell);
}

bool MoveChooser::select(QPoint cell) {
    const Destination* chosen = m_game->choiceAt(cell);
    if (chosen && std::exchange(m_move.to, cell) != cell)
        setAim(chosen->defaultAim());
    return chosen != nullptr;
}

bool MoveChooser::select(const Move& move) {
    if (m_game->objectionTo(move))
        return false;
    m_move.to = move.to;
    setAim(move.aim && !destination()->aims.isEmpty() ? move.aim : destination()->defaultAim());
    return true;
}

bool MoveChooser::step(Direction direction) {
    const QPoint way = stepOf(direction);
    const Destination* best = nullptr;
    int least = INT_MAX;
    for (const Destination& choice : m_game->choices()) {
        const QPoint offset = choice.cell - m_move.to;
        const int ahead = QPoint::dotProduct(offset, way);
        // Straight on if possible, but round a corner or over a gap if not.
        const int cost = ahead + 3 * (offset.manhattanLength() - ahead);
        if (ahead > 0 && cost < least) {
            best = &choice;
            least = cost;
        }
    }
    return best && select(best->cell);
}

bool MoveChooser::aimAt(QPoint cell) {
    const auto aims = destination() ? destination()->aims : Sides();
    const auto aim = std::ranges::find(aims, cell - m_move.to, stepOf);
    if (aim != aims.end())
        setAim(*aim);
    return aim != aims.end();
}

bool MoveChooser::turnAim() {
    if (!destination() || destination()->aims.size() < 2)
        return false;
    const auto& aims = destination()->aims;
    setAim(aims[(static_cast<int>(std::ranges::find(aims, *m_move.aim) - aims.begin()) + 1) % aims.size()]);
    return true;
}

bool MoveChooser::pick(QPoint cell, bool hovers) {
    if (isCellFixed && (cell == m_move.to || aimAt(cell)))
        return true;
    isCellFixed = select(cell);
    return isCellFixed && hovers && destination()->aims.size() < 2;
}

void MoveChooser::setAim(std::optional<Direction> aim) {
    m_move.aim = aim;
    Game trial = *m_game;
    trial.play(m_move, &m_preview);
    m_mover = trial.player().seat == m_mover.seat ? trial.player() : *trial.board().rival;
    m_doorsOpened = openDoorsIn(trial) - openDoorsIn(*m_game);
    // In a race it is the rival who would have lost.
    m_outcome = trial.winner() ? Outcome::Won : trial.outcome();
}

} // namespace tricade::interloper
