#include "games/tilemap/images/cell_painter.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace tricade::tilemap {
namespace {

constexpr int largestPrescaled = 512;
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

QRect Viewport::cells(QSize tileSize) const {
    const auto cellAt = [&](QPoint pixel) {
        const QPointF place = (pixel - origin) / scale;
        return QPoint(qFloor(std::clamp(place.x() / tileSize.width(), -1e9, 1e9)),
                      qFloor(std::clamp(place.y() / tileSize.height(), -1e9, 1e9)));
    };
    return {cellAt(area.topLeft()), cellAt(area.bottomRight() + QPoint(1, 1))};
}

int overhangOf(const Map& map) {
    int cells = 0;
    const int cell = std::min(map.tileSize.width(), map.tileSize.height());
    for (const Tileset& tileset : map.tilesets) {
        if (!tileset.failure.isEmpty())
            continue;
        const QSize size = tileset.drawsAtGridSize() ? map.tileSize : tileset.tileSize;
        const int reach = std::max(size.width(), size.height()) + tileset.drawOffset.manhattanLength();
        cells = std::max(cells, (reach - 1) / cell);
    }
    return std::min(cells, 256);
}

void CellPainter::forgetStale(const Map& map, double scale) {
    if (scale == m_scale && m_generation == m_images.generation() && map.tileSize == m_tileSize &&
        map.tilesets == m_tilesets)
        return;
    m_sheets.clear();
    m_scale = scale;
    m_generation = m_images.generation();
    m_tileSize = map.tileSize;
    m_tilesets = map.tilesets;
    m_overhang = overhangOf(map);
    // A thumbnail squeezes a tall tile into its cell, so such maps change over later.
    const double smallest = m_overhang > 0 ? 6 : 14;
    const QSizeF cell = QSizeF(map.tileSize) * scale;
    m_thumbnail.reset();
    if (scale < 1 && cell.width() * cell.height() < smallest * smallest)
        m_thumbnail = QSize(qCeil(cell.width()), qCeil(cell.height()));
}

const CellPainter::Sprite& CellPainter::spriteOf(Sheet& sheet, const Map& map, Gid gid,
                                                 std::optional<Argb> tint) {
    const auto [entry, isNew] = sheet.sprites.try_emplace(gid);
    Sprite& sprite = entry->second;
    if (!isNew)
        return sprite;
    sprite.image = tinted(m_images.tile(map, gid), tint);
    const Tileset* tileset = map.tileOf(gid).tileset;
    QSizeF size = sprite.image.size();
    QPointF corner(0, map.tileSize.height() - size.height());
    if (tileset && tileset->drawsAtGridSize()) {
        size.scale(map.tileSize, tileset->keepsAspect() ? Qt::KeepAspectRatio : Qt::IgnoreAspectRatio);
        corner = QPointF(map.tileSize.width() - size.width(), map.tileSize.height() - size.height()) / 2;
    }
    sprite.place = {corner + (tileset ? tileset->drawOffset : QPoint()), size};
    const QSize pixels = m_thumbnail.value_or(
        QSize(qCeil(size.width() * m_scale - 1e-6), qCeil(size.height() * m_scale - 1e-6)));
    if (std::max(pixels.width(), pixels.height()) <= largestPrescaled) {
        const bool crisp = m_scale >= 2 && map.tileSize.width() <= 32;
        sprite.image = sprite.image.scaled(pixels, Qt::IgnoreAspectRatio,
                                           crisp ? Qt::FastTransformation : Qt::SmoothTransformation);
    }
    sprite.image.convertTo(QImage::Format_ARGB32_Premultiplied);
    sprite.pixels = reinterpret_cast<const QRgb*>(sprite.image.constBits());
    return sprite;
}

void CellPainter::paint(QPainter& painter, const Map& map, const CellGrid& cells, const Viewport& view,
                        std::optional<Argb> tint) {
    forgetStale(map, view.scale);
    if (m_thumbnail)
        paintSampled(painter, map, cells, view, tint);
    else
        paintEach(painter, map, cells, view, tint);
}

void CellPainter::paintEach(QPainter& painter, const Map& map, const CellGrid& cells, const Viewport& view,
                            std::optional<Argb> tint) {
    Sheet& sheet = m_sheets[tint.value_or(0xFFFFFFFF)];
    const QRect area = view.cells(map.tileSize).adjusted(-m_overhang, -m_overhang, m_overhang, m_overhang) &
                       cells.roughBounds();
    const bool leftwards = map.renderOrder == RenderOrder::LeftDown || map.renderOrder == RenderOrder::LeftUp;
    const bool upwards = map.renderOrder == RenderOrder::RightUp || map.renderOrder == RenderOrder::LeftUp;
    std::vector<Gid> row(area.width());
    for (int down = 0; down < area.height(); ++down) {
        const int y = upwards ? area.bottom() - down : area.top() + down;
        cells.readRow({area.x(), y}, row);
        for (int across = 0; across < area.width(); ++across) {
            const int index = leftwards ? area.width() - 1 - across : across;
            Gid gid = row[index];
            if (withoutFlags(gid) == noTile)
                continue;
            if (const TileRef tile = view.time ? map.tileOf(gid) : TileRef(); tile.tileset)
                gid += tile.tileset->frameAt(tile.id, *view.time) - tile.id;
            const Sprite& sprite = spriteOf(sheet, map, gid, tint);
            const QPointF cell(double(area.x() + index) * map.tileSize.width(),
                               double(y) * map.tileSize.height());
            const QPointF corner = view.origin + (cell + sprite.place.topLeft()) * view.scale;
            const QSizeF size = sprite.place.size() * view.scale;
            if (std::max(size.width(), size.height()) > largestPrescaled)
                painter.drawImage(QRectF(corner, size), sprite.image);
            else
                painter.drawImage(qFloor(corner.x() + 1e-6), qFloor(corner.y() + 1e-6), sprite.image);
        }
    }
}

void CellPainter::paintSampled(QPainter& painter, const Map& map, const CellGrid& cells, const Viewport& view,
                               std::optional<Argb> tint) {
    const QRect area = pixelsOf(cells.roughBounds(), map.tileSize, view);
    if (area.isEmpty())
        return;
    Sheet& sheet = m_sheets[tint.value_or(0xFFFFFFFF)];
    const std::vector<QRgb> nothing(std::size_t(m_thumbnail->width()) * m_thumbnail->height());
    sheet.plainPixels.resize(plainGids);
    sheet.plainPixels[noTile] = nothing.data();
    const auto thumbnailOf = [&](Gid gid) {
        if (gid >= plainGids)
            return withoutFlags(gid) == noTile ? nothing.data() : spriteOf(sheet, map, gid, tint).pixels;
        const QRgb*& pixels = sheet.plainPixels[gid];
        return pixels ? pixels : pixels = spriteOf(sheet, map, gid, tint).pixels;
    };
    std::vector<Sample> columns;
    for (int x = area.left(); x <= area.right(); ++x)
        columns.push_back(
            sampleAt(x, view.origin.x(), map.tileSize.width() * view.scale, m_thumbnail->width()));
    const int firstColumn = columns.front().cell;
    std::vector<Gid> row(columns.back().cell - firstColumn + 1);
    std::optional<int> rowRead;
    m_buffer.resize(std::size_t(area.width()) * area.height());
    QRgb* out = m_buffer.data();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const Sample line =
            sampleAt(y, view.origin.y(), map.tileSize.height() * view.scale, m_thumbnail->height());
        if (std::exchange(rowRead, line.cell) != line.cell)
            cells.readRow({firstColumn, line.cell}, row);
        const int skipped = line.texel * m_thumbnail->width();
        for (const Sample& column : columns)
            *out++ = thumbnailOf(row[column.cell - firstColumn])[skipped + column.texel];
    }
    painter.drawImage(area.topLeft(), QImage(reinterpret_cast<const uchar*>(m_buffer.data()), area.width(),
                                             area.height(), QImage::Format_ARGB32_Premultiplied));
}

} // namespace tricade::tilemap
