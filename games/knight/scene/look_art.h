#pragma once

#include "games/knight/scene/knight_art.h"

#include <QMap>

// The pictures of a level's hero and things: the level's own where it has them, and otherwise ours. All stand
// on the origin and face right.
namespace tricade::knight {

class HeroArt {
public:
    explicit HeroArt(const Hero& hero = {});
    /// One picture for every stance, of that size in units.
    HeroArt(Art picture, QSizeF size);

    bool isOwn() const { return !m_frames.isEmpty(); }
    Art frame(Stance stance = Stance::Idle, Ticks age = 0) const;
    /// She is `stretch` times as tall, and as much thinner.
    void draw(DrawList& list, const Knight& knight, QPointF feet, const SpriteStyle& style = {},
              double stretch = 1) const;

private:
    struct Frames {
        Clip clip;
        std::vector<Art> pictures;
    };

    /// Empty for the knight.
    QMap<Stance, Frames> m_frames;
    int m_facing = 1;
};

class SkinArt {
public:
    explicit SkinArt(const Skin& skin = {});

    bool isOwn(SkinPart part) const { return m_parts.contains(part); }
    Art frame(SkinPart part, double seconds = 0) const;
    /// What stands for a kind of thing in the editor; not the start, nor an enemy.
    Art pictureOf(ThingKind kind) const;

private:
    struct Frames {
        double rate = 0;
        std::vector<Art> pictures;
    };

    QMap<SkinPart, Frames> m_parts;
};

} // namespace tricade::knight
