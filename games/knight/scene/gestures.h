#pragma once

#include "games/engine/input.h"
#include "games/knight/rules/run.h"

#include <map>

namespace tricade::knight {

/// Turns fingers, and the mouse, into the first player's buttons. Each finger is followed by itself, so a tap
/// never disturbs a swipe. What a swipe presses stays down while the finger does, and for a moment at least.
class Gestures {
public:
    std::vector<Input> pointer(const PointerInput& input, Micros now);
    /// Lets go of what a quick swipe left pressed.
    std::vector<Input> advance(Micros now);

private:
    struct Finger {
        /// Where its present stroke began, in pixels.
        QPointF origin;
        bool swiped = false;
        bool dashed = false;
    };
    struct Hold {
        std::optional<int> finger;
        Micros leastUntil{};
    };

    void follow(Finger& finger, const PointerInput& input, Micros now, std::vector<Input>& inputs);
    void hold(Button button, int finger, Micros now, std::vector<Input>& inputs);
    void release(Button button, Micros now, std::vector<Input>& inputs);

    std::map<int, Finger> m_fingers;
    std::map<Button, Hold> m_holds;
};

} // namespace tricade::knight
