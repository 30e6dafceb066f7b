#pragma once

#include "editors/level/level_document.h"
#include "games/engine/draw/raster_cache.h"
#include "games/knight/scene/backdrop.h"
#include "games/knight/scene/thing_painter.h"

#include <QPainter>

#include <map>
#include <set>

namespace tricade::knight {

/// What the level editor draws besides tiles. The painter is always in the map's pixels.
class LevelPainter {
public:
    LevelPainter(LevelDocument& document, const PlayerSettings& settings)
        : m_document(document), m_list(settings) {}

    /// Takes the document's look as it is now.
    void followLook();

    void paintBackdrop(QPainter& painter, const QRectF& visible);
    bool paintObject(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object);
    void paintWires(QPainter& painter, const QRectF& visible);
    /// What the rules make of each cell.
    void paintCollision(QPainter& painter, const QRectF& visible);

private:
    /// All that the picture of the scenery depends on.
    struct BackdropView {

        /// On the screen.
        QRectF shown;
        double scrolled = 0;
        double pixelRatio = 1;
        bool reducedMotion = false;
        bool reducedFlashing = false;

        bool operator==(const BackdropView&) const = default;
    };

    QImage renderBackdrop(const BackdropView& view);
    void findWires();

    LevelDocument& m_document;
    RasterCache m_rasters;
    DrawList m_list;
    std::optional<Backdrop> m_scenery;
    std::optional<ThingPainter> m_things;
    BackdropView m_backdropView;
    QImage m_backdrop;
    /// For each layer, the ids of the objects that wires start at, and the objects they were found among.
    struct WireStarts {
        tilemap::ObjectList objects;
        std::set<int> ids;
    };
    std::map<int, WireStarts> m_wireStarts;
};

} // namespace tricade::knight
