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

    /// Buttons that are never pressed.
    QList<Button> without;
    /// Asked every few milliseconds, on the calling thread; the search gives up when it is false.
    std::function<bool()> keepGoing;
};

/// Searches with the real rules, in a different way on each of up to four cores. It keeps at most about 300
/// MiB of states.
Solution solve(const Level& level, const SolveOptions& options);

} // namespace tricade::knight
