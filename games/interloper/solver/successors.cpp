#include "games/interloper/solver/successors.h"

#include "games/interloper/rules/capture.h"
#include "games/interloper/rules/mob_moves.h"

namespace tricade::interloper {

Successors::Successors(const Game& start)
    : m_start(start), m_code(start.board()), m_parent(start), m_judged(start) {
    if (Bitboard<1>::fits(start.board().size))
        m_tiny.emplace(start.board(), start.rules());
    else if (Bitboard<2>::fits(start.board().size))
        m_small.emplace(start.board(), start.rules());
}

const Game& Successors::enter(std::string_view code, int turns) {
    m_code.unpack(code, m_child);
    m_tilesDiffer = false;
    m_parent.setPosition(m_child, m_start.turns() + turns);
    if (isSmall() && !m_parent.choices().empty())
        m_tiny ? m_tiny->readTiles(m_child) : m_small->readTiles(m_child);
    return m_parent;
}

bool Successors::play(const Destination& destination, std::optional<Direction> aim) {
    const Board& parent = m_parent.board();
    const Rules& rules = m_start.rules();
    if (m_tilesDiffer)
        m_child.tiles = parent.tiles;
    m_child.player = parent.player;
    m_child.mobs = parent.mobs;
    if (!parent.blocks.empty())
        m_child.blocks = parent.blocks;

    movePlayer(m_child, rules, destination, aim);
    m_tilesDiffer = destination.exchange == Exchange::PickUp || destination.exchange == Exchange::Lay;
    const QPoint origin = parent.player->cell;
    bool mayCapture = true;
    if (isSmall())
        mayCapture = m_tiny ? m_tiny->moveMobs(m_child, origin) : m_small->moveMobs(m_child, origin);
    else
        moveMobs(m_child, rules, origin);
    if (rules.contactCancels)
        cancelByContact(m_child, rules, nullptr);
    if (rules.capture && (mayCapture || rules.contactCancels)) {
        const std::size_t mobs = m_child.mobs.size();
        captureGroups(m_child, rules, nullptr);
        m_tilesDiffer = m_tilesDiffer || m_child.mobs.size() < mobs;
    }
    return m_start.goal().isMet(m_child);
}

bool Successors::isLost() {
    m_judged.setPosition(m_child, m_parent.turns() + 1);
    return m_judged.choices().empty();
}

} // namespace tricade::interloper
