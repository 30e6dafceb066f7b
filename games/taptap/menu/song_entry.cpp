#include "games/taptap/menu/song_entry.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/project/project.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/rules/timed_chart.h"

#include <QDateTime>
#include <QDir>

#include <bit>

namespace tricade::taptap {
namespace {

constexpr int densitySlices = 72;

ChartSummary summariseChart(const Song& song, int index, Difficulty listed, const TimedChart& timed) {
    const Chart& chart = song.charts[index];
    // An .sm file has only the description for the author's name.
    QStringList authors{chart.credit,
                        song.source->format == SimfileFormat::Sm ? chart.description : QString(),
                        song.details.credit};
    authors.removeIf([](const QString& name) { return name.trimmed().isEmpty(); });
    ChartSummary summary{index,
                         listed,
                         *chart.style(),
                         chart.meter,
                         authors.value(0).simplified().left(200),
                         statsOf(timed),
                         toSeconds(timed.end),
                         timed.hash(),
                         timed.stepsHash()};
    // In a slice shorter than a second, one jump would count as a flood.
    const int slices = static_cast<int>(std::clamp<double>(summary.seconds, 1, densitySlices));
    for (const float perSecond : timed.density(slices))
        summary.density += static_cast<char>(qRound(std::min(255.0F, perSecond * 10)));
    return summary;
}

void describeSong(const Song& song, SongEntry& entry) {
    const SongDetails& details = song.details;
    entry.bareTitle = titleOf(song, entry.path);
    entry.title = (entry.bareTitle + ' ' + details.subtitle).simplified();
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
    if (const QStringList missing = missingPictures(song, entry.path); !missing.isEmpty())
        entry.guesses << Tr::tr("The picture \"%1\" is missing.").arg(missing.first());
    entry.previewStart = details.sampleStart;
    entry.previewLength = details.sampleLength;
    const std::vector<Difficulty> listed = song.listedDifficulties();
    for (const int index : song.playableCharts()) {
        const Chart& chart = song.charts[index];
        const TimedChart timed(song, chart, {});
        if (entry.charts.empty() || chart.style() == entry.charts.front().style) {
            std::tie(entry.slowestBpm, entry.fastestBpm) =
                song.shownTempos(chart).value_or(timed.timing.bpmRange(timed.endTick));
            entry.hidesTempo = song.displayBpmOf(chart).startsWith('*');
        }
        if (std::ssize(entry.charts) < mostChartsListed)
            entry.charts.push_back(summariseChart(song, index, listed[index], timed));
    }
    if (entry.charts.empty())
        entry.error = Tr::tr("has no dance-single or dance-double chart to play");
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

double SongEntry::seconds() const {
    return charts.empty() ? 0 : std::ranges::max_element(charts, {}, &ChartSummary::seconds)->seconds;
}

int SongEntry::hardestMeter() const {
    return charts.empty() ? 0 : std::ranges::max_element(charts, {}, &ChartSummary::meter)->meter;
}

QString tempoText(const SongEntry& entry) {
    if (entry.hidesTempo)
        return Tr::tr("%1 BPM").arg("???");
    const QString slowest = QString::number(entry.slowestBpm, 'f', 0);
    const QString fastest = QString::number(entry.fastestBpm, 'f', 0);
    return Tr::tr("%1 BPM").arg(slowest == fastest ? slowest : slowest + "–" + fastest);
}

SongEntry summarise(const QFileInfo& file) {
    SongEntry entry{.path = file.filePath(),
                    .modified = file.lastModified().toMSecsSinceEpoch(),
                    .size = file.size(),
                    .folderModified = folderTimeOf(file),
                    .title = file.dir().dirName(),
                    .packFolder = packFolderOf(file.filePath())};
    try {
        describeSong(readSong(entry.path), entry);
    } catch (const FileError& error) {
        entry.error = error.detail();
    }
    entry.searchText = searchForm(QStringList{entry.title, entry.artist, entry.searchText}.join(' '));
    return entry;
}

QString searchForm(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD)
        .removeIf([](QChar letter) { return letter.isMark(); })
        .toCaseFolded();
}

} // namespace tricade::taptap
