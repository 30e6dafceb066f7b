#pragma once

#include "games/tilemap/images/map_painter.h"

#include <QRegion>

namespace tricade::tiling {

/// What the canvas shows of the map, kept from one frame to the next. After a scroll, a brush step or a
/// change to a few objects, only the part that differs is drawn again.
class MapPicture {
public:
    explicit MapPicture(MapPainter& painter) : m_painter(painter) {}

    /// `view.area` starts at (0, 0), and its origin is a whole pixel.
    const QImage& update(const Map& map, const Viewport& view, const PaintOptions& options);
    void invalidate() { m_image = {}; }

private:
    QRegion scroll(QPoint by);
    /// Nothing if it is quicker to draw everything again.
    std::optional<QRegion> changedArea(const Map& map, const Viewport& view,
                                       const PaintOptions& options) const;
    std::optional<QRegion> changedObjects(const Map& map, int layerIndex, const Viewport& view,
                                          const PaintOptions& options) const;

    MapPainter& m_painter;
    QImage m_image;
    Map m_map;
    Viewport m_view;
};

} // namespace tricade::tiling
