#pragma once

#include "games/core/json.h"
#include "games/knight/content/abilities.h"

#include <QMap>
#include <QSet>
#include <QString>

#include <optional>
#include <set>

namespace tricade::knight {

inline constexpr JsonFormat progressFormat{"tricade-knight-progress", 1};

/// What has been found in a level, over all its runs. Things are known by their object ids.
struct Finds {
    std::set<int> gems;
    std::set<int> secrets;
    /// Those of the pick-ups taken.
    Abilities moves;

    bool operator==(const Finds&) const = default;
};

/// Which levels the player has won, what they have found, and where they were last. Levels are known by their
/// paths.
struct Progress {
    QSet<QString> won;
    QString lastLevel;
    /// An object id in `lastLevel`.
    std::optional<int> checkpoint;
    /// Those reached in other levels that were left unfinished.
    QMap<QString, int> otherCheckpoints;
    QMap<QString, Finds> finds;

    std::optional<int> checkpointIn(const QString& level) const;
    /// Picked up in any level under that folder.
    Abilities movesFoundIn(const QString& folder) const;
    void reach(const QString& level, int reached);
    /// `next` is empty after the last level.
    void win(const QString& level, const QString& next);

private:
    void moveTo(const QString& level);
};

/// Throws FileError. A damaged file is set aside first, so that the next call starts afresh.
Progress readProgress(const QString& profileFolder);
/// Throws FileError.
void writeProgress(const Progress& progress, const QString& profileFolder);

} // namespace tricade::knight
