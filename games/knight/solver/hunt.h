#pragma once

#include "games/knight/solver/search.h"

// Looks for what a designer did not mean: ways round the marks, and places that there is no winning from.
namespace tricade::knight {

struct Finding {
    /// Nothing for a dead end.
    std::optional<Mark> mark;
    /// It wins without the mark, or leads into the dead end. Nothing if no way round the mark was found,
    /// which proves nothing.
    std::optional<Script> trail;
    /// Whether the trail does that in the level as it was last tried.
    bool holds = true;
    /// Where the mark is, or the trail ends.
    Vec place;
    /// Of a dead end, if it is plain: the crate that she has moved, or the thing that she has passed by.
    std::optional<Mark> cause;
};

struct HuntOptions {
    /// Asked every few milliseconds; the hunt ends when it is false.
    std::function<bool()> keepGoing;
    /// Called with each as it is found.
    std::function<void(const Finding&)> report;
};

enum class HuntEnd {
    Finished,
    /// Some places were not tried, because there were too many.
    Partial,
    Stopped,
    /// Nothing was looked for, since no way to win was found at all.
    NoWin
};

/// One finding for each mark, and one for each dead end. It uses up to four cores.
HuntEnd hunt(const Level& level, const HuntOptions& options);

/// Whether the run goes the whole way of the trail.
bool follows(const Script& run, const Script& trail);

/// Plays a finding's trail on a level that has changed. Nothing if its mark is gone, or it has no trail.
std::optional<Finding> tryAgain(const std::shared_ptr<const Level>& level, Finding finding,
                                const std::function<bool()>& keepGoing);

} // namespace tricade::knight
