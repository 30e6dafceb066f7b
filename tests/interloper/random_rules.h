#pragma once

#include "games/core/random.h"
#include "games/interloper/content/generator.h"
#include "games/interloper/content/puzzle.h"
#include "games/interloper/content/rule_table.h"

namespace tricade::test {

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
    return {.board = generateBoard(small, random.next()), .mix = mix};
}

} // namespace tricade::test
