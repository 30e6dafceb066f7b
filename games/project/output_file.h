#pragma once

#include "games/project/file_types.h"
#include "games/project/versions.h"

namespace tricade {

/// The refusal to write over a file.
class OverwriteError : public FileError {
public:
    OverwriteError(const QString& file, const QString& cause) : FileError(file, cause) {}
};

/// A file that a command is about to write, and the rules by which it may replace what is there.
class OutputFile {
public:
    struct Plan {
        QString path;
        /// That of the new file's type.
        QString family;
        /// What the new file is made from.
        QStringList inputs;
        /// Replaces any file. It is still kept as a version, if that can be done.
        bool force = false;
        /// For a kind of file that has no type: whether the file at a path is one. It may throw FileError.
        std::function<bool(const QString&)> isSameKind;
    };

    /// Throws OverwriteError if what is there is an input, is used by one, is of another family, or is from
    /// a newer version.
    OutputFile(const FileTypes& types, Versions versions, Plan plan);

    const QString& path() const { return m_plan.path; }
    /// Keeps what is there as a version. Call it just before writing. Throws OverwriteError.
    void keepOld() const;
    /// keepOld(), then writeFile.
    void write(const QByteArray& bytes) const;

private:
    Versions m_versions;
    Plan m_plan;
};

} // namespace tricade
