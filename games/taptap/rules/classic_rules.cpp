#include "games/taptap/rules/classic_rules.h"

namespace tricade::taptap {
namespace {

/// By ClassicLevel, and then by lane.
constexpr std::array<std::array<int, padLanes>, 3> classicIntervalsMs{
    {{5'000, 9'000, 14'000, 20'000}, {2'000, 5'000, 3'000, 6'000}, {1'000, 1'500, 2'500, 2'000}}};

constexpr std::chrono::milliseconds classicTooEarly{250};
constexpr std::chrono::milliseconds classicTooLate{50};
constexpr std::chrono::milliseconds classicGone{150};

} // namespace

Micros ClassicRules::arrowTime(int lane, int index) const {
    const std::chrono::milliseconds interval{classicIntervalsMs[static_cast<std::size_t>(m_level)][lane]};
    return interval * (m_arrowsGone[lane] + index + 1) + travel;
}

std::optional<Micros> ClassicRules::nextDue(int lane) const {
    return arrowTime(lane, 0) + classicGone;
}

void ClassicRules::fallDue(int lane, Micros time) {
    ++m_arrowsGone[lane];
    judge(time, Judgement::Miss, laneBit(lane));
}

void ClassicRules::press(int lane, Micros time) {
    const Micros error = time - arrowTime(lane, 0);
    if (error > -classicTooEarly && error < classicTooLate) {
        ++m_arrowsGone[lane];
        judge(time, Judgement::Hit, laneBit(lane), error);
    } else {
        judge(time, Judgement::Stray, laneBit(lane));
    }
}

} // namespace tricade::taptap
