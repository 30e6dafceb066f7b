#include "editors/chart/chart_geometry.h"

#include "editors/chart/timing_edit.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

/// Warps and scroll factors can bring any number of beats into view.
constexpr int furthestBeats = 256;
/// Keeps absurd timing inside what a painter's whole numbers can hold.
constexpr double furthestPixels = 1e6;

} // namespace

double ChartGeometry::yOfBeat(double beat) const {
    if (spacing == Spacing::Time)
        return yOfSeconds(secondsAtBeat(timing, beat));
    const double beats =
        spacing == Spacing::Beats
            ? beat - cursorBeat
            : (timing.scrolledBeat(beat) - timing.scrolledBeat(cursorBeat)) * timing.speedAt(cursorSeconds);
    return cursorY() + direction() * std::clamp(beats * pixelsPerBeat, -furthestPixels, furthestPixels);
}

double ChartGeometry::yOfSeconds(double seconds) const {
    if (spacing != Spacing::Time)
        return yOfBeat(timing.beatAt(seconds));
    return cursorY() + direction() * std::clamp((seconds - cursorSeconds) * pixelsPerSecond, -furthestPixels,
                                                furthestPixels);
}

double ChartGeometry::beatAt(double y) const {
    if (spacing == Spacing::Time)
        return timing.beatAt(secondsAt(y));
    if (spacing == Spacing::Beats)
        return cursorBeat + direction() * (y - cursorY()) / pixelsPerBeat;
    const TickSpan view = ticksInView();
    Ticks nearest = toTicks(cursorBeat);
    for (Ticks tick = view.start; tick < view.end; ++tick)
        nearest = std::abs(yOf(tick) - y) < std::abs(yOf(nearest) - y) ? tick : nearest;
    return toBeats(nearest);
}

double ChartGeometry::secondsAt(double y) const {
    return spacing == Spacing::Time ? cursorSeconds + direction() * (y - cursorY()) / pixelsPerSecond
                                    : secondsAtBeat(timing, beatAt(y));
}

std::optional<int> ChartGeometry::laneAt(double x) const {
    return x >= left() && x < right() ? std::optional(static_cast<int>((x - left()) / lanePixels))
                                      : std::nullopt;
}

TickSpan ChartGeometry::ticksInView() const {
    double first = cursorBeat;
    double last = cursorBeat;
    if (spacing == Spacing::AsPlayed) {
        // As in the game, what has been played does not come back.
        for (int beats = -4; beats < furthestBeats; ++beats) {
            const double y = yOfBeat(cursorBeat + beats);
            last = y >= -lanePixels && y <= size.height() + lanePixels ? std::max(last, cursorBeat + beats)
                                                                       : last;
        }
        first -= 4;
        last += 1;
    } else {
        std::tie(first, last) = std::minmax({beatAt(-lanePixels), beatAt(size.height() + lanePixels)});
    }
    return {std::max(0, toTicks(std::max(first, cursorBeat - furthestBeats))),
            std::max(0, toTicks(std::min(last, cursorBeat + furthestBeats)))};
}

} // namespace tricade::taptap
