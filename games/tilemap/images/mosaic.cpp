#include "games/tilemap/images/mosaic.h"

#include <QPainter>

namespace tricade::tilemap {
namespace {

constexpr Gid plainGids = 1U << 16U;

QRect pixelsOf(QRect cells, QSize tileSize, const Viewport& view) {
    const QRectF map(double(cells.x()) * tileSize.width(), double(cells.y()) * tileSize.height(),
                     double(cells.width()) * tileSize.width(), double(cells.height()) * tileSize.height());
    return (view.transform().mapRect(map) & QRectF(view.area)).toAlignedRect();
}

/// Which cell a pixel's centre lies in, and where in that cell's thumbnail.
struct Sample {
    int cell;
    int texel;
};

Sample sampleAt(int pixel, double origin, double cellPixels, int texels) {
    const double place = (pixel + 0.5 - origin) / cellPixels;
    const int cell = qFloor(place);
    return {cell, std::min(texels - 1, int((place - cell) * texels))};
}

} // namespace

bool MosaicPainter::suits(const Map& map, double scale) {
    // A thumbnail squeezes a tall tile into its cell, so such maps change over later.
    const double smallest = overhangOf(map) > 0 ? 6 : 14;
    const QSizeF cell = QSizeF(map.tileSize) * scale;
    return scale < 1 && cell.width() * cell.height() < smallest * smallest;
}

void MosaicPainter::paint(QPainter& painter, const Map& map, const MapSprite& mosaic,
                          const Viewport& mapView) {
    const Viewport view = mapView.shifted(mosaic.shift);
    const CellGrid& cells = *mosaic.cells;
    const QRect area = pixelsOf(cells.roughBounds(), map.tileSize, view);
    if (area.isEmpty())
        return;
    const QSizeF cell = mosaic.place.size() * view.scale;
    const QSize texels(qCeil(cell.width()), qCeil(cell.height()));
    Thumbnails& known = m_thumbnails[mosaic.tint.value_or(0xFFFFFFFF)];
    const auto pixelsOfTile = [&](Gid gid) {
        QImage& image = known.images[gid];
        if (image.isNull()) {
            image = tinted(m_images.tile(map, gid), mosaic.tint)
                        .scaled(texels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        }
        return reinterpret_cast<const QRgb*>(image.constBits());
    };
    const std::vector<QRgb> nothing(std::size_t(texels.width()) * texels.height());
    known.plainPixels.resize(plainGids);
    known.plainPixels[noTile] = nothing.data();
    const auto thumbnailOf = [&](Gid gid) {
        if (gid >= plainGids)
            return withoutFlags(gid) == noTile ? nothing.data() : pixelsOfTile(gid);
        const QRgb*& pixels = known.plainPixels[gid];
        return pixels ? pixels : pixels = pixelsOfTile(gid);
    };
    std::vector<Sample> columns;
    for (int x = area.left(); x <= area.right(); ++x)
        columns.push_back(sampleAt(x, view.origin.x(), cell.width(), texels.width()));
    const int firstColumn = columns.front().cell;
    std::vector<Gid> row(columns.back().cell - firstColumn + 1);
    std::optional<int> rowRead;
    m_buffer.resize(std::size_t(area.width()) * area.height());
    QRgb* out = m_buffer.data();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const Sample line = sampleAt(y, view.origin.y(), cell.height(), texels.height());
        if (std::exchange(rowRead, line.cell) != line.cell)
            cells.readRow({firstColumn, line.cell}, row);
        const int skipped = line.texel * texels.width();
        for (const Sample& column : columns)
            *out++ = thumbnailOf(row[column.cell - firstColumn])[skipped + column.texel];
    }
    painter.drawImage(area.topLeft(), QImage(reinterpret_cast<const uchar*>(m_buffer.data()), area.width(),
                                             area.height(), QImage::Format_ARGB32_Premultiplied));
}

} // namespace tricade::tilemap
