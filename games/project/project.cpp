#include "games/project/project.h"

#include "games/core/file_error.h"

#include <QDir>
#include <QDirIterator>

namespace tricade {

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

QString Project::label() const {
    const QString folder = QDir(m_root).dirName();
    return folder.startsWith(m_title) ? folder : m_title;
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
