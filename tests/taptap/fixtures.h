#pragma once

#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/timing.h"

namespace tricade::taptap::test {

/// An .sm file with one dance-single chart. Spaces in `rows` stand for line ends.
inline QByteArray smText(const QByteArray& tags, QByteArray rows) {
    return tags + "\n#NOTES:dance-single::Hard:5::\n" + rows.replace(' ', '\n') + "\n;\n";
}

inline QByteArray doubleText(const QByteArray& tags, const QByteArray& rows) {
    return smText(tags, rows).replace("dance-single", "dance-double");
}

inline QByteArray sscText(const QByteArray& tags, QByteArray rows, const QByteArray& chartTags = {}) {
    return tags + "\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#DIFFICULTY:Hard;\n#METER:5;" + chartTags +
           "\n#NOTES:\n" + rows.replace(' ', '\n') + "\n;\n";
}

inline Song smSong(const QByteArray& tags, const QByteArray& rows = "0000") {
    return parseSong(smText(tags, rows), "song.sm");
}

inline Song sscSong(const QByteArray& tags, const QByteArray& rows = "0000",
                    const QByteArray& chartTags = {}) {
    return parseSong(sscText(tags, rows, chartTags), "song.ssc");
}

/// The time of every step of every dance-single chart, in whole microseconds.
inline std::vector<qint64> stepTimes(const Song& song) {
    std::vector<qint64> times;
    for (const Chart& chart : song.charts) {
        const Timing timing(song.timingOf(chart));
        for (const Note& note : chart.notes) {
            if (isStep(note.type))
                times.push_back(std::llround(timing.secondsAt(note.tick) * 1e6));
        }
    }
    return times;
}

} // namespace tricade::taptap::test
