#include "games/taptap/content/song_folder.h"

#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/taptap/content/simfile/tag_values.h"
#include "games/taptap/content/timing.h"

#include <QDir>
#include <QFileInfo>

namespace tricade::taptap {
namespace {

std::optional<QString> namedOrFirst(const QString& simfile, const QString& reference,
                                    const QStringList& patterns) {
    const QDir folder = QFileInfo(simfile).absoluteDir();
    if (const auto named = findFile(folder.path(), reference))
        return named;
    const QStringList names = fileNamesIn(folder.path(), patterns);
    if (names.isEmpty())
        return std::nullopt;
    for (const QString& namesake : {QString(reference).replace('\\', '/'), simfile}) {
        for (const QString& name : names) {
            if (QFileInfo(name).completeBaseName().compare(QFileInfo(namesake).completeBaseName(),
                                                           Qt::CaseInsensitive) == 0)
                return folder.filePath(name);
        }
    }
    return folder.filePath(names.first());
}

QStringList picturePatterns(const QStringList& names) {
    QStringList patterns;
    for (const QString& name : names) {
        for (const char* extension : {".png", ".jpg", ".jpeg", ".gif", ".bmp"})
            patterns << name + extension;
    }
    return patterns;
}

bool isNamedLikeAPicture(const QString& name) {
    static const QStringList extensions{"png", "jpg", "jpeg", "bmp", "gif", "webp"};
    return extensions.contains(extensionOf(name));
}

} // namespace

QStringList audioPatterns() {
    return {"*.ogg", "*.oga", "*.mp3", "*.wav", "*.flac", "*.opus"};
}

const QString& musicReference(const Song& song, const Chart* chart) {
    return chart && !chart->music.isEmpty() ? chart->music : song.details.music;
}

std::optional<QString> findMusic(const Song& song, const QString& simfile, const Chart* chart) {
    return namedOrFirst(simfile, musicReference(song, chart), audioPatterns());
}

std::optional<QString> musicStandInNote(const Song& song, const QString& simfile, const Chart* chart) {
    const QString& named = musicReference(song, chart);
    const QDir folder = QFileInfo(simfile).absoluteDir();
    if (findFile(folder.path(), named))
        return std::nullopt;
    const auto played = findMusic(song, simfile, chart);
    if (!played)
        return std::nullopt;
    if (!named.isEmpty())
        return Tr::tr("The music file \"%1\" is missing, so \"%2\" plays in its place.")
            .arg(named, QFileInfo(*played).fileName());
    if (fileNamesIn(folder.path(), audioPatterns()).size() == 1)
        return std::nullopt;
    return Tr::tr("The song does not name its music, so \"%1\" plays.").arg(QFileInfo(*played).fileName());
}

std::optional<QString> findBanner(const Song& song, const QString& simfile) {
    return namedOrFirst(simfile, song.details.banner, picturePatterns({"*banner*", "*bn"}));
}

std::optional<QString> findBackground(const Song& song, const QString& simfile) {
    return namedOrFirst(simfile,
                        isNamedLikeAPicture(song.details.background) ? song.details.background : QString(),
                        picturePatterns({"*background*", "*bg"}));
}

std::optional<QString> findReferenced(const Song& song, const QString& simfile, const QString& reference) {
    const SongDetails& details = song.details;
    if (auto named = findFile(QFileInfo(simfile).absolutePath(), reference))
        return named;
    if (&reference == &details.music)
        return findMusic(song, simfile);
    if (&reference == &details.banner)
        return findBanner(song, simfile);
    if (&reference == &details.background)
        return findBackground(song, simfile);
    if (&reference == &details.jacket)
        return namedOrFirst(simfile, reference, picturePatterns({"jk_*", "*jacket*", "*albumart*"}));
    if (&reference == &details.cdTitle)
        return namedOrFirst(simfile, reference, picturePatterns({"*cdtitle*"}));
    if (&reference == &details.lyrics)
        return namedOrFirst(simfile, reference, {"*.lrc"});
    return std::nullopt;
}

QStringList otherFilesOf(const Song& song, const QString& simfile) {
    const FolderListings listings;
    const QDir folder = QFileInfo(simfile).absoluteDir();
    QStringList files;
    for (const QString& name : song.details.otherFiles) {
        // A folder holds a scripted effect.
        const QString path = QDir::cleanPath(folder.filePath(name));
        if (const auto file = findFile(folder.path(), name))
            files << *file;
        else if (path.startsWith(folder.path() + '/') && !QFileInfo(path).isSymLink())
            files << filesUnder(path);
    }
    files.removeIf([&](const QString& file) { return !isAtOrUnder(file, folder.path()); });
    files.removeDuplicates();
    for (QString& file : files)
        file = folder.relativeFilePath(file);
    return files;
}

std::vector<TimedPicture> backgroundsOf(const Song& song, const QString& simfile) {
    const FolderListings listings;
    const QString own = findBackground(song, simfile).value_or(QString());
    const Timing timing(song.timing);
    std::vector<TimedPicture> pictures{{std::numeric_limits<double>::lowest(), own}};
    for (const auto& [tick, file] : backgroundChangesIn(song.details.sceneChanges)) {
        const QString path =
            isNamedLikeAPicture(file) ? findFile(QFileInfo(simfile).absolutePath(), file).value_or(own) : own;
        // What is there from the first beat is there during the lead-in too.
        if (tick <= 0)
            pictures.front().path = path;
        else if (path != pictures.back().path)
            pictures.push_back({timing.secondsAt(tick), path});
    }
    return pictures;
}

QStringList missingPictures(const Song& song, const QString& simfile) {
    const FolderListings listings;
    QStringList names;
    if (!findBanner(song, simfile))
        names << song.details.banner;
    if (!findBackground(song, simfile))
        names << song.details.background;
    std::ranges::transform(backgroundChangesIn(song.details.sceneChanges), std::back_inserter(names),
                           &BackgroundChange::file);
    names.removeDuplicates();
    names.removeIf([folder = QFileInfo(simfile).absolutePath()](const QString& name) {
        return !isNamedLikeAPicture(name) || findFile(folder, name);
    });
    return names;
}

std::vector<QString*> referencesOf(Song& song) {
    SongDetails& details = song.details;
    std::vector<QString*> references{&details.music,     &details.banner,  &details.background,
                                     &details.jacket,    &details.cdTitle, &details.cdImage,
                                     &details.discImage, &details.lyrics,  &details.previewVideo};
    for (Chart& chart : song.charts)
        references.push_back(&chart.music);
    return references;
}

QString titleOf(const Song& song, const QString& simfile) {
    return song.details.title.isEmpty() ? QFileInfo(simfile).completeBaseName() : song.details.title;
}

} // namespace tricade::taptap
