#include "games/core/images/image_file.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/limits.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace tricade {
namespace {

void checkHeader(const QImageReader& reader) {
    if (const auto excess = imageExcess(reader.size()))
        throw FileError(reader.fileName(), *excess);
}

QImage readOrWarn(QImageReader& reader) {
    QImage image = readWithinLimits(reader);
    if (image.isNull())
        qWarning("%s",
                 FileError(reader.fileName(),
                           imageExcess(reader.size())
                               .value_or(Tr::tr("cannot be read as an image: %1").arg(reader.errorString())))
                     .what());
    return image;
}

} // namespace

QImage readWithinLimits(QImageReader& reader) {
    // Qt's own limit differs between its versions.
    static const bool limitIsSet = (QImageReader::setAllocationLimit(4 * mostImagePixels / mebibyte), true);
    Q_UNUSED(limitIsSet)
    return imageExcess(reader.size()) ? QImage() : reader.read();
}

void checkImageSize(const QString& path) {
    if (const QImageReader reader(path); QFileInfo(path).isFile())
        checkHeader(reader);
}

QImage imageOrNothing(const QString& path) {
    QImageReader reader(path);
    return QFileInfo(path).isFile() ? readOrWarn(reader) : QImage();
}

QImage imageOrNothing(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    return bytes.isEmpty() ? QImage() : readOrWarn(reader);
}

} // namespace tricade
