#include "games/taptap/content/timing_data.h"

#include <algorithm>
#include <utility>

namespace tricade::taptap {
namespace {

constexpr double fastestTimedBpm = 9'999'999;
constexpr double warpingBpm = 100'000'000;

bool runsForward(double bpm) {
    return bpm > 0 && bpm <= fastestTimedBpm;
}

void startAtBeatZero(TimingData& data) {
    for (const BeatValue& stop : data.stops)
        data.offset -= stop.tick < 0 ? stop.value : 0;
    std::erase_if(data.stops, [](const BeatValue& stop) { return stop.tick < 0 || stop.value == 0; });
    std::erase_if(data.delays, [](const BeatValue& delay) { return delay.tick < 0 || delay.value <= 0; });
    std::erase_if(data.bpms, [](const BeatValue& bpm) { return bpm.value == 0; });
    if (data.bpms.empty())
        data.bpms.push_back({0, bpmWhenUnstated});
    const auto later = std::ranges::upper_bound(data.bpms, 0, {}, &BeatValue::tick);
    if (later != data.bpms.begin())
        data.bpms.erase(data.bpms.begin(), later - 1);
    data.bpms.front().tick = 0;
}

/// Walks the tempos and stops in order, keeping account of the time that has run backwards.
class WarpFinder {
public:
    explicit WarpFinder(TimingData& result) : m_result(result) {}

    void changeTempo(const BeatValue& change) {
        walkTo(change.tick);
        m_bpm = change.value;
        if (runsForward(m_bpm))
            m_result.bpms.push_back(change);
        else
            openWarp();
    }

    void stop(const BeatValue& stop) {
        walkTo(stop.tick);
        if (stop.value < 0)
            openWarp();
        m_debt -= stop.value;
        if (m_debt >= 0)
            return;
        m_result.stops.push_back({stop.tick, -m_debt});
        closeWarp(m_tick);
        if (!runsForward(m_bpm))
            openWarp();
    }

    void finish() {
        walkTo(lastTick);
        closeWarp(lastTick);
    }

private:
    void walkTo(Ticks tick) {
        if (m_warping && m_bpm <= fastestTimedBpm) {
            const double seconds = toBeats(tick - m_tick) * 60 / m_bpm;
            if (m_bpm > 0 && seconds > m_debt)
                closeWarp(m_tick + toTicks(m_debt * m_bpm / 60));
            else
                m_debt -= seconds;
        }
        m_tick = tick;
    }

    void openWarp() {
        if (!m_warping)
            m_warpStart = m_tick;
        m_warping = true;
    }

    void closeWarp(Ticks end) {
        if (m_warping && end > m_warpStart)
            setValueAt(m_result.warps, m_warpStart, toBeats(end - m_warpStart));
        m_warping = false;
        m_debt = 0;
    }

    TimingData& m_result;
    Ticks m_tick = 0;
    double m_bpm = bpmWhenUnstated;
    bool m_warping = false;
    Ticks m_warpStart = 0;
    double m_debt = 0;
};

} // namespace

bool timesNotesAlike(const TimingData& a, const TimingData& b) {
    return a.offset == b.offset && a.bpms == b.bpms && a.stops == b.stops && a.delays == b.delays &&
           a.warps == b.warps;
}

std::vector<TickSpan> mergedSpans(const BeatValues& lengths) {
    std::vector<TickSpan> spans;
    for (const BeatValue& entry : lengths) {
        const TickSpan span{std::max(0, entry.tick), entry.tick + toTicks(entry.value)};
        if (span.end <= span.start)
            continue;
        if (!spans.empty() && span.start <= spans.back().end)
            spans.back().end = std::max(spans.back().end, span.end);
        else
            spans.push_back(span);
    }
    return spans;
}

double valueOn(const BeatValues& values, Ticks tick) {
    const auto entry = std::ranges::lower_bound(values, tick, {}, &BeatValue::tick);
    return entry != values.end() && entry->tick == tick ? entry->value : 0;
}

void setValueAt(BeatValues& values, Ticks tick, double value) {
    const auto place = std::ranges::lower_bound(values, tick, {}, &BeatValue::tick);
    if (place != values.end() && place->tick == tick)
        place->value = value;
    else
        values.insert(place, {tick, value});
}

TimingData withWarps(TimingData data) {
    startAtBeatZero(data);
    const BeatValues bpms = std::exchange(data.bpms, {});
    const BeatValues stops = std::exchange(data.stops, {});
    WarpFinder finder(data);
    auto stop = stops.begin();
    for (const BeatValue& bpm : bpms) {
        for (; stop != stops.end() && stop->tick < bpm.tick; ++stop)
            finder.stop(*stop);
        finder.changeTempo(bpm);
    }
    for (; stop != stops.end(); ++stop)
        finder.stop(*stop);
    finder.finish();
    if (data.bpms.empty())
        data.bpms.push_back({0, bpmWhenUnstated});
    data.bpms.front().tick = 0;
    return data;
}

TimingData withoutWarps(TimingData data) {
    if (data.warps.empty())
        return data;
    data = withWarps(std::move(data));
    for (const TickSpan& warp : mergedSpans(std::exchange(data.warps, {}))) {
        const auto after = std::ranges::upper_bound(data.bpms, warp.end, {}, &BeatValue::tick);
        const double resumed = std::prev(after)->value;
        const auto first = std::ranges::lower_bound(data.bpms, warp.start, {}, &BeatValue::tick);
        data.bpms.insert(data.bpms.erase(first, after), {{warp.start, warpingBpm}, {warp.end, resumed}});
    }
    return data;
}

} // namespace tricade::taptap
