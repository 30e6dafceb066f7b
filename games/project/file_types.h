#pragma once

#include "games/project/file_type.h"
#include "games/project/links.h"

namespace tricade {

/// A file in one of a project's folders.
struct ListedFile {
    const FileType* type;
    QString path;
    /// No other file of its type in the list has the same.
    QString title;

    bool operator==(const ListedFile&) const = default;
};

/// Every kind of file that the program knows. What looks into a file may throw FileError.
class FileTypes {
public:
    /// Those given, and the ones that belong to no game: manifests, replays, packed projects and pictures.
    /// A type that is given twice counts once.
    explicit FileTypes(const std::vector<FileTypePointer>& types = {});

    const std::vector<FileTypePointer>& all() const { return m_types; }
    /// Null if there is none.
    const FileType* withId(const QString& id) const;

    /// The one type that is sure of the file, or else all that it may be. Empty for an unknown file.
    std::vector<const FileType*> candidatesFor(const SourceFile& file) const;
    /// The last candidate. For an unknown file it throws an error that says what kinds there are.
    const FileType& identify(const SourceFile& file) const;
    /// By where it lies in its project, for a file that is damaged or gone. Null if that does not tell.
    const FileType* ofFolderAround(const QString& path) const;

    std::vector<ListedFile> list(const Project& project) const;
    /// The project as it is played. One that has put nothing into chapters is one chapter of all that it has
    /// to play.
    Manifest gameOf(const Project& project) const;
    /// What the stage is called: by the game's author, or else by its file.
    QString titleOf(const GameStage& stage) const;

    /// Every file of the project, also in a type's folder that is a symbolic link.
    QStringList allFilesOf(const QString& root) const;

    /// By the extension.
    bool mayHoldLinks(const QString& path) const;
    /// The file's bytes as they must be at `newPath`, with each link redirected; nothing if they can stay as
    /// they are. Built-in content is never redirected.
    std::optional<QByteArray> relink(const SourceFile& file, const QString& newPath,
                                     const Redirect& redirect) const;
    /// What the file refers to.
    QStringList linksOf(const SourceFile& file) const;

private:
    std::vector<FileTypePointer> m_types;
};

} // namespace tricade
