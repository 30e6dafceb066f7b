#pragma once

#include "games/taptap/content/song.h"
#include "games/taptap/content/timing.h"
#include "games/taptap/listening/onsets.h"

// Published songs with people's charts, which drafts are fitted on and measured against.
namespace tricade::bench {

struct ChartedSong {
    QString simfile;
    QString music;
    /// One grid runs through the music, whatever stops and changes of tempo the chart lays over it.
    bool isSteady = true;
    /// Songs of one fold are held out together.
    int fold = 0;
    taptap::Song song;

    /// The singles from Beginner to Challenge that have enough steps to be charts.
    std::vector<taptap::Chart> charts() const;
    /// The charter's timing, or for a steady song the one grid that most of the charter's beats lie on.
    taptap::TimingData beatGrid() const;
    /// The same, but half a beat on if the easiest chart steps mostly between the beats, which shows that the
    /// charter heard the beat there.
    taptap::TimingData steppedGrid() const;
    /// False if the charter's own steps show that their grid is on the off-beat, or if the sync check finds
    /// them over 20 ms from the music. No answer that suits the music can then be the charter's.
    bool isGridOnTheBeat(const taptap::Onsets& onsets) const;
    /// The times of a grid's beats, from the first step to the last.
    std::vector<double> beatsOf(const taptap::TimingData& data) const;
};

/// A line for each song, with tabs between: the simfile, its music, "steady" or "variable", and its fold.
std::vector<ChartedSong> readChartedSongs(const QString& list);

enum class Tape {
    /// The speed jumps by a tenth after a third, and sinks by a sixth over the last third.
    Changing,
    /// It sways by up to 2%, as a band does.
    Wandering,
    /// It drops by 7% for the last eighth.
    SlowEnding
};

/// Writes the music as that tape would play it. Gives where those times then lie.
std::vector<double> writeWithChangingSpeed(const QString& music, const QString& wavePath,
                                           std::vector<double> times, Tape tape);

/// When the rows of steps are hit.
std::vector<double> rowSecondsOf(const taptap::Notes& notes, const taptap::Timing& timing);

} // namespace tricade::bench
