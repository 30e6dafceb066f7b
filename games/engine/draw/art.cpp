#include "games/engine/draw/art.h"

#include "games/core/files.h"
#include "games/core/images/image_file.h"

#include <QPainter>
#include <QSvgRenderer>

#include <map>
#include <memory>

namespace tricade {

struct Art::Source {
    QRectF bounds;
    std::function<void(QPainter&)> paint;
    QString name;
};

namespace {

QSvgRenderer& svgFile(const QString& path) {
    // Never destroyed: a QObject must not outlive the application object.
    static auto& files = *new std::map<QString, QSvgRenderer>;
    return files.try_emplace(path, path).first->second;
}

/// Enlarged bitmaps are mostly pixel art, which smoothing would spoil. Below twice their size whole pixels
/// would come out uneven, so there only the seams between them are smoothed.
void paintBitmap(QPainter& painter, const QImage& image) {
    constexpr qint64 mostPixelsDoubled = 2048LL * 2048;
    const double scale = std::abs(painter.transform().m11());
    const bool isDoubled =
        scale > 1.01 && scale < 1.99 && qint64{image.width()} * image.height() <= mostPixelsDoubled;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1.99);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(QRectF(image.rect()), isDoubled ? image.scaled(image.size() * 2) : image);
}

} // namespace

Art Art::intern(const QString& name, const std::function<Source()>& make) {
    static std::map<QString, Source> sources;
    auto found = sources.find(name);
    if (found == sources.end()) {
        found = sources.emplace(name, make()).first;
        found->second.name = name;
    }
    return Art(&found->second);
}

Art Art::svg(const QString& file, const QString& element) {
    return intern(file + '#' + element, [&] {
        QSvgRenderer* renderer = &svgFile(file);
        if (element.isEmpty()) {
            const QRectF bounds = renderer->viewBoxF();
            return Source{bounds, [=](QPainter& painter) { renderer->render(&painter, bounds); }};
        }
        if (!renderer->elementExists(element))
            qWarning("%s has no element \"%s\"", qPrintable(file), qPrintable(element));
        const QRectF bounds = renderer->boundsOnElement(element);
        return Source{bounds, [=](QPainter& painter) { renderer->render(&painter, element, bounds); }};
    });
}

Art Art::image(const QString& name, const QImage& image) {
    return painted(name, image.rect(), [image](QPainter& painter) { paintBitmap(painter, image); });
}

Art Art::file(const QString& path) {
    const Art art = intern(fileStamp(path), [&] {
        const QImage image = imageOrNothing(path).convertedTo(QImage::Format_ARGB32_Premultiplied);
        return Source{image.rect(), [image](QPainter& painter) { paintBitmap(painter, image); }};
    });
    return art.size().isEmpty() ? Art() : art;
}

Art Art::placed(const QRectF& place) const {
    if (isNull())
        return {};
    const QString name =
        QString(" at %1 %2 %3 %4").arg(place.x()).arg(place.y()).arg(place.width()).arg(place.height());
    return painted(m_source->name + name, place, [art = *this, place](QPainter& painter) {
        painter.translate(place.topLeft());
        painter.scale(place.width() / art.size().width(), place.height() / art.size().height());
        painter.translate(-art.bounds().topLeft());
        art.paint(painter);
    });
}

Art Art::painted(const QString& name, const QRectF& bounds, std::function<void(QPainter&)> paint) {
    return intern(name, [&] { return Source{bounds, std::move(paint)}; });
}

Art Art::glow() {
    static const Art art = painted("glow", {0, 0, 64, 64}, [](QPainter& painter) {
        QRadialGradient light(32, 32, 32);
        for (int stop = 0; stop <= 8; ++stop) {
            const float remaining = 1 - static_cast<float>(stop) / 8;
            light.setColorAt(stop / 8.0, QColor::fromRgbF(1, 1, 1, remaining * remaining));
        }
        painter.fillRect(0, 0, 64, 64, light);
    });
    return art;
}

Art Art::disc() {
    static const Art art = painted("disc", {0, 0, 32, 32}, [](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(16, 16), 15.5, 15.5);
    });
    return art;
}

QRectF Art::bounds() const {
    return m_source ? m_source->bounds : QRectF(0, 0, 1, 1);
}

void Art::paint(QPainter& painter) const {
    if (!m_source)
        return;
    painter.save();
    m_source->paint(painter);
    painter.restore();
}

QImage Art::render(QSize pixels) const {
    QImage image(pixels.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(m_source ? Qt::transparent : Qt::white);
    if (m_source && !m_source->bounds.isEmpty()) {
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.scale(image.width() / size().width(), image.height() / size().height());
        painter.translate(-bounds().topLeft());
        m_source->paint(painter);
    }
    return image;
}

QImage Art::fitted(QSize pixels) const {
    const QImage picture = render(size().scaled(pixels, Qt::KeepAspectRatio).toSize());
    // Whatever copy() finds outside the picture is transparent.
    return picture.copy((picture.width() - pixels.width()) / 2, (picture.height() - pixels.height()) / 2,
                        pixels.width(), pixels.height());
}

} // namespace tricade
