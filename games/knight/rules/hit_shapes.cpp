#include "games/knight/rules/hit_shapes.h"

namespace tricade::knight {
namespace {

const Figure& knightFigure() {
    static const Figure& figure = builtInFigure("knight");
    return figure;
}

} // namespace

Silhouette Silhouette::ofEllipse(const Box& box) {
    Silhouette ellipse(box);
    ellipse.m_shape = HitShape::Ellipse;
    return ellipse;
}

Silhouette Silhouette::ofMask(const Mask& mask, Vec feet, int facing, Vec pixel) {
    const QRect& pixels = mask.bounds();
    const int left = facing > 0 ? pixels.x() : -pixels.x() - pixels.width();
    Silhouette shape(Box{left * pixel.x, pixels.y() * pixel.y, (left + pixels.width()) * pixel.x,
                         (pixels.y() + pixels.height()) * pixel.y}
                         .moved(feet));
    shape.m_shape = HitShape::Pixels;
    shape.m_mask = &mask;
    shape.m_feet = feet;
    shape.m_pixel = pixel;
    shape.m_facing = facing;
    return shape;
}

bool Silhouette::covers(Vec point) const {
    if (!contains(m_bounds, point))
        return false;
    if (m_shape == HitShape::Pixels) {
        const auto column = static_cast<int>(floorDiv(point.x - m_feet.x, m_pixel.x));
        return m_mask->at(m_facing > 0 ? column : -column - 1,
                          static_cast<int>(floorDiv(point.y - m_feet.y, m_pixel.y)));
    }
    if (m_shape == HitShape::Ellipse) {
        constexpr Length radius = 1024;
        const Vec offset = point - centreOf(m_bounds);
        return lengthOf({offset.x * 2 * radius / (m_bounds.right - m_bounds.left),
                         offset.y * 2 * radius / (m_bounds.bottom - m_bounds.top)}) < radius;
    }
    return true;
}

bool Silhouette::meets(const Silhouette& other) const {
    if (!m_bounds.overlaps(other.m_bounds))
        return false;
    if (m_shape == HitShape::Box && other.m_shape == HitShape::Box)
        return true;
    const Length right = std::min(m_bounds.right, other.m_bounds.right);
    const Length bottom = std::min(m_bounds.bottom, other.m_bounds.bottom);
    for (Length y = std::max(m_bounds.top, other.m_bounds.top); y < bottom; y += unit) {
        for (Length x = std::max(m_bounds.left, other.m_bounds.left); x < right; x += unit) {
            if (covers({x, y}) && other.covers({x, y}))
                return true;
        }
    }
    return false;
}

FrameRef frameOf(const Knight& knight) {
    static const auto animations = [] {
        std::array<int, stanceNames.size()> indices{};
        for (const auto& [stance, name] : stanceNames)
            indices[static_cast<std::size_t>(stance)] = knightFigure().indexOf(name);
        return indices;
    }();
    const int animation = animations[static_cast<std::size_t>(knight.stance)];
    return {animation, knightFigure().animations[animation].frameAt(knight.stanceAge)};
}

FrameRef frameOf(const Enemy& enemy, const Level& level) {
    const Species& species = level.species[enemy.species];
    const int animation = species.animations[enemy.state];
    return {animation, species.kind.figure.animations[animation].frameAt(enemy.stateAge)};
}

Box boxOf(const Enemy& enemy, const Level& level) {
    return boxOn(enemy.feet, level.species[enemy.species].kind.bodySize());
}

std::optional<Box> swordBoxOf(const Knight& knight) {
    const Ticks age = swingTicks - knight.swingLeft;
    if (knight.swingLeft == 0 || age < firstCuttingTick || age > lastCuttingTick)
        return std::nullopt;
    if (knight.thrusting)
        return boxOn(knight.feet + Vec{0, thrustSize.y}, thrustSize);
    const Length tip = knight.feet.x + knight.facing * swordReach;
    return Box{std::min(knight.feet.x, tip), knight.feet.y - standingSize.y - swordAboveHead,
               std::max(knight.feet.x, tip), knight.feet.y};
}

Silhouette silhouetteOf(const Knight& knight, const Level& level) {
    if (level.isClassic() || level.settings.hasOwnHero)
        return Silhouette::ofBox(knight.box());
    const FrameRef frame = frameOf(knight);
    return Silhouette::ofMask(knightFigure().animations[frame.animation].masks[frame.frame], knight.feet,
                              knight.facing, {unit, unit});
}

Silhouette silhouetteOf(const Enemy& enemy, const Level& level) {
    const EnemyKind& kind = level.species[enemy.species].kind;
    if (level.isClassic() || kind.hitShape == HitShape::Box)
        return Silhouette::ofBox(boxOf(enemy, level));
    if (kind.hitShape == HitShape::Ellipse)
        return Silhouette::ofEllipse(boxOf(enemy, level));
    const FrameRef frame = frameOf(enemy, level);
    const Vec pixel{kind.size.width() * unit / kind.figure.frameSize.width(),
                    kind.size.height() * unit / kind.figure.frameSize.height()};
    return Silhouette::ofMask(kind.figure.animations[frame.animation].masks[frame.frame], enemy.feet,
                              enemy.facing, pixel);
}

std::optional<Silhouette> swordOf(const Knight& knight, const Level& level) {
    const auto box = swordBoxOf(knight);
    if (!box)
        return std::nullopt;
    if (level.isClassic() || level.settings.hasOwnHero || knight.thrusting)
        return Silhouette::ofBox(*box);
    static const Animation& swing = builtInFigure("sword").animations.first();
    return Silhouette::ofMask(swing.masks[swing.frameAt(swingTicks - knight.swingLeft)], knight.feet,
                              knight.facing, {unit, unit});
}

} // namespace tricade::knight
