#pragma once

#include "games/core/time.h"
#include "games/engine/controls/pad_layout.h"

#include <set>
#include <vector>

namespace tricade {

/// A button, hat or axis has a new value.
struct PadMotion {
    PadPart::Kind kind = PadPart::Kind::Button;
    int number = 0;
    /// 0 or 1 for a button, the bits of a hat's sides, or -32768 to 32767 for an axis.
    int value = 0;
    /// Where an axis was when the pad was plugged in.
    int firstValue = 0;
    Instant time;
};

/// Turns one pad's motions into presses and releases. A name is down while any part that has it is.
class PadReader {
public:
    struct Change {
        Trigger trigger;
        bool pressed = true;
    };

    /// An axis presses past the first and lets go within the second, so that it does not chatter.
    static constexpr int axisPresses = 18'000;
    static constexpr int axisReleases = 12'000;

    explicit PadReader(PadLayout layout = {}) : m_layout(std::move(layout)) {}

    std::vector<Change> read(const PadMotion& motion);
    std::vector<Change> releaseAll();
    bool isDown(PadPart part) const { return m_down.contains(part); }

private:
    void readAxis(const PadMotion& motion, std::vector<Change>& changes);
    void set(PadPart part, bool down, std::vector<Change>& changes);

    PadLayout m_layout;
    std::set<PadPart> m_down;
};

} // namespace tricade
