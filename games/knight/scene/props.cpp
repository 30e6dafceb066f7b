#include "games/knight/scene/props.h"

#include "games/knight/rules/step.h"

namespace tricade::knight {
namespace {

void drawHalo(DrawList& list, QPointF centre, const QColor& colour, double scale, double opacity) {
    list.drawAt(Art::glow(), centre, {.tint = colour, .opacity = opacity, .scale = scale, .additive = true});
}

void drawDoor(DrawList& list, const Snapshot& snapshot, const SkinArt& skin, int index) {
    const Thing& door = snapshot.level.things[index];
    const QRectF place = inUnits(door.box);
    const bool isOpen = isDoorOpen(snapshot.state, snapshot.level, index);
    list.draw(skin.frame(SkinPart::Door, snapshot.seconds),
              isOpen ? QRectF(place.topLeft(), QSizeF(place.width(), 14)) : place);
    if (!isOpen && !door.isWired && !skin.isOwn(SkinPart::Door))
        list.drawAt(artOf(Prop::Lock), place.center());
}

void drawThing(DrawList& list, const Snapshot& snapshot, const SkinArt& skin, int index) {
    const Thing& thing = snapshot.level.things[index];
    const QPointF feet = inUnits(feetOf(thing.box));
    const double flicker = 0.75 + 0.1 * std::sin(snapshot.seconds * 5);
    const auto stand = [&](SkinPart part) {
        list.drawPart(skin.frame(part, snapshot.seconds), QTransform::fromTranslate(feet.x(), feet.y()));
    };
    const auto hover = [&](SkinPart part, const QColor& glow) {
        const QRectF place = inUnits(thing.box);
        const QPointF centre =
            place.center() + QPointF(0, 2.5 * std::sin(snapshot.seconds * 3 + place.left() / 40));
        if (!skin.isOwn(part))
            drawHalo(list, centre, glow, 0.8, 0.55);
        list.drawAt(skin.frame(part, snapshot.seconds), centre);
    };
    const bool isLit = snapshot.state.checkpoint == index;
    if (thing.hasPicture) {
        if (isLit)
            drawHalo(list, inUnits(centreOf(thing.box)), theme::amber, 2, flicker);
        return;
    }
    switch (thing.kind) {
    case ThingKind::Gem: hover(SkinPart::Gem, theme::amber); break;
    case ThingKind::Heart: hover(SkinPart::Heart, theme::danger); break;
    case ThingKind::Key: hover(SkinPart::Key, theme::icterine); break;
    case ThingKind::Sign: stand(SkinPart::Sign); break;
    case ThingKind::Exit:
        if (!skin.isOwn(SkinPart::Exit))
            drawHalo(list, feet - QPointF(0, 44), theme::amber, 3, flicker * 0.7);
        stand(SkinPart::Exit);
        break;
    case ThingKind::Checkpoint:
        stand(isLit ? SkinPart::CheckpointLit : SkinPart::Checkpoint);
        if (isLit && !skin.isOwn(SkinPart::CheckpointLit))
            drawHalo(list, feet + QPointF(8, -63), theme::amber, 2, flicker);
        break;
    default: break;
    }
}

} // namespace

void drawPlatform(DrawList& list, const QRectF& place, const SkinArt& skin, double seconds) {
    forEachStone(place, skin,
                 [&](const QRectF& stone) { list.draw(skin.frame(SkinPart::Platform, seconds), stone); });
}

void drawThings(DrawList& list, const Snapshot& snapshot, const SkinArt& skin) {
    const Box seen = grown(snapshot.state.view(), 4 * cellSide);
    for (int index = 0; const Thing& thing : snapshot.level.things) {
        if (thing.kind == ThingKind::Platform) {
            const Box now = platformBox(thing, snapshot.state.clock);
            const bool moving =
                snapshot.state.freeze == 0 && !snapshot.state.sequence && snapshot.state.clock > 0;
            const Vec back = feetOf(platformBox(thing, snapshot.state.clock - 1)) - feetOf(now);
            if (now.overlaps(seen) && !thing.hasPicture)
                drawPlatform(list, inUnits(now).translated(inUnits(back) * (moving ? 1 - snapshot.blend : 0)),
                             skin, snapshot.seconds);
        } else if (thing.box.overlaps(seen)) {
            if (thing.kind == ThingKind::Door)
                drawDoor(list, snapshot, skin, index);
            else if (!snapshot.state.used[index])
                drawThing(list, snapshot, skin, index);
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
