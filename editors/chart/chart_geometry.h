#pragma once

#include "games/taptap/content/timing.h"

#include <QPointF>
#include <QSizeF>

namespace tricade::taptap {

/// What the distance between two notes stands for.
enum class Spacing {
    Beats,
    Time,
    /// Beats, with the scroll factors and speed changes that a player sees. These can fold the chart over
    /// itself.
    AsPlayed,
};

/// Where beats and lanes lie on the canvas. The cursor's line stays put and the chart moves under it.
struct ChartGeometry {
    QSizeF size;
    const Timing& timing;
    double cursorBeat = 0;
    double cursorSeconds = 0;
    double pixelsPerBeat = 0;
    double pixelsPerSecond = 0;
    Spacing spacing = Spacing::Beats;
    bool downscroll = false;
    int laneCount = padLanes;
    double lanePixels = laneCount > padLanes ? 46 : 60;

    double left() const { return std::floor(size.width() / 2) - lanePixels * laneCount / 2; }
    double right() const { return left() + lanePixels * laneCount; }
    double cursorY() const { return std::floor(size.height() * (downscroll ? 0.78 : 0.22)); }
    /// 1 if later is further down, and else -1.
    int direction() const { return downscroll ? -1 : 1; }
    double yOfBeat(double beat) const;
    double yOf(Ticks tick) const { return yOfBeat(toBeats(tick)); }
    double yOfSeconds(double seconds) const;
    double beatAt(double y) const;
    double secondsAt(double y) const;
    QPointF centreOf(int lane, Ticks tick) const { return {left() + (lane + 0.5) * lanePixels, yOf(tick)}; }
    std::optional<int> laneAt(double x) const;
    /// With room for notes that reach into view from outside.
    TickSpan ticksInView() const;
    /// The earlier edge of the view, and the later.
    std::pair<double, double> secondsInView() const {
        return std::minmax({secondsAt(0), secondsAt(size.height())});
    }
};

} // namespace tricade::taptap
