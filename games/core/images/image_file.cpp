#include "games/core/images/image_file.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/limits.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace tricade {
namespace {

void checkHeader(QImageReader& reader) {
    // Song packs are full of JPEG files named .png.
    reader.setDecideFormatFromContent(true);
    if (const auto excess = imageExcess(reader.size()))
        throw FileError(reader.fileName(), *excess);
}

QImage readWithinLimits(QImageReader& reader) {
    // Qt's own limit differs between its versions.
    static const bool limitIsSet = (QImageReader::setAllocationLimit(4 * mostImagePixels / mebibyte), true);
    Q_UNUSED(limitIsSet)
    checkHeader(reader);
    QImage image = reader.read();
    if (image.isNull())
        throw FileError(reader.fileName(),
                        Tr::tr("cannot be read as an image: %1").arg(reader.errorString()));
    return image;
}

QImage readOrWarn(QImageReader& reader) {
    try {
        return readWithinLimits(reader);
    } catch (const FileError& error) {
        qWarning("%s", qPrintable(error.message()));
        return {};
    }
}

} // namespace

void checkImageSize(const QString& path) {
    if (QImageReader reader(path); QFileInfo(path).isFile())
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
