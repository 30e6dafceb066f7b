#pragma once

#include <QImage>

namespace tricade {

/// Throws FileError if the image is past the limits. Only its header is read.
void checkImageSize(const QString& path);

/// For drawing, which goes on without a picture: null if it cannot be read or is past the limits.
QImage imageOrNothing(const QString& path);
QImage imageOrNothing(QByteArray bytes);

} // namespace tricade
