#include "games/taptap/menu/song_entry.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/project/project.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/simfile/tags.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/rules/timed_chart.h"

#include <QDateTime>
#include <QDir>

#include <bit>

namespace tricade::taptap {
namespace {

constexpr int densitySlices = 48;

ChartSummary summariseChart(const Chart& chart, int index, Difficulty listed, const TimedChart& timed) {
    ChartSummary summary{index, listed, chart.meter, 0, toSeconds(timed.end), timed.hash()};
    for (const Row& row : timed.rows)
        summary.steps += std::popcount(row.lanes);
    // In a slice shorter than a second, one jump would count as a flood.
    const int slices = static_cast<int>(std::clamp<double>(summary.seconds, 1, densitySlices));
    for (const float perSecond : timed.density(slices))
        summary.density += static_cast<char>(qRound(std::min(255.0F, perSecond * 10)));
    return summary;
}

void applyDisplayBpm(const QString& displayBpm, SongEntry& entry) {
    entry.hidesTempo = displayBpm.startsWith('*');
    const double low = leadingNumber(displayBpm).value_or(0);
    const double high = leadingNumber(displayBpm.section(':', 1)).value_or(low);
    if (low > 0 && high > 0)
        std::tie(entry.slowestBpm, entry.fastestBpm) = std::minmax(low, high);
}

void describeSong(const Song& song, SongEntry& entry) {
    const SongDetails& details = song.details;
    entry.title = (titleOf(song, entry.path) + ' ' + details.subtitle).simplified();
    if (isBuiltIn(entry.path))
        entry.title = shownText(entry.title);
    entry.artist = details.artist.simplified();
    // Not every reader has a font for the original script, or can read it.
    if (const QString latin = details.titleTranslit.simplified();
        !latin.isEmpty() && !entry.title.contains(latin, Qt::CaseInsensitive))
        entry.title = latin + " · " + entry.title;
    entry.searchText = details.titleTranslit + ' ' + details.artistTranslit + ' ' + details.genre;
    entry.banner = findBanner(song, entry.path).value_or(QString());
    entry.music = findMusic(song, entry.path).value_or(QString());
    if (const auto standIn = musicStandInNote(song, entry.path))
        entry.guesses << *standIn;
    if (song.source->encoding.isGuess)
        entry.guesses << Tr::tr("The encoding of its text is a guess. Edit the song to choose it.");
    entry.previewStart = details.sampleStart;
    entry.previewLength = details.sampleLength;
    const std::vector<Difficulty> listed = song.listedDifficulties();
    for (const int index : song.playableCharts()) {
        const Chart& chart = song.charts[index];
        const TimedChart timed(song, chart, {});
        std::tie(entry.slowestBpm, entry.fastestBpm) = timed.timing.bpmRange(timed.endTick);
        applyDisplayBpm(chart.displayBpm.isEmpty() ? details.displayBpm : chart.displayBpm, entry);
        if (std::ssize(entry.charts) < mostChartsListed)
            entry.charts.push_back(summariseChart(chart, index, listed[index], timed));
    }
    if (entry.charts.empty())
        entry.error = Tr::tr("has no dance-single chart to play");
}

qint64 folderTimeOf(const QFileInfo& file) {
    return QFileInfo(file.path()).lastModified().toMSecsSinceEpoch();
}

} // namespace

bool SongEntry::isCurrent(const QFileInfo& file) const {
    // Music that was missing may have been put back, which leaves the simfile as it was.
    return size == file.size() && modified == file.lastModified().toMSecsSinceEpoch() &&
           folderModified == folderTimeOf(file) && !music.isEmpty() && !isBuiltIn(path);
}

SongEntry summarise(const QFileInfo& file) {
    SongEntry entry{.path = file.filePath(),
                    .modified = file.lastModified().toMSecsSinceEpoch(),
                    .size = file.size(),
                    .folderModified = folderTimeOf(file),
                    .title = file.dir().dirName(),
                    .pack = isBuiltIn(file.filePath()) ? "Tricade" : QFileInfo(file.path()).dir().dirName()};
    try {
        describeSong(readSong(entry.path), entry);
    } catch (const FileError& error) {
        entry.error = error.detail();
    }
    entry.searchText =
        searchForm(QStringList{entry.title, entry.artist, entry.pack, entry.searchText}.join(' '));
    return entry;
}

QString searchForm(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD)
        .removeIf([](QChar letter) { return letter.isMark(); })
        .toCaseFolded();
}

} // namespace tricade::taptap
