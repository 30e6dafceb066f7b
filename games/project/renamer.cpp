#include "games/project/renamer.h"

#include "games/core/content_store.h"
#include "games/project/file_users.h"

#include <QLockFile>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>

namespace tricade {
namespace {

constexpr JsonFormat renameNoteFormat{"tricade-rename", 1};
constexpr auto renameNotesFolder = "renames";

/// They are many, so only those that mention the name are looked into.
QStringList profileFilesNaming(const QString& profileFolder, const QString& path) {
    QFileInfoList folders = QDir(profileFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    // What is kept there is named by its hash, and must never change.
    folders.removeAll(QFileInfo(ContentStore(profileFolder).folder()));
    folders << QFileInfo(profileFolder);
    const QByteArray name = QFileInfo(path).completeBaseName().toUtf8();
    QStringList files;
    for (const QFileInfo& folder : std::as_const(folders)) {
        for (const QFileInfo& entry : QDir(folder.filePath()).entryInfoList({"*.json"}, QDir::Files)) {
            if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly) && file.readAll().contains(name))
                files << entry.filePath();
        }
    }
    return files;
}

/// All of them or, if one fails, none.
void writeAll(const std::vector<Rename::Rewrite>& rewrites) {
    std::size_t done = 0;
    try {
        for (; done < rewrites.size(); ++done)
            writeFile(rewrites[done].path, rewrites[done].after);
    } catch (const FileError&) {
        while (done-- > 0)
            writeFile(rewrites[done].path, rewrites[done].before);
        throw;
    }
}

/// Where the file is while its folder has the new name, and it still has the old one.
QString halfwayPathOf(const Rename& rename) {
    return QFileInfo(rename.to).path() + rename.from.mid(rename.target().size());
}

/// Gives the file and its folder their old names, however far the move has come.
void moveFolderBack(const Rename& rename) {
    if (const QString halfway = halfwayPathOf(rename); !QFileInfo::exists(halfway))
        moveFile(rename.to, halfway);
    moveFile(QFileInfo(rename.to).path(), rename.target());
}

} // namespace

bool Rename::takesFolder() const {
    return QFileInfo(from).path() != QFileInfo(to).path();
}

QString Rename::target() const {
    return takesFolder() ? QFileInfo(from).path() : from;
}

QString Rename::placeOf(const QString& path) const {
    if (path == from)
        return to;
    return takesFolder() && isAtOrUnder(path, target()) ? QFileInfo(to).path() + path.mid(target().size())
                                                        : path;
}

Rename parseRenameNote(QByteArrayView bytes, const QString& file) {
    const JsonFields fields(parseOurJson(bytes, file, renameNoteFormat), file);
    return {fields.text("from"), fields.text("to")};
}

QByteArray serializeRenameNote(const Rename& rename) {
    return serializeOurJson({{"from", rename.from}, {"to", rename.to}}, renameNoteFormat);
}

Renamer::Renamer(const FileTypes& types, const QString& profileFolder)
    : m_types(types), m_profileFolder(profileFolder), m_versions(profileFolder) {}

Rename Renamer::rename(const QString& from, const QString& to, const QStringList& users) const {
    if (const FileType* type = m_types.ofFolderAround(to)) {
        if (const auto objection = type->objectionTo(to))
            throw FileError(to, *objection);
    }
    Rename rename = plan(from, to, users);
    carryOut(rename);
    return rename;
}

void Renamer::undo(const Rename& done) const {
    QHash<QString, const Rename::Rewrite*> earlier;
    for (const Rename::Rewrite& rewrite : done.rewrites)
        earlier.insert(rewrite.path == done.to ? done.from : rewrite.path, &rewrite);
    Rename back = plan(done.to, done.from, usersOf(m_types, Rename{done.to, done.from}.target()));
    for (Rename::Rewrite& rewrite : back.rewrites) {
        if (const Rename::Rewrite* first = earlier.value(rewrite.path);
            first && first->after == rewrite.before)
            rewrite.after = first->before;
    }
    carryOut(back);
}

Rename Renamer::plan(const QString& from, const QString& to, QStringList users) const {
    const FolderListings listings;
    Rename rename{from, to};
    users << from << profileFilesNaming(m_profileFolder, from);
    users.removeDuplicates();
    users.removeAll(to);
    for (const QString& user : std::as_const(users)) {
        const QString place = rename.placeOf(user);
        // False if what `stored` holds cannot be understood.
        const auto planFor = [&](const QString& stored, const QString& destination) {
            try {
                const SourceFile file(withExtension(user, extensionOf(stored)), readFile(stored));
                bool isUser = false;
                const auto after = m_types.relink(file, place, [&](const Link& link) {
                    isUser = isUser || rename.placeOf(link.target) != link.target;
                    return rename.placeOf(link.target);
                });
                if (after && isUser)
                    rename.rewrites.push_back({destination, file.bytes(), *after});
                return true;
            } catch (const FileError&) {
                return false;
            }
        };
        if (!planFor(user, place) && user != from)
            rename.notUpdated << user;
        // Its earlier versions too, or restoring one would bring back the old name.
        for (const Version& version : m_versions.of(user))
            planFor(version.file, version.file);
    }
    return rename;
}

void Renamer::carryOut(const Rename& rename) const {
    requireFile(rename.from);
    if (!rename.takesFolder() && isSameIgnoringCase(rename.from, rename.to)) {
        // On such a disk the file has both names all along.
        writeAll(rename.rewrites);
        moveFile(rename.from, rename.to);
        return updateVersions(rename);
    }
    if (const QFileInfo taken(rename.to); !rename.takesFolder() && (taken.exists() || taken.isSymLink()))
        throw FileError(rename.to, Tr::tr("is already there, and is not overwritten"));

    const QString note = m_profileFolder + '/' + renameNotesFolder + '/' +
                         QUuid::createUuid().toString(QUuid::Id128) + ".rename";
    QDir().mkpath(QFileInfo(note).path());
    // It tells another Tricade that this rename is still going on.
    QLockFile lock(note + ".lock");
    lock.tryLock(0);
    writeFile(note, serializeRenameNote(rename));
    const auto dropNote = qScopeGuard([&] { QFile::remove(note); });

    if (rename.takesFolder())
        return moveWithFolder(rename);
    copyFile(rename.from, rename.to);
    try {
        writeAll(rename.rewrites);
    } catch (const FileError&) {
        // If taking the rewrites back failed too, the new name is still needed.
        if (usersOf(m_types, rename.to).isEmpty())
            QFile::remove(rename.to);
        throw;
    }
    dropOldName(rename);
    updateVersions(rename);
}

void Renamer::moveWithFolder(const Rename& rename) const {
    moveFile(rename.target(), QFileInfo(rename.to).path());
    try {
        if (const QString halfway = halfwayPathOf(rename); halfway != rename.to)
            moveFile(halfway, rename.to);
        writeAll(rename.rewrites);
    } catch (const FileError&) {
        moveFolderBack(rename);
        throw;
    }
    updateVersions(rename);
}

void Renamer::dropOldName(const Rename& rename) const {
    std::error_code error;
    const std::filesystem::path from = QFileInfo(rename.from).filesystemFilePath();
    // The file takes the place of its copy, and so keeps its date and permissions, unless the copy has been
    // rewritten because it refers to itself.
    if (std::ranges::count(rename.rewrites, rename.to, &Rename::Rewrite::path) > 0)
        std::filesystem::remove(from, error);
    else
        std::filesystem::rename(from, QFileInfo(rename.to).filesystemFilePath(), error);
    if (error)
        throw FileError(rename.from, Tr::tr("cannot be moved: its folder may be read-only"));
}

void Renamer::updateVersions(const Rename& rename) const {
    m_versions.move(rename.from, rename.to);
    for (const Rename::Rewrite& rewrite : rename.rewrites) {
        if (!isAtOrUnder(rewrite.path, m_profileFolder))
            m_versions.keep(rewrite.path, rewrite.after, QDateTime::currentDateTime());
    }
    m_versions.prune();
}

std::vector<Renamer::Finished> Renamer::finishInterrupted() const {
    std::vector<Finished> finished;
    for (const QFileInfo& note :
         QDir(m_profileFolder + '/' + renameNotesFolder).entryInfoList({"*.rename"})) {
        QLockFile owner(note.filePath() + ".lock");
        owner.setStaleLockTime(0);
        if (!owner.tryLock(0))
            continue;
        if (const auto outcome = finish(note.filePath()))
            finished.push_back(*outcome);
    }
    return finished;
}

std::optional<Renamer::Finished> Renamer::finish(const QString& note) const {
    Finished finished;
    Rename& rename = finished.rename;
    try {
        rename = parseRenameNote(readFile(note, mebibyte), note);
        // Its drive may be back at the next start.
        if (!QFileInfo(rename.target()).dir().exists())
            return std::nullopt;
        if (rename.takesFolder()) {
            // The folder goes back for a moment, so that its users are found as they were the first time.
            if (!QFileInfo::exists(rename.target()) && QFileInfo(rename.to).dir().exists())
                moveFolderBack(rename);
            rename = plan(rename.from, rename.to, usersOf(m_types, rename.target()));
            moveWithFolder(rename);
            QFile::remove(note);
            return finished;
        }
        if (!QFileInfo::exists(rename.to)) {
            QFile::remove(note);
            return std::nullopt;
        }
        if (QFileInfo::exists(rename.from)) {
            // Since then someone may have worked on the file under either name. The later work wins, and the
            // other is kept.
            for (const QString& path : {rename.from, rename.to}) {
                if (const auto failure = m_versions.keepFile(path))
                    throw FileError(*failure);
            }
            if (QFileInfo(rename.to).lastModified() >= QFileInfo(rename.from).lastModified())
                copyFile(rename.to, rename.from);
            rename = plan(rename.from, rename.to, usersOf(m_types, rename.from));
            writeAll(rename.rewrites);
            dropOldName(rename);
        }
        updateVersions(rename);
    } catch (const NewerFileError&) {
        return std::nullopt;
    } catch (const FileError& error) {
        finished.failure = error;
    }
    QFile::remove(note);
    return finished;
}

} // namespace tricade
