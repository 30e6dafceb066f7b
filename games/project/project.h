#pragma once

#include "games/project/manifest.h"

#include <QStringList>

#include <optional>

namespace tricade {

/// A folder with a `project.tricade` in it, or a game file, which is such a folder packed.
class Project {
public:
    static constexpr auto manifestName = "project.tricade";

    /// From the folder, its manifest or the game file. Throws FileError.
    static Project open(const QString& path);
    /// Opens the project in `folder`, first making one there if there is none. Throws FileError.
    static Project openOrCreate(const QString& folder, const QString& title);
    static Project builtIn();
    /// The folder of the project that `file` lies in, if any.
    static std::optional<QString> rootAbove(const QString& file);
    /// The same, or the file's own folder if it lies in no project.
    static QString rootOrFolderOf(const QString& file);

    /// The folder of that name under a project's `root`, in whatever letter case it has there.
    static QString folderIn(const QString& root, const QString& name);
    QString folder(const QString& name) const { return folderIn(m_root, name); }
    /// The files under the folder of that name that have one of those extensions, sorted.
    QStringList files(const QString& name, const QStringList& extensions) const;

    const QString& root() const { return m_root; }
    const QString& title() const { return m_title; }
    /// Its title, or its folder's name where that tells a copy from the original: "My Project 2".
    QString label() const;

    bool isGameFile() const;

    QString manifestPath() const { return m_root + '/' + manifestName; }
    /// As its file is now. These throw FileError.
    Manifest manifest() const;
    void editManifest(const std::function<void(Manifest&)>& change) const;

    /// The file itself if it lies in the project, or else a copy of it in the project's folder of that name.
    /// Throws FileError.
    QString adopt(const QString& file, const QString& folderName) const;

private:
    Project(QString root, QString title) : m_root(std::move(root)), m_title(std::move(title)) {}

    QString m_root;
    QString m_title;
};

} // namespace tricade
