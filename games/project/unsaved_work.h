#pragma once

#include <QStringList>

#include <vector>

namespace tricade {

/// A document as it was when Tricade stopped without saving it.
struct UnsavedWork {
    /// Where this copy is kept.
    QString file;
    /// Empty if the type must be told from the bytes.
    QString typeId;
    QString path;
    QString title;
    /// Of the document's own file when it was last read or saved.
    QString storedHash;
    /// Its extension names the format of `bytes`; see Document::losslessPath.
    QString keptAs;
    /// Files that a save would have copied to its side. They are kept too, in case they vanish.
    QStringList attachments;
    QByteArray bytes;

    QString copiesFolder() const { return file + " files"; }
    QString copyOf(const QString& attachment) const;
};

/// The document comes first. A copy by version 0.1 may also hold files that the document uses, each of which
/// is a document of its own now. Throws FileError.
std::vector<UnsavedWork> parseUnsavedWork(const QByteArray& bytes, const QString& file);
QByteArray serializeUnsavedWork(const UnsavedWork& work);

/// Under it, each run of Tricade keeps its copies in a folder of its own.
QString recoveryFolder(const QString& profileFolder);

/// What is kept by runs of Tricade that are no longer alive, a file for each document. A copy that cannot be
/// read stays where it is, and its message is added to `faults`.
std::vector<UnsavedWork> findUnsavedWork(const QString& profileFolder, QStringList* faults = nullptr);
void discardUnsavedWork(const UnsavedWork& work);

} // namespace tricade
