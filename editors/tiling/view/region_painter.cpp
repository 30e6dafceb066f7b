#include "editors/tiling/view/region_painter.h"

#include <QPainter>
#include <QtMath>

namespace tricade::tiling {
namespace {

void outlineRegion(QPainter& painter, const Region& region, QRect cells, QSize tileSize,
                   const Viewport& view) {
    QList<QLineF> lines;
    const QTransform toView = QTransform::fromScale(tileSize.width(), tileSize.height()) * view.transform();
    std::vector<Gid> above(cells.width() + 2);
    std::vector<Gid> row(above.size());
    region.readRow(cells.topLeft() - QPoint(1, 1), above);
    for (int y = cells.top(); y <= cells.bottom() + 1; ++y, row.swap(above)) {
        region.readRow({cells.x() - 1, y}, row);
        for (int index = 1; index < std::ssize(row); ++index) {
            const int x = cells.x() + index - 1;
            if ((row[index] == noTile) != (above[index] == noTile))
                lines << toView.map(QLineF(x, y, x + 1, y));
            if ((row[index] == noTile) != (row[index - 1] == noTile))
                lines << toView.map(QLineF(x, y, x, y + 1));
        }
    }
    painter.drawLines(lines);
}

} // namespace

void paintRegion(QPainter& painter, const Region& region, QSize tileSize, const Viewport& view,
                 const QColor& colour) {
    const QRect cells = view.cells(tileSize) & region.roughBounds();
    if (cells.isEmpty())
        return;
    const double cellPixels = std::min(tileSize.width(), tileSize.height()) * view.scale;
    const int step = qCeil(1 / cellPixels);
    QImage shade((cells.width() + step - 1) / step, (cells.height() + step - 1) / step,
                 QImage::Format_ARGB32_Premultiplied);
    const QRgb marked = qPremultiply(qRgba(colour.red(), colour.green(), colour.blue(), 80));
    std::vector<Gid> row(cells.width());
    for (int y = 0; y < shade.height(); ++y) {
        region.readRow({cells.x(), cells.y() + y * step}, row);
        auto* pixels = reinterpret_cast<QRgb*>(shade.scanLine(y));
        for (int x = 0; x < shade.width(); ++x)
            pixels[x] = row[x * step] == noTile ? 0 : marked;
    }
    painter.save();
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing, false);
    const QTransform toView = QTransform::fromScale(tileSize.width(), tileSize.height()) * view.transform();
    painter.drawImage(toView.mapRect(QRectF(cells.topLeft(), shade.size() * step)), shade);
    painter.setPen(colour);
    if (cellPixels >= 8)
        outlineRegion(painter, region, cells, tileSize, view);
    painter.restore();
}

} // namespace tricade::tiling
