#include "editors/chart/finishing/music_commands.h"

#include "editors/chart/analysis/draft.h"
#include "editors/chart/analysis/tempo.h"
#include "editors/chart/finishing/attachments.h"
#include "editors/chart/finishing/checklist.h"
#include "editors/chart/finishing/song_from_music.h"
#include "games/project/file_types.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_files.h"
#include "games/taptap/file_types.h"
#include "games/taptap/listening/sync_check.h"

#include <QJsonArray>

namespace tricade::taptap {
namespace {

ExitCode runAnalyze(const Call& call) {
    const AudioFeatures features = *listenTo(call.files().first());
    const QJsonObject result = findTempo(SoundInputs(features)).toJson();
    if (result["bpm"].isNull())
        printWarning(call.files().first(), Tr::tr("no beat was heard, so there is no tempo"));
    printResult(result);
    return ExitCode::Success;
}

ExitCode runSync(const Call& call) {
    const QString& path = call.files().first();
    const SyncFinding finding = *checkSync(readSong(path), path);
    if (!finding.error)
        printWarning(path, Tr::tr("cannot tell how the steps lie against the music"));
    QJsonArray parts;
    for (const SyncFinding::Part& part : finding.parts)
        parts << QJsonObject{
            {"from_s", part.fromSeconds}, {"until_s", part.untilSeconds}, {"error_ms", toMillis(part.error)}};
    printResult({{"offset_error_ms", finding.error ? QJsonValue(toMillis(*finding.error)) : QJsonValue()},
                 {"confidence", std::floor(finding.confidence * 100) / 100},
                 {"drifts", finding.drifts},
                 {"parts", parts}});
    return ExitCode::Success;
}

ExitCode runAutochart(const Call& call) {
    const QFileInfo music(call.files().first());
    const QString& folder = call.files().last();
    const std::uint64_t seed = call.seed().value_or(1);
    const QString name = fileNameFor(music.completeBaseName());
    const QString path = QDir(folder).absoluteFilePath(name + ".ssc");
    const OutputFile output = call.output(path, songTypeId, {music.filePath()});

    const AudioFeatures features = *listenTo(music.filePath());
    const SoundInputs sound(features);
    const TempoFinding finding = findTempo(sound);
    const auto timing = finding.bestTiming();
    if (!timing)
        throw FileError(music.filePath(), Tr::tr("has no beat to write steps to"));
    Song song = draftSong(sound, *timing, seed);

    takeMusic(song.details, music.absoluteFilePath());
    copyAttachments(song, {path}, QFileInfo(path).path());
    const QByteArray bytes =
        serializeSong(withAttachmentsIn(song, {path}, QFileInfo(path).path()), SimfileFormat::Ssc);
    // What is there may be an earlier draft that someone has worked on since.
    if (QFileInfo::exists(path) && readFile(path) != bytes)
        copyFile(path, unusedPath(folder, name, "ssc.old"));
    output.write(bytes);

    QJsonArray charts;
    for (const Chart& chart : song.charts)
        charts.append(QJsonObject{{"difficulty", nameOf(difficultyNames, chart.difficulty)},
                                  {"meter", chart.meter},
                                  {"notes", static_cast<qint64>(chart.notes.size())}});
    QJsonObject result = finding.toJson();
    result["file"] = path;
    result["charts"] = charts;
    printResult(result);
    return ExitCode::Success;
}

ExitCode runRelease(const Call& call) {
    const QString input = absolutePathOf(call.files().first());
    const QString& zipPath = call.files().last();
    if (extensionOf(zipPath) != "zip")
        throw FileError(zipPath, Tr::tr("a released pack's name must end in .zip"));
    const bool isSong = simfileExtensions().contains(extensionOf(input));
    const SongPack pack =
        isSong ? SongPack{QFileInfo(zipPath).completeBaseName(), {}, {{readSong(input), input}}}
               : songPackOf(Project::open(input));
    QStringList inputs{input};
    std::ranges::transform(pack.songs, std::back_inserter(inputs), &SongToRelease::path);
    const OutputFile output = call.output(zipPath, {}, inputs, isOurSongPack);

    int warnings = 0;
    for (const SongToRelease& song : pack.songs) {
        for (const auto& [severity, text] : releaseChecklist(song)) {
            if (severity == Severity::Error)
                throw FileError(song.path, text);
            if (severity) {
                printWarning(song.path, text);
                ++warnings;
            }
        }
    }
    output.keepOld();
    WorkProgress progress;
    const qsizetype files = writeSongPack(pack, zipPath, progress).value_or(0);
    printResult({{"file", absolutePathOf(zipPath)},
                 {"pack", fileNameFor(pack.title)},
                 {"songs", static_cast<qint64>(pack.songs.size())},
                 {"files", files},
                 {"bytes", QFileInfo(zipPath).size()},
                 {"warnings", warnings}});
    return ExitCode::Success;
}

} // namespace

std::vector<Command> musicCommands() {
    return {{.name = "analyze",
             .arguments = "AUDIO",
             .summary = Tr::tr("Finds the tempo and first beat of a piece of music."),
             .run = runAnalyze},
            {.name = "sync",
             .arguments = "SONG",
             .summary = Tr::tr("Measures by how much a song's music comes after its steps."),
             .run = runSync},
            {.name = "autochart",
             .arguments = "AUDIO FOLDER",
             .summary = Tr::tr("Writes a song folder with five drafted charts."),
             .flags = {{"seed", Tr::tr("chooses the arrows; 1 unless given"), "N"}},
             .run = runAutochart,
             .writesFile = true},
            {.name = "release",
             .arguments = "SONG-OR-PROJECT OUT",
             .summary = Tr::tr("Writes a song, or a project's songs, as a zipped pack for StepMania."),
             .run = runRelease,
             .writesFile = true}};
}

} // namespace tricade::taptap
