#include "games/engine/draw/atlas.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <algorithm>

namespace tricade {
namespace {

constexpr int pagesBeforeClearing = 6;

/// With its edge pixels repeated once, so that smoothing never reaches a neighbour in the atlas.
QImage withBorder(const QImage& image) {
    QImage bordered = image.copy(-1, -1, image.width() + 2, image.height() + 2);
    for (int y = 1; y <= image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(bordered.scanLine(y));
        row[0] = row[1];
        row[image.width() + 1] = row[image.width()];
    }
    std::copy_n(bordered.constScanLine(1), bordered.bytesPerLine(), bordered.scanLine(0));
    std::copy_n(bordered.constScanLine(image.height()), bordered.bytesPerLine(),
                bordered.scanLine(image.height() + 1));
    return std::move(bordered).convertToFormat(QImage::Format_RGBA8888_Premultiplied);
}

} // namespace

std::optional<QPoint> Atlas::Skyline::take(QSize size) {
    const int span = (size.width() + columnWidth - 1) / columnWidth;
    std::optional<QPoint> best;
    for (int column = 0; column + span <= std::ssize(m_heights); ++column) {
        if (column > 0 && m_heights[column - 1] == m_heights[column])
            continue;
        const int top = *std::max_element(m_heights.begin() + column, m_heights.begin() + column + span);
        if (top + size.height() <= m_area.height() && (!best || top < best->y()))
            best = QPoint(column, top);
    }
    if (!best)
        return std::nullopt;
    std::fill_n(m_heights.begin() + best->x(), span, best->y() + size.height());
    return m_area.topLeft() + QPoint(best->x() * columnWidth, best->y());
}

void Atlas::beginFrame(double scale, QSize windowPixels) {
    const int pageSide = windowPixels.height() > 1200 ? 4096 : windowPixels.height() > 800 ? 3072 : 2048;
    if (std::exchange(m_pageSide, pageSide) != pageSide) {
        m_textures.clear();
        addTexture({pageSide, textBand().bottom() + 1});
        clear();
    }
    if (std::exchange(m_scale, scale) != scale ||
        m_texels > qint64{pagesBeforeClearing} * pageSide * pageSide)
        clear();
    if (std::exchange(m_textBandFull, false)) {
        m_entries.removeIf([](const auto& entry) { return !entry.key().text.isEmpty(); });
        m_textSpace = Skyline(textBand());
    }
}

const Atlas::Entry& Atlas::entry(const RasterKey& key) {
    if (const auto found = m_entries.constFind(key); found != m_entries.cend())
        return *found;
    const QImage image = m_rasters.take(key);
    const QImage bordered = withBorder(image);
    const Spot spot = reserve(bordered.size(), !key.text.isEmpty());
    spot.texture->bind();
    QOpenGLContext::currentContext()->functions()->glTexSubImage2D(
        GL_TEXTURE_2D, 0, spot.corner.x(), spot.corner.y(), bordered.width(), bordered.height(), GL_RGBA,
        GL_UNSIGNED_BYTE, bordered.constBits());
    return *m_entries.insert(key,
                             {spot.texture, QRect(spot.corner + QPoint(1, 1), image.size()), Ink::of(image)});
}

void Atlas::clear() {
    if (m_textures.empty())
        return;
    m_entries.clear();
    // The first page is used again: a driver would hold on to it until after the next was made.
    m_textures.resize(1);
    m_openPage = m_textures.front().get();
    m_texels = qint64{m_openPage->width()} * m_openPage->height();
    m_artSpace = Skyline({0, 0, m_pageSide, textBand().top()});
    m_textBandFull = true;
}

Atlas::Spot Atlas::reserve(QSize size, bool isText) {
    if (isText && size.width() <= m_pageSide) {
        if (const auto corner = m_textSpace.take(size))
            return {m_textures.front().get(), *corner};
        m_textBandFull = true;
    }
    if (std::max(size.width(), size.height()) > m_pageSide ||
        size.width() * size.height() > m_pageSide * m_pageSide / 12)
        return {addTexture(size), {}};
    if (const auto corner = m_artSpace.take(size))
        return {m_openPage, *corner};
    m_openPage = addTexture({m_pageSide, m_pageSide});
    m_artSpace = Skyline({0, 0, m_pageSide, m_pageSide});
    return {m_openPage, *m_artSpace.take(size)};
}

QOpenGLTexture* Atlas::addTexture(QSize size) {
    auto& texture = m_textures.emplace_back(std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D));
    texture->setFormat(QOpenGLTexture::RGBA8_UNorm);
    texture->setSize(size.width(), size.height());
    texture->allocateStorage(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8);
    texture->setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
    texture->setWrapMode(QOpenGLTexture::ClampToEdge);
    m_texels += qint64{size.width()} * size.height();
    return texture.get();
}

} // namespace tricade
