#pragma once

#include "games/taptap/content/timing_data.h"

#include <utility>

namespace tricade::taptap {

/// Converts between beats and seconds of audio, in logarithmic time.
class Timing {
public:
    explicit Timing(const TimingData& data = {});

    /// When a note on this tick is hit.
    double secondsAt(Ticks tick) const;
    /// Stands still in a stop or delay, and jumps over a warp.
    double beatAt(double seconds) const;
    double bpmAt(Ticks tick) const { return pointAt(tick).bpm; }
    /// The slowest and fastest tempo at which any time passes before `end`.
    std::pair<double, double> bpmRange(Ticks end) const;
    /// The tempo that lasts longest before `end`.
    double mainBpm(Ticks end) const;

    /// False in a warp or a fake region.
    bool isJudged(Ticks tick) const;

    /// How far down the field a beat lies, in beats, once the scroll factors have stretched it.
    double scrolledBeat(double beat) const;
    /// The factor that the speed changes give the whole field at this moment.
    double speedAt(double seconds) const;

private:
    /// A tick on which something changes.
    struct Point {
        Ticks tick = 0;
        double arrival = 0;
        /// After any delay.
        double hit = 0;
        /// After any stop.
        double departure = 0;
        double bpm = 0;
        bool warping = false;

        double secondsPerTick() const { return warping ? 0 : 60 / (bpm * ticksPerBeat); }
    };

    struct Scroll {
        double beat = 0;
        double scrolled = 0;
        double factor = 1;
    };

    const Point& pointAt(Ticks tick) const;

    std::vector<Point> m_points;
    std::vector<TickSpan> m_fakes;
    std::vector<Scroll> m_scrolls;
    std::vector<SpeedChange> m_speeds;
};

} // namespace tricade::taptap
