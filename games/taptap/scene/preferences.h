#pragma once

#include "games/core/time.h"

namespace tricade {
class UserSettings;
}

namespace tricade::taptap {

inline constexpr int slowestScroll = 100;
inline constexpr int fastestScroll = 1200;
inline constexpr Micros largestOffset = std::chrono::milliseconds(500);

/// How this player likes the game to look and sound. None of it changes what a replay scores.
struct Preferences {
    /// The tempo at which arrows a beat apart would just touch.
    int scrollSpeed = 300;
    /// Otherwise the song's main tempo scrolls at `scrollSpeed`, and the others in proportion.
    bool constantSpeed = false;
    bool reverse = false;
    bool assistTick = false;
    /// How late this player's presses arrive when they go by ear, in real time.
    Micros soundOffset{};
    /// The same when they go by eye.
    Micros pictureOffset{};
    /// Takes a pack that does not say how it is synced to be 9 ms early, as for In The Groove.
    bool packBias = false;

    static Preferences load(const UserSettings& user);
    void save(UserSettings& user) const;
};

} // namespace tricade::taptap
