#include "games/project/pack.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/core/zip/packed_path.h"
#include "games/core/zip/zip_reader.h"
#include "games/core/zip/zip_writer.h"
#include "games/project/played_runs.h"
#include "games/project/shared_types.h"

#include <QDir>
#include <QHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

#include <algorithm>

namespace tricade {
namespace {

/// Gives each file its place in the packed project, following links until nothing new turns up.
class Packer {
public:
    Packer(const FileTypes& types, const Project& project, const QString& zipPath)
        : m_types(types), m_project(project), m_root(project.root()) {
        const QStringList zips = types.withId(zipTypeId)->description().extensions +
                                 QStringList{gameFileExtension, runsFileExtension};
        // What players have sent is for the author alone.
        const QString feedback =
            extensionOf(zipPath) == gameFileExtension ? project.folder(feedbackFolder) : QString();
        for (const QString& path : types.allFilesOf(project.root())) {
            // A symbolic link may lead anywhere, so it goes along only if it is, or is used by, a document.
            const QFileInfo file(path);
            if (!zips.contains(extensionOf(path)) && (feedback.isEmpty() || !isAtOrUnder(path, feedback)) &&
                file != QFileInfo(zipPath) && (!file.isSymLink() || m_types.mayHoldLinks(path)))
                place(path, path);
        }
    }

    std::vector<ZipItem> gather(const WorkProgress& progress) {
        const QString top = fileNameFor(m_project.title()) + '/';
        std::vector<ZipItem> items;
        for (qsizetype next = 0; next < m_files.size() && !progress.cancelled; ++next) {
            const QString file = m_files[next];
            items.push_back({top + m_root.relativeFilePath(m_places[file]), file, relinked(file)});
        }
        report.files = m_files.size();
        report.warnings.removeDuplicates();
        return items;
    }

    PackReport report;

private:
    void place(const QString& file, const QString& where) {
        if (const QString real = QFileInfo(file).canonicalFilePath();
            !real.startsWith(m_root.canonicalPath() + '/'))
            report.outside << real;
        m_files << file;
        m_places.insert(file, where);
        m_taken << where.toCaseFolded();
    }

    std::optional<QByteArray> relinked(const QString& file) {
        if (!m_types.mayHoldLinks(file))
            return std::nullopt;
        try {
            return m_types.relink(SourceFile(file), m_places.value(file),
                                  [&](const Link& link) { return placeOf(link, file); });
        } catch (const FileError& error) {
            report.warnings
                << Tr::tr("%1. It is packed as it is, without what it may use.").arg(error.message());
            return std::nullopt;
        }
    }

    QString placeOf(const Link& link, const QString& user) {
        if (m_places.contains(link.target))
            return m_places.value(link.target);
        const QFileInfo file(link.target);
        if (!file.isFile()) {
            if (!file.isDir())
                report.warnings << Tr::tr("%1 uses %2, which is missing.")
                                       .arg(QDir::toNativeSeparators(user),
                                            QDir::toNativeSeparators(link.target));
            return link.target;
        }
        if (link.target.startsWith(m_root.path() + '/')) {
            place(link.target, link.target);
            return link.target;
        }
        const QDir folder(link.folder.isEmpty() ? QFileInfo(m_places.value(user)).path()
                                                : m_project.folder(link.folder));
        const auto pathOf = [&](const QString& name) {
            return folder.filePath(name + file.fileName().mid(file.completeBaseName().size()));
        };
        QString where = pathOf(firstFreeName(file.completeBaseName(), [&](const QString& name) {
            return !m_taken.contains(pathOf(name).toCaseFolded()) && !QFileInfo::exists(pathOf(name));
        }));
        place(link.target, where);
        return where;
    }

    const FileTypes& m_types;
    const Project& m_project;
    FolderListings m_listings;
    QDir m_root;
    QStringList m_files;
    QHash<QString, QString> m_places;
    /// Without letter case, as the friend's disk may have it.
    QSet<QString> m_taken;
};

} // namespace

std::optional<PackReport> packProject(const FileTypes& types, const Project& project, const QString& zipPath,
                                      WorkProgress& progress) {
    const bool isGameFile = extensionOf(zipPath) == gameFileExtension;
    if (!isGameFile && extensionOf(zipPath) != "zip")
        throw FileError(zipPath, Tr::tr("a packed project's name must end in .tcgame or .zip"));
    if (project.isGameFile())
        throw FileError(project.root(), Tr::tr("is packed already"));
    if (isGameFile && types.gameOf(project).chapters.isEmpty())
        throw FileError(project.root(), Tr::tr("has nothing to play yet"));
    Packer packer(types, project, zipPath);
    std::vector<ZipItem> items = packer.gather(progress);
    if (const auto manifest = std::ranges::find(items, project.manifestPath(), &ZipItem::file);
        isGameFile && manifest != items.end()) {
        // A project that states no id goes by its folder, which the game file leaves behind.
        QJsonObject fields =
            parseJsonObject(manifest->bytes.value_or(readFile(manifest->file)), manifest->file);
        fields["id"] = project.manifest().id;
        fields["title"] = project.title();
        manifest->bytes = QJsonDocument(fields).toJson();
    }
    if (progress.cancelled || !writeZip(zipPath, items, progress))
        return std::nullopt;
    // Better that its sender hears of a limit than its receiver.
    const ZipReader refusesWhatCannotBeOpened(zipPath);
    return packer.report;
}

std::optional<Project> copyAsNewProject(const Project& original, const QString& folder, const QString& title,
                                        WorkProgress& progress) {
    if (original.isGameFile()) {
        if (!ZipReader(original.root()).unpackAs(folder, progress))
            return std::nullopt;
    } else {
        for (const QString& file : filesUnder(original.root()))
            copyFile(file, folder + file.mid(original.root().size()));
    }
    Project::open(folder).editManifest([&](Manifest& manifest) {
        manifest.id = newGameId();
        manifest.title = title;
        // It is the user's own from now on, but a remix says where it came from.
        if (original.isGameFile() && !manifest.author.isEmpty())
            manifest.credits = (manifest.credits + "\n\n" +
                                Tr::tr("A remix of \"%1\" by %2.").arg(original.title(), manifest.author))
                                   .trimmed();
        manifest.author.clear();
        // What others may do with a game made from a template is for its author to say.
        if (!original.isGameFile())
            manifest.licence.clear();
    });
    return Project::open(folder);
}

} // namespace tricade
