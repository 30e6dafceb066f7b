#pragma once

#include "games/taptap/content/song.h"
#include "games/taptap/content/timing.h"

namespace tricade::taptap {

/// The entry that is in force on a tick, or `otherwise` on tick 0.
BeatValue valueInForce(const BeatValues& values, Ticks tick, double otherwise);

/// As Timing::secondsAt(), but also between ticks and before the first.
double secondsAtBeat(const Timing& timing, double beat);

/// Changes the last tempo before `tick` so that the tick falls at that time, and pins it there with a tempo
/// change. The next change of tempo keeps its time. If no tempos can do that, nothing changes.
void bendTempo(TimingData& timing, Ticks tick, double seconds);

/// With one tempo through the span, and that many ticks in it, so that all that follows keeps its time. Ticks
/// are added or taken out at its end. Nothing if no tempo can do that.
std::optional<TimingData> evenedOut(TimingData timing, TickSpan span, Ticks length);

/// With a stop on the span's first row for as long as the span lasted, and a warp over it, so that all that
/// follows keeps both its beat and its time.
TimingData stoppedThrough(TimingData timing, TickSpan span);

/// The span's own, unless the same tempo before and after it would fill it with whole beats more or fewer.
Ticks likelyLengthOf(const TimingData& data, TickSpan span);

/// The first note that cannot keep its time: it would lie before beat 0, in a stop, or together with one that
/// it was apart from.
std::optional<Ticks> firstNoteLost(const Notes& notes, const Timing& from, const Timing& to);
/// The notes on the ticks at which they keep their times.
Notes retimed(Notes notes, const Timing& from, const Timing& to);

/// Moves what marks a place but takes no time, such as labels and scroll factors, so that it keeps its time.
void retimeMarks(TimingData& timing, const Timing& from, const Timing& to);
void retimeMarks(SceneChanges& changes, const Timing& from, const Timing& to);

/// Makes that much room at a tick, or takes it out if it is negative. What was in force at its end goes on.
void insertTicks(TimingData& timing, Ticks at, Ticks length);

/// The events in the span, counted from its start. A song's first tempo, scroll and speed are no events.
TimingData eventsIn(const TimingData& timing, TickSpan span);
/// Puts such events in place of those in the span. The tempo and scroll after it stay as they were.
void pasteEvents(TimingData& timing, const TimingData& events, TickSpan span);

/// As insertTicks(), for one of the song's timings and all that goes by it. No chart of that timing may be
/// one that is only kept.
void insertTicks(Song& song, TimingData& timing, Ticks at, Ticks length);
/// The first chart of that timing whose notes cannot be moved, since it is only kept.
const Chart* keptChartOf(const Song& song, const TimingData& timing);
/// Takes out the whole measures that lie before that music's start and first note. Nothing changes its time.
void dropMeasuresBeforeTheMusic(Song& song, const QString& music);
/// Moves all the measures' lines so that one lies on that tick, and gives the tick's new number. Nothing
/// changes its time. No chart of that timing may be one that is only kept.
Ticks startMeasureAt(Song& song, TimingData& timing, Ticks tick);

/// The song's timing and its charts' own ones, as far as they go with that music.
std::vector<TimingData*> timingsFor(Song& song, const QString& music);

} // namespace tricade::taptap
