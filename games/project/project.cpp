#include "games/project/project.h"

#include "games/core/file_error.h"
#include "games/core/system.h"
#include "games/core/zip/packed_path.h"

#include <QDir>
#include <QFileInfo>

namespace tricade {

Project Project::open(const QString& path) {
    const QFileInfo given(path);
    const bool namesRoot = given.isDir() || extensionOf(path) == gameFileExtension;
    const QString file = namesRoot ? path + '/' + manifestName : path;
    if (namesRoot && !given.isDir()) {
        requireFile(path);
        const ZipReader& refusesBadFiles = *PackedPath::of(file)->zip;
        if (!refusesBadFiles.find(manifestName))
            throw FileError(path, Tr::tr("is not a game: it has no %1").arg(manifestName));
    } else if (namesRoot && !QFileInfo::exists(file)) {
        throw FileError(path, Tr::tr("is not a project: it has no %1").arg(manifestName));
    }
    const JsonFields fields(parseOurJson(readFile(file, largestManifest), file, projectFormat), file);
    const QDir root = QFileInfo(file).absoluteDir();
    return {root.path(), fields.text("title", root.dirName())};
}

Project Project::openOrCreate(const QString& folder, const QString& title) {
    const QString manifest = QDir(folder).filePath(manifestName);
    if (!QFileInfo::exists(manifest))
        writeFile(manifest, serializeManifest({.id = newGameId(), .title = title}, manifest));
    return open(folder);
}

Project Project::builtIn() {
    return open(":/builtin");
}

std::optional<QString> Project::rootAbove(const QString& file) {
    for (QString folder = QFileInfo(file).absolutePath();;) {
        if (isFile(QDir(folder).filePath(manifestName)))
            return folder;
        const QString parent = QFileInfo(folder).path();
        if (parent == folder || parent.isEmpty() || parent == ".")
            return std::nullopt;
        folder = parent;
    }
}

QString Project::rootOrFolderOf(const QString& file) {
    return rootAbove(file).value_or(QFileInfo(file).path());
}

QString Project::folderIn(const QString& root, const QString& name) {
    // A project from Windows or from another program may spell it with a capital.
    const QDir folder(root);
    // Windows would find it in any case, and so not tell how it is spelt.
    if (thisSystem != System::Windows && folder.exists(name))
        return folder.filePath(name);
    const QStringList spellings = folder.entryList({name}, QDir::Dirs);
    return folder.filePath(spellings.contains(name) ? name : spellings.value(0, name));
}

QStringList Project::files(const QString& name, const QStringList& extensions) const {
    QStringList paths = filesUnder(folder(name));
    paths.removeIf([&](const QString& path) { return !extensions.contains(extensionOf(path)); });
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

QString Project::label() const {
    const QString folder = QDir(m_root).dirName();
    return folder.startsWith(m_title) ? folder : m_title;
}

bool Project::isGameFile() const {
    return QFileInfo(m_root).isFile();
}

Manifest Project::manifest() const {
    return parseManifest(readFile(manifestPath(), largestManifest), manifestPath());
}

void Project::editManifest(const std::function<void(Manifest&)>& change) const {
    Manifest changed = manifest();
    change(changed);
    writeFile(manifestPath(), serializeManifest(changed, manifestPath()));
}

QString Project::adopt(const QString& file, const QString& folderName) const {
    if (file.isEmpty() || isBuiltIn(file) || isAtOrUnder(absolutePathOf(file), m_root))
        return file;
    const QFileInfo original(file);
    const QString copy = unusedPath(
        folder(folderName), original.completeBaseName(), original.suffix(), [&](const QString& earlier) {
            return QFileInfo(earlier).size() == original.size() && hashOfFile(earlier) == hashOfFile(file);
        });
    if (!isFile(copy))
        copyFile(file, copy);
    return copy;
}

} // namespace tricade
