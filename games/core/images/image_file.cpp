#include "games/core/images/image_file.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/limits.h"

#include <QFileInfo>
#include <QImageReader>

namespace tricade {

QImage readWithinLimits(QImageReader& reader) {
    // Qt's own limit differs between its versions.
    static const bool limitIsSet = (QImageReader::setAllocationLimit(4 * mostImagePixels / mebibyte), true);
    Q_UNUSED(limitIsSet)
    return imageExcess(reader.size()) ? QImage() : reader.read();
}

void checkImageSize(const QString& path) {
    if (!isFile(path))
        return;
    const auto file = openFile(path);
    if (const auto excess = imageExcess(QImageReader(file.get()).size()))
        throw FileError(path, *excess);
}

QImage readImage(const QString& path) {
    const auto file = openFile(path);
    QImageReader reader(file.get());
    QImage image = readWithinLimits(reader);
    if (image.isNull())
        throw FileError(path,
                        imageExcess(reader.size())
                            .value_or(Tr::tr("cannot be read as an image: %1").arg(reader.errorString())));
    // A name such as "tiles@2x.png" must not change its size.
    image.setDevicePixelRatio(1);
    return image;
}

QImage imageOrNothing(const QString& path) {
    try {
        return isFile(path) ? readImage(path) : QImage();
    } catch (const FileError& error) {
        qWarning("%s", error.what());
        return {};
    }
}

} // namespace tricade
