#pragma once

#include "games/core/random.h"
#include "games/interloper/content/generator.h"
#include "games/interloper/content/puzzle.h"
#include "games/interloper/content/rule_table.h"

namespace tricade::test {

/// Up to six blocks and devices, the linked ones in pairs, wherever there is room.
inline void addRandomPieces(Random& random, interloper::Board& board) {
    using namespace interloper;
    const auto anyCell = [&] { return board.cellAt(random.below(static_cast<int>(board.tiles.size()))); };
    const auto add = [&](DeviceKind kind, Colour colour, Direction direction, int link) {
        if (const QPoint cell = anyCell(); !board.at(cell).wall && !board.deviceAt(cell))
            board.addDevice({cell, kind, colour, direction, link});
    };
    for (int link = random.between(1, 3); link > 0; --link) {
        const int sort = random.below(5);
        if (sort == 0) {
            add(DeviceKind::Gate, random.percent(50) ? Colour::Red : Colour::Green, {}, 0);
        } else if (sort == 1) {
            add(DeviceKind::OneWay, {}, directions[random.below(4)], 0);
        } else if (sort < 4) {
            add(sort == 2 ? DeviceKind::Portal : DeviceKind::Door, {}, {}, link);
            add(sort == 2 ? DeviceKind::Portal : DeviceKind::Plate, {}, {}, link);
        }
        if (const QPoint cell = anyCell(); sort >= 3 && !board.at(cell).wall && !board.hasBlockAt(cell) &&
                                           !Occupancy(board).at(cell) && cell != board.player->cell)
            board.addBlock(cell);
    }
}

inline interloper::Goal randomGoal(Random& random, const interloper::Board& board) {
    using namespace interloper;
    const auto anyCell = [&] { return board.cellAt(random.below(static_cast<int>(board.tiles.size()))); };
    Goal goal{.kind = static_cast<GoalKind>(random.below(4)), .turnLimit = random.between(2, 4)};
    if (goal.kind == GoalKind::Cell)
        goal.cells = {anyCell()};
    if (goal.kind == GoalKind::Pattern)
        goal.pattern = {{anyCell(), static_cast<Colour>(random.below(3))}, {anyCell(), Colour::None}};
    return goal;
}

/// A preset with up to a dozen rules set at random, on a board of at most `longestSide` cells each way.
inline interloper::Puzzle randomPuzzle(Random& random, int longestSide) {
    using namespace interloper;
    static const std::vector<Preset> all = presets();
    static const std::vector<Rule> table = ruleTable();
    RuleMix mix = RuleMix::of(all[random.below(static_cast<int>(all.size()))]);
    for (int changes = random.below(13); changes > 0; --changes) {
        const Rule& rule = table[random.below(static_cast<int>(table.size()))];
        rule.set(mix.rules, random.between(rule.low, rule.high));
    }
    const Generation small{.width = random.between(2, longestSide),
                           .height = random.between(3, longestSide),
                           .startX = random.below(3),
                           .startY = 0,
                           .blankPercent = random.between(30, 80),
                           .wallPercent = random.below(25),
                           .tallestStack = random.between(1, 4),
                           .mobs = random.below(longestSide * longestSide / 4),
                           .largestMob = random.between(1, 4)};
    Puzzle puzzle{.board = generateBoard(small, random.next()), .mix = mix};
    if (random.percent(60))
        addRandomPieces(random, puzzle.board);
    return puzzle;
}

} // namespace tricade::test
