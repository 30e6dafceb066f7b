#include "games/taptap/content/song_info.h"

#include "games/taptap/content/timing.h"

#include <QJsonArray>

#include <algorithm>

namespace tricade::taptap {
namespace {

QJsonObject chartInfo(const Song& song, const Chart& chart) {
    QJsonObject info{{"type", chart.type},
                     {"difficulty", nameOf(difficultyNames, chart.difficulty)},
                     {"meter", chart.meter}};
    if (!chart.isPlayable())
        return info;
    const auto count = [&](NoteType type) {
        return qint64{std::ranges::count(chart.notes, type, &Note::type)};
    };
    info["taps"] = count(NoteType::Tap);
    info["holds"] = count(NoteType::Hold);
    info["rolls"] = count(NoteType::Roll);
    info["mines"] = count(NoteType::Mine);
    info["lifts"] = count(NoteType::Lift);
    info["fakes"] = count(NoteType::Fake);
    const Timing timing(song.timingOf(chart));
    QJsonArray times;
    for (const Note& note : chart.notes) {
        if (isStep(note.type))
            times.append(std::round(timing.secondsAt(note.tick) * 1e9) / 1e9);
    }
    info["note_times"] = times;
    return info;
}

} // namespace

QJsonObject songInfo(const Song& song) {
    QJsonArray charts;
    for (const Chart& chart : song.charts)
        charts.append(chartInfo(song, chart));
    return {
        {"kind", "song"}, {"title", song.details.title}, {"artist", song.details.artist}, {"charts", charts}};
}

} // namespace tricade::taptap
