#pragma once

#include "games/taptap/content/song.h"
#include "games/taptap/content/timing.h"
#include "games/taptap/rules/options.h"

namespace tricade::taptap {

struct TimedNote {
    Micros time{};
    /// The same as `time`, but for a hold or roll.
    Micros endTime{};
    Ticks tick = 0;
    Ticks endTick = 0;
    NoteType type = NoteType::Tap;
    /// False for a fake, and in a warp or fake region.
    bool judged = true;
    /// Which row of arrows it belongs to.
    int row = 0;
    /// The latest `endTime` in the lane so far, by which the notes still in view can be searched for.
    Micros reach{};

    /// Something to hit, rather than to avoid or only to see.
    bool isArrow() const { return judged && type != NoteType::Mine; }
};

/// The arrows on one tick.
struct Row {
    Micros time{};
    unsigned lanes = 0;
    Ticks tick = 0;
};

/// A chart made ready to play: timed, turned and cut as the options ask.
struct TimedChart {
    TimedChart(const Song& song, const Chart& chart, const Options& options);

    /// The most that precision scoring can give.
    int mostPoints() const;
    int laneCount() const { return static_cast<int>(lanes.size()); }
    /// The same for any two charts whose notes come at the same times, however they are turned.
    QString hash() const;
    /// The same also if one starts later than the other: it goes by the steps and their rhythm alone.
    QString stepsHash() const;
    /// The inputs of a perfect game, in order.
    std::vector<LaneEvent> perfectInputs(int player) const;
    /// Arrows a second in each of `slices` equal parts of the time from zero to the end.
    std::vector<float> density(int slices) const;

    Timing timing;
    TimingData timingData;
    /// As turnedLanes() gives them.
    std::vector<int> turned;
    std::vector<std::vector<TimedNote>> lanes;
    std::vector<Row> rows;
    /// Judged ones only; rolls count as holds.
    int holds = 0;
    int mines = 0;
    Micros end{};
    Ticks endTick = 0;
};

} // namespace tricade::taptap
