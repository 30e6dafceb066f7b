#pragma once

#include "editors/chart/chart_cursor.h"

namespace tricade::taptap {

/// The edits of the timing that the cursor's chart has: its own, or else the song's.
class TimingEditor : public QObject {
    Q_OBJECT
public:
    /// What notes keep when their timing changes.
    enum class Keep { Beats, Times };
    enum class Reach { ThisChart, AllCharts };

    TimingEditor(ChartCursor& cursor, QObject* parent) : QObject(parent), m_cursor(cursor) {}

    Keep keep = Keep::Beats;
    /// Which charts a change of the first beat moves, if this one has timing of its own.
    Reach resyncs = Reach::AllCharts;

    /// A change of the offset alone is a resync, which moves every timing that goes with the same music.
    void edit(const QString& text, const std::function<void(TimingData&)>& change,
              const QString& mergeKey = {});
    /// Takes its offset, tempos and labels, and drops the stops, delays and warps. Charts whose own timing is
    /// the same follow.
    void adopt(const TimingData& found);
    /// A copy of the song's, or none.
    void setOwnTiming(bool own);
    /// At the cursor. A negative length deletes. `AllCharts` moves the timing, and all the charts that have
    /// it.
    void insert(Ticks length, Reach reach);

    // These reach all the charts that have the timing.

    /// As evenedOut(). The span is then no longer in doubt.
    void evenOut(TickSpan span, Ticks length);
    /// As startMeasureAt(), at the cursor.
    void startMeasure();
    /// As stoppedThrough(), from the selection's first row to its last.
    void stopThroughSelection();

signals:
    /// An edit was not made, because it would have lost notes.
    void refused(const QString& reason);

private:
    using SongChange = std::function<void(Song&)>;

    /// `finish` runs once the notes and marks have kept what they should.
    void apply(
        const QString& text, const SongChange& change, const QString& mergeKey = {},
        const SongChange& finish = [](Song&) {});
    TimingData& timingIn(Song& song) const;
    std::vector<TimingData*> timingsOfThisMusic(Song& song) const;
    void refuse(const QString& reason);
    void refuseFor(const Chart& kept);

    ChartCursor& m_cursor;
};

} // namespace tricade::taptap
