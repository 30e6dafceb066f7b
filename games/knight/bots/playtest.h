#pragma once

#include "games/knight/bots/bot.h"

namespace tricade::knight {

enum class Skill { Novice, Average, Expert };
inline constexpr EnumNames<Skill, 3> skillNames{
    {{Skill::Novice, "novice"}, {Skill::Average, "average"}, {Skill::Expert, "expert"}}};

Limits limitsOf(Skill skill);

/// Jumps with more time than this are all alike.
inline constexpr Ticks longestWindow = ticksPerSecond / 2;

struct HardSpot {
    /// Of the level.
    QPoint cell;
    int failures = 0;
};

struct PlaytestReport {
    struct Player {
        int runs = 0;
        /// Hearts lost, and runs given up.
        int failures = 0;
        /// Of each run that won, from the shortest.
        std::vector<Ticks> wins;

        double winRate() const { return runs == 0 ? 0 : static_cast<double>(wins.size()) / runs; }
        double failuresPerRun() const { return runs == 0 ? 0 : static_cast<double>(failures) / runs; }
        std::optional<Ticks> median() const;
    };

    /// By Skill.
    std::array<Player, skillNames.size()> players;
    /// By column and row.
    std::map<std::pair<int, int>, int> failures;
    /// Those that a bot without errors made on its way.
    std::vector<TimedJump> jumps;
    /// Otherwise the bots went as far as the search did.
    bool knowsAWin = false;

    int runs() const;
    /// The failures of neighbouring cells taken together, the most first.
    std::vector<HardSpot> hardSpots() const;
};

struct PlaytestOptions {
    /// At each skill.
    int runs = 100;
    std::uint64_t seed = 1;
    /// Asked often, on several threads.
    std::function<bool()> keepGoing = [] { return true; };
    /// Called after each run, on any of those threads but on one at a time.
    std::function<void(const PlaytestReport&)> onProgress;
};

/// It uses up to four cores, and gives the same for a seed on any number.
PlaytestReport playtest(const Level& level, const PlaytestOptions& options);

} // namespace tricade::knight
