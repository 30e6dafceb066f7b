#include "games/taptap/rules/song_rules.h"

namespace tricade::taptap {
namespace {

constexpr Micros realHoldWindow{321'500};
constexpr Micros realRollWindow{351'500};
constexpr Micros realMineWindow{71'500};

/// The start of the audio or of the section, or earlier if an arrow can be hit before then.
Micros startOf(const TimedChart& chart, const Options& options) {
    const Micros start = options.from.value_or(Micros::zero());
    const Micros reach = fromSeconds(toSeconds(precisionWindows.back()) * options.rate);
    return chart.rows.empty() ? start : std::min(start, chart.rows.front().time - reach);
}

} // namespace

SongRules::SongRules(std::shared_ptr<const TimedChart> chart, const Options& options)
    : Rules(options, startOf(*chart, options), chart->laneCount()), m_chart(std::move(chart)),
      m_rate(options.rate),
      m_arrowWindow(inSongTime(options.scoring == Scoring::Arcade ? arcadeWindow : precisionWindows.back())),
      m_mineWindow(inSongTime(realMineWindow)) {
    for (int lane = 0; lane < laneCount(); ++lane) {
        m_lanes[lane].states.resize(m_chart->lanes[lane].size());
        m_unsettled += std::ranges::count(m_chart->lanes[lane], true, &TimedNote::judged);
        moveCursors(lane);
    }
    for (const Row& row : m_chart->rows)
        m_rows.push_back({row.lanes});
}

Micros SongRules::inSongTime(Micros real) const {
    return Micros(std::llround(static_cast<double>(real.count()) * m_rate));
}

Micros SongRules::holdWindow(const TimedNote& note) const {
    return inSongTime(note.type == NoteType::Roll ? realRollWindow : realHoldWindow);
}

Micros SongRules::nextArrowTime(int lane) const {
    const auto& notes = m_chart->lanes[lane];
    return m_lanes[lane].arrow < notes.size() ? notes[m_lanes[lane].arrow].time : Micros::max();
}

double SongRules::grip(int lane, Micros time) const {
    const auto& hold = m_lanes[lane].hold;
    if (!hold || !hold->deadline)
        return 1;
    const Micros window = holdWindow(m_chart->lanes[lane][hold->note]);
    return std::clamp(toSeconds(*hold->deadline - time) / toSeconds(window), 0.0, 1.0);
}

std::optional<Micros> SongRules::nextDue(int lane) const {
    const LaneState& state = m_lanes[lane];
    const auto& notes = m_chart->lanes[lane];
    Micros due = Micros::max();
    if (state.arrow < notes.size())
        due = notes[state.arrow].time + m_arrowWindow;
    if (state.mine < notes.size())
        due = std::min(due, notes[state.mine].time + m_mineWindow);
    if (state.comingMine < notes.size())
        due = std::min(due, notes[state.comingMine].time);
    if (state.hold)
        due = std::min({due, state.hold->end, state.hold->deadline.value_or(Micros::max())});
    return due == Micros::max() ? std::nullopt : std::optional(due);
}

void SongRules::fallDue(int lane, Micros time) {
    LaneState& state = m_lanes[lane];
    const auto& notes = m_chart->lanes[lane];
    if (state.hold && (state.hold->end <= time || state.hold->deadline == time)) {
        endHold(lane, time, state.hold->end <= time);
    } else if (state.comingMine < notes.size() && notes[state.comingMine].time <= time) {
        const std::size_t mine = state.comingMine++;
        if (isHeld(lane)) {
            settle(lane, mine, NoteState::Gone);
            judge(time, Judgement::Mine, laneBit(lane));
        }
        moveCursors(lane);
    } else if (state.mine < notes.size() && notes[state.mine].time + m_mineWindow <= time) {
        settle(lane, state.mine, NoteState::Passed);
    } else {
        const TimedNote& note = notes[state.arrow];
        settle(lane, state.arrow, NoteState::Passed);
        judgeArrow(lane, note, time, std::nullopt);
    }
}

std::optional<std::size_t> SongRules::nearestArrow(int lane, Micros time, bool lift) const {
    const auto& notes = m_chart->lanes[lane];
    std::optional<std::size_t> nearest;
    for (std::size_t i = m_lanes[lane].arrow; i < notes.size() && notes[i].time <= time + m_arrowWindow;
         ++i) {
        if (!notes[i].isArrow() || stateOf(lane, i) != NoteState::Waiting ||
            (notes[i].type == NoteType::Lift) != lift)
            continue;
        if (nearest && abs(notes[i].time - time) >= abs(notes[*nearest].time - time))
            break;
        nearest = i;
    }
    return nearest;
}

bool SongRules::fireMinesNear(int lane, Micros time, Micros reach) {
    const auto& notes = m_chart->lanes[lane];
    bool fired = false;
    for (std::size_t i = m_lanes[lane].mine; i < notes.size() && notes[i].time <= time + reach; ++i) {
        const bool armed =
            notes[i].judged && notes[i].type == NoteType::Mine && stateOf(lane, i) == NoteState::Waiting;
        if (!armed || notes[i].time < time - reach)
            continue;
        settle(lane, i, NoteState::Gone);
        judge(time, Judgement::Mine, laneBit(lane));
        fired = true;
    }
    return fired;
}

void SongRules::press(int lane, Micros time) {
    LaneState& state = m_lanes[lane];
    const auto& notes = m_chart->lanes[lane];
    // A lift can only be let go of if its key was pressed first.
    bool hadReason = state.hold || (state.arrow < notes.size() && notes[state.arrow].type == NoteType::Lift);
    if (state.hold) {
        const TimedNote& note = notes[state.hold->note];
        state.hold->deadline.reset();
        if (note.type == NoteType::Roll)
            state.hold->deadline = std::max(time, note.time) + holdWindow(note);
    }
    Micros mineReach = m_mineWindow;
    if (const auto arrow = nearestArrow(lane, time, false)) {
        hit(lane, *arrow, time);
        // Real charts put mines this close to arrows, and could not otherwise be played cleanly.
        mineReach = std::min(mineReach, abs(notes[*arrow].time - time));
        hadReason = true;
    }
    if (!fireMinesNear(lane, time, mineReach) && !hadReason && scoring() == Scoring::Arcade)
        judge(time, Judgement::Stray, laneBit(lane));
}

void SongRules::release(int lane, Micros time) {
    if (auto& hold = m_lanes[lane].hold; hold && !hold->deadline) {
        const TimedNote& note = m_chart->lanes[lane][hold->note];
        hold->deadline = std::max(time, note.time) + holdWindow(note);
    }
    if (const auto lift = nearestArrow(lane, time, true))
        hit(lane, *lift, time);
}

void SongRules::hit(int lane, std::size_t index, Micros time) {
    LaneState& state = m_lanes[lane];
    const TimedNote& note = m_chart->lanes[lane][index];
    if (isLong(note.type)) {
        // The press for a new head shows that the hold before it was still alive.
        if (state.hold)
            endHold(lane, time, true);
        state.hold = {index, std::nullopt, std::max(time, note.endTime)};
        if (note.type == NoteType::Roll)
            state.hold->deadline = std::max(time, note.time) + holdWindow(note);
        state.states[index] = NoteState::Holding;
        moveCursors(lane);
    } else {
        settle(lane, index, NoteState::Gone);
    }
    judgeArrow(lane, note, time, time - note.time);
}

void SongRules::judgeArrow(int lane, const TimedNote& note, Micros time, std::optional<Micros> error) {
    std::optional<Micros> realError;
    if (error)
        realError = Micros(std::llround(static_cast<double>(error->count()) / m_rate));
    if (scoring() == Scoring::Arcade)
        return judge(time, error ? Judgement::Hit : Judgement::Miss, laneBit(lane), realError);

    countArrow(lane, realError);
    RowState& row = m_rows[note.row];
    row.waiting &= ~laneBit(lane);
    row.missed = row.missed || !error;
    const unsigned lanes = m_chart->rows[note.row].lanes;
    if (row.waiting == 0 && row.missed) {
        judge(time, Judgement::Miss, lanes, {}, note.row);
    } else if (row.waiting == 0) {
        const auto* window =
            std::ranges::find_if(precisionWindows, [&](Micros w) { return abs(*error) <= inSongTime(w); });
        judge(time, static_cast<Judgement>(window - precisionWindows.begin()), lanes, realError, note.row);
    }
}

void SongRules::endHold(int lane, Micros time, bool kept) {
    settle(lane, m_lanes[lane].hold->note, kept ? NoteState::Gone : NoteState::Passed);
    m_lanes[lane].hold.reset();
    judge(time, kept ? Judgement::Held : Judgement::Dropped, laneBit(lane));
}

void SongRules::settle(int lane, std::size_t note, NoteState state) {
    m_lanes[lane].states[note] = state;
    --m_unsettled;
    moveCursors(lane);
}

void SongRules::moveCursors(int lane) {
    LaneState& state = m_lanes[lane];
    const auto& notes = m_chart->lanes[lane];
    const auto skipUntil = [&](std::size_t& cursor, bool mine) {
        while (cursor < notes.size() &&
               (!notes[cursor].judged || (notes[cursor].type == NoteType::Mine) != mine ||
                state.states[cursor] != NoteState::Waiting))
            ++cursor;
    };
    skipUntil(state.arrow, false);
    skipUntil(state.mine, true);
    skipUntil(state.comingMine, true);
}

} // namespace tricade::taptap
