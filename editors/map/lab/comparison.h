#pragma once

#include "games/interloper/content/puzzle.h"

#include <QColor>

namespace tricade::interloper {

/// The two rule sets on the bench, and what they are tried on.
struct Comparison {
    /// The mix being edited, and then the one it is compared with.
    std::array<RuleFile, 2> sets;
    /// Without one, boards are generated.
    std::optional<Puzzle> map;
    std::uint64_t seed = 1;

    bool operator==(const Comparison&) const = default;
};

/// What each set is drawn in, on every page. People who confuse red and green can tell them apart.
inline constexpr std::array<QColor, 2> setColours{{{0xFB, 0xB4, 0x35}, {0x5B, 0xC0, 0xFF}}};

} // namespace tricade::interloper
