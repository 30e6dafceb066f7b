#pragma once

#include "games/taptap/content/note.h"
#include "games/taptap/rules/tally.h"

namespace tricade::taptap {

/// One player's game. Things happen at their own times and in their order, so the result does not depend on
/// how often advanceTo() is called. An input comes before whatever falls due at the same instant.
class Rules {
public:
    virtual ~Rules() = default;

    /// Lets everything happen that is due by `time`.
    void advanceTo(Micros time);
    /// Only if canApply().
    void apply(const LaneEvent& event);
    /// False once something has happened that should have come after an input at `time`.
    bool canApply(Micros time) const { return time >= m_earliestInput; }

    const Tally& tally() const { return m_tally; }
    const std::vector<Verdict>& verdicts() const { return m_verdicts; }
    int laneCount() const { return static_cast<int>(m_laneTallies.size()); }
    const std::vector<LaneTally>& laneTallies() const { return m_laneTallies; }
    bool isHeld(int lane) const { return m_held[lane]; }
    /// True while a hold or roll is under way in the lane.
    virtual bool hasHold(int /*lane*/) const { return false; }
    /// When the lane's first unjudged arrow lines up; the end of time if there is none.
    virtual Micros nextArrowTime(int lane) const = 0;
    /// When the game was won or lost.
    std::optional<Micros> endTime() const { return m_endTime; }

protected:
    Rules(const Options& options, Micros start, int lanes = padLanes)
        : m_scoring(options.scoring), m_version(options.rules()), m_noFail(options.noFail), m_start(start),
          m_laneTallies(lanes) {}

    /// When the lane next changes by itself.
    virtual std::optional<Micros> nextDue(int lane) const = 0;
    virtual void fallDue(int lane, Micros time) = 0;
    virtual void press(int lane, Micros time) = 0;
    virtual void release(int lane, Micros time) = 0;
    /// True when nothing is left to judge.
    virtual bool isComplete() const = 0;

    Scoring scoring() const { return m_scoring; }
    void judge(Micros time, Judgement judgement, unsigned lanes, std::optional<Micros> error = {},
               std::optional<int> row = {});
    /// Without an error it was missed.
    void countArrow(int lane, std::optional<Micros> error);

private:
    void finish(Outcome outcome, Micros time);

    Scoring m_scoring;
    RuleVersion m_version;
    bool m_noFail;
    Micros m_start;
    std::vector<LaneTally> m_laneTallies;
    Tally m_tally;
    std::vector<Verdict> m_verdicts;
    std::array<bool, mostLanes> m_held{};
    Micros m_earliestInput = Micros::min();
    std::optional<Micros> m_endTime;
};

constexpr unsigned laneBit(int lane) {
    return 1U << static_cast<unsigned>(lane);
}

} // namespace tricade::taptap
