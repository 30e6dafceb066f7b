#include "games/taptap/content/simfile/conversion.h"

#include "games/core/tr.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/timing.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

const TimingData& sharedTiming(const Song& song) {
    const TimingData& first = song.charts.empty() ? song.timing : song.timingOf(song.charts.front());
    const auto agrees = [&](const Chart& chart) { return timesNotesAlike(song.timingOf(chart), first); };
    return std::ranges::all_of(song.charts, agrees) ? first : song.timing;
}

bool movesNotes(const Chart& chart, const TimingData& from, const TimingData& to) {
    constexpr double unheardSeconds = 0.0005;
    if (timesNotesAlike(from, to))
        return false;
    const Timing before(from);
    const Timing after(to);
    const auto moves = [&](Ticks tick) {
        return std::abs(before.secondsAt(tick) - after.secondsAt(tick)) > unheardSeconds;
    };
    // The notes of other types of chart are not read, so any of them might.
    return !chart.isPlayable() || std::ranges::any_of(chart.notes, [&](const Note& note) {
        return moves(note.tick) || moves(note.lastTick());
    });
}

} // namespace

Song withSharedTiming(Song song) {
    song.timing = TimingData(sharedTiming(song));
    for (Chart& chart : song.charts)
        chart.timing.reset();
    return song;
}

QStringList movesIn(const Song& song, SimfileFormat format) {
    if (format == SimfileFormat::Ssc)
        return {};
    QStringList moves;
    const TimingData& shared = sharedTiming(song);
    for (int index = 0; index < std::ssize(song.charts); ++index) {
        if (const Chart& chart = song.charts[index]; movesNotes(chart, song.timingOf(chart), shared))
            moves << Tr::tr("Chart %1 (%2, %3) has timing of its own, which an .sm file cannot hold, so its "
                            "notes would move.")
                         .arg(QString::number(index), chart.type,
                              Chart{.difficulty = chart.difficulty, .meter = chart.meter}.label());
    }
    return moves;
}

QStringList lossesIn(const Song& song, SimfileFormat format) {
    if (format == SimfileFormat::Ssc)
        return {};
    QStringList losses;
    for (const Chart& chart : song.charts) {
        const TimingData& timing = song.timingOf(chart);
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
