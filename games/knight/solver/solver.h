#pragma once

#include "games/knight/solver/search.h"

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
    /// The thing that it was to collect next, if it gave up on one.
    std::optional<int> missed;
};

struct SolveOptions {
    std::uint64_t seed = 1;

    Bans without;
    /// From other levels.
    Abilities brought;
    /// Every thing of these kinds is to be taken, or found, before the win.
    QList<ThingKind> collects;
    /// Asked every few milliseconds, on the calling thread; the search gives up when it is false.
    std::function<bool()> keepGoing;
};

/// The ways of searching that between them win most levels.
std::vector<Strategy> strategiesFor(const Level& level);

Solution solve(const Level& level, const SolveOptions& options);

} // namespace tricade::knight
