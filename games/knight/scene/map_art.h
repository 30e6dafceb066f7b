#pragma once

#include "games/knight/content/level_file.h"
#include "games/knight/scene/look_art.h"
#include "games/tilemap/images/sprite_art.h"

#include <QHash>

namespace tricade::knight {

/// Puts the sprites of a level's map into a draw list, but for the objects that the game draws as its things.
class MapArt {
public:
    explicit MapArt(tilemap::Map map);

    /// The list's offset must be the camera's. `drawActors` is called between the layers behind the hero and
    /// those in front. She is on the layer of the start.
    void draw(DrawList& list, const Snapshot& snapshot, const std::function<void()>& drawActors = {});

    QColor background() const;
    /// For a map that has a tile object called "hero" or "player" as its start.
    std::optional<HeroArt> heroOfStart();

private:
    struct Fade {
        /// From 0 to 1.
        double amount = 0;
        bool hidesAPlayer = false;
    };

    void add(DrawList& list, tilemap::MapSprite sprite, const Snapshot& snapshot);
    bool isShown(const tilemap::MapObject& object, const Snapshot& snapshot);
    void prepareTile(tilemap::Gid gid);
    void advanceFades(double seconds);

    tilemap::SpriteArt m_art;
    QPoint m_firstCell;
    /// From the map's pixels.
    QTransform m_toUnits;
    /// By the id of each object that is a thing: its index among the level's, once that is known.
    QHash<int, std::optional<std::size_t>> m_things;
    const tilemap::MapObject* m_start = nullptr;
    /// The first of the layers in front of the hero; past the last if there is none.
    const tilemap::Layer* m_firstInFront = nullptr;
    /// By the id of the layer.
    QHash<int, Fade> m_fades;
    double m_fadedAt = 0;
};

} // namespace tricade::knight
