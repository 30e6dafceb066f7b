#include "games/interloper/capture.h"

#include <algorithm>

namespace tricade::interloper {
namespace {

/// Calls `visit(members, breathes)` for each group, oldest first, and before it `onLiberty` for each liberty.
template <class Visit, class OnLiberty>
void forEachGroup(const Board& board, Visit visit, OnLiberty onLiberty) {
    const Occupancy mobs(board);
    Scratch<std::uint8_t> judged(board.mobs.size());
    Scratch<int> group;
    for (int first = 0; first < std::ssize(board.mobs); ++first) {
        if (judged[first] != 0)
            continue;
        const Colour colour = board.mobs[first].colour;
        bool breathes = false;
        group.assign(1, first);
        judged[first] = 1;
        for (std::size_t member = 0; member < group.size(); ++member) {
            for (const Direction direction : directions) {
                const QPoint cell = board.mobs[group[member]].cell + stepOf(direction);
                const int other = mobs.indexAt(cell);
                if (other < 0) {
                    breathes = onLiberty(cell, colour, breathes);
                } else if (judged[other] == 0 && board.mobs[other].colour == colour) {
                    judged[other] = 1;
                    group.push_back(other);
                }
            }
        }
        visit(group, breathes);
    }
}

void removeSpentMobs(Board& board) {
    std::erase_if(board.mobs, [](const Mob& mob) { return mob.size == 0; });
}

} // namespace

bool isLiberty(const Board& board, QPoint cell, Colour colour) {
    const auto smothers = [&](const std::optional<Player>& player) {
        return player && player->cell == cell && player->colour != colour;
    };
    return board.at(cell).admits(colour) && !smothers(board.player) && !smothers(board.rival);
}

std::vector<Group> groupsOf(const Board& board) {
    std::vector<Group> groups;
    std::vector<QPoint> liberties;
    forEachGroup(
        board,
        [&](const std::vector<int>& members, bool /*breathes*/) {
            std::ranges::sort(liberties, {}, [&](QPoint cell) { return board.indexOf(cell); });
            liberties.erase(std::unique(liberties.begin(), liberties.end()), liberties.end());
            groups.push_back({board.mobs[members.front()].colour, {}, std::exchange(liberties, {})});
            for (const int member : members)
                groups.back().cells.push_back(board.mobs[member].cell);
        },
        [&](QPoint cell, Colour colour, bool /*breathes*/) {
            if (isLiberty(board, cell, colour))
                liberties.push_back(cell);
            return !liberties.empty();
        });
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
    // A captured mob leaves a tile that its enemies cannot breathe through either, so one pass is enough.
    forEachGroup(
        board,
        [&](const std::vector<int>& members, bool breathes) {
            for (std::size_t member = 0; !breathes && member < members.size(); ++member)
                capture(board.mobs[members[member]]);
        },
        [&](QPoint cell, Colour colour, bool breathes) {
            return breathes || isLiberty(board, cell, colour);
        });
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
