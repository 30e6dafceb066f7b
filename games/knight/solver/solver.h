#pragma once

#include "games/knight/rules/run.h"

namespace tricade::knight {

enum class Verdict { Solved, Impossible, Unknown };
inline constexpr EnumNames<Verdict, 3> verdictNames{
    {{Verdict::Solved, "solved"}, {Verdict::Impossible, "impossible"}, {Verdict::Unknown, "unknown"}}};

struct Solution {
    Verdict verdict = Verdict::Unknown;
    /// Why it is impossible.
    QString proof;
    /// If solved: inputs that win, though seldom the fastest ones.
    Script script;
    Ticks ticks = 0;
    /// For each cell, row by row: whether the search had her there.
    std::vector<bool> visited;
};

struct SolveOptions {
    std::uint64_t seed = 1;

    /// Asked every few milliseconds; the search gives up when it is false.
    std::function<bool()> keepGoing;
};

/// Searches with the real rules; for an exit, first without the sword.
/// It keeps at most about 300 MiB of states.
Solution solve(const Level& level, const SolveOptions& options);

} // namespace tricade::knight
