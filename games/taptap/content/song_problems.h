#pragma once

#include "games/core/problem.h"
#include "games/taptap/content/song.h"

namespace tricade::taptap {

/// What is known of a song's music. Finding it out takes a decoder, which the rules do not link.
struct MusicFacts {
    /// Nothing if there is no music, or it cannot be read.
    std::optional<double> seconds;
    /// Why the file cannot be read; empty if there is no file.
    QString error;
    bool isCutOff = false;
};

/// "measure 12, beat 3.5". Measures are numbered as the editor shows them, from 0, and beats from 1 to 4.
QString placeText(Ticks tick);
/// `what` is the rest of a sentence that starts with the chart and the place.
Problem problemAt(Severity severity, const Song& song, int chart, int lane, Ticks tick, const QString& what);

/// The problem list of the chart editor and of `tricade check`. A position is a lane and a beat.
Problems findProblems(const Song& song, const MusicFacts& music);

} // namespace tricade::taptap
