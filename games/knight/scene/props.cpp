#include "games/knight/scene/props.h"

#include "games/knight/rules/step.h"
#include "games/knight/scene/toys.h"

namespace tricade::knight {
namespace {

void drawHalo(DrawList& list, QPointF centre, const QColor& colour, double scale, double opacity) {
    list.drawAt(Art::glow(), centre, {.tint = colour, .opacity = opacity, .scale = scale, .additive = true});
}

void drawDoor(DrawList& list, const Snapshot& snapshot, const SkinArt& skin, int index) {
    const Thing& door = snapshot.level.things[index];
    const QRectF place = inUnits(door.box);
    const bool isRaised = isOpen(snapshot.state, snapshot.level, index);
    list.draw(skin.frame(SkinPart::Door, snapshot.seconds),
              isRaised ? QRectF(place.topLeft(), QSizeF(place.width(), 14)) : place);
    if (const Art lock = lockOf(door, skin); !isRaised && !lock.isNull())
        list.drawAt(lock, place.center());
}

ToyState stateOfToy(const Snapshot& snapshot, int index) {
    const State& state = snapshot.state;
    const Ticks whole = snapshot.level.things[index].duration;
    const auto timer = std::ranges::find(state.timers, index, &Timer::thing);
    const auto changesItSoon = [&](const Timer& each) {
        constexpr Ticks warning = ticksPerSecond * 6 / 10;
        const Thing& source = snapshot.level.things[each.thing];
        return source.duration > 0 && each.left <= warning && std::ranges::count(source.targets, index) > 0;
    };
    return {isOpen(state, snapshot.level, index),
            timer == state.timers.end() || whole == 0
                ? 0
                : std::min(1.0, static_cast<double>(timer->left) / whole),
            snapshot.seconds, std::ranges::any_of(state.timers, changesItSoon)};
}

void drawCrates(DrawList& list, const Snapshot& snapshot, const Box& seen) {
    for (const int index : snapshot.level.crates) {
        const Thing& thing = snapshot.level.things[index];
        const Crate& crate = snapshot.state.crates[thing.slot];
        const QSizeF size(toUnits(crate.size.x + crateSlack), toUnits(crate.size.y));
        if (crate.box().overlaps(seen) && !isConcealed(snapshot, centreOf(crate.box())))
            list.draw(
                iconOf(thing),
                {snapshot.between(crate.was, crate.feet) - QPointF(size.width() / 2, size.height()), size});
    }
}

void drawMovingPlatform(DrawList& list, const Snapshot& snapshot, const SkinArt& skin,
                        const Thing& platform) {
    const State& state = snapshot.state;
    const bool moving = state.freeze == 0 && !state.sequence && state.clock > 0;
    QPointF shift = inUnits(platformStep(state, platform)) * (moving ? snapshot.blend - 1 : 0);
    if (const Ticks failing = platform.slot < 0 ? 0 : state.lifts[platform.slot].failing;
        failing > 0 && failing < liftFallsAfter)
        shift.rx() += failing / 3 % 2 * 3 - 1.5;
    drawPlatform(list, inUnits(platformBox(state, platform)).translated(shift), skin, snapshot.seconds,
                 tintOf(platform));
}

void drawThing(DrawList& list, const Snapshot& snapshot, const SkinArt& skin, int index) {
    const Thing& thing = snapshot.level.things[index];
    const QPointF feet = inUnits(feetOf(thing.box));
    const double flicker = 0.75 + 0.1 * std::sin(snapshot.seconds * 5);
    const auto stand = [&](SkinPart part) {
        list.drawPart(skin.frame(part, snapshot.seconds), QTransform::fromTranslate(feet.x(), feet.y()));
    };
    const QRectF place = inUnits(thing.box);
    const QPointF centre =
        place.center() + QPointF(0, 2.5 * std::sin(snapshot.seconds * 3 + place.left() / 40));
    const auto hover = [&](SkinPart part, const QColor& glow) {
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
    case ThingKind::Key:
        if (!skin.isOwn(SkinPart::Key))
            drawHalo(list, centre, tintOf(thing.colour), 0.8, 0.55);
        drawKey(list, thing.colour, centre, skin, snapshot.seconds);
        break;
    case ThingKind::Pickup:
        drawHalo(list, centre, QColor(125, 255, 230), 1.4, flicker);
        list.drawAt(pickupArt(thing.grants), centre);
        break;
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

QColor tintOf(const Thing& platform) {
    return platform.falls                            ? QColor(255, 175, 130)
           : platform.start == PlatformStart::AtOnce ? QColor(Qt::white)
                                                     : QColor(170, 255, 190);
}

void drawPlatform(DrawList& list, const QRectF& place, const SkinArt& skin, double seconds,
                  const QColor& tint) {
    forEachStone(place, skin, [&](const QRectF& stone) {
        list.draw(skin.frame(SkinPart::Platform, seconds), stone, {.tint = tint});
    });
}

void drawKey(DrawList& list, KeyColour colour, QPointF centre, const SkinArt& skin, double seconds) {
    if (colour == KeyColour::Gold)
        list.drawAt(skin.frame(SkinPart::Key, seconds), centre);
    else if (skin.isOwn(SkinPart::Key))
        list.drawAt(skin.frame(SkinPart::Key, seconds), centre, {.tint = tintOf(colour)});
    else
        list.drawAt(keyArt(colour), centre);
}

Art lockOf(const Thing& door, const SkinArt& skin) {
    if (door.isWired)
        return {};
    return door.colour != KeyColour::Gold ? lockArt(door.colour)
           : skin.isOwn(SkinPart::Door)   ? Art()
                                          : artOf(Prop::Lock);
}

void drawThings(DrawList& list, const Snapshot& snapshot, const SkinArt& skin) {
    const Box seen = grown(snapshot.state.view(), 4 * cellSide);
    for (int index = 0; index < std::ssize(snapshot.level.things); ++index) {
        const Thing& thing = snapshot.level.things[index];
        const Box box = thing.kind == ThingKind::Platform ? platformBox(snapshot.state, thing) : thing.box;
        if (!box.overlaps(seen) || thing.kind == ThingKind::Crate || thing.kind == ThingKind::Water ||
            isConcealed(snapshot, centreOf(box)))
            continue;
        if (thing.kind == ThingKind::Platform) {
            if (!thing.hasPicture)
                drawMovingPlatform(list, snapshot, skin, thing);
        } else if (thing.kind == ThingKind::Door) {
            drawDoor(list, snapshot, skin, index);
        } else if (isToy(thing.kind) && thing.kind != ThingKind::Pickup) {
            if (!thing.isHidden && !thing.hasPicture)
                drawToy(list, thing, seen, stateOfToy(snapshot, index));
        } else if (!snapshot.state.used[index]) {
            drawThing(list, snapshot, skin, index);
        }
    }
    drawCrates(list, snapshot, seen);
}

void drawWaters(DrawList& list, const Snapshot& snapshot) {
    const Box seen = grown(snapshot.state.view(), cellSide);
    for (const int index : snapshot.level.waters) {
        if (const Thing& water = snapshot.level.things[index];
            water.box.overlaps(seen) && !water.isHidden && !isOpen(snapshot.state, snapshot.level, index) &&
            !isConcealed(snapshot, centreOf(water.box)))
            drawWater(list, water, seen, snapshot.seconds, &snapshot.level.terrain);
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
