#include "editors/chart/timing_edit.h"

#include "editors/chart/note_edit.h"
#include "games/taptap/content/simfile/tags.h"
#include "games/taptap/content/song_folder.h"

#include <algorithm>

namespace tricade::taptap {

namespace {

Ticks sameTime(Ticks tick, const Timing& from, const Timing& to) {
    return toTicks(to.beatAt(from.secondsAt(tick)));
}

Ticks afterInserting(Ticks tick, Ticks at, Ticks length) {
    return tick < at ? tick : std::clamp(tick + length, at, lastTick);
}

/// Nothing for an event that is to go.
using TickMap = std::function<std::optional<Ticks>(Ticks)>;

/// Of the entries that land on one tick, the last stays.
template <class Entry>
void moveEntries(std::vector<Entry>& entries, const TickMap& move) {
    std::vector<Entry> moved;
    for (Entry& entry : entries) {
        const std::optional<Ticks> tick = move(entry.tick);
        if (tick && !moved.empty() && moved.back().tick == *tick)
            moved.pop_back();
        if (tick)
            moved.emplace_back(std::move(entry)).tick = *tick;
    }
    entries = std::move(moved);
}

/// For warps and fake regions, whose ends move too.
void moveSpans(BeatValues& spans, const std::function<Ticks(Ticks)>& move) {
    for (BeatValue& span : spans) {
        if (const Ticks length = move(span.tick + toTicks(span.value)) - move(span.tick);
            length != toTicks(span.value))
            span.value = std::round(toBeats(length) * 1e6) / 1e6;
    }
    std::erase_if(spans, [](const BeatValue& span) { return span.value <= 0; });
    moveEntries(spans, move);
}

/// For the lists that are kept as text.
void moveWritten(QString& list, const std::function<Ticks(Ticks)>& move) {
    QStringList entries = list.split(',');
    for (QString& entry : entries) {
        const auto beat = entry.contains('=') ? leadingNumber(entry) : std::nullopt;
        if (beat && move(toTicks(*beat)) != toTicks(*beat))
            entry = QString::number(toBeats(move(toTicks(*beat))), 'f', 6) + entry.mid(entry.indexOf('='));
    }
    list = entries.join(',');
}

/// What holds from its tick on. That of tick 0 stays there, since something must hold from the start.
void moveSettings(TimingData& timing, const std::function<Ticks(Ticks)>& move, bool withTempos) {
    const auto unlessFirst = [&](Ticks tick) { return tick <= 0 ? tick : move(tick); };
    if (withTempos)
        moveEntries(timing.bpms, unlessFirst);
    moveEntries(timing.scrolls, unlessFirst);
    moveEntries(timing.speeds, unlessFirst);
    for (QString* list : {&timing.timeSignatures, &timing.tickCounts, &timing.combos})
        moveWritten(*list, unlessFirst);
}

/// What shows from the start stays there, and so does StepMania's marker on beat 99999.
void moveScenes(SceneChanges& changes, const std::function<Ticks(Ticks)>& move) {
    constexpr Ticks endMarker = 99'999 * ticksPerBeat;
    for (QString* list : {&changes.background, &changes.secondBackground, &changes.foreground})
        moveWritten(*list, [&](Ticks tick) { return tick <= 0 || tick >= endMarker ? tick : move(tick); });
}

/// Gives the span the one tempo that makes its end fall at that time. False if none does.
bool fitTempo(TimingData& timing, TickSpan span, double seconds) {
    setValueAt(timing.bpms, span.end, Timing(timing).bpmAt(span.end));
    std::erase_if(timing.bpms, [&](const BeatValue& change) { return span.contains(change.tick); });
    const auto endAt = [&](double bpm) {
        setValueAt(timing.bpms, span.start, bpm);
        return Timing(timing).secondsAt(span.end);
    };
    // Two trials tell the beats that take time from the stops and warps among them.
    const double beats = 2 * (endAt(60) - endAt(120));
    const double bpm = 60 * beats / (seconds - endAt(60) + beats);
    if (std::isnan(bpm) || bpm < 1 || bpm > 2000)
        return false;
    if (std::abs(endAt(std::round(bpm * 1000) / 1000) - seconds) > 0.0002)
        setValueAt(timing.bpms, span.start, std::round(bpm * 1e6) / 1e6);
    return true;
}

/// How many ticks lie before both the music's start and the first note.
Ticks idleTicksOf(const Song& song, const TimingData& timing) {
    Ticks first = toTicks(Timing(timing).beatAt(0));
    for (const Chart& chart : song.charts) {
        if (&song.timingOf(chart) == &timing && !chart.notes.empty())
            first = std::min(first, chart.notes.front().tick);
    }
    return std::max(0, first);
}

/// Adds ticks in front, or takes them out, so that nothing changes its time.
void renumber(Song& song, TimingData& timing, Ticks added) {
    const double seconds = Timing(timing).secondsAt(std::max(0, -added));
    insertTicks(song, timing, 0, added);
    timing.delayBy(seconds - Timing(timing).secondsAt(std::max(0, added)));
}

template <class Visit>
void forEachList(TimingData& timing, const TimingData& other, Visit visit) {
    for (const auto list : {&TimingData::bpms, &TimingData::stops, &TimingData::delays, &TimingData::warps,
                            &TimingData::fakes, &TimingData::scrolls})
        visit(timing.*list, other.*list);
    visit(timing.speeds, other.speeds);
    visit(timing.labels, other.labels);
}

} // namespace

BeatValue valueInForce(const BeatValues& values, Ticks tick, double otherwise) {
    const auto after = std::ranges::upper_bound(values, tick, {}, &BeatValue::tick);
    return after == values.begin() ? BeatValue{0, otherwise} : *std::prev(after);
}

double secondsAtBeat(const Timing& timing, double beat) {
    const Ticks tick = std::max(0, toTicks(beat));
    const double seconds = timing.secondsAt(tick) + (beat - toBeats(tick)) * 60 / timing.bpmAt(tick);
    // In a warp no time passes between two ticks.
    return beat < 0 ? seconds : std::clamp(seconds, timing.secondsAt(tick - 1), timing.secondsAt(tick + 1));
}

void bendTempo(TimingData& timing, Ticks tick, double seconds) {
    const Timing before(timing);
    const auto next = std::ranges::upper_bound(timing.bpms, tick, {}, &BeatValue::tick);
    TimingData bent = timing;
    if (fitTempo(bent, {valueInForce(timing.bpms, tick - 1, 0).tick, tick}, seconds) &&
        (next == timing.bpms.end() || fitTempo(bent, {tick, next->tick}, before.secondsAt(next->tick))))
        timing = bent;
}

std::optional<TimingData> evenedOut(TimingData timing, TickSpan span, Ticks length) {
    const double seconds = Timing(timing).secondsAt(span.end);
    const TickSpan even{span.start, span.start + length};
    insertTicks(timing, std::min(span.end, even.end), even.end - span.end);
    if (!fitTempo(timing, even, seconds))
        return std::nullopt;
    for (const Ticks tick : {even.end, even.start}) {
        if (tick > 0 && valueInForce(timing.bpms, tick - 1, 0).value == valueOn(timing.bpms, tick))
            std::erase_if(timing.bpms, [&](const BeatValue& change) { return change.tick == tick; });
    }
    return timing;
}

TimingData stoppedThrough(TimingData timing, TickSpan span) {
    const double seconds = Timing(timing).secondsAt(span.end);
    std::erase_if(timing.stops, [&](const BeatValue& stop) { return span.contains(stop.tick); });
    setValueAt(timing.warps, span.start,
               std::max(valueOn(timing.warps, span.start), toBeats(span.end - span.start)));
    if (const double length = std::round((seconds - Timing(timing).secondsAt(span.end)) * 1e6) / 1e6;
        length > 0)
        setValueAt(timing.stops, span.start, length);
    return timing;
}

Ticks likelyLengthOf(const TimingData& data, TickSpan span) {
    const Timing timing(data);
    const double after = timing.bpmAt(span.end);
    const double beats = (timing.secondsAt(span.end) - timing.secondsAt(span.start)) * after / 60;
    const double gained = beats - toBeats(span.end - span.start);
    const bool goesOnAsBefore = std::abs(timing.bpmAt(std::max(0, span.start - 1)) / after - 1) < 0.005;
    const bool hasSlipped = goesOnAsBefore && std::abs(std::remainder(gained, 1)) < 0.15 && beats >= 1;
    return span.end - span.start + (hasSlipped ? toTicks(std::round(gained)) : 0);
}

std::optional<Ticks> firstNoteLost(const Notes& notes, const Timing& from, const Timing& to) {
    // Where the row before went, and where each lane's last note ends.
    std::pair<Ticks, Ticks> row{-1, -1};
    std::vector<Ticks> takenUntil(mostLanes, -1);
    for (const Note& note : notes) {
        const Ticks tick = sameTime(note.tick, from, to);
        const Ticks last = sameTime(note.lastTick(), from, to);
        const bool isOffItsTime =
            std::abs(to.secondsAt(tick) - from.secondsAt(note.tick)) > 60 / to.bpmAt(tick) / ticksPerBeat;
        if (isOffItsTime || (note.tick != row.first && tick == row.second) || (note.end && last <= tick) ||
            tick <= takenUntil[note.lane] || last >= lastTick)
            return note.tick;
        row = {note.tick, tick};
        takenUntil[note.lane] = last;
    }
    return std::nullopt;
}

Notes retimed(Notes notes, const Timing& from, const Timing& to) {
    return withTicks(std::move(notes), [&](Ticks tick) { return sameTime(tick, from, to); });
}

void retimeMarks(TimingData& timing, const Timing& from, const Timing& to) {
    const auto move = [&](Ticks tick) { return std::max(0, sameTime(tick, from, to)); };
    moveSettings(timing, move, false);
    moveSpans(timing.fakes, move);
    moveEntries(timing.labels, move);
}

void retimeMarks(SceneChanges& changes, const Timing& from, const Timing& to) {
    moveScenes(changes, [&](Ticks tick) { return std::max(0, sameTime(tick, from, to)); });
}

void insertTicks(TimingData& timing, Ticks at, Ticks length) {
    const auto move = [&](Ticks tick) { return afterInserting(tick, at, length); };
    const TickMap moveOrDrop = [&](Ticks tick) {
        return TickSpan{at, at - length}.contains(tick) ? std::nullopt : std::optional(move(tick));
    };
    moveSettings(timing, move, true);
    moveSpans(timing.warps, move);
    moveSpans(timing.fakes, move);
    moveEntries(timing.stops, moveOrDrop);
    moveEntries(timing.delays, moveOrDrop);
    moveEntries(timing.labels, moveOrDrop);
}

void insertTicks(Song& song, TimingData& timing, Ticks at, Ticks length) {
    for (Chart& chart : song.charts) {
        if (&song.timingOf(chart) == &timing)
            chart.notes = withTicksInserted(std::move(chart.notes), at, length);
    }
    if (&timing == &song.timing)
        moveScenes(song.details.sceneChanges, [&](Ticks tick) { return afterInserting(tick, at, length); });
    insertTicks(timing, at, length);
}

const Chart* keptChartOf(const Song& song, const TimingData& timing) {
    const auto kept = std::ranges::find_if(song.charts, [&](const Chart& chart) {
        return &song.timingOf(chart) == &timing && !chart.isPlayable();
    });
    return kept == song.charts.end() ? nullptr : &*kept;
}

void dropMeasuresBeforeTheMusic(Song& song, const QString& music) {
    for (TimingData* timing : timingsFor(song, music)) {
        const Ticks dropped = idleTicksOf(song, *timing) / ticksPerMeasure * ticksPerMeasure;
        if (dropped > 0 && !keptChartOf(song, *timing))
            renumber(song, *timing, -dropped);
    }
}

Ticks startMeasureAt(Song& song, TimingData& timing, Ticks tick) {
    const Ticks past = tick % ticksPerMeasure;
    const Ticks added = past <= idleTicksOf(song, timing) ? -past : ticksPerMeasure - past;
    renumber(song, timing, added);
    return tick + added;
}

TimingData eventsIn(const TimingData& timing, TickSpan span) {
    TimingData later = timing;
    const TickMap notFirst = [](Ticks tick) { return tick > 0 ? std::optional(tick) : std::nullopt; };
    moveEntries(later.bpms, notFirst);
    moveEntries(later.scrolls, notFirst);
    moveEntries(later.speeds, notFirst);
    TimingData events;
    forEachList(events, later, [&](auto& copied, const auto& all) {
        copied = all;
        moveEntries(copied, [&](Ticks tick) {
            return span.contains(tick) ? std::optional(tick - span.start) : std::nullopt;
        });
    });
    return events;
}

void pasteEvents(TimingData& timing, const TimingData& events, TickSpan span) {
    const TimingData before = timing;
    forEachList(
        timing, events, [&]<class Entry>(std::vector<Entry>& entries, const std::vector<Entry>& pasted) {
            if (pasted.empty())
                return;
            std::erase_if(entries, [&](const Entry& entry) {
                return span.contains(entry.tick) && (entry.tick > 0 || pasted.front().tick == 0);
            });
            for (Entry entry : pasted) {
                entry.tick += span.start;
                entries.insert(std::ranges::lower_bound(entries, entry.tick, {}, &Entry::tick), entry);
            }
        });
    const auto resume = [&](BeatValues TimingData::*list, double usual) {
        const Ticks last = span.end - 1;
        const double was = valueInForce(before.*list, span.end, usual).value;
        // A selection of whole measures mostly takes in the next one's first row.
        if (const BeatValue now = valueInForce(timing.*list, span.end, usual); now.value != was)
            setValueAt(timing.*list,
                       now.tick < last && divisionOf(last) < divisionOf(span.end) ? last : span.end, was);
    };
    resume(&TimingData::bpms, bpmWhenUnstated);
    resume(&TimingData::scrolls, 1);
}

std::vector<TimingData*> timingsFor(Song& song, const QString& music) {
    std::vector<TimingData*> timings;
    bool usesSongTiming = song.details.music == music;
    for (Chart& chart : song.charts) {
        if (musicReference(song, &chart) == music && chart.timing)
            timings.push_back(&*chart.timing);
        else if (musicReference(song, &chart) == music)
            usesSongTiming = true;
    }
    if (usesSongTiming)
        timings.push_back(&song.timing);
    return timings;
}

} // namespace tricade::taptap
