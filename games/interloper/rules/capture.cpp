#include "games/interloper/rules/capture.h"

#include "games/interloper/rules/barriers.h"
#include "games/interloper/rules/walker.h"

#include <algorithm>
#include <utility>

namespace tricade::interloper {
namespace {

/// Collects the group of the mob `first`, unless it is `collected` already, and calls `onGap` for each cell
/// beside it that holds no mob.
template <class OnGap>
void collectGroup(const Board& board, const Occupancy& mobs, int first, std::vector<std::uint8_t>& collected,
                  std::vector<int>& group, OnGap onGap) {
    group.assign(std::exchange(collected[first], 1) == 0 ? 1 : 0, first);
    for (std::size_t member = 0; member < group.size(); ++member) {
        for (const Direction direction : directions) {
            const QPoint cell = board.mobs[group[member]].cell + stepOf(direction);
            const int other = mobs.indexAt(cell);
            if (other < 0)
                onGap(cell);
            else if (board.mobs[other].colour == board.mobs[first].colour &&
                     std::exchange(collected[other], 1) == 0)
                group.push_back(other);
        }
    }
}

/// Nearly all mobs have a liberty of their own, so that their groups need no look. The walker's grid tells
/// which: it is an eighth the size of the tiles, and stays in the cache.
void findSmotheredMobs(const Board& board, const Rules& rules, std::vector<int>& found) {
    Walker ground(board, rules);
    for (const Mob& mob : board.mobs)
        ground.setTaken(mob.cell, true);
    for (const Player* player : board.players())
        ground.setTaken(player->cell, true);
    for (int index = 0; index < std::ssize(board.mobs); ++index) {
        if (!ground.hasFreeSide(board.mobs[index].cell, board.mobs[index].colour))
            found.push_back(index);
    }
}

void removeSpentMobs(Board& board) {
    std::erase_if(board.mobs, [](const Mob& mob) { return mob.size == 0; });
}

/// Whether a group of that colour breathes through the cell, given that no mob is in it.
bool isLiberty(const Board& board, const Barriers& barriers, QPoint cell, Colour colour) {
    const auto smothers = [&](const std::optional<Player>& player) {
        return player && player->cell == cell && player->colour != colour;
    };
    return board.at(cell).admits(colour) && !smothers(board.player) && !smothers(board.rival) &&
           !barriers.shuts(cell, colour);
}

} // namespace

std::vector<Group> groupsOf(const Board& board, const Rules& rules) {
    const Barriers barriers(board, rules);
    const Occupancy mobs(board);
    std::vector<std::uint8_t> collected(board.mobs.size());
    std::vector<int> members;
    std::vector<Group> groups;
    for (int first = 0; first < std::ssize(board.mobs); ++first) {
        Group group{board.mobs[first].colour};
        std::vector<QPoint>& liberties = group.liberties;
        collectGroup(board, mobs, first, collected, members, [&](QPoint cell) {
            if (isLiberty(board, barriers, cell, group.colour))
                liberties.push_back(cell);
        });
        std::ranges::sort(liberties, {}, [&](QPoint cell) { return board.indexOf(cell); });
        liberties.erase(std::unique(liberties.begin(), liberties.end()), liberties.end());
        for (const int member : members)
            group.cells.push_back(board.mobs[member].cell);
        if (!members.empty())
            groups.push_back(std::move(group));
    }
    return groups;
}

void captureGroups(Board& board, const Rules& rules, TurnReport* report) {
    const auto capture = [&](Mob& mob) {
        const Tile beneath = board.at(mob.cell);
        const int bonus = beneath.colour == Colour::None ? rules.blankWorthInCapture : 0;
        board.setTile(mob.cell, {mob.colour, false, mob.size + beneath.worth + bonus});
        if (report) {
            report->captured.push_back(mob);
            report->ledger.enter(Flow::Capture, mob.colour, mob.size);
            report->ledger.enter(Flow::BlankBonus, mob.colour, bonus);
        }
        mob.size = 0;
    };
    Scratch<int> smothered;
    findSmotheredMobs(board, rules, smothered);
    if (smothered.empty())
        return;
    const Barriers barriers(board, rules);
    const Occupancy mobs(board);
    Scratch<int> group;
    Scratch<std::uint8_t> collected(board.mobs.size());

    // A captured mob leaves a tile that its enemies cannot breathe through either, so one pass is enough.
    for (const int first : smothered) {
        bool breathes = false;
        collectGroup(board, mobs, first, collected, group, [&](QPoint cell) {
            breathes = breathes || isLiberty(board, barriers, cell, board.mobs[first].colour);
        });
        for (std::size_t member = 0; !breathes && member < group.size(); ++member)
            capture(board.mobs[group[member]]);
    }
    removeSpentMobs(board);
}

void clash(Mob& one, Mob& other, const Rules& rules, Flow flow, TurnReport* report) {
    const int shared = std::min(one.size, other.size);
    for (Mob* mob : {&one, &other}) {
        const int loss = rules.sizesSubtract ? shared : mob->size;
        if (report)
            report->ledger.enter(flow, mob->colour, loss);
        if (report && flow == Flow::Contact && loss == mob->size)
            report->cancelled.push_back(*mob);
        mob->size -= loss;
    }
}

void cancelByContact(Board& board, const Rules& rules, TurnReport* report) {
    const Occupancy mobs(board);
    const auto isOnBlank = [&](const Mob& mob) { return board.at(mob.cell).colour == Colour::None; };
    for (Mob& mob : board.mobs) {
        for (const Direction direction : directions) {
            const int index = mobs.indexAt(mob.cell + stepOf(direction));
            if (index < 0 || mob.size == 0)
                continue;
            Mob& other = board.mobs[index];
            if (other.size > 0 && other.colour != mob.colour && (isOnBlank(mob) || isOnBlank(other)))
                clash(mob, other, rules, Flow::Contact, report);
        }
    }
    removeSpentMobs(board);
}

} // namespace tricade::interloper
