#pragma once

#include "games/core/time.h"

namespace tricade {
class UserSettings;
}

namespace tricade::taptap {

inline constexpr int slowestScroll = 100;
inline constexpr int fastestScroll = 1200;
inline constexpr int smallestMultiple = 25;
inline constexpr int largestMultiple = 1000;
inline constexpr int smallestField = 50;
inline constexpr int deepestCover = 70;
inline constexpr Micros largestOffset = std::chrono::milliseconds(500);

/// How the arrows' speed follows from a song's tempo.
enum class SpeedMode {
    /// The tempo that lasts longest scrolls at the speed, and the others in proportion.
    MainTempo,
    Multiple,
    Constant,
    /// The fastest tempo scrolls at the speed.
    Maximum,
};

enum class NoteSkin { Arrow, Chevron, Orb, Bar };

/// Where the judgement, the combo or the error bar is. The last three are in the lanes, from the targets on.
enum class FeedbackPlace { Hidden, BeyondTargets, Near, Middle, Far };

/// How this player likes the game to look and sound. None of it changes what a replay scores.
struct Preferences {
    SpeedMode speedMode = SpeedMode::MainTempo;
    /// The tempo at which arrows a beat apart would just touch.
    int scrollSpeed = 300;

    // Percentages.
    int speedMultiple = 200;
    int fieldSize = 100;
    /// How much of the lanes is hidden, from the end at which the arrows come in.
    int laneCover = 0;
    /// Of a song's own background. At 0 the dance floor shows instead.
    int backgroundBrightness = 50;

    bool reverse = false;
    NoteSkin skin = NoteSkin::Arrow;
    FeedbackPlace judgementPlace = FeedbackPlace::BeyondTargets;
    FeedbackPlace comboPlace = FeedbackPlace::BeyondTargets;
    FeedbackPlace errorBarPlace = FeedbackPlace::BeyondTargets;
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
