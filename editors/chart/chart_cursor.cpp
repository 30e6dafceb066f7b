#include "editors/chart/chart_cursor.h"

#include "games/core/geometry.h"

#include <QScopedValueRollback>

namespace tricade::taptap {
namespace {

/// Room to start in, for a song with neither music nor notes.
constexpr Ticks shortestChart = 32 * ticksPerMeasure;

} // namespace

ChartCursor::ChartCursor(SongDocument& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::changed, this, &ChartCursor::followDocument);
    connect(&document, &SongDocument::notesEdited, this, [this](int chart, Ticks tick) {
        if (m_editing)
            return;
        setChart(chart);
        moveTo(tick);
    });
    followDocument();
    if (!notes().empty())
        m_tick = notes().front().tick;
}

const Chart* ChartCursor::chart() const {
    const auto& charts = m_document.song().charts;
    return m_chart >= 0 && m_chart < std::ssize(charts) && charts[m_chart].isPlayable() ? &charts[m_chart]
                                                                                        : nullptr;
}

const Notes& ChartCursor::notes() const {
    static const Notes none;
    return chart() ? chart()->notes : none;
}

const TimingData& ChartCursor::timingData() const {
    return chart() ? m_document.song().timingOf(*chart()) : m_document.song().timing;
}

void ChartCursor::followDocument() {
    const Song& song = m_document.song();
    const bool listChanged = std::exchange(m_chartCount, song.charts.size()) != song.charts.size();
    if (!chart())
        m_chart = song.playableCharts().empty() ? -1 : song.playableCharts().front();
    const bool isRetimed = m_timed != timingData();
    if (isRetimed) {
        m_timed = timingData();
        m_timing = Timing(m_timed);
        m_events = timingEventsOf(m_timed);
    }
    const std::optional<double> music = m_document.musicFacts().seconds;
    m_endTick =
        std::max(chart() ? chart()->endTick() : 0, music ? toTicks(m_timing.beatAt(*music)) : shortestChart);
    m_mainBpm = m_timing.mainBpm(m_endTick);
    if (isRetimed)
        emit eventsChanged();
    if (listChanged)
        emit chartSwitched();
    emit changed();
}

void ChartCursor::setChart(int index) {
    if (std::exchange(m_chart, index) == index)
        return;
    followDocument();
    emit chartSwitched();
}

void ChartCursor::moveTo(Ticks tick) {
    m_tick = std::clamp(tick, 0, lastTick - ticksPerMeasure);
    if (m_mark)
        m_selection = {std::min(*m_mark, m_tick), std::max(*m_mark, m_tick) + 1};
    emit changed();
}

Ticks ChartCursor::lineAfter(int lines) const {
    return (floorDiv(m_tick + (lines < 0 ? snapTicks() - 1 : 0), snapTicks()) + lines) * snapTicks();
}

void ChartCursor::setTrialTiming(const std::optional<TimingData>& timing) {
    m_trialTiming = timing ? std::optional(Timing(*timing)) : std::nullopt;
    emit trialChanged();
    emit changed();
}

void ChartCursor::setSnap(int snap) {
    m_snap = snap;
    emit changed();
}

Ticks ChartCursor::snapped(double beat) const {
    return (std::max(0, toTicks(beat)) + snapTicks() / 2) / snapTicks() * snapTicks();
}

void ChartCursor::setTool(NoteType tool) {
    m_tool = tool;
    emit changed();
}

void ChartCursor::select(Ticks from, Ticks to, LaneRange lanes) {
    m_mark.reset();
    m_lanes = lanes;
    m_selection = {std::min(from, to), std::max(from, to) + 1};
    emit changed();
}

void ChartCursor::selectTo(Ticks tick) {
    const TickSpan span = target();
    const Ticks anchor = m_tick == span.start ? span.end - 1 : m_tick == span.end - 1 ? span.start : m_tick;
    m_mark.reset();
    moveTo(tick);
    select(anchor, m_tick, anchor == span.start || anchor == span.end - 1 ? m_lanes : LaneRange());
}

void ChartCursor::clearSelection() {
    m_mark.reset();
    m_selection.reset();
    m_lanes = {};
    emit changed();
}

void ChartCursor::markSelection() {
    const bool starting = !m_mark;
    select(m_mark.value_or(m_tick), m_tick);
    if (starting)
        m_mark = m_tick;
}

Note ChartCursor::noteFor(int lane, Ticks from, Ticks to) const {
    if (from == to && !isLong(m_tool))
        return {from, lane, m_tool};
    const Ticks start = std::min(from, to);
    return {start, lane, isLong(m_tool) ? m_tool : NoteType::Hold,
            from == to ? start + ticksPerBeat : std::max(from, to)};
}

void ChartCursor::edit(const QString& text, NoteEdit edit) {
    // The keys 5 to 8 are there in a single too.
    if (std::ranges::any_of(edit.added, [this](const Note& note) { return note.lane >= laneCount(); }))
        return;
    const QScopedValueRollback editing(m_editing, true);
    if (chart())
        m_document.editNotes(text, m_chart, std::move(edit));
}

void ChartCursor::stroke(int lane, Ticks from, Ticks to) {
    if (from == to && noteAt(notes(), lane, from))
        remove(lane, from);
    else
        place(noteFor(lane, from, to));
}

void ChartCursor::place(const Note& note) {
    edit(tr("Place Note"), placing(notes(), {note}));
}

void ChartCursor::remove(int lane, Ticks tick) {
    if (const auto note = noteAt(notes(), lane, tick))
        edit(tr("Remove Note"), {.removed = {*note}});
}

void ChartCursor::erase() {
    edit(tr("Delete Notes"), {.removed = selectedNotes()});
}

std::optional<TickSpan> ChartCursor::selectedPassage() const {
    const TickSpan passage{target().start, target().end - 1};
    return passage.start < passage.end ? std::optional(passage) : std::nullopt;
}

Notes ChartCursor::selectedNotes() const {
    Notes selected = notesIn(notes(), target());
    std::erase_if(selected, [this](const Note& note) { return !m_lanes.contains(note.lane); });
    return selected;
}

void ChartCursor::replace(const QString& text, const Notes& old, Notes fresh) {
    Notes rest = notes();
    NoteEdit{.removed = old}.applyTo(rest);
    NoteEdit whole = placing(rest, std::move(fresh));
    NoteEdit{.added = old}.applyTo(whole.removed);
    edit(text, std::move(whole));
}

void ChartCursor::swapLanes(const QString& text, const std::vector<int>& lanes) {
    const Notes old = selectedNotes();
    replace(text, old, withLanes(old, lanes));
    const auto [first, last] =
        std::minmax_element(lanes.begin() + selectedLanes().first, lanes.begin() + selectedLanes().last + 1);
    m_lanes = {*first, *last};
    emit changed();
}

void ChartCursor::shift(Ticks ticks, int lanes) {
    const Notes old = selectedNotes();
    Notes moved = shifted(old, ticks);
    for (Note& note : moved) {
        note.lane += lanes;
        if (note.tick < 0 || note.lastTick() >= lastTick || note.lane < 0 || note.lane >= laneCount())
            return;
    }
    replace(tr("Move Notes"), old, moved);
    const auto within = [this, lanes](int lane) { return std::clamp(lane + lanes, 0, laneCount() - 1); };
    if (m_selection)
        select(std::max(0, m_selection->start + ticks), std::max(0, m_selection->end - 1 + ticks),
               {within(selectedLanes().first), within(selectedLanes().last)});
    else
        moveTo(m_tick + ticks);
}

void ChartCursor::quantise() {
    const Notes old = selectedNotes();
    replace(tr("Quantise Notes"), old, withTicks(old, [this](Ticks tick) { return snapped(toBeats(tick)); }));
}

void ChartCursor::stretch(double factor) {
    const TickSpan span = target();
    const auto move = [&](Ticks tick) { return span.start + toTicks(toBeats(tick - span.start) * factor); };
    const Notes old = selectedNotes();
    replace(tr("Stretch Notes"), old, withTicks(old, move));
    if (m_selection)
        select(span.start, std::min(lastTick, move(span.end - 1)), m_lanes);
}

void ChartCursor::convert(const QString& text, NoteType from, NoteType to) {
    Notes old = selectedNotes();
    std::erase_if(old, [from](const Note& note) { return note.type != from; });
    Notes converted = old;
    for (Note& note : converted)
        note = {note.tick, note.lane, to, isLong(to) ? note.end : std::nullopt, note.keysound};
    edit(text, {old, converted});
}

} // namespace tricade::taptap
