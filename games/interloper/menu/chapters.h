#pragma once

#include "games/engine/menu/shell.h"

namespace tricade::interloper {

/// Some of the built-in maps, and how far the player is with them.
struct MapChapter {
    QString title;
    QStringList maps;
    int stars = 0;
    /// Empty once all are won.
    QString firstUnwon;
};

std::vector<MapChapter> builtInChapters(const ScoreKeeper& scores);

/// The first built-in map that has not been won, from where it was left if it was; after the last, The
/// Descent.
SessionFactory continueChapters(Shell& shell);

} // namespace tricade::interloper
