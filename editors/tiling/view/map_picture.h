#pragma once

#include "games/tilemap/images/map_painter.h"

#include <QRegion>

namespace tricade::tiling {

/// What the canvas shows of the map, kept from one frame to the next. After a scroll or a brush step only the
/// part that differs is drawn again.
class MapPicture {
public:
    explicit MapPicture(MapPainter& painter) : m_painter(painter) {}

    /// `view.area` starts at (0, 0), and its origin is a whole pixel.
    const QImage& update(const Map& map, const Viewport& view, const PaintOptions& options);
    void invalidate() { m_image = {}; }

private:
    QRegion scroll(QPoint by);
    /// Nothing if more than cells have changed.
    std::optional<QRegion> changedCells(const Map& map, const Viewport& view,
                                        const PaintOptions& options) const;

    MapPainter& m_painter;
    QImage m_image;
    Map m_map;
    Viewport m_view;
};

} // namespace tricade::tiling
