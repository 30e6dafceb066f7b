#pragma once

#include "editors/chart/song_document.h"
#include "editors/chart/timing_events.h"
#include "games/taptap/content/timing.h"

#include <array>

namespace tricade::taptap {

/// Both ends are included. As it starts, it is every lane of any chart.
struct LaneRange {
    int first = 0;
    int last = mostLanes - 1;

    bool contains(int lane) const { return lane >= first && lane <= last; }
};

/// Where the user is in a song and what they have in hand, with the edits that can be made there.
class ChartCursor : public QObject {
    Q_OBJECT
public:
    ChartCursor(SongDocument& document, QObject* parent);

    SongDocument& document() const { return m_document; }
    /// Null if the song has no single or double.
    const Chart* chart() const;
    int laneCount() const { return chart() ? chart()->laneCount() : padLanes; }
    int chartIndex() const { return m_chart; }
    void setChart(int index);
    const Notes& notes() const;
    const TimingData& timingData() const;
    const Timing& timing() const { return m_timing; }
    const std::vector<TimingEvent>& events() const { return m_events; }
    double mainBpm() const { return m_mainBpm; }
    /// Beats that are shown and heard over the chart, to be judged before they are used.
    const std::optional<Timing>& trialTiming() const { return m_trialTiming; }
    void setTrialTiming(const std::optional<TimingData>& timing);
    /// The end of the music or of the notes, whichever is later.
    Ticks endTick() const { return m_endTick; }

    Ticks tick() const { return m_tick; }
    void moveTo(Ticks tick);
    /// The next line of the grid, or so many before or after.
    Ticks lineAfter(int lines) const;
    void step(int lines) { moveTo(lineAfter(lines)); }
    int snap() const { return m_snap; }
    void setSnap(int snap);
    Ticks snapTicks() const { return ticksPerMeasure / m_snap; }
    Ticks snapped(double beat) const;

    NoteType tool() const { return m_tool; }
    void setTool(NoteType tool);

    const std::optional<TickSpan>& selection() const { return m_selection; }
    /// From one row to another, both included, in either order.
    void select(Ticks from, Ticks to, LaneRange lanes = {});
    LaneRange selectedLanes() const {
        return {std::min(m_lanes.first, laneCount() - 1), std::min(m_lanes.last, laneCount() - 1)};
    }
    /// Moves the cursor, and the end of the selection that it is on; or selects what it passes.
    void selectTo(Ticks tick);
    /// The selection, or without one the cursor's row.
    TickSpan target() const { return m_selection.value_or(TickSpan{m_tick, m_tick + 1}); }
    /// From the selection's first row up to its last. Nothing unless those differ.
    std::optional<TickSpan> selectedPassage() const;
    /// Those of the selection, or without one of the cursor's row.
    Notes selectedNotes() const;
    /// True between the two marks of markSelection().
    bool isMarking() const { return m_mark.has_value(); }
    void clearSelection();
    /// Marks one end of a selection at the cursor, and the next time the other.
    void markSelection();

    /// What the tool makes of a stroke along a lane: a long stroke gives a hold or roll.
    Note noteFor(int lane, Ticks from, Ticks to) const;
    /// Places the stroke's note. A stroke of no length on a note removes it instead.
    void stroke(int lane, Ticks from, Ticks to);
    void place(const Note& note);
    void remove(int lane, Ticks tick);
    /// These act on the selection, or without one on the cursor's row.

    void erase();
    /// Sends the notes of each lane to the lane listed for it.
    void swapLanes(const QString& text, const std::vector<int>& lanes);
    /// Takes the selection along. Nothing moves if a note would leave the chart.
    void shift(Ticks ticks, int lanes = 0);
    void quantise();
    /// Away from the selection's start.
    void stretch(double factor);
    /// Only a hold or roll can become one of those.
    void convert(const QString& text, NoteType from, NoteType to);
    /// One step that takes out `old`, and whatever `fresh` would overlap, and puts `fresh` in.
    void replace(const QString& text, const Notes& old, Notes fresh);

signals:
    void changed();
    /// Another chart is shown, or the list of charts is different.
    void chartSwitched();
    void eventsChanged();
    void trialChanged();

private:
    void followDocument();
    void edit(const QString& text, NoteEdit edit);

    SongDocument& m_document;
    int m_chart = -1;
    std::size_t m_chartCount = 0;
    Timing m_timing;
    TimingData m_timed;
    std::vector<TimingEvent> m_events;
    double m_mainBpm = bpmWhenUnstated;
    std::optional<Timing> m_trialTiming;
    Ticks m_endTick = 0;
    Ticks m_tick = 0;
    int m_snap = 8;
    NoteType m_tool = NoteType::Tap;
    std::optional<TickSpan> m_selection;
    std::optional<Ticks> m_mark;
    LaneRange m_lanes;

    bool m_editing = false;
};

} // namespace tricade::taptap
