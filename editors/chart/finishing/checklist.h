#pragma once

#include "editors/chart/finishing/song_pack.h"
#include "games/core/problem.h"

namespace tricade::taptap {

struct CheckItem {
    /// Nothing if it is in order. An error stops the release.
    std::optional<Severity> severity;
    QString text;
};

/// What a player of the released song would expect, and what the problem list has against it.
std::vector<CheckItem> releaseChecklist(const SongToRelease& song);

} // namespace tricade::taptap
