#include "games/project/file_moves.h"

#include "games/core/file_error.h"
#include "games/core/tr.h"
#include "games/project/profile_folder.h"
#include "games/project/project.h"
#include "games/project/versions.h"

#include <QDir>

namespace tricade {
namespace {

constexpr int daysDeletedFilesStay = 30;
constexpr auto deletionStamp = "yyyy-MM-dd HH.mm.ss";

void moveOnDisk(const QString& from, const QString& to) {
    if (!QFileInfo::exists(from))
        throw FileError(from, Tr::tr("no such file"));
    // A disk that ignores letter case finds the file itself under its new name.
    const bool isItself = from.compare(to, Qt::CaseInsensitive) == 0 &&
                          !QFileInfo(to).dir().entryList().contains(QFileInfo(to).fileName());
    if (QFileInfo::exists(to) && !isItself)
        throw FileError(to, Tr::tr("is already there, and is not overwritten"));
    QDir().mkpath(QFileInfo(to).path());
    if (QFile file(from); QFileInfo(from).isDir() ? !QDir().rename(from, to) : !file.rename(to))
        throw FileError(from, Tr::tr("cannot be moved: its folder may be read-only"));
}

/// They are many, so only those that mention the name are looked into.
QStringList profileFilesNaming(const QString& path) {
    const QString folder = profileFolder();
    QStringList files;
    for (const QDir& place : {QDir(folder), QDir(folder + "/replays"), QDir(folder + "/interloper-saves")}) {
        for (const QFileInfo& entry : place.entryInfoList({"*.json"}, QDir::Files)) {
            if (QFile file(entry.filePath());
                file.open(QIODevice::ReadOnly) &&
                file.readAll().contains(QFileInfo(path).completeBaseName().toUtf8()))
                files << entry.filePath();
        }
    }
    return files;
}

/// While the file still has its old name, by which links are found.
FileMove planRename(const QString& from, const QString& to, QStringList users, const Relinker& relink) {
    FileMove move{from, to};
    users << from << profileFilesNaming(from);
    users.removeDuplicates();
    for (const QString& user : std::as_const(users)) {
        const QString place = user == from ? to : user;
        // False if what `stored` holds cannot be understood.
        const auto plan = [&](const QString& stored, const QString& destination) {
            try {
                const QByteArray before = readFile(stored);
                bool isUser = false;
                const auto after = relink(user, before, place, [&](const Link& link) {
                    isUser = isUser || link.target == from;
                    return link.target == from ? to : link.target;
                });
                if (after && isUser)
                    move.rewrites.push_back({destination, before, *after});
                return true;
            } catch (const FileError&) {
                return false;
            }
        };
        if (!plan(user, place) && user != from)
            move.notUpdated << user;
        // Or restoring one would bring back the old name.
        for (const Version& version : versionsOf(user))
            plan(version.file, version.file);
    }
    return move;
}

void carryOut(const FileMove& move) {
    moveOnDisk(move.from, move.to);
    std::size_t done = 0;
    try {
        for (; done < move.rewrites.size(); ++done)
            writeFile(move.rewrites[done].path, move.rewrites[done].after);
    } catch (const FileError&) {
        while (done-- > 0)
            writeFile(move.rewrites[done].path, move.rewrites[done].before);
        moveOnDisk(move.to, move.from);
        throw;
    }
    moveVersions(move.from, move.to);
    for (const FileMove::Rewrite& rewrite : move.rewrites) {
        if (Project::rootAbove(rewrite.path))
            keepVersion(rewrite.path, rewrite.after, QDateTime::currentDateTime());
    }
}

} // namespace

bool usesFile(const QString& path, const QByteArray& bytes, const QString& target, const Relinker& relink) {
    bool uses = false;
    try {
        relink(path, bytes, path, [&](const Link& link) {
            uses = uses || isAtOrUnder(link.target, target);
            return link.target;
        });
    } catch (const FileError&) {
        return bytes.contains(QFileInfo(target).completeBaseName().toUtf8());
    }
    return uses;
}

QStringList usersOf(const QString& target, const Relinker& relink) {
    QStringList files;
    if (const auto root = Project::rootAbove(target)) {
        files = filesOfProject(*root);
    } else {
        for (const QFileInfo& file : QFileInfo(target).dir().entryInfoList(QDir::Files))
            files << file.filePath();
    }
    files.removeIf([&](const QString& path) {
        const QFileInfo file(path);
        return !mayHoldLinks(path) || isAtOrUnder(path, target) || !file.isReadable() ||
               file.size() > largestFile || !usesFile(path, readFile(path), target, relink);
    });
    return files;
}

FileMove renameFile(const QString& from, const QString& to, QStringList users, const Relinker& relink) {
    // Enemies are found by name, so it would take the place of the built-in one in every level.
    const auto root = Project::rootAbove(to);
    if (root && QFileInfo(to).path() == Project::shelfIn(*root, Shelf::Enemies) &&
        Project::builtIn()
            .files(Shelf::Enemies)
            .contains(Project::builtIn().folder(Shelf::Enemies) + '/' + QFileInfo(to).fileName(),
                      Qt::CaseInsensitive))
        throw FileError(to, Tr::tr("is the name of a built-in enemy; choose another"));
    FileMove move = planRename(from, to, std::move(users), relink);
    carryOut(move);
    return move;
}

void undoRename(const FileMove& move, const Relinker& relink) {
    FileMove back = planRename(move.to, move.from, usersOf(move.to, relink), relink);
    for (FileMove::Rewrite& rewrite : back.rewrites) {
        for (const FileMove::Rewrite& earlier : move.rewrites) {
            if ((earlier.path == move.to ? move.from : earlier.path) == rewrite.path &&
                earlier.after == rewrite.before)
                rewrite.after = earlier.before;
        }
    }
    carryOut(back);
}

QString deletedWith(const QString& path) {
    const QFileInfo file(path);
    const auto root = Project::rootAbove(path);
    if (!root || !file.path().startsWith(Project::shelfIn(*root, Shelf::Songs) + '/'))
        return path;
    const bool isAlone = std::ranges::none_of(filesUnder(file.path()), [&](const QString& other) {
        return mayHoldLinks(other) && (QFileInfo(other).path() != file.path() ||
                                       QFileInfo(other).completeBaseName() != file.completeBaseName());
    });
    return isAlone ? file.path() : path;
}

FileMove deleteFile(const QString& path) {
    const QDir root(Project::rootAbove(path).value_or(QFileInfo(path).path()));
    const QDir bin(root.filePath(".deleted"));
    const QDateTime now = QDateTime::currentDateTime();
    FileMove move{path,
                  unusedPath(bin.path(), now.toString(deletionStamp)) + '/' + root.relativeFilePath(path)};
    if (!bin.exists(".gitignore"))
        writeFile(bin.filePath(".gitignore"), "*\n");
    moveOnDisk(move.from, move.to);
    for (const QFileInfo& old : bin.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const QDateTime deletedAt = QDateTime::fromString(old.fileName().section(' ', 0, 1), deletionStamp);
        if (deletedAt.isValid() && deletedAt.daysTo(now) > daysDeletedFilesStay)
            QDir(old.filePath()).removeRecursively();
    }
    return move;
}

void undoDelete(const FileMove& move) {
    moveOnDisk(move.to, move.from);
}

} // namespace tricade
