#include "games/taptap/listening/sync_check.h"

#include "games/core/file_error.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/listening/audio_features.h"
#include "games/taptap/rules/timed_chart.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace tricade::taptap {
namespace {

// In milliseconds. The search goes further than the answer may, to see whether a better fit lies beyond.
constexpr int searchedShift = 250;
constexpr int largestAnswer = 200;
constexpr int peakWidth = 25;
constexpr double onsetBlur = 5;
constexpr double onsetLag = onsetLagSeconds * 1000;

/// Steady music fits nearly as well a whole step away, so the smaller shift is preferred by this much for
/// each ms.
constexpr double preferenceForSmall = 0.0008;
constexpr double closestRival = 0.93;
constexpr double leastShareHeard = 0.15;
constexpr std::size_t fewestRows = 24;
constexpr std::size_t rowsInAPart = 32;
constexpr double shortestPartSeconds = 6;

/// A moment at which that many charts have a step.
struct StepMoment {
    double seconds = 0;
    int charts = 1;
};

std::vector<StepMoment> stepMomentsOf(const Song& song) {
    std::vector<Micros> times;
    for (const int chart : chartsInSyncCheck(song))
        std::ranges::transform(TimedChart(song, song.charts[chart], {}).rows, std::back_inserter(times),
                               &Row::time);
    std::ranges::sort(times);
    std::vector<StepMoment> moments;
    for (const Micros time : times) {
        if (!moments.empty() && toSeconds(time) - moments.back().seconds < 0.0005)
            ++moments.back().charts;
        else
            moments.push_back({toSeconds(time)});
    }
    return moments;
}

/// How much sound starts at each whole shift from the steps, from -searchedShift on.
using ShiftCurve = std::array<double, 2 * searchedShift + 1>;

ShiftCurve shiftCurveOf(std::span<const StepMoment> steps, const Onsets& onsets) {
    constexpr int tail = 4 * static_cast<int>(onsetBlur);
    constexpr double reach = (searchedShift + tail) / 1000.0;
    ShiftCurve curve{};
    for (const StepMoment& step : steps) {
        for (auto onset = std::ranges::lower_bound(onsets, step.seconds - reach, {}, &Onset::seconds);
             onset != onsets.end() && onset->seconds < step.seconds + reach; ++onset) {
            const double at = (onset->seconds - step.seconds) * 1000 - onsetLag + searchedShift;
            for (int shift = std::max(0, qRound(at) - tail);
                 shift <= std::min(2 * searchedShift, qRound(at) + tail); ++shift)
                curve[shift] +=
                    step.charts * onset->strength * std::exp(-0.5 * std::pow((shift - at) / onsetBlur, 2));
        }
    }
    return curve;
}

/// The share of the steps at which a sound starts, once they are moved by that many milliseconds.
double shareHeard(std::span<const StepMoment> steps, const Onsets& onsets, double shift) {
    constexpr double reach = 2 * onsetBlur / 1000;
    const auto heard = std::ranges::count_if(steps, [&](const StepMoment& step) {
        const double at = step.seconds + (shift + onsetLag) / 1000;
        const auto onset = std::ranges::lower_bound(onsets, at - reach, {}, &Onset::seconds);
        return onset != onsets.end() && onset->seconds <= at + reach;
    });
    return static_cast<double>(heard) / static_cast<double>(steps.size());
}

struct ShiftVerdict {
    std::optional<Micros> shift;
    double confidence = 0;
};

/// `expected` is in milliseconds.
ShiftVerdict bestShiftOf(std::span<const StepMoment> steps, const Onsets& onsets, double expected,
                         double preference) {
    const ShiftCurve curve = shiftCurveOf(steps, onsets);
    const double mean = std::accumulate(curve.begin(), curve.end(), 0.0) / curve.size();
    if (mean == 0)
        return {};
    ShiftCurve weighed{};
    for (int index = 0; index < std::ssize(curve); ++index)
        weighed[index] = curve[index] * (1 - preference * std::abs(index - searchedShift - expected));
    const auto best = static_cast<int>(std::ranges::max_element(weighed) - weighed.begin());
    if (std::abs(best - searchedShift) > largestAnswer)
        return {};
    std::fill(weighed.begin() + best - peakWidth, weighed.begin() + best, 0);
    std::fill(weighed.begin() + best + 1, weighed.begin() + best + peakWidth + 1, 0);
    const double height = std::exchange(weighed[best], 0);

    // Each is 1 where an answer only just stands out: from chance, which few steps leave more to, and from
    // its rival.
    const double sharpness = curve[best] / mean / (3.5 + 12 / std::sqrt(static_cast<double>(steps.size())));
    const double lead = (1 - std::ranges::max(weighed) / height) / (1 - closestRival);
    // A few loud sounds make a sharp peak wherever they fall.
    const double support = shareHeard(steps, onsets, best - searchedShift) / leastShareHeard;
    const double margin = std::min({sharpness * sharpness, lead, support * support});
    const double bend = 2 * curve[best] - curve[best - 1] - curve[best + 1];
    const double top =
        best + (bend > 0 ? std::clamp((curve[best + 1] - curve[best - 1]) / (2 * bend), -1.0, 1.0) : 0);
    return {margin >= 1 ? std::optional(fromMillis(std::round((top - searchedShift) * 10) / 10))
                        : std::nullopt,
            margin / (1 + margin)};
}

std::vector<SyncFinding::Part> partsOf(std::span<const StepMoment> steps, const Onsets& onsets,
                                       Micros overall) {
    // A few bars repeat themselves more closely than a song does.
    constexpr double preference = 0.004;
    std::vector<SyncFinding::Part> parts;
    while (steps.size() >= rowsInAPart / 2) {
        std::size_t count = std::min(steps.size(), rowsInAPart);
        while (count < steps.size() && steps[count - 1].seconds - steps.front().seconds < shortestPartSeconds)
            ++count;
        if (const auto shift = bestShiftOf(steps.first(count), onsets, toMillis(overall), preference).shift)
            parts.push_back({steps.front().seconds, steps[count - 1].seconds, *shift});
        steps = steps.subspan(count);
    }
    return parts;
}

/// Without the tenth at either extreme, which may be other instruments.
bool disagree(std::vector<SyncFinding::Part> parts) {
    constexpr std::chrono::milliseconds widestSpread(20);
    std::ranges::sort(parts, {}, &SyncFinding::Part::error);
    const std::size_t spare = (parts.size() + 5) / 10;
    return parts.size() >= 3 && parts[parts.size() - 1 - spare].error - parts[spare].error > widestSpread;
}

} // namespace

std::vector<int> chartsInSyncCheck(const Song& song) {
    std::vector<int> charts = song.playableCharts();
    const auto hasOtherMusic = [&](int chart) {
        return musicReference(song, &song.charts[chart]) != song.details.music;
    };
    if (!std::ranges::all_of(charts, hasOtherMusic)) {
        std::erase_if(charts, hasOtherMusic);
    } else if (!charts.empty()) {
        const QString first = song.charts[charts.front()].music;
        std::erase_if(charts, [&](int chart) { return song.charts[chart].music != first; });
    }
    return charts;
}

SyncFinding checkSync(const Song& song, const Onsets& onsets) {
    const std::vector<StepMoment> steps = stepMomentsOf(song);
    if (steps.size() < fewestRows)
        return {};
    const ShiftVerdict whole = bestShiftOf(steps, onsets, 0, preferenceForSmall);
    SyncFinding finding{whole.shift, whole.confidence,
                        partsOf(steps, onsets, whole.shift.value_or(Micros()))};
    finding.drifts = disagree(finding.parts);
    return finding;
}

std::optional<SyncFinding> checkSync(const Song& song, const QString& simfile,
                                     const std::function<bool(double)>& goOn) {
    const std::vector<int> charts = chartsInSyncCheck(song);
    if (charts.empty())
        throw FileError(simfile, Tr::tr("has no dance-single or dance-double chart to play"));
    const auto music = findMusic(song, simfile, &song.charts[charts.front()]);
    if (!music)
        throw FileError(simfile, Tr::tr("has no music to measure against"));
    const auto features = listenTo(*music, goOn);
    return features ? std::optional(checkSync(song, features->onsets)) : std::nullopt;
}

} // namespace tricade::taptap
