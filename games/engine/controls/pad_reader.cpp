#include "games/engine/controls/pad_reader.h"

#include <algorithm>

namespace tricade {

std::vector<PadReader::Change> PadReader::read(const PadMotion& motion) {
    std::vector<Change> changes;
    if (motion.kind == PadPart::Kind::Button) {
        set({motion.kind, motion.number}, motion.value != 0, changes);
    } else if (motion.kind == PadPart::Kind::Hat) {
        for (const PadPart::Side side :
             {PadPart::HatLeft, PadPart::HatDown, PadPart::HatUp, PadPart::HatRight})
            set({motion.kind, motion.number, side}, (motion.value & side) != 0, changes);
    } else {
        readAxis(motion, changes);
    }
    return changes;
}

void PadReader::readAxis(const PadMotion& motion, std::vector<Change>& changes) {
    // A trigger or a pedal rests at one end, and travels twice as far. An end with a name is only a stick
    // that was held when it was plugged in.
    constexpr int axisEnd = 32'000;
    const PadPart firstEnd{motion.kind, motion.number,
                           motion.firstValue < 0 ? PadPart::Minus : PadPart::Plus};
    const bool restsAtEnd = std::abs(motion.firstValue) > axisEnd && !m_layout.nameOf(firstEnd);
    const int travel = restsAtEnd ? (motion.value - motion.firstValue) / 2 : motion.value;

    const auto both = m_layout.bothValues.find(motion.number);
    const bool areBothDown = both != m_layout.bothValues.end() && both->second == motion.value;
    for (const PadPart::Side side : {PadPart::Minus, PadPart::Plus}) {
        const PadPart half{motion.kind, motion.number, side};
        set(half, areBothDown || travel * side > (isDown(half) ? axisReleases : axisPresses), changes);
    }
}

std::vector<PadReader::Change> PadReader::releaseAll() {
    std::vector<Change> changes;
    while (!m_down.empty())
        set(*m_down.begin(), false, changes);
    return changes;
}

void PadReader::set(PadPart part, bool down, std::vector<Change>& changes) {
    if (down == isDown(part))
        return;
    m_down.erase(part);
    const std::optional<PadButton> name = m_layout.nameOf(part);
    if (!name || std::ranges::none_of(m_down, [&](PadPart other) { return m_layout.nameOf(other) == name; }))
        changes.push_back({name ? Trigger(*name) : Trigger(part), down});
    if (down)
        m_down.insert(part);
}

} // namespace tricade
