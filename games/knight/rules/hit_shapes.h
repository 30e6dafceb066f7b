#pragma once

#include "games/knight/rules/state.h"

namespace tricade::knight {

/// The part of the level that a body or a sword covers during one tick.
class Silhouette {
public:
    static Silhouette ofBox(const Box& box) { return Silhouette(box); }
    static Silhouette ofEllipse(const Box& box);
    /// `pixel` is the size of one of the mask's pixels.
    static Silhouette ofMask(const Mask& mask, Vec feet, int facing, Vec pixel);

    const Box& bounds() const { return m_bounds; }
    bool covers(Vec point) const;
    /// Exact for two boxes; otherwise to the nearest unit.
    bool meets(const Silhouette& other) const;

private:
    explicit Silhouette(const Box& bounds) : m_bounds(bounds) {}

    Box m_bounds;
    HitShape m_shape = HitShape::Box;
    const Mask* m_mask = nullptr;
    Vec m_feet;
    Vec m_pixel;
    int m_facing = 1;
};

/// One picture of a figure.
struct FrameRef {
    int animation = 0;
    int frame = 0;
};

FrameRef frameOf(const Knight& knight);
FrameRef frameOf(const Enemy& enemy, const Level& level);

Box boxOf(const Enemy& enemy, const Level& level);
/// Nothing outside the cutting part of a swing.
std::optional<Box> swordBoxOf(const Knight& knight);

// Boxes in a classic level; elsewhere the masks of the present frames.
Silhouette silhouetteOf(const Knight& knight, const Level& level);
Silhouette silhouetteOf(const Enemy& enemy, const Level& level);
std::optional<Silhouette> swordOf(const Knight& knight, const Level& level);

} // namespace tricade::knight
