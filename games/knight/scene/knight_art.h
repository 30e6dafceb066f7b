#pragma once

#include "games/engine/draw/draw_list.h"
#include "games/knight/rules/hit_shapes.h"

// The pictures that resources/sources/knight/make_art.py writes. All stand on the origin and face right.
namespace tricade::knight {

inline constexpr QSizeF viewUnits{toUnits(viewWidth), toUnits(viewHeight)};

enum class Prop {
    Heart,
    NoHeart,
    Gem,
    Key,
    Checkpoint,
    CheckpointLit,
    Exit,
    Door,
    Lock,
    Sign,
    Platform,
    Spawner,
    Trigger,
    Sequence,
    Shot,
    Puff,
    Spark,
    Medal
};

Art artOf(Prop prop);

void drawProp(DrawList& list, Prop prop, QPointF feet, const SpriteStyle& style = {});

/// The frames of one figure, built in or from the user's sheet.
class FigureArt {
public:
    explicit FigureArt(const Figure& figure);

    Art frame(FrameRef which) const { return m_frames[which.animation][which.frame]; }
    /// `size` is what its frame size is stretched to.
    void draw(DrawList& list, FrameRef which, QPointF feet, int facing, QSizeF size,
              const SpriteStyle& style = {}) const;

private:
    QSizeF m_frameSize;
    std::vector<std::vector<Art>> m_frames;
};

const FigureArt& knightArt();
/// The first frame of its first state.
Art portraitOf(const EnemyKind& kind);

inline QPointF inUnits(Vec position) {
    return {toUnits(position.x), toUnits(position.y)};
}

inline QRectF inUnits(const Box& box) {
    return {inUnits(Vec{box.left, box.top}), inUnits(Vec{box.right, box.bottom})};
}

/// One frame's view of a state.
struct Snapshot {
    const State& state;
    const Level& level;
    /// How far from the tick before to this one, from 0 to 1.
    double blend = 1;
    /// For animation that the rules know nothing of.
    double seconds = 0;

    QPointF between(Vec was, Vec now) const { return inUnits(was) + inUnits(now - was) * blend; }
    QRectF view() const { return {between(state.cameraWas, state.camera), viewUnits}; }
};

} // namespace tricade::knight
