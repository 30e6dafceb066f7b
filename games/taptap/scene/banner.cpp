#include "games/taptap/scene/banner.h"

#include "games/core/images/image_file.h"
#include "games/taptap/scene/tutorial.h"

#include <QPainter>

namespace tricade::taptap {
namespace {

QImage cutToBanner(const QImage& picture, QSize size) {
    const QSize part = size.scaled(picture.size(), Qt::KeepAspectRatio);
    if (picture.isNull() || part.isEmpty())
        return {};
    const QPoint corner((picture.width() - part.width()) / 2, (picture.height() - part.height()) / 2);
    QImage banner(size, QImage::Format_ARGB32_Premultiplied);
    banner.fill(Qt::transparent);
    QPainter painter(&banner);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(
        picture.copy({corner, part}).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    const double radius = size.height() / 14.0;
    painter.drawRoundedRect(banner.rect(), radius, radius);
    return banner;
}

} // namespace

QImage loadBanner(const QString& path, QSize size) {
    return cutToBanner(imageOrNothing(path), size);
}

QImage plainBanner() {
    static const QImage banner =
        cutToBanner(posterArt().render({640, 360}).copy(0, 42, 640, 200), bannerShape);
    return banner;
}

} // namespace tricade::taptap
