#include "app/catalog/music_files.h"

#include "editors/chart/analysis/draft.h"
#include "editors/chart/analysis/tempo.h"
#include "editors/chart/chart_editor.h"
#include "editors/common/workspace.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/engine/audio/decoder.h"
#include "games/taptap/content/song_folder.h"

#include <QDir>
#include <QJsonArray>

namespace tricade {

bool isMusicFile(const QString& path) {
    return taptap::audioPatterns().contains("*." + extensionOf(path));
}

void requireMusic(const QString& path) {
    const Decoder refusesBadFiles(path);
}

QJsonObject analyzeMusic(const QString& path) {
    return taptap::findTempo(taptap::listenTo(path)->onsets).toJson();
}

QJsonObject writeDraft(const QString& music, const QString& folder, std::uint64_t seed) {
    using namespace taptap;
    const AudioFeatures features = *listenTo(music);
    const TempoFinding finding = findTempo(features.onsets);
    if (!finding.bestTiming())
        throw FileError(music, Tr::tr("has no beat to write steps to"));
    Song song = draftSong(features, *finding.bestTiming(), seed);
    song.details.title = QFileInfo(music).completeBaseName();
    song.details.music = QFileInfo(music).absoluteFilePath();

    const QString name = fileNameFor(song.details.title);
    const QString path = QDir(folder).absoluteFilePath(name + ".ssc");
    SongDocument document(song, path);
    // What is there may be an earlier draft that someone has worked on since.
    if (QFileInfo::exists(path) && readFile(path) != document.serializer(path)())
        copyFile(path, unusedPath(folder, name, "ssc.old"));
    document.save(path);

    QJsonArray charts;
    for (const Chart& chart : song.charts)
        charts.append(QJsonObject{{"difficulty", nameOf(difficultyNames, chart.difficulty)},
                                  {"meter", chart.meter},
                                  {"notes", static_cast<qint64>(chart.notes.size())}});
    QJsonObject result = finding.toJson();
    result["file"] = path;
    result["charts"] = charts;
    return result;
}

void openDraft(Workspace& workspace, const QString& music, const std::function<void()>& show) {
    requireMusic(music);
    if (auto* editor = qobject_cast<taptap::ChartEditor*>(workspace.create("song"))) {
        show();
        editor->startFromMusic(QFileInfo(music).absoluteFilePath());
    }
}

} // namespace tricade
