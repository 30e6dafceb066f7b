#include "games/taptap/file_types.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/engine/audio/decoder.h"
#include "games/project/links.h"
#include "games/taptap/content/simfile/dwi.h"
#include "games/taptap/content/song_files.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/content/song_info.h"
#include "games/taptap/scene/banner.h"
#include "games/taptap/solver/feet.h"

#include <QMap>
#include <QMutex>

namespace tricade::taptap {
namespace {

/// Without the notes, which are most of the file. Empty if it has none, or cannot be read.
QString readTitle(const QString& path) {
    constexpr qint64 headBytes = 32 * 1024LL;
    try {
        const QByteArray head = openFile(path)->read(headBytes);
        return parseSong(head.left(head.indexOf("#NOTE") < 0 ? head.size() : head.indexOf("#NOTE")), path)
            .details.title;
    } catch (const FileError&) {
        return {};
    }
}

/// What is wrong with the other simfiles in the song's folder.
std::optional<QString> clashInFolderOf(const QString& path) {
    const QFileInfo file(path);
    QStringList names = fileNamesIn(file.path()) << file.fileName();
    names = visibleSimfiles(names);
    const bool isVisible = names.removeAll(file.fileName()) > 0;
    if (names.isEmpty())
        return std::nullopt;
    return (isVisible ? Tr::tr("The folder also has \"%1\". StepMania plays only one song from a folder.")
                      : Tr::tr("The folder also has \"%1\", which is played instead of this file."))
        .arg(names.first());
}

class SongType : public FileType {
public:
    SongType()
        : FileType({.id = songTypeId,
                    .role = Role::Playable,
                    .noun = Tr::tr("Song"),
                    .plural = Tr::tr("Songs"),
                    .icon = "music-note-beamed",
                    .extensions = simfileExtensions(),
                    .folder = songsFolder,
                    .hasFolderEach = true}) {}

    QStringList filesIn(const Project& project) const override { return songsIn(project); }

    QString title(const QString& path) const override {
        const QMutexLocker lock(&m_mutex);
        KnownTitle& known = m_titles[path];
        if (const QString stamp = stampOf(path); std::exchange(known.stamp, stamp) != stamp)
            known.title = readTitle(path).simplified();
        return known.title.isEmpty() ? FileType::title(path)
               : isBuiltIn(path)     ? shownText(known.title)
                                     : known.title;
    }

    void verify(const SourceFile& file) const override { songOf(file); }

    Problems check(const SourceFile& file) const override {
        const Song& song = songOf(file);
        return checkSong(song, file.path(), measureMusic(findMusic(song, file.path()).value_or(QString())));
    }

    QMap<int, QString> chartsOf(const SourceFile& file) const override {
        const Song& song = songOf(file);
        QMap<int, QString> labels;
        for (int index = 0; index < std::ssize(song.charts); ++index) {
            if (song.charts[index].isPlayable())
                labels[index] = song.listedLabel(index);
        }
        return labels;
    }

    QJsonObject info(const SourceFile& file) const override { return songInfo(songOf(file)); }

    Conversion convert(const SourceFile& file, const QString& to) const override {
        const auto format = simfileFormatOf(to);
        if (!format)
            throw FileError(to, Tr::tr("a song can only be written as .sm or .ssc"));
        const Song& song = songOf(file);
        return {description().family, lossesIn(song, *format),
                [song, format = *format] { return serializeSong(song, format); }, movesIn(song, *format)};
    }

    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override {
        Song song = songOf(file);
        for (QString* reference : referencesOf(song))
            *reference = links.path(*reference);
        if (!links.hasChanged())
            return std::nullopt;
        return isDwi(file.path()) ? dwiWithMusic(file.bytes(), song.details.music)
                                  : serializeSong(song, song.source->format);
    }

private:
    struct KnownTitle {
        QString stamp;
        QString title;
    };

    /// The tree is listed again after every save.
    mutable QHash<QString, KnownTitle> m_titles;
    mutable QMutex m_mutex;
};

class MusicType : public FileType {
public:
    MusicType()
        : FileType({.id = "music",
                    .role = Role::Media,
                    .noun = Tr::tr("Music"),
                    // The last two are only there to be refused by name.
                    .extensions = audioPatterns().replaceInStrings("*.", "") << "m4a"
                                                                             << "aac"}) {}

    void verify(const SourceFile& file) const override { const Decoder refusesBadFiles(file.path()); }
};

} // namespace

FileTypePointer songType() {
    return std::make_shared<SongType>();
}

FileTypePointer musicType() {
    return std::make_shared<MusicType>();
}

const Song& songOf(const SourceFile& file) {
    return file.parsed([&] { return parseSong(file.bytes(largestSimfile), file.path()); });
}

MusicFacts measureMusic(const QString& file) {
    try {
        if (file.isEmpty())
            return {};
        const Decoder decoder(file);
        return {.seconds = toSeconds(decoder.duration()), .isCutOff = decoder.isCutOff()};
    } catch (const FileError& error) {
        return {.error = error.message()};
    }
}

Problems checkSong(const Song& song, const QString& path, const MusicFacts& music) {
    QStringList remarks;
    remarks << musicStandInNote(song, path).value_or(QString()) << clashInFolderOf(path).value_or(QString());
    for (const Chart& chart : song.charts) {
        if (!chart.music.isEmpty())
            remarks << musicStandInNote(song, path, &chart).value_or(QString());
    }
    remarks.removeAll(QString());
    remarks.removeDuplicates();
    Problems problems;
    for (const QString& remark : std::as_const(remarks))
        problems.push_back({Severity::Warning, remark});
    std::ranges::move(findProblems(song, music), std::back_inserter(problems));
    std::ranges::move(findDoubleSteps(song), std::back_inserter(problems));
    for (const QString& name : missingPictures(song, path))
        problems.push_back({Severity::Warning, Tr::tr("The picture \"%1\" is missing.").arg(name)});
    QStringList pictures{findBanner(song, path).value_or(QString()),
                         findBackground(song, path).value_or(QString())};
    std::ranges::transform(backgroundsOf(song, path), std::back_inserter(pictures), &TimedPicture::path);
    pictures.removeDuplicates();
    pictures.removeAll(QString());
    for (const QString& picture : std::as_const(pictures)) {
        if (const auto trouble = troubleWithPicture(picture))
            problems.push_back({Severity::Warning, *trouble});
    }
    return problems;
}

} // namespace tricade::taptap
