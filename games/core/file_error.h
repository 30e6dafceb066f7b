#pragma once

#include <QString>

#include <exception>

namespace tricade {

/// A file that cannot be read, understood or written. Readers and writers throw it; the command line and
/// the window catch it and show message(). It must never cross Qt's event loop.
class FileError : public std::exception {
public:
    FileError(const QString& file, const QString& cause);
    /// `place` is a line, field, layer, cell or turn.
    FileError(const QString& file, const QString& place, const QString& cause);

    /// "file: place: cause"
    QString message() const { return QString::fromUtf8(m_message); }
    const QString& file() const { return m_file; }
    /// The message without the file's name.
    const QString& detail() const { return m_detail; }
    const char* what() const noexcept override { return m_message.constData(); }

private:
    QString m_file;
    QString m_detail;
    QByteArray m_message;
};

/// The file is sound, but from a later version: it must be neither overwritten nor set aside.
class NewerFileError : public FileError {
public:
    using FileError::FileError;
};

} // namespace tricade
