#include "games/taptap/scene/banner.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/images/image_file.h"
#include "games/taptap/scene/tutorial.h"

#include <QCache>
#include <QMutex>
#include <QPainter>

namespace tricade::taptap {
namespace {

QImage cutToFill(const QImage& picture, QSize size) {
    const QSize part = size.scaled(picture.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    const QPoint corner((picture.width() - part.width()) / 2, (picture.height() - part.height()) / 2);
    return picture.copy({corner, part}).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage framedAsBanner(const QImage& picture, QSize size) {
    if (picture.isNull() || size.isEmpty())
        return {};
    QImage filled(size, QImage::Format_RGB32);
    filled.fill(Qt::black);
    QPainter painter(&filled);
    const QSize whole = picture.size().scaled(size, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage fitted = picture.scaled(whole, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.setOpacity(0.45);
    painter.drawImage(
        0, 0, cutToFill(fitted, {12, 4}).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.setOpacity(1);
    painter.drawImage((size.width() - whole.width()) / 2, (size.height() - whole.height()) / 2, fitted);
    painter.end();

    QImage banner(size, QImage::Format_ARGB32_Premultiplied);
    banner.fill(Qt::transparent);
    painter.begin(&banner);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(filled);
    const double radius = size.height() / 20.0;
    painter.drawRoundedRect(banner.rect(), radius, radius);
    painter.end();
    return banner;
}

} // namespace

QImage loadBanner(const QString& path, QSize size) {
    return framedAsBanner(imageOrNothing(path), size);
}

QImage loadBackground(const QString& path, QSize size) {
    const QImage picture = imageOrNothing(path);
    return picture.isNull() ? picture : cutToFill(picture, size);
}

std::optional<QString> troubleWithPicture(const QString& path) {
    // An editor asks after every change.
    static QMutex mutex;
    static QCache<QString, std::optional<QString>> known(1000);
    const QString stamp = fileStamp(path);
    const QMutexLocker lock(&mutex);
    if (!known.contains(stamp)) {
        auto trouble = std::make_unique<std::optional<QString>>();
        try {
            readImage(path);
        } catch (const FileError& error) {
            *trouble = error.message();
        }
        known.insert(stamp, trouble.release());
    }
    return *known[stamp];
}

QImage plainBanner(QSize size) {
    static const QImage poster = posterArt().render({960, 540}).copy(0, 63, 960, 300);
    return framedAsBanner(poster, size);
}

QImage bannerOrPlain(const QString& path, QSize size) {
    const QImage own = loadBanner(path, size);
    return own.isNull() ? plainBanner(size) : own;
}

Art bannerArt(const QString& path) {
    const QRectF bounds({}, bannerShape);
    return Art::painted("banner " + fileStamp(path), bounds, [path, bounds](QPainter& painter) {
        const QSize pixels = painter.transform().mapRect(bounds).size().toSize();
        painter.drawImage(bounds, bannerOrPlain(path, pixels));
    });
}

} // namespace tricade::taptap
