#pragma once

#include "games/engine/draw/raster_cache.h"
#include "games/knight/content/level_file.h"
#include "games/knight/scene/look_art.h"

#include <QPainter>

namespace tricade::knight {

/// From then on a painter that was in the map's pixels is in the level's units.
void useLevelUnits(QPainter& painter, const tilemap::Map& map);
/// As wide on the screen at any zoom.
QPen screenPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);
QColor seeThrough(QColor colour, int alpha);

/// Shows a map's objects as the things that they will be, for the editor and for exported pictures.
class ThingPainter {
public:
    /// `enemies` must outlive it.
    ThingPainter(const LevelLook& look, EnemyLibrary& enemies)
        : m_enemies(&enemies), m_hero(look.hero), m_skin(look.skin) {}

    const SkinArt& skin() const { return m_skin; }

    /// As a tilemap::ObjectDrawer.
    bool paintObject(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object);

private:
    void paintEnemy(QPainter& painter, const QString& name, const tilemap::Properties& properties,
                    QPointF feet);
    void paintToy(QPainter& painter, const Thing& toy);

    EnemyLibrary* m_enemies;
    HeroArt m_hero;
    SkinArt m_skin;
    DrawList m_list;
    RasterCache m_rasters;
};

} // namespace tricade::knight
