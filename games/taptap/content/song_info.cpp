#include "games/taptap/content/song_info.h"

#include "games/taptap/content/timing.h"

#include <QJsonArray>

#include <algorithm>

namespace tricade::taptap {
namespace {

QJsonObject chartInfo(const Song& song, const Chart& chart, Difficulty listed) {
    QJsonObject info{
        {"type", chart.type}, {"difficulty", nameOf(difficultyNames, listed)}, {"meter", chart.meter}};
    if (!chart.isPlayable())
        return info;
    Notes notes;
    const std::vector<bool> interrupted = interruptedHolds(chart.notes);
    for (std::size_t index = 0; index < chart.notes.size(); ++index) {
        if (isPlayed(chart.notes[index]) && !interrupted[index])
            notes.push_back(chart.notes[index]);
    }
    const auto count = [&](NoteType type) { return qint64{std::ranges::count(notes, type, &Note::type)}; };
    info["taps"] = count(NoteType::Tap);
    info["holds"] = count(NoteType::Hold);
    info["rolls"] = count(NoteType::Roll);
    info["mines"] = count(NoteType::Mine);
    info["lifts"] = count(NoteType::Lift);
    info["fakes"] = count(NoteType::Fake);
    const Timing timing(song.timingOf(chart));
    QJsonArray times;
    for (const Note& note : notes) {
        if (isStep(note.type))
            times.append(std::round(timing.secondsAt(note.tick) * 1e9) / 1e9);
    }
    info["note_times"] = times;
    return info;
}

} // namespace

QJsonObject songInfo(const Song& song) {
    QJsonArray charts;
    const std::vector<Difficulty> listed = song.listedDifficulties();
    for (std::size_t index = 0; index < song.charts.size(); ++index)
        charts.append(chartInfo(song, song.charts[index], listed[index]));
    return {
        {"kind", "song"}, {"title", song.details.title}, {"artist", song.details.artist}, {"charts", charts}};
}

} // namespace tricade::taptap
