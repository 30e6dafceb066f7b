#include "editors/chart/finishing/checklist.h"

#include "editors/chart/analysis/tempo_map.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/file_types.h"

#include <QImageReader>

#include <algorithm>

namespace tricade::taptap {
namespace {

/// From the first note to the last, without the long rests.
double secondsWithSteps(const Chart& chart, const Timing& timing) {
    constexpr double longestGapSeconds = 4;
    double seconds = 0;
    for (std::size_t at = 1; at < chart.notes.size(); ++at)
        seconds += std::min(longestGapSeconds, timing.secondsAt(chart.notes[at].tick) -
                                                   timing.secondsAt(chart.notes[at - 1].tick));
    return seconds;
}

} // namespace

std::vector<CheckItem> releaseChecklist(const SongToRelease& release) {
    const Song& song = release.song;
    const SongDetails& details = song.details;
    const MusicFacts music = measureMusic(findMusic(song, release.path).value_or(QString()));
    // The song as it will be released, so that nothing is said of the charts that stay behind.
    Song released = song;
    const bool hadEmptyCharts = dropEmptyCharts(released);
    const std::vector<Chart>& charts = released.charts;
    QStringList labels;
    std::ranges::transform(charts, std::back_inserter(labels), &Chart::label);

    std::vector<CheckItem> items;
    const auto expect = [&](bool isSo, const QString& good, Severity severity, const QString& bad) {
        items.push_back(isSo ? CheckItem{std::nullopt, good} : CheckItem{severity, bad});
    };
    const auto has = [&](const QString& reference) {
        return findReferenced(song, release.path, reference).has_value();
    };
    expect(music.seconds.has_value(), Tr::tr("The music can be played."), Severity::Error,
           music.error.isEmpty() ? Tr::tr("The song has no music.")
                                 : Tr::tr("The music cannot be played: %1").arg(music.error));
    expect(!charts.empty(), Tr::tr("Charts: %1").arg(labels.join(", ")), Severity::Error,
           Tr::tr("No chart has any notes."));
    expect(!details.title.isEmpty() && !details.artist.isEmpty(), Tr::tr("It has a title and an artist."),
           Severity::Warning, Tr::tr("The title or the artist is empty."));
    expect(!details.credit.isEmpty() || std::ranges::none_of(charts, &QString::isEmpty, &Chart::credit),
           Tr::tr("The charter is credited."), Severity::Hint, Tr::tr("No charter is credited."));
    expect(has(details.banner), Tr::tr("It has a banner."), Severity::Hint,
           Tr::tr("It has no banner for the song list."));
    expect(has(details.background), Tr::tr("It has a background."), Severity::Hint,
           Tr::tr("It has no background."));
    expect(details.sampleLength > 0 && details.sampleStart < music.seconds.value_or(0),
           Tr::tr("It has a preview."), Severity::Hint,
           Tr::tr("Its preview is not set, or starts after the music's end."));

    // StepMania stretches a banner to its theme's shape, which is about 2.5 to 3.2 times as wide as high.
    const auto banner = findBanner(song, release.path);
    if (const QSize size = banner ? QImageReader(*banner).size() : QSize();
        size.isValid() && (size.width() < 2 * size.height() || size.width() > 4 * size.height()))
        items.push_back({Severity::Hint,
                         Tr::tr("The banner is %1 × %2, and will be stretched. The usual size is 418 × 164.")
                             .arg(size.width())
                             .arg(size.height())});
    const std::vector<int> order = released.playableCharts();
    for (std::size_t next = 1; next < order.size(); ++next) {
        const Chart& easier = charts[order[next - 1]];
        const Chart& harder = charts[order[next]];
        if (easier.type == harder.type && harder.difficulty != Difficulty::Edit &&
            harder.meter <= easier.meter)
            items.push_back(
                {Severity::Hint, Tr::tr("%1 is not rated above %2.").arg(harder.label(), easier.label())});
    }
    if (std::ranges::any_of(charts, [&](const Chart& chart) {
            return !chart.notes.empty() &&
                   Timing(song.timingOf(chart)).secondsAt(chart.notes.front().tick) < 1;
        }))
        items.push_back(
            {Severity::Hint, Tr::tr("The first step comes less than a second into the music. Trim and "
                                    "Convert the Music can put silence in front.")});
    for (const Chart& chart : charts) {
        if (music.seconds && chart.music.isEmpty() && !chart.notes.empty() &&
            secondsWithSteps(chart, Timing(song.timingOf(chart))) < *music.seconds / 3)
            items.push_back(
                {Severity::Hint,
                 Tr::tr("%1 has steps in under a third of the music. Is it finished?").arg(chart.label())});
    }
    if (hadEmptyCharts)
        items.push_back({Severity::Hint, Tr::tr("Charts with no notes are left out.")});
    if (song.source && song.source->encoding.isGuess)
        items.push_back(
            {Severity::Warning,
             Tr::tr("Its text is read as %1, which is a guess.").arg(song.source->encoding.label())});
    if (std::ranges::any_of(charts, [&](const Chart& chart) {
            return std::ranges::count(song.timingOf(chart).labels, QString(doubtLabel), &Label::text) > 0;
        }))
        items.push_back({Severity::Warning,
                         Tr::tr("The timing still has places that are labelled \"%1\".").arg(doubtLabel)});

    for (const Problem& problem :
         music.seconds && !charts.empty() ? checkSong(released, release.path, music) : Problems()) {
        if (problem.severity != Severity::Hint)
            items.push_back({problem.severity, problem.message});
    }
    std::ranges::stable_sort(items, std::greater(), &CheckItem::severity);
    return items;
}

} // namespace tricade::taptap
