#pragma once

#include "games/taptap/rules/rules.h"
#include "games/taptap/rules/timed_chart.h"

#include <memory>

namespace tricade::taptap {

enum class NoteState : std::uint8_t {
    Waiting,
    /// Hit, held to its end, or a mine that has fired.
    Gone,
    /// Missed, dropped, or a mine that has been avoided.
    Passed,
    Holding,
};

/// Arcade or precision scoring on a chart. The work for an input or a frame does not grow with the chart.
class SongRules final : public Rules {
public:
    SongRules(std::shared_ptr<const TimedChart> chart, const Options& options);

    NoteState stateOf(int lane, std::size_t note) const { return m_lanes[lane].states[note]; }
    bool hasHold(int lane) const override { return m_lanes[lane].hold.has_value(); }
    Micros nextArrowTime(int lane) const override;
    /// From 1 down to 0 as the lane's hold or roll comes close to being dropped.
    double grip(int lane, Micros time) const;

private:
    struct Hold {
        std::size_t note = 0;
        /// When it is dropped unless the key is pressed; nothing while a hold's key is down.
        std::optional<Micros> deadline;
        /// Its end, or when its head was hit if that was later.
        Micros end{};
    };

    struct LaneState {
        std::vector<NoteState> states;
        /// The first arrow, and the first mine, that are still waiting.
        std::size_t arrow = 0;
        std::size_t mine = 0;
        /// The first mine that has not reached the fixed arrow.
        std::size_t comingMine = 0;
        std::optional<Hold> hold;
    };

    struct RowState {
        unsigned waiting = 0;
        bool missed = false;
    };

    std::optional<Micros> nextDue(int lane) const override;
    void fallDue(int lane, Micros time) override;
    void press(int lane, Micros time) override;
    void release(int lane, Micros time) override;
    bool isComplete() const override { return m_unsettled == 0; }

    Micros inSongTime(Micros real) const;
    Micros holdWindow(const TimedNote& note) const;
    std::optional<std::size_t> nearestArrow(int lane, Micros time, bool lift) const;
    bool fireMinesNear(int lane, Micros time, Micros reach);
    void hit(int lane, std::size_t note, Micros time);
    void judgeArrow(int lane, const TimedNote& note, Micros time, std::optional<Micros> error);
    void endHold(int lane, Micros time, bool kept);
    void settle(int lane, std::size_t note, NoteState state);
    void moveCursors(int lane);

    std::shared_ptr<const TimedChart> m_chart;
    double m_rate;
    Micros m_arrowWindow;
    Micros m_mineWindow;
    std::array<LaneState, mostLanes> m_lanes;
    std::vector<RowState> m_rows;
    std::size_t m_unsettled = 0;
};

} // namespace tricade::taptap
