#include "games/taptap/content/simfile/conversion.h"

#include "games/core/tr.h"
#include "games/taptap/content/simfile/simfile.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

const TimingData& sharedTiming(const Song& song) {
    const auto chart = std::ranges::find_if(song.charts, &Chart::isPlayable);
    if (chart != song.charts.end())
        return song.timingOf(*chart);
    return song.charts.empty() ? song.timing : song.timingOf(song.charts.front());
}

bool timesNotesAlike(const TimingData& a, const TimingData& b) {
    return a.offset == b.offset && a.bpms == b.bpms && a.stops == b.stops && a.delays == b.delays &&
           a.warps == b.warps;
}

} // namespace

Song withSharedTiming(Song song) {
    song.timing = TimingData(sharedTiming(song));
    for (Chart& chart : song.charts)
        chart.timing.reset();
    return song;
}

QStringList lossesIn(const Song& song, SimfileFormat format) {
    if (format == SimfileFormat::Ssc)
        return {};
    QStringList losses;
    for (int index = 0; index < std::ssize(song.charts); ++index) {
        const Chart& chart = song.charts[index];
        const TimingData& timing = song.timingOf(chart);
        if (!timesNotesAlike(timing, sharedTiming(song))) {
            losses << Tr::tr("Chart %1 (%2, %3) loses its own timing, so its notes will be out of time.")
                          .arg(QString::number(index), chart.type, chart.label());
        }
        if (!timing.fakes.empty())
            losses << Tr::tr("Fake regions are lost, so their notes will be judged.");
        if (std::ranges::any_of(timing.scrolls, [](const BeatValue& scroll) { return scroll.value != 1; }))
            losses << Tr::tr("Scroll factors are lost.");
        if (std::ranges::any_of(timing.speeds, [](const SpeedChange& speed) { return speed.ratio != 1; }))
            losses << Tr::tr("Speed changes are lost.");
        if (!chart.music.isEmpty() && chart.music != song.details.music)
            losses << Tr::tr("A chart's own music is lost.");
        if (!chart.name.isEmpty() || (!chart.credit.isEmpty() && chart.credit != chart.description))
            losses << Tr::tr("The charts' names and credits are lost; their descriptions are kept.");
    }
    losses.removeDuplicates();
    return losses;
}

} // namespace tricade::taptap
