#include "games/taptap/rules/rules.h"

#include <bit>

#include <utility>

namespace tricade::taptap {

void Rules::advanceTo(Micros time) {
    if (time >= m_start && isComplete())
        finish(Outcome::Won, m_start);
    while (!m_endTime) {
        int dueLane = 0;
        Micros due = Micros::max();
        for (int lane = 0; lane < laneCount(); ++lane) {
            if (const Micros next = nextDue(lane).value_or(Micros::max()); next < due) {
                due = next;
                dueLane = lane;
            }
        }
        if (due > time)
            return;
        m_earliestInput = std::max(m_earliestInput, due + Micros(1));
        fallDue(dueLane, due);
        if (isComplete())
            finish(Outcome::Won, due);
    }
}

void Rules::apply(const LaneEvent& event) {
    advanceTo(event.time - Micros(1));
    m_earliestInput = std::max(m_earliestInput, event.time);
    const int lane = static_cast<int>(event.button);
    const bool wasHeld = std::exchange(m_held[lane], event.pressed);
    if (m_endTime || event.time < m_start)
        return;
    if (event.pressed)
        press(lane, event.time);
    else if (wasHeld)
        release(lane, event.time);
    if (isComplete())
        finish(Outcome::Won, event.time);
}

void Rules::judge(Micros time, Judgement judgement, unsigned lanes, std::optional<Micros> error,
                  std::optional<int> row) {
    if (m_endTime)
        return;
    m_tally.add(judgement, m_scoring, m_version);
    m_verdicts.push_back({time, judgement, lanes, error, m_tally.score, m_tally.lifeUnder(m_scoring), row});
    if (m_scoring == Scoring::Arcade && (judgement == Judgement::Hit || judgement == Judgement::Miss))
        countArrow(std::countr_zero(lanes), error);
    if (!m_noFail && m_tally.hasFailed(m_scoring))
        finish(Outcome::Lost, time);
}

void Rules::countArrow(int lane, std::optional<Micros> error) {
    ++(error ? m_laneTallies[lane].hits : m_laneTallies[lane].misses);
    m_laneTallies[lane].errorSum += error.value_or(Micros());
}

void Rules::finish(Outcome outcome, Micros time) {
    if (m_endTime)
        return;
    m_tally.outcome = outcome;
    m_endTime = time;
}

} // namespace tricade::taptap
