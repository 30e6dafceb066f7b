#pragma once

#include "games/taptap/content/note.h"

#include <QString>

namespace tricade::taptap {

inline constexpr double bpmWhenUnstated = 60;

struct BeatValue {
    Ticks tick = 0;
    double value = 0;

    bool operator==(const BeatValue&) const = default;
};

/// Sorted, with at most one entry on a tick.
using BeatValues = std::vector<BeatValue>;

/// Eases the whole field to `ratio` times its speed.
struct SpeedChange {
    Ticks tick = 0;
    double ratio = 1;
    double length = 0;
    bool lengthInSeconds = false;

    bool operator==(const SpeedChange&) const = default;
};

struct Label {
    Ticks tick = 0;
    QString text;

    bool operator==(const Label&) const = default;
};

/// A song's or chart's timing tags, as they are written. `Timing` does the sums.
struct TimingData {
    /// Beat 0 is at minus this many seconds.
    double offset = 0;
    BeatValues bpms;
    /// In seconds. A note on the same tick comes before a stop and after a delay.
    BeatValues stops;
    BeatValues delays;
    /// Lengths in beats.
    BeatValues warps;
    BeatValues fakes;
    BeatValues scrolls;
    std::vector<SpeedChange> speeds;
    std::vector<Label> labels;
    // These move no note, and are only carried along.
    QString timeSignatures;
    QString tickCounts;
    QString combos;

    /// Makes every beat that much later, to the microsecond that a file holds.
    void delayBy(double seconds) { offset = std::round((offset - seconds) * 1e6) / 1e6; }
    bool operator==(const TimingData&) const = default;
};

/// Whether the two differ only in what moves no note.
bool timesNotesAlike(const TimingData& a, const TimingData& b);

/// The ticks from `start` up to, but not including, `end`.
struct TickSpan {
    Ticks start = 0;
    Ticks end = 0;

    bool contains(Ticks tick) const { return tick >= start && tick < end; }
    bool operator==(const TickSpan&) const = default;
};

/// Warps or fake regions, with those that overlap merged.
std::vector<TickSpan> mergedSpans(const BeatValues& lengths);

/// The entry on that very tick, or 0.
double valueOn(const BeatValues& values, Ticks tick);

/// Adds an entry, or changes the one on that tick.
void setValueAt(BeatValues& values, Ticks tick, double value);

/// The same timing with a tempo on beat 0 and nothing before it, and with warps in place of negative tempos,
/// negative stops and tempos too fast to take any time.
TimingData withWarps(TimingData data);

/// The same timing for an .sm file, which has no warps: each becomes a tempo too fast to take any time.
TimingData withoutWarps(TimingData data);

} // namespace tricade::taptap
