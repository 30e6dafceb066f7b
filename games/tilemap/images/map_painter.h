#pragma once

#include "games/tilemap/images/cell_painter.h"
#include "games/tilemap/object_index.h"

#include <QPainterPath>

namespace tricade::tilemap {

/// Draws an object in the map's pixels and returns true, or leaves it to the usual drawing.
using ObjectDrawer = std::function<bool(QPainter&, const Map&, const MapObject&)>;

struct PaintOptions {
    /// The point of the map in the middle of the view; without it there is no parallax.
    std::optional<QPointF> viewCentre;
    /// Outlines and texts, which need fonts and so a running GUI.
    bool shapes = true;
    ObjectDrawer drawObject;
};

/// Where a layer is drawn, in the map's pixels: its offset and its parallax.
QPointF shiftOf(const Map& map, const Layer& layer, std::optional<QPointF> viewCentre);

/// An object's outline on its layer, rotation included. A point is a small disc of `pointRadius`.
QPainterPath outlineOf(const Map& map, const MapObject& object, double pointRadius);

class MapPainter {
public:
    explicit MapPainter(TileImages& images) : m_images(images), m_cells(images) {}

    /// Every visible layer, without the map's background.
    void paint(QPainter& painter, const Map& map, const Viewport& view, const PaintOptions& options);
    /// The painter must be in the pixels of the object's layer.
    void paintObject(QPainter& painter, const Map& map, const MapObject& object, const PaintOptions& options,
                     std::optional<Argb> tint = {});
    CellPainter& cells() { return m_cells; }
    ObjectIndex& objects() { return m_objects; }

private:
    void paintImage(QPainter& painter, const Layer& layer, const Viewport& view, std::optional<Argb> tint);
    void paintObjects(QPainter& painter, const Map& map, const Layer& layer, const Viewport& view,
                      const PaintOptions& options);

    TileImages& m_images;
    CellPainter m_cells;
    ObjectIndex m_objects;
};

} // namespace tricade::tilemap
