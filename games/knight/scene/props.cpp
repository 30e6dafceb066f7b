#include "games/knight/scene/props.h"

#include "games/knight/rules/step.h"

namespace tricade::knight {
namespace {

void drawHalo(DrawList& list, QPointF centre, const QColor& colour, double scale, double opacity) {
    list.drawAt(Art::glow(), centre, {.tint = colour, .opacity = opacity, .scale = scale, .additive = true});
}

void drawPickUp(DrawList& list, Prop prop, const QRectF& place, const QColor& glow, double seconds) {
    const QPointF centre = place.center() + QPointF(0, 2.5 * std::sin(seconds * 3 + place.left() / 40));
    drawHalo(list, centre, glow, 0.8, 0.55);
    list.drawAt(artOf(prop), centre);
}

void drawDoor(DrawList& list, const Snapshot& snapshot, int index) {
    const Thing& door = snapshot.level.things[index];
    const QRectF place = inUnits(door.box);
    if (isDoorOpen(snapshot.state, snapshot.level, index)) {
        list.draw(artOf(Prop::Door), {place.topLeft(), QSizeF(place.width(), 14)});
        return;
    }
    list.draw(artOf(Prop::Door), place);
    if (!door.isWired)
        list.drawAt(artOf(Prop::Lock), place.center());
}

void drawThing(DrawList& list, const Snapshot& snapshot, int index) {
    const Thing& thing = snapshot.level.things[index];
    const QRectF place = inUnits(thing.box);
    const QPointF feet = inUnits(feetOf(thing.box));
    const double flicker = 0.75 + 0.1 * std::sin(snapshot.seconds * 5);
    switch (thing.kind) {
    case ThingKind::Gem: drawPickUp(list, Prop::Gem, place, theme::amber, snapshot.seconds); break;
    case ThingKind::Heart: drawPickUp(list, Prop::Heart, place, theme::danger, snapshot.seconds); break;
    case ThingKind::Key: drawPickUp(list, Prop::Key, place, theme::icterine, snapshot.seconds); break;
    case ThingKind::Sign: drawProp(list, Prop::Sign, feet); break;
    case ThingKind::Exit:
        drawHalo(list, feet - QPointF(0, 44), theme::amber, 3, flicker * 0.7);
        drawProp(list, Prop::Exit, feet);
        break;
    case ThingKind::Checkpoint:
        drawProp(list, snapshot.state.checkpoint == index ? Prop::CheckpointLit : Prop::Checkpoint, feet);
        if (snapshot.state.checkpoint == index)
            drawHalo(list, feet + QPointF(8, -63), theme::amber, 2, flicker);
        break;
    default: break;
    }
}

} // namespace

void drawPlatform(DrawList& list, const QRectF& place, double opacity) {
    const int stones = std::clamp(qRound(place.width() / cellUnits), 1, 256);
    const double width = place.width() / stones;
    for (int stone = 0; stone < stones; ++stone)
        list.draw(artOf(Prop::Platform), {place.left() + stone * width, place.top(), width, cellUnits / 2.0},
                  {.opacity = opacity});
}

void drawThings(DrawList& list, const Snapshot& snapshot) {
    const Box seen = grown(snapshot.state.view(), 4 * cellSide);
    for (int index = 0; const Thing& thing : snapshot.level.things) {
        if (thing.kind == ThingKind::Platform) {
            const Box now = platformBox(thing, snapshot.state.clock);
            const bool moving =
                snapshot.state.freeze == 0 && !snapshot.state.sequence && snapshot.state.clock > 0;
            const Vec back = feetOf(platformBox(thing, snapshot.state.clock - 1)) - feetOf(now);
            if (now.overlaps(seen))
                drawPlatform(list,
                             inUnits(now).translated(inUnits(back) * (moving ? 1 - snapshot.blend : 0)));
        } else if (thing.box.overlaps(seen)) {
            if (thing.kind == ThingKind::Door)
                drawDoor(list, snapshot, index);
            else if (!snapshot.state.used[index])
                drawThing(list, snapshot, index);
        }
        ++index;
    }
}

const Thing* signBeingRead(const Snapshot& snapshot) {
    for (const Knight& knight : snapshot.state.playing()) {
        for (const int index : snapshot.level.touchables.at(knight.feet.x)) {
            const Thing& thing = snapshot.level.things[index];
            if (thing.kind == ThingKind::Sign && grown(thing.box, signReadingDistance).overlaps(knight.box()))
                return &thing;
        }
    }
    return nullptr;
}

} // namespace tricade::knight
