#include "editors/chart/song_difference.h"

#include "games/core/tr.h"

#include <algorithm>
#include <utility>

namespace tricade::taptap {
namespace {

int notesOnlyIn(const Notes& notes, const Notes& other) {
    return static_cast<int>(std::ranges::count_if(notes, [&](const Note& note) {
        const auto there = std::ranges::lower_bound(other, note, comesBefore);
        return there == other.end() || *there != note;
    }));
}

void compareCharts(Chart earlier, Chart present, QStringList& effects) {
    const QString name = earlier.label();
    if (const int restored = notesOnlyIn(earlier.notes, present.notes); restored > 0)
        effects << Tr::tr("Brings back %n note(s) in \"%1\"", nullptr, restored).arg(name);
    if (const int removed = notesOnlyIn(present.notes, earlier.notes); removed > 0)
        effects << Tr::tr("Removes %n note(s) from \"%1\"", nullptr, removed).arg(name);
    for (Chart* chart : {&earlier, &present}) {
        chart->notes.clear();
        chart->radarValues.clear();
        chart->difficultyWord.reset();
        chart->origin.reset();
    }
    if (const int meter = std::exchange(present.meter, earlier.meter); meter != earlier.meter)
        effects << Tr::tr("Rates \"%1\" at %2, not %3")
                       .arg(name, QString::number(earlier.meter), QString::number(meter));
    if (earlier != present)
        effects << Tr::tr("Changes the settings of \"%1\"").arg(name);
}

void compareTiming(const TimingData& earlier, TimingData present, QStringList& effects) {
    if (earlier.bpms.size() == 1 && std::exchange(present.bpms, earlier.bpms) != earlier.bpms)
        effects << Tr::tr("Sets the tempo to %L1 BPM").arg(earlier.bpms.front().value);
    if (std::exchange(present.offset, earlier.offset) != earlier.offset)
        effects << Tr::tr("Sets the offset to %L1 s").arg(earlier.offset);
    if (earlier != present)
        effects << Tr::tr("Changes the song's timing");
}

void compareDetails(const SongDetails& earlier, SongDetails present, QStringList& effects) {
    const auto compare = [&](QString SongDetails::*field, const QString& effect) {
        if (std::exchange(present.*field, earlier.*field) != earlier.*field)
            effects << effect.arg(earlier.*field);
    };
    compare(&SongDetails::title, Tr::tr("Sets the title to \"%1\""));
    compare(&SongDetails::artist, Tr::tr("Sets the artist to \"%1\""));
    compare(&SongDetails::music, Tr::tr("Sets the music to \"%1\""));
    if (earlier != present)
        effects << Tr::tr("Changes the song's details");
}

} // namespace

VersionDifference compareSongs(const Song& earlier, const Song& present) {
    QStringList effects;
    std::vector<Chart> onlyNow = present.charts;
    for (const Chart& chart : earlier.charts) {
        const auto now = std::ranges::find_if(onlyNow, [&](const Chart& each) {
            return each.type == chart.type && each.difficulty == chart.difficulty;
        });
        if (now == onlyNow.end()) {
            effects << Tr::tr("Brings back the chart \"%1\"").arg(chart.label());
        } else {
            compareCharts(chart, *now, effects);
            onlyNow.erase(now);
        }
    }
    for (const Chart& chart : onlyNow)
        effects << Tr::tr("Removes the chart \"%1\"").arg(chart.label());
    compareTiming(earlier.timing, present.timing, effects);
    compareDetails(earlier.details, present.details, effects);
    return {effects};
}

} // namespace tricade::taptap
