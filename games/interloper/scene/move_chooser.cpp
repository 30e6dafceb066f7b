#include "games/interloper/scene/move_chooser.h"

#include <algorithm>
#include <climits>
#include <utility>

namespace tricade::interloper {

MoveChooser::MoveChooser(const Game& game) : m_game(&game), m_move{{-1, -1}} {
    if (!game.choices().empty())
        select(game.choices().front().cell);
}

bool MoveChooser::select(QPoint cell) {
    const Destination* chosen = m_game->choiceAt(cell);
    if (chosen && std::exchange(m_move.to, cell) != cell) {
        m_preview = {pathTo(m_game->board(), m_game->rules(), cell), chosen->exchange};
        setAim(chosen->defaultAim);
    }
    return chosen != nullptr;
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
    const auto aims = destination() ? destination()->aims : decltype(Destination::aims)();
    const auto aim = std::ranges::find(aims, cell - m_move.to, stepOf);
    if (aim != aims.end())
        setAim(*aim);
    return aim != aims.end();
}

bool MoveChooser::turnAim() {
    if (!destination() || destination()->aims.size() < 2)
        return false;
    const auto& aims = destination()->aims;
    setAim(aims[(aims.indexOf(*m_move.aim) + 1) % aims.size()]);
    return true;
}

void MoveChooser::setAim(std::optional<Direction> aim) {
    m_move.aim = aim;
    Board trial = m_game->board();
    m_preview.shot = movePlayer(trial, *destination(), aim);
}

} // namespace tricade::interloper
