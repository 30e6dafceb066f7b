#pragma once

#include "games/knight/scene/knight_art.h"

namespace tricade::knight {

/// A scenery's sky and pictures, ready to be drawn.
class Backdrop {
public:
    explicit Backdrop(const Scenery& scenery);

    /// It fills `width` units from the left of the view.
    void draw(DrawList& list, QPointF camera, double seconds, double width = viewUnits.width()) const;
    /// Over another, which shows through it.
    void drawFaintly(DrawList& list, QPointF camera, double seconds, double opacity) const;

private:
    void drawPictures(DrawList& list, QRectF view, double seconds, double opacity) const;

    Scenery m_scenery;
    /// For each layer; null if it cannot be read.
    std::vector<Art> m_pictures;
};

/// Null if it cannot be read.
Art pictureOf(const SceneryLayer& layer);

} // namespace tricade::knight
