#include "games/taptap/content/song_folder.h"

#include "games/core/files.h"

#include <QDir>
#include <QFileInfo>

namespace tricade::taptap {
namespace {

std::optional<QString> namedOrFirst(const QString& simfile, const QString& reference,
                                    const QStringList& patterns) {
    const QDir folder = QFileInfo(simfile).absoluteDir();
    if (const auto named = findFile(folder.path(), reference))
        return named;
    const QStringList names = folder.entryList(patterns, QDir::Files, QDir::Name | QDir::IgnoreCase);
    return names.isEmpty() ? std::nullopt : std::optional(folder.filePath(names.first()));
}

} // namespace

QStringList audioPatterns() {
    return {"*.ogg", "*.oga", "*.mp3", "*.wav", "*.flac", "*.opus"};
}

std::optional<QString> findMusic(const Song& song, const QString& simfile, const Chart* chart) {
    return namedOrFirst(simfile, chart && !chart->music.isEmpty() ? chart->music : song.details.music,
                        audioPatterns());
}

std::optional<QString> findBanner(const Song& song, const QString& simfile) {
    return namedOrFirst(simfile, song.details.banner, {"*banner*.png", "*banner*.jpg", "*bn.png", "*bn.jpg"});
}

std::vector<QString*> referencesOf(Song& song) {
    std::vector<QString*> references{&song.details.music, &song.details.banner, &song.details.background};
    for (Chart& chart : song.charts)
        references.push_back(&chart.music);
    return references;
}

QString titleOf(const Song& song, const QString& simfile) {
    return song.details.title.isEmpty() ? QFileInfo(simfile).completeBaseName() : song.details.title;
}

} // namespace tricade::taptap
