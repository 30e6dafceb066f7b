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
    if (!QFileInfo(path).isFile())
        return;
    if (const auto excess = imageExcess(QImageReader(path).size()))
        throw FileError(path, *excess);
}

QImage imageOrNothing(const QString& path) {
    if (!QFileInfo(path).isFile())
        return {};
    QImageReader reader(path);
    QImage image = readWithinLimits(reader);
    if (image.isNull()) {
        const QString reason =
            imageExcess(reader.size())
                .value_or(Tr::tr("cannot be read as an image: %1").arg(reader.errorString()));
        qWarning("%s", FileError(path, reason).what());
    }
    return image;
}

} // namespace tricade
