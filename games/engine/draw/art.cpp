#include "games/engine/draw/art.h"

#include <QPainter>
#include <QSvgRenderer>

#include <map>
#include <memory>

namespace tricade {

struct Art::Source {
    QRectF bounds;
    std::function<void(QPainter&)> paint;
};

namespace {

QSvgRenderer& svgFile(const QString& path) {
    // Never destroyed: a QObject must not outlive the application object.
    static auto& files = *new std::map<QString, QSvgRenderer>;
    return files.try_emplace(path, path).first->second;
}

} // namespace

Art Art::intern(const QString& name, const std::function<Source()>& make) {
    static std::map<QString, Source> sources;
    auto found = sources.find(name);
    if (found == sources.end())
        found = sources.emplace(name, make()).first;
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
    return painted(name, image.rect(), [image](QPainter& painter) {
        // Enlarged bitmaps are mostly pixel art, which smoothing would spoil.
        painter.setRenderHint(QPainter::SmoothPixmapTransform, painter.transform().m11() < 2);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(0, 0, image);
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
