#pragma once

#include <QImage>
#include <QString>

class QImageReader;

// Qt goes by a picture's extension, and by its content if that is wrong, as it often is in song packs.
namespace tricade {

/// Null if it cannot be read or is past the limits.
QImage readWithinLimits(QImageReader& reader);

/// Throws FileError if the image is past the limits. Only its header is read.
void checkImageSize(const QString& path);

/// Throws FileError if it is missing, cannot be read or is past the limits.
QImage readImage(const QString& path);

/// For drawing, which goes on without a picture: null if it cannot be read or is past the limits.
QImage imageOrNothing(const QString& path);

} // namespace tricade
