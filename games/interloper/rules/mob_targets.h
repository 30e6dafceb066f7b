#pragma once

#include "games/interloper/content/board.h"
#include "games/interloper/rules/rules.h"

#include <climits>
#include <span>

namespace tricade::interloper {

/// Whether a mob of that colour chases the player on sight.
constexpr bool hunts(Colour mob, const Player& player, const Rules& rules) {
    return player.colour == Colour::None ? rules.huntsGray : player.colour != mob;
}

/// What a mob makes for, of all that it sees. One serves each mob in turn.
class MobTargets {
public:
    explicit MobTargets(const Rules& rules) : m_rules(rules) {}

    /// Forgets the last mob's. The player has just come from `origin`.
    void lookAtPlayers(const Mob& mob, const Board& board, QPoint origin) {
        m_cells.clear();
        m_rank = INT_MAX;
        seePlayer(mob, *board.player, m_rules.huntsOldPlace ? origin : board.player->cell);
        if (board.rival)
            seePlayer(mob, *board.rival, board.rival->cell);
    }

    void seeLargerMob(const Mob& mob, QPoint cell, Colour colour) {
        consider(colour == mob.colour ? Interest::LargerFriend : Interest::LargerEnemy, cell,
                 distance(mob.cell, cell) == 1);
    }

    std::span<const QPoint> cells() const { return m_cells; }
    bool shouldStayPut() const {
        return m_cells.empty() ? !m_rules.mobsWander : m_rules.mobsWaitBesideTarget && m_isBesideOne;
    }

private:
    /// Best first.
    enum class Interest { HostilePlayer, LargerEnemy, LargerFriendlyPlayer, LargerFriend };

    /// Keeps only the targets of the best rank so far.
    void consider(Interest interest, QPoint target, bool isBeside) {
        const int rank = m_rules.targeting == Targeting::Pooled ? static_cast<int>(interest) / 2
                                                                : static_cast<int>(interest);
        if (rank < m_rank) {
            m_rank = rank;
            m_cells.clear();
            m_isBesideOne = false;
        }
        if (rank == m_rank) {
            m_cells.push_back(target);
            m_isBesideOne = m_isBesideOne || isBeside;
        }
    }

    void seePlayer(const Mob& mob, const Player& player, QPoint seenAt) {
        if (distance(mob.cell, seenAt) > m_rules.sightOfMob(mob.size))
            return;
        const bool isBeside = distance(mob.cell, player.cell) == 1;
        if (hunts(mob.colour, player, m_rules))
            consider(Interest::HostilePlayer, seenAt, isBeside);
        else if (m_rules.targeting != Targeting::PlayerOnly && player.held > mob.size)
            consider(Interest::LargerFriendlyPlayer, seenAt, isBeside);
    }

    const Rules& m_rules;
    Scratch<QPoint> m_cells;
    int m_rank = INT_MAX;
    bool m_isBesideOne = false;
};

} // namespace tricade::interloper
