#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

namespace tricade {

/// A document as it was when Tricade stopped without saving it.
struct UnsavedWork {
    struct Companion {
        QString path;
        /// Its unsaved text; nothing for a file that is kept as a copy.
        std::optional<QByteArray> content;
    };

    /// Where this copy is kept.
    QString file;
    QString kindId;
    QString path;
    QString title;
    /// Of the document's own file when it was last read or saved.
    QString storedHash;
    /// Its extension names the format of `bytes`; see Document::losslessPath.
    QString keptAs;
    std::vector<Companion> companions;
    QByteArray bytes;

    QString copiesFolder() const { return file + " files"; }
    QString copyOf(const Companion& companion) const;
};

/// Throws FileError.
UnsavedWork parseUnsavedWork(const QByteArray& bytes, const QString& file);
QByteArray serializeUnsavedWork(const UnsavedWork& work);

} // namespace tricade
