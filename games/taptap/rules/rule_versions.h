#pragma once

#include <array>

namespace tricade::taptap {

/// What differs between versions of the rules. A replay is played by the version that it was recorded under.
struct RuleVersion {
    /// Each loss of life adds to the good steps that it takes before any comes back, up to this many.
    int longestHealingDelay;
    /// What any loss costs at least while the life bar is full, in thousandths.
    int leastLossAtFullLife;
    /// A hold or roll with another note inside it.
    bool playsInterruptedHolds;
    /// A chart whose timing tags are empty has no tempo, rather than the song's.
    bool emptyTimingCounts;
};

/// From version 1 on. A row is added whenever the same inputs could give another result.
inline constexpr std::array<RuleVersion, 2> ruleVersions{{
    {.longestHealingDelay = 5,
     .leastLossAtFullLife = 0,
     .playsInterruptedHolds = true,
     .emptyTimingCounts = true},
    {.longestHealingDelay = 10,
     .leastLossAtFullLife = 100,
     .playsInterruptedHolds = false,
     .emptyTimingCounts = false},
}};
inline constexpr int rulesVersion = ruleVersions.size();

/// The last version that changed what a step scores. Scores since then share their tables.
inline constexpr int pointsVersion = 1;

} // namespace tricade::taptap
