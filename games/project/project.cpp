#include "games/project/project.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/json.h"

#include <QDir>
#include <QDirIterator>
#include <QSet>

namespace tricade {
namespace {

constexpr JsonFormat projectFormat{"tricade-project", 1};

constexpr EnumNames<Shelf, 6> shelfFolders{{{Shelf::Songs, "songs"},
                                            {Shelf::Levels, "levels"},
                                            {Shelf::Enemies, "enemies"},
                                            {Shelf::Maps, "maps"},
                                            {Shelf::Rules, "rules"},
                                            {Shelf::Tilesets, "tilesets"}}};

QStringList patternsOf(Shelf shelf) {
    switch (shelf) {
    case Shelf::Songs: return {"*.ssc", "*.sm"};
    case Shelf::Levels: return {"*.tmx", "*.tmj"};
    case Shelf::Maps: return {"*.tmx", "*.tmj", "*.board"};
    case Shelf::Enemies:
    case Shelf::Rules: return {"*.json"};
    case Shelf::Tilesets: return {"*.tsx", "*.tsj"};
    }
    return {};
}

void dropShadowedSimfiles(QStringList& paths) {
    QSet<QString> foldersWithSsc;
    for (const QString& path : std::as_const(paths)) {
        if (extensionOf(path) == "ssc")
            foldersWithSsc << QFileInfo(path).path();
    }
    paths.removeIf([&](const QString& path) {
        return extensionOf(path) == "sm" && foldersWithSsc.contains(QFileInfo(path).path());
    });
}

} // namespace

Project Project::open(const QString& path) {
    const QFileInfo given(path);
    const QFileInfo manifest = given.isDir() ? QFileInfo(QDir(path).filePath(manifestName)) : given;
    if (given.isDir() && !manifest.exists())
        throw FileError(path, Tr::tr("is not a project: it has no %1").arg(manifestName));
    const QString file = manifest.filePath();
    const JsonFields fields(parseOurJson(readFile(file), file, projectFormat), file);
    return {manifest.absolutePath(), fields.text("title", manifest.absoluteDir().dirName())};
}

Project Project::openOrCreate(const QString& folder, const QString& title) {
    const QString manifest = QDir(folder).filePath(manifestName);
    if (!QFileInfo::exists(manifest))
        writeFile(manifest, serializeOurJson({{"title", title}, {"author", ""}}, projectFormat));
    return open(folder);
}

Project Project::builtIn() {
    return open(":/builtin");
}

std::optional<QString> Project::rootAbove(const QString& file) {
    for (QString folder = QFileInfo(file).absolutePath();;) {
        if (QFileInfo::exists(QDir(folder).filePath(manifestName)))
            return folder;
        const QString parent = QFileInfo(folder).path();
        if (parent == folder || parent.isEmpty() || parent == ".")
            return std::nullopt;
        folder = parent;
    }
}

QString Project::shelfIn(const QString& folder, Shelf shelf) {
    const QDir root(folder);
    const QString name = nameOf(shelfFolders, shelf);
    // StepMania's is "Songs", and a project from Windows may spell any of them so.
    return root.filePath(root.exists(name) ? name : root.entryList({name}, QDir::Dirs).value(0, name));
}

QString Project::folderIn(const QString& root, const QString& name) {
    // A project from Windows or from another program may spell it with a capital.
    const QDir folder(root);
    return folder.filePath(folder.exists(name) ? name : folder.entryList({name}, QDir::Dirs).value(0, name));
}

QStringList Project::files(const QString& name, const QStringList& extensions) const {
    QStringList paths;
    for (QDirIterator it(folder(name), QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        if (const QString path = it.next(); extensions.contains(extensionOf(path)))
            paths << path;
    }
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

QStringList Project::files(Shelf shelf) const {
    QStringList paths;
    for (QDirIterator it(folder(shelf), patternsOf(shelf), QDir::Files, QDirIterator::Subdirectories);
         it.hasNext();)
        paths << it.next();
    dropShadowedSimfiles(paths);
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

QStringList Project::order(const QString& list) const {
    const QString manifest = QDir(m_root).filePath(manifestName);
    QStringList files;
    for (const auto& entry :
         JsonFields(parseOurJson(readFile(manifest), manifest, projectFormat), manifest).array(list))
        files << findFile(m_root, entry.toString()).value_or(QDir(m_root).filePath(entry.toString()));
    return files;
}

void Project::setOrder(const QString& list, const QStringList& files) const {
    const QString manifest = QDir(m_root).filePath(manifestName);
    QJsonObject object = parseOurJson(readFile(manifest), manifest, projectFormat);
    QJsonArray entries;
    for (const QString& file : files)
        entries << QDir(m_root).relativeFilePath(file);
    object[list] = entries;
    writeFile(manifest, serializeOurJson(object, projectFormat));
}

} // namespace tricade
