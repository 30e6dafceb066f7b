#pragma once

#include <QPoint>
#include <QSize>
#include <QStringList>

#include <optional>
#include <span>

namespace tricade::interloper {

/// Raise it whenever a preset would play a recorded game differently.
inline constexpr int rulesVersion = 1;

/// How a board is made when there is no map.
struct Generation {
    QSize size{16, 151};
    QPoint start{2, 2};
    /// The rest are red or green, at even odds.
    int blankPercent = 60;
    int mobs = 150;
    int largestMob = 4;

    bool operator==(const Generation&) const = default;
};

/// Every number and switch of the game. The defaults are `standard`.
struct Rules {
    Generation generation;

    int grayWalk = 2;
    /// Less one step for each unit held.
    int colouredWalk = 5;

    /// Both grow by one for each unit of the mob's size.
    int mobWalk = 1;
    int mobSight = 3;
    /// Mobs further above or below the player than this stand still.
    int activeRows = 8;

    /// What a blank adds to the mob that is captured on it. Only 0 conserves energy.
    int blankWorthInCapture = 0;
    /// Otherwise a coloured player with no move stays in a game that cannot go on.
    bool stuckIsDead = true;

    bool operator==(const Rules&) const = default;
};

struct Preset {
    const char* id;
    Rules rules;
};

inline constexpr auto standardRules = "standard";

std::span<const Preset> presets();
QStringList presetIds();
/// Ignores letter case and the space around the id.
std::optional<Preset> findPreset(const QString& id);
/// The message for an id that findPreset does not know.
QString unknownRules(const QString& id);

} // namespace tricade::interloper
