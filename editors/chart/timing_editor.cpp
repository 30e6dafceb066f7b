#include "editors/chart/timing_editor.h"

#include "editors/chart/analysis/tempo_map.h"
#include "editors/chart/timing_edit.h"
#include "games/taptap/content/song_folder.h"

namespace tricade::taptap {

TimingData& TimingEditor::timingIn(Song& song) const {
    return m_cursor.chart() ? song.timingOf(song.charts[m_cursor.chartIndex()]) : song.timing;
}

std::vector<TimingData*> TimingEditor::timingsOfThisMusic(Song& song) const {
    return timingsFor(song, musicReference(song, m_cursor.chart()));
}

void TimingEditor::refuse(const QString& reason) {
    // The field that asked for it shows the old value again.
    emit m_cursor.changed();
    emit refused(reason);
}

void TimingEditor::refuseFor(const Chart& kept) {
    refuse(tr("The song's %1 chart has this timing too, and its notes cannot be moved here.").arg(kept.type));
}

void TimingEditor::apply(const QString& text, const SongChange& change, const QString& mergeKey,
                         const SongChange& finish) {
    SongDocument& document = m_cursor.document();
    if (keep == Keep::Beats) {
        return document.editOutline(
            text,
            [&](Song& song) {
                change(song);
                finish(song);
            },
            mergeKey);
    }
    const Song& before = document.song();
    Song after = before;
    change(after);
    const auto keepMarks = [](const TimingData& was, TimingData& is) {
        if (!timesNotesAlike(was, is))
            retimeMarks(is, Timing(was), Timing(is));
    };
    keepMarks(before.timing, after.timing);
    if (!timesNotesAlike(before.timing, after.timing))
        retimeMarks(after.details.sceneChanges, Timing(before.timing), Timing(after.timing));
    for (std::size_t index = 0; index < after.charts.size(); ++index) {
        Chart& chart = after.charts[index];
        const TimingData& was = before.timingOf(before.charts[index]);
        if (timesNotesAlike(was, after.timingOf(chart)))
            continue;
        if (!chart.isPlayable())
            return refuseFor(chart);
        const Timing from(was);
        const Timing to(after.timingOf(chart));
        if (const auto lost = firstNoteLost(chart.notes, from, to))
            return refuse(tr("The note of %1 at %2 cannot keep its time. It would lie before the first beat, "
                             "in a stop or on top of another.")
                              .arg(chart.label(), placeText(*lost)));
        chart.notes = retimed(std::move(chart.notes), from, to);
        if (chart.timing)
            keepMarks(was, *chart.timing);
    }
    finish(after);
    document.editSong(
        text, [&](Song& song) { song = std::move(after); }, mergeKey);
}

void TimingEditor::edit(const QString& text, const std::function<void(TimingData&)>& change,
                        const QString& mergeKey) {
    TimingData changed = m_cursor.timingData();
    change(changed);
    TimingData unmoved = changed;
    unmoved.offset = m_cursor.timingData().offset;
    const bool isAlone = m_cursor.chart() && m_cursor.chart()->timing && resyncs == Reach::ThisChart;
    const bool movesAll = !isAlone && unmoved.offset != changed.offset && unmoved == m_cursor.timingData();
    apply(
        text,
        [&](Song& song) {
            for (TimingData* timing : movesAll ? timingsOfThisMusic(song) : std::vector<TimingData*>())
                timing->delayBy(unmoved.offset - changed.offset);
            timingIn(song) = changed;
        },
        mergeKey);
}

void TimingEditor::adopt(const TimingData& found) {
    const QString text = tr("Use the Tempo Found");
    const TimingData present = m_cursor.timingData();
    TimingData moved = present;
    moved.offset = found.offset;
    if (timesNotesAlike(moved, found))
        return edit(text, [&](TimingData& timing) { timing.offset = found.offset; });
    std::vector<TimingData*> changed;
    const auto change = [&](Song& song) {
        changed = timingsOfThisMusic(song);
        std::erase_if(changed, [&](const TimingData* timing) { return !timesNotesAlike(*timing, present); });
        for (TimingData* timing : changed) {
            timing->offset = found.offset;
            timing->bpms = found.bpms;
            timing->stops = timing->delays = timing->warps = {};
        }
    };
    apply(text, change, {}, [&](Song&) {
        for (TimingData* timing : changed) {
            std::erase_if(timing->labels, [](const Label& label) { return label.text == doubtLabel; });
            std::vector<Label> labels;
            std::ranges::set_union(timing->labels, found.labels, std::back_inserter(labels), {}, &Label::tick,
                                   &Label::tick);
            timing->labels = labels;
        }
    });
}

void TimingEditor::setOwnTiming(bool own) {
    if (!m_cursor.chart() || m_cursor.chart()->timing.has_value() == own)
        return;
    apply(own ? tr("Give the Chart Its Own Timing") : tr("Use the Song's Timing"), [&](Song& song) {
        song.charts[m_cursor.chartIndex()].timing = own ? std::optional(song.timing) : std::nullopt;
    });
}

void TimingEditor::insert(Ticks length, Reach reach) {
    const QString text = length > 0 ? tr("Insert Beats") : tr("Delete Beats");
    const Ticks at = m_cursor.tick();
    if (reach == Reach::ThisChart)
        return m_cursor.replace(text, m_cursor.notes(), withTicksInserted(m_cursor.notes(), at, length));
    if (const Chart* kept = keptChartOf(m_cursor.document().song(), m_cursor.timingData()))
        return refuseFor(*kept);
    m_cursor.document().editSong(text, [&](Song& song) { insertTicks(song, timingIn(song), at, length); });
}

void TimingEditor::evenOut(TickSpan span, Ticks length) {
    const std::optional<TimingData> even = evenedOut(m_cursor.timingData(), span, length);
    if (!even)
        return refuse(tr("No tempo fits that many beats into the selection."));
    const QString text = tr("Even Out the Tempo");
    const Ticks end = span.start + length;
    const auto dropDoubts = [&](Song& song) {
        std::erase_if(timingIn(song).labels, [&](const Label& label) {
            return label.text == doubtLabel && label.tick >= span.start && label.tick <= end;
        });
    };
    if (keep == Keep::Times) {
        const auto takeTempos = [&](Song& song) {
            for (const auto list :
                 {&TimingData::bpms, &TimingData::stops, &TimingData::delays, &TimingData::warps})
                timingIn(song).*list = *even.*list;
        };
        return apply(text, takeTempos, {}, dropDoubts);
    }
    if (const Chart* kept = keptChartOf(m_cursor.document().song(), m_cursor.timingData());
        kept && end != span.end)
        return refuseFor(*kept);
    m_cursor.document().editSong(text, [&](Song& song) {
        if (end != span.end)
            insertTicks(song, timingIn(song), std::min(span.end, end), end - span.end);
        timingIn(song) = *even;
        dropDoubts(song);
    });
}

void TimingEditor::stopThroughSelection() {
    const std::optional<TickSpan> span = m_cursor.selectedPassage();
    if (!span)
        return refuse(
            tr("First select from the row where the arrows should stop to the one where they go on."));
    const Song& song = m_cursor.document().song();
    if (const Chart* kept = keptChartOf(song, m_cursor.timingData()))
        return refuseFor(*kept);
    const auto isInside = [&](Ticks tick) { return tick > span->start && tick < span->end; };
    for (const Chart& chart : song.charts) {
        const auto inside = std::ranges::find_if(
            chart.notes, [&](const Note& note) { return isInside(note.tick) || isInside(note.lastTick()); });
        if (inside != chart.notes.end() && &song.timingOf(chart) == &m_cursor.timingData())
            return refuse(tr("The note of %1 at %2 would start or end in the stop.")
                              .arg(chart.label(), placeText(inside->tick)));
    }
    m_cursor.document().editOutline(tr("Stop for the Selection"), [&](Song& edited) {
        timingIn(edited) = stoppedThrough(timingIn(edited), *span);
    });
}

void TimingEditor::startMeasure() {
    Ticks tick = m_cursor.tick();
    if (tick % ticksPerMeasure == 0)
        return refuse(tr("A measure starts here already. Put the cursor on the beat that should start one."));
    if (const Chart* kept = keptChartOf(m_cursor.document().song(), m_cursor.timingData()))
        return refuseFor(*kept);
    m_cursor.clearSelection();
    m_cursor.document().editSong(tr("Start a Measure Here"),
                                 [&](Song& song) { tick = startMeasureAt(song, timingIn(song), tick); });
    m_cursor.moveTo(tick);
}

} // namespace tricade::taptap
