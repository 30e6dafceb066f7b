#pragma once

#include "games/taptap/rules/rules.h"

namespace tricade::taptap {

/// The original game: each lane sends arrows for ever, at its own interval.
class ClassicRules final : public Rules {
public:
    /// From an arrow's start until it lines up.
    static constexpr Micros travel{5'750'000};

    explicit ClassicRules(ClassicLevel level) : Rules({}, {}), m_level(level) {}

    /// When an arrow of a lane lines up; 0 is the oldest that is still on its way.
    Micros arrowTime(int lane, int index) const;
    Micros nextArrowTime(int lane) const override { return arrowTime(lane, 0); }

private:
    std::optional<Micros> nextDue(int lane) const override;
    void fallDue(int lane, Micros time) override;
    void press(int lane, Micros time) override;
    void release(int /*lane*/, Micros /*time*/) override {}
    bool isComplete() const override { return false; }

    ClassicLevel m_level;
    std::array<int, padLanes> m_arrowsGone{};
};

} // namespace tricade::taptap
