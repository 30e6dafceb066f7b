#include "editors/chart/timing_edit.h"

#include "editors/chart/note_edit.h"

#include <algorithm>

namespace tricade::taptap {

BeatValue valueInForce(const BeatValues& values, Ticks tick, double otherwise) {
    const auto after = std::ranges::upper_bound(values, tick, {}, &BeatValue::tick);
    return after == values.begin() ? BeatValue{0, otherwise} : *std::prev(after);
}

double secondsAtBeat(const Timing& timing, double beat) {
    const Ticks tick = std::max(0, toTicks(beat));
    return timing.secondsAt(tick) + (beat - toBeats(tick)) * 60 / timing.bpmAt(tick);
}

void bendTempo(TimingData& timing, Ticks tick, double seconds) {
    const Timing before(timing);
    const Ticks from = valueInForce(timing.bpms, tick - 1, 0).tick;
    const double bpm = before.bpmAt(from);
    const double beats = toBeats(tick - from);
    const double length = beats * 60 / bpm + seconds - before.secondsAt(tick);
    if (beats <= 0 || length < beats * 60 / 2000)
        return;
    setValueAt(timing.bpms, tick, before.bpmAt(tick));
    setValueAt(timing.bpms, from, std::max(1.0, std::round(beats * 60 / length * 1000) / 1000));
}

std::optional<Notes> retimed(Notes notes, const Timing& from, const Timing& to) {
    const std::size_t count = notes.size();
    notes = withTicks(std::move(notes), [&](Ticks tick) { return toTicks(to.beatAt(from.secondsAt(tick))); });
    return notes.size() == count ? std::optional(std::move(notes)) : std::nullopt;
}

} // namespace tricade::taptap
