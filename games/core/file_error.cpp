#include "games/core/file_error.h"

#include <QDir>

namespace tricade {

FileError::FileError(const QString& file, const QString& cause)
    : m_file(file), m_detail(cause),
      m_message((file.isEmpty() ? cause : QDir::toNativeSeparators(file) + ": " + cause).toUtf8()) {}

FileError::FileError(const QString& file, const QString& place, const QString& cause)
    : FileError(file, place.isEmpty() ? cause : place + ": " + cause) {}

} // namespace tricade
