#include "editors/chart/song_difference.h"

#include "games/core/tr.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

int notesOnlyIn(const Notes& notes, const Notes& other) {
    return static_cast<int>(std::ranges::count_if(notes, [&](const Note& note) {
        const auto there = std::ranges::lower_bound(other, note, comesBefore);
        return there == other.end() || *there != note;
    }));
}

QString nameOfChart(const Chart& chart) {
    return chart.isPlayable() ? chart.label() : chart.type + ' ' + chart.label();
}

void compareCharts(Chart earlier, Chart present, QStringList& effects) {
    const QString name = nameOfChart(earlier);
    if (const int restored = notesOnlyIn(earlier.notes, present.notes); restored > 0)
        effects << Tr::tr("Brings back %n note(s) in \"%1\"", nullptr, restored).arg(name);
    if (const int removed = notesOnlyIn(present.notes, earlier.notes); removed > 0)
        effects << Tr::tr("Removes %n note(s) from \"%1\"", nullptr, removed).arg(name);
    for (Chart* chart : {&earlier, &present}) {
        chart->notes.clear();
        chart->radarValues.clear();
        chart->origin.reset();
    }
    if (earlier != present)
        effects << Tr::tr("Changes the settings of \"%1\"").arg(name);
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
            effects << Tr::tr("Brings back the chart \"%1\"").arg(nameOfChart(chart));
        } else {
            compareCharts(chart, *now, effects);
            onlyNow.erase(now);
        }
    }
    for (const Chart& chart : onlyNow)
        effects << Tr::tr("Removes the chart \"%1\"").arg(nameOfChart(chart));
    if (earlier.timing != present.timing)
        effects << Tr::tr("Changes the song's timing");
    if (earlier.details != present.details)
        effects << Tr::tr("Changes the song's details");
    return {effects};
}

} // namespace tricade::taptap
