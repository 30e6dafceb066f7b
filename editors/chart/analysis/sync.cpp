#include "editors/chart/analysis/sync.h"

#include "editors/chart/analysis/pulse.h"
#include "games/taptap/solver/step_rows.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

/// When the first rows of steps are hit.
std::vector<double> stepRowTimes(const Notes& notes, const Timing& timing) {
    constexpr std::size_t mostRows = 1000;
    std::vector<double> times;
    std::ranges::transform(stepRowsOf(std::span(notes).first(std::min(notes.size(), mostRows)), timing),
                           std::back_inserter(times), &StepRow::seconds);
    return times;
}

struct ShiftFit {
    /// From 0 to 1: how many of the steps it puts on a sound, and how exactly.
    double share = 0;
    double seconds = 0;
};

/// The shift of the steps, within reach of that one, that fits the music best.
ShiftFit bestShiftNear(double seconds, int reachMillis, const std::vector<double>& steps,
                       const Onsets& onsets) {
    constexpr double blur = 0.008;
    ShiftFit best;
    for (int millis = -reachMillis; millis <= reachMillis; ++millis) {
        ShiftFit fit{0, seconds + millis / 1000.0};
        for (const double step : steps) {
            const double at = step + fit.seconds;
            for (const Onset& onset : onsetsBetween(onsets, at - blur, at + blur))
                fit.share += (1 - std::abs(onset.seconds - at) / blur) / static_cast<double>(steps.size());
        }
        best = fit.share > best.share ? fit : best;
    }
    return best;
}

} // namespace

bool isSyncedToGaplessPlayback(const Notes& notes, const TimingData& timing, const AudioFeatures& music) {
    constexpr std::size_t fewestRows = 8;
    constexpr double leastShare = 0.15;
    constexpr double tolerance = 0.0065;
    if (music.encoderDelay == 0)
        return false;
    const std::vector<double> steps = stepRowTimes(notes, Timing(timing));
    const ShiftFit delayed = bestShiftNear(music.encoderDelay, 12, steps, music.onsets);
    return steps.size() >= fewestRows && delayed.share >= leastShare &&
           std::abs(delayed.seconds - music.encoderDelay) < tolerance &&
           delayed.share > 2 * bestShiftNear(0, 3, steps, music.onsets).share;
}

} // namespace tricade::taptap
