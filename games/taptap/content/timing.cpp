#include "games/taptap/content/timing.h"

#include <algorithm>
#include <map>

namespace tricade::taptap {
namespace {

/// Keeps absurd timing inside what whole microseconds can hold.
constexpr double furthestSecond = 1e9;
constexpr double slowestBpm = 1e-6;

/// The last entry whose key is not above `key`, or else the first.
template <class Entry, class Key, class Projection>
const Entry& entryAt(const std::vector<Entry>& entries, Key key, Projection projection) {
    const auto after = std::ranges::upper_bound(entries, key, {}, projection);
    return after == entries.begin() ? *after : *std::prev(after);
}

bool covers(const std::vector<TickSpan>& spans, Ticks tick) {
    const auto span = std::ranges::upper_bound(spans, tick, {}, &TickSpan::end);
    return span != spans.end() && span->start <= tick;
}

std::vector<Ticks> changeTicks(const TimingData& data, const std::vector<TickSpan>& warps) {
    std::vector<Ticks> ticks;
    for (const BeatValues* values : {&data.bpms, &data.stops, &data.delays}) {
        for (const BeatValue& value : *values)
            ticks.push_back(value.tick);
    }
    for (const TickSpan& warp : warps)
        ticks.insert(ticks.end(), {warp.start, warp.end});
    std::ranges::sort(ticks);
    ticks.erase(std::unique(ticks.begin(), ticks.end()), ticks.end());
    return ticks;
}

} // namespace

Timing::Timing(const TimingData& written) : m_fakes(mergedSpans(written.fakes)), m_speeds(written.speeds) {
    const TimingData data = withWarps(written);
    const std::vector<TickSpan> warps = mergedSpans(data.warps);
    Point point{.departure = -data.offset, .bpm = bpmWhenUnstated};
    for (const Ticks tick : changeTicks(data, warps)) {
        point.arrival = point.departure + (tick - point.tick) * point.secondsPerTick();
        point.tick = tick;
        point.hit = point.arrival + valueOn(data.delays, tick);
        point.departure = point.hit + valueOn(data.stops, tick);
        point.bpm = std::max(slowestBpm, entryAt(data.bpms, tick, &BeatValue::tick).value);
        point.warping = covers(warps, tick);
        m_points.push_back(point);
    }
    m_scrolls.emplace_back();
    for (const BeatValue& scroll : data.scrolls) {
        const double beat = toBeats(std::max(0, scroll.tick));
        m_scrolls.push_back({beat, scrolledBeat(beat), scroll.value});
    }
}

const Timing::Point& Timing::pointAt(Ticks tick) const {
    return entryAt(m_points, tick, &Point::tick);
}

double Timing::secondsAt(Ticks tick) const {
    const Point& point = pointAt(tick);
    double seconds = point.hit;
    if (tick < 0)
        seconds = point.arrival + toBeats(tick) * 60 / point.bpm;
    else if (tick > point.tick)
        seconds = point.departure + (tick - point.tick) * point.secondsPerTick();
    return std::clamp(seconds, -furthestSecond, furthestSecond);
}

double Timing::beatAt(double seconds) const {
    const Point& point = entryAt(m_points, seconds, &Point::arrival);
    const double moving =
        seconds < point.arrival ? seconds - point.arrival : std::max(0.0, seconds - point.departure);
    return toBeats(point.tick) + moving * point.bpm / 60;
}

std::pair<double, double> Timing::bpmRange(Ticks end) const {
    const double main = mainBpm(end);
    std::pair range{main, main};
    for (const Point& point : m_points) {
        if (point.tick < end && !point.warping)
            range = {std::min(range.first, point.bpm), std::max(range.second, point.bpm)};
    }
    return range;
}

double Timing::mainBpm(Ticks end) const {
    std::map<double, double> secondsByBpm{{m_points.front().bpm, 0}};
    for (auto point = m_points.begin(); point != m_points.end() && point->tick < end; ++point) {
        const Ticks until = point + 1 == m_points.end() ? end : std::min(end, point[1].tick);
        secondsByBpm[point->bpm] += (until - point->tick) * point->secondsPerTick();
    }
    return std::ranges::max_element(secondsByBpm, {}, [](const auto& entry) { return entry.second; })->first;
}

bool Timing::isJudged(Ticks tick) const {
    const Point& point = pointAt(tick);
    const bool pausedOn = point.tick == tick && point.departure > point.arrival;
    return (!point.warping || pausedOn) && !covers(m_fakes, tick);
}

double Timing::scrolledBeat(double beat) const {
    const Scroll& scroll = entryAt(m_scrolls, beat, &Scroll::beat);
    return scroll.scrolled + (beat - scroll.beat) * scroll.factor;
}

double Timing::speedAt(double seconds) const {
    const Ticks now = toTicks(beatAt(seconds));
    const auto after = std::ranges::upper_bound(m_speeds, now, {}, &SpeedChange::tick);
    if (after == m_speeds.begin())
        return 1;
    const SpeedChange& change = *std::prev(after);
    const double before = after - 1 == m_speeds.begin() ? 1 : std::prev(after, 2)->ratio;
    const double start = secondsAt(change.tick);
    const double length =
        change.lengthInSeconds ? change.length : secondsAt(change.tick + toTicks(change.length)) - start;
    return length > 0 ? std::lerp(before, change.ratio, std::clamp((seconds - start) / length, 0.0, 1.0))
                      : change.ratio;
}

} // namespace tricade::taptap
