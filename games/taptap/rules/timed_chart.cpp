#include "games/taptap/rules/timed_chart.h"

#include "games/core/files.h"
#include "games/taptap/rules/rules.h"

#include <QDataStream>
#include <QIODevice>

#include <bit>

namespace tricade::taptap {
namespace {

constexpr std::chrono::milliseconds autoplayTap{50};
constexpr std::chrono::milliseconds autoplayRollStep{120};

/// Presses a note that has the lane to itself from `free` until `next`.
void addPerfectInputs(const TimedNote& note, Micros free, Micros next, LaneEvent key,
                      std::vector<LaneEvent>& inputs) {
    const auto add = [&](Micros down, Micros up) {
        inputs.push_back({down, key.button, true, key.player});
        inputs.push_back({up, key.button, false, key.player});
    };
    if (note.type == NoteType::Lift)
        return add(std::max(free, note.time - autoplayTap), note.time);
    const Micros last = std::min(note.endTime + autoplayTap, note.endTime + (next - note.endTime) / 2);
    Micros down = note.time;
    // A roll's last press stays clear of the next arrow, which would take it.
    const Micros rollEnd =
        std::min({note.endTime, next - precisionWindows.back() - Micros(1), longestReplay});
    for (; note.type == NoteType::Roll && down + autoplayRollStep <= rollEnd; down += autoplayRollStep)
        add(down, down + autoplayTap);
    add(down, std::max(down, last));
}

template <class TimeOf>
QString hashOfNotes(const TimedChart& chart, const TimeOf& timeOf) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const int lane : chart.turned) {
        for (const TimedNote& note : chart.lanes[lane]) {
            if (note.judged)
                stream << qint64{timeOf(note.time, note.tick).count()}
                       << qint64{timeOf(note.endTime, note.endTick).count()}
                       << static_cast<quint16>(note.type);
        }
        stream << quint8{0};
    }
    return contentHash(bytes);
}

} // namespace

TimedChart::TimedChart(const Song& song, const Chart& chart, const Options& options)
    : timing(song.timingOf(chart)), timingData(song.timingOf(chart)),
      turned(turnedLanes(options, chart.laneCount())), lanes(turned.size()) {
    Ticks rowTick = -1;
    const std::vector<bool> interrupted = interruptedHolds(chart.notes);
    for (std::size_t index = 0; index < chart.notes.size(); ++index) {
        const Note& note = chart.notes[index];
        if (interrupted[index] && !options.rules().playsInterruptedHolds)
            continue;
        TimedNote timed{fromSeconds(timing.secondsAt(note.tick)),
                        fromSeconds(timing.secondsAt(note.lastTick())), note.tick, note.lastTick(),
                        note.type};
        const int laneIndex = turned[note.lane];
        auto& lane = lanes[laneIndex];
        const bool inSection = timed.time >= options.from.value_or(Micros::min()) &&
                               timed.time < options.until.value_or(Micros::max());
        if (!isPlayed(note) || !inSection || (!lane.empty() && lane.back().tick == note.tick))
            continue;
        timed.judged = note.type != NoteType::Fake && timing.isJudged(note.tick);
        timed.reach = lane.empty() ? timed.endTime : std::max(timed.endTime, lane.back().reach);
        if (timed.isArrow()) {
            if (std::exchange(rowTick, note.tick) != note.tick)
                rows.push_back({timed.time, 0, note.tick});
            rows.back().lanes |= laneBit(laneIndex);
            timed.row = static_cast<int>(rows.size()) - 1;
            holds += isLong(note.type) ? 1 : 0;
        }
        mines += timed.judged && note.type == NoteType::Mine ? 1 : 0;
        end = std::max(end, timed.endTime);
        endTick = std::max(endTick, timed.endTick);
        lane.push_back(timed);
    }
}

int TimedChart::mostPoints() const {
    return bestPrecisionPoints * (static_cast<int>(rows.size()) + holds);
}

QString TimedChart::hash() const {
    return hashOfNotes(*this, [](Micros time, Ticks) { return time; });
}

QString TimedChart::stepsHash() const {
    // Timed afresh, since times that were rounded with an offset in them differ by more than that offset.
    TimingData data = timingData;
    data.offset = 0;
    const Timing unshifted(data);
    const double start = unshifted.secondsAt(rows.empty() ? 0 : rows.front().tick);
    return "steps-" + hashOfNotes(*this, [&](Micros, Ticks tick) {
               return fromSeconds(unshifted.secondsAt(tick) - start);
           });
}

std::vector<LaneEvent> TimedChart::perfectInputs(int player) const {
    std::vector<LaneEvent> inputs;
    for (int lane = 0; lane < laneCount(); ++lane) {
        const auto& notes = lanes[lane];
        Micros free = -longestReplay;
        for (auto note = notes.begin(); note != notes.end(); ++note) {
            if (!note->isArrow() || abs(note->time) > longestReplay)
                continue;
            const auto next =
                std::find_if(note + 1, notes.end(), [](const TimedNote& n) { return n.judged; });
            addPerfectInputs(*note, free, next == notes.end() ? note->endTime + longestRunOn : next->time,
                             {.button = static_cast<Lane>(lane), .player = player}, inputs);
            free = inputs.back().time;
        }
    }
    std::ranges::stable_sort(inputs, {}, &LaneEvent::time);
    return inputs;
}

std::vector<float> TimedChart::density(int slices) const {
    std::vector<float> perSecond(slices);
    const double sliceSeconds = std::max(toSeconds(end), 1.0) / slices;
    for (const Row& row : rows) {
        const int slice =
            std::clamp(static_cast<int>(std::max(0.0, toSeconds(row.time)) / sliceSeconds), 0, slices - 1);
        perSecond[slice] += static_cast<float>(std::popcount(row.lanes) / sliceSeconds);
    }
    return perSecond;
}

} // namespace tricade::taptap
