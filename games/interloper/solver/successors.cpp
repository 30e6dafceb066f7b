#include "games/interloper/solver/successors.h"

#include "games/interloper/rules/capture.h"
#include "games/interloper/rules/mob_moves.h"

namespace tricade::interloper {

Successors::Successors(const Game& start)
    : m_start(start), m_code(start.board()), m_parent(start), m_judged(start) {
    if (Bitboard::fits(start.board().size))
        m_bitboard.emplace(start.board(), start.rules());
}

const Game& Successors::enter(std::string_view code, int turns) {
    m_code.unpack(code, m_child);
    m_tilesDiffer = false;
    m_parent.setPosition(m_child, m_start.turns() + turns);
    if (m_bitboard && !m_parent.choices().empty())
        m_bitboard->readTiles(m_child);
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
    m_bitboard ? m_bitboard->moveMobs(m_child, parent.player->cell)
               : moveMobs(m_child, rules, parent.player->cell);
    if (rules.contactCancels)
        cancelByContact(m_child, rules, nullptr);
    if (rules.capture && (!m_bitboard || m_bitboard->hasSmotheredGroup(m_child))) {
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
