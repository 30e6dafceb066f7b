#include "editors/chart/finishing/song_pack.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/images/image_file.h"
#include "games/core/tr.h"
#include "games/core/zip/zip_reader.h"
#include "games/core/zip/zip_writer.h"
#include "games/engine/audio/decoder.h"
#include "games/engine/audio/ogg_export.h"
#include "games/taptap/content/packs.h"
#include "games/taptap/content/simfile/dwi.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_files.h"
#include "games/taptap/content/song_folder.h"

#include <QBuffer>
#include <QImageReader>
#include <QTemporaryDir>

namespace tricade::taptap {
namespace {

constexpr auto packSignature = "# Released with Tricade";

/// A song that says nothing of its sync is taken as ITGmania would take it.
PackSync syncOf(const SongToRelease& song) {
    return packSyncOf(song.song, song.path, PackSync::InTheGroove);
}

/// StepMania keeps scores by a song's folder, so one that has its own in a project keeps that name.
QString releasedNameOf(const SongToRelease& release) {
    const QDir folder = QFileInfo(release.path).absoluteDir();
    if (isFile(release.path) && Project::rootAbove(release.path) &&
        packFolderOf(release.path) != folder.path())
        return folder.dirName();
    const QString& latin = release.song.details.titleTranslit;
    return latin.isEmpty() ? titleOf(release.song, release.path) : latin;
}

class PackWriter {
public:
    PackWriter(const SongPack& pack, WorkProgress& progress)
        : m_pack(pack), m_progress(progress), m_top(fileNameFor(pack.title)) {
        if (std::ranges::all_of(pack.songs,
                                [](const auto& song) { return syncOf(song) == PackSync::InTheGroove; }))
            m_sync = PackSync::InTheGroove;
    }

    std::vector<ZipItem> gather() {
        addPackIni();
        for (const SongToRelease& song : m_pack.songs)
            addSong(song);
        return m_items;
    }

private:
    /// Names differ by more than letter case, which the player's disk may ignore.
    QString freeName(const QString& folder, const QString& name, const QString& extension) {
        const auto withSuffix = [&](const QString& stem) {
            return extension.isEmpty() ? stem : stem + '.' + extension;
        };
        QString free = withSuffix(firstFreeName(fileNameFor(name), [&](const QString& stem) {
            return !m_taken.contains(looseName(folder + '/' + withSuffix(stem)));
        }));
        m_taken << looseName(folder + '/' + free);
        return free;
    }

    /// Gives its name in the folder.
    QString add(const QString& folder, const QString& name, const QString& extension, ZipItem item) {
        QString free = freeName(folder, name, extension);
        addAs(folder + '/' + free, std::move(item));
        return free;
    }

    void addAs(const QString& name, ZipItem item) {
        item.name = name;
        // What is built in, or lies in a game file, is not on the disk.
        if (!item.bytes && (isBuiltIn(item.file) || !QFileInfo::exists(item.file)))
            item.bytes = readFile(item.file);
        m_taken << looseName(name);
        m_items.push_back(std::move(item));
    }

    QString addMusic(const QString& folder, const QString& file) {
        const QString name = QFileInfo(file).completeBaseName();
        // StepMania goes by the extension first.
        if (const Codec codec = Decoder(file).codec(); codec != Codec::Other)
            return add(folder, name, codec == Codec::Mp3 ? "mp3" : "ogg", {.file = file});
        const QString converted = m_scratch.filePath(QString::number(m_items.size()));
        exportOgg(file, {}, converted, m_progress);
        return add(folder, name, "ogg", {.file = converted});
    }

    QString addOther(const QString& folder, const QString& file) {
        static const QByteArrayList readable{"", "png", "jpeg", "gif", "bmp"};
        const QString name = QFileInfo(file).completeBaseName();
        if (readable.contains(QImageReader::imageFormat(file)))
            return add(folder, name, QFileInfo(file).suffix(), {.file = file});
        QBuffer png;
        readImage(file).save(&png, "PNG");
        return add(folder, name, "png", {.file = file, .bytes = png.data()});
    }

    void addPackIni() {
        const auto picture = m_pack.shownBanner();
        const QString banner = picture ? addOther(m_top, *picture) : QString();
        const QString text = QString("%1\n[Group]\nVersion=1\nDisplayTitle=%2\nBanner=%3\nSyncOffset=%4\n")
                                 .arg(packSignature, m_pack.title.simplified(), banner,
                                      m_sync == PackSync::Null ? "NULL" : "ITG");
        add(m_top, "Pack", "ini", {.bytes = text.toUtf8()});
    }

    void addSong(const SongToRelease& original) {
        Song song = original.song;
        dropEmptyCharts(song);
        // A pack has one sync, so among songs of both kinds the bias goes into the offset.
        if (syncOf(original) != m_sync)
            moveAllTiming(song, toSeconds(inTheGrooveBias));
        const QString name = releasedNameOf(original);
        const QString folder = m_top + '/' + freeName(m_top, name, {});

        addFiles(song, original.path, folder);

        const SimfileFormat format =
            isDwi(original.path) ||
                    !(movesIn(song, SimfileFormat::Sm) + lossesIn(song, SimfileFormat::Sm)).isEmpty()
                ? SimfileFormat::Ssc
                : simfileFormatOf(original.path).value_or(SimfileFormat::Ssc);
        const QByteArray bytes = serializeSong(song, format);
        add(folder, name, format == SimfileFormat::Sm ? "sm" : "ssc",
            {.bytes = encodingOf(bytes).decode(bytes).toUtf8()});
    }

    void addFiles(Song& song, const QString& simfile, const QString& folder) {
        QHash<QString, QString> names;
        // The tags that name these are not rewritten, so they keep their names.
        for (const QString& other : otherFilesOf(song, simfile)) {
            const QString file = QFileInfo(simfile).absoluteDir().filePath(other);
            addAs(folder + '/' + other, {.file = file});
            names[file] = other;
        }
        for (QString* reference : referencesOf(song)) {
            const bool isMusic =
                reference == &song.details.music || std::ranges::any_of(song.charts, [&](const Chart& chart) {
                    return reference == &chart.music;
                });
            const auto file = findReferenced(song, simfile, *reference);
            if (file && !names.contains(*file))
                names[*file] = isMusic ? addMusic(folder, *file) : addOther(folder, *file);
            *reference = file ? names[*file] : QString();
        }
    }

    const SongPack& m_pack;
    WorkProgress& m_progress;
    QString m_top;
    PackSync m_sync = PackSync::Null;
    QTemporaryDir m_scratch;
    QSet<QString> m_taken;
    std::vector<ZipItem> m_items;
};

} // namespace

std::optional<QString> SongPack::shownBanner() const {
    if (isFile(banner))
        return banner;
    for (const SongToRelease& each : songs) {
        if (auto found = findBanner(each.song, each.path))
            return found;
    }
    return std::nullopt;
}

bool dropEmptyCharts(Song& song) {
    return std::erase_if(song.charts,
                         [](const Chart& chart) { return chart.isPlayable() && chart.notes.empty(); }) > 0;
}

SongPack songPackOf(const Project& project, std::vector<SongToRelease> unsaved) {
    SongPack pack{project.title(), project.manifest().cover};
    for (const QString& path : songsIn(project)) {
        const auto edited = std::ranges::find_if(
            unsaved, [&](const SongToRelease& each) { return QFileInfo(each.path) == QFileInfo(path); });
        pack.songs.push_back(edited == unsaved.end() ? SongToRelease{readSong(path), path} : *edited);
    }
    std::ranges::copy_if(unsaved, std::back_inserter(pack.songs), [&](const SongToRelease& each) {
        return !isFile(each.path) && Project::rootAbove(each.path) == project.root();
    });
    if (pack.songs.empty())
        throw FileError(project.root(), Tr::tr("has no songs to release"));
    return pack;
}

std::optional<qsizetype> writeSongPack(const SongPack& pack, const QString& zipPath, WorkProgress& progress) {
    PackWriter writer(pack, progress);
    const std::vector<ZipItem> items = writer.gather();
    if (progress.cancelled || !writeZip(zipPath, items, progress))
        return std::nullopt;
    return std::ssize(items);
}

bool isOurSongPack(const QString& zipPath) {
    const ZipReader zip(zipPath);
    return zip.find("Pack.ini") && zip.read("Pack.ini", mebibyte).startsWith(packSignature);
}

} // namespace tricade::taptap
