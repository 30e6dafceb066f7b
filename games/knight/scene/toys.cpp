#include "games/knight/scene/toys.h"

#include <QHash>

namespace tricade::knight {
namespace {

/// `id` must be a literal: it is known by its address, so that a frame allocates nothing.
Art toyArt(const char* id) {
    static QHash<const char*, Art> known;
    Art& art = known[id];
    if (art.isNull())
        art = Art::svg(":/art/knight/toys.svg", id);
    return art;
}

Art switchArt(SwitchKind kind, bool isOn) {
    constexpr std::array<std::array<const char*, 2>, 3> ids{
        {{"button-off", "button-on"}, {"plate-off", "plate-on"}, {"lever-off", "lever-on"}}};
    return toyArt(ids[static_cast<std::size_t>(kind)][isOn ? 1 : 0]);
}

/// Divides the box into parts of about that size, and calls `draw` with those in `seen` and their numbers.
template <class Draw>
void forEachPart(const Box& box, const Box& seen, Vec size, Draw draw) {
    const Vec whole{box.right - box.left, box.bottom - box.top};
    const Vec count{std::max<Length>(1, (whole.x + size.x / 2) / size.x),
                    std::max<Length>(1, (whole.y + size.y / 2) / size.y)};
    const Vec part{std::max<Length>(1, whole.x / count.x), std::max<Length>(1, whole.y / count.y)};
    for (Length row = std::max<Length>(0, (seen.top - box.top) / part.y);
         row < count.y && box.top + row * part.y < seen.bottom; ++row) {
        for (Length column = std::max<Length>(0, (seen.left - box.left) / part.x);
             column < count.x && box.left + column * part.x < seen.right; ++column)
            draw(inUnits(
                     Box{0, 0, part.x, part.y}.moved({box.left + column * part.x, box.top + row * part.y})),
                 Vec{column, row});
    }
}

void drawTiled(DrawList& list, const char* id, const Box& box, const Box& seen) {
    forEachPart(box, seen, {cellSide, cellSide},
                [&](const QRectF& part, Vec) { list.draw(toyArt(id), part); });
}

double fractionOf(double number) {
    return number - std::floor(number);
}

void drawConveyor(DrawList& list, const Thing& belt, const Box& seen, const ToyState& state) {
    const double speed = toUnits(belt.push.x) * ticksPerSecond * (state.isOpen ? -1 : 1);
    drawTiled(list, "belt", belt.box, seen);
    const QRectF whole = inUnits(belt.box);
    const double run =
        list.settings().reducedMotion ? 0.5 : fractionOf(state.seconds * speed / (cellUnits / 2.0));
    forEachPart({belt.box.left, belt.box.top, belt.box.right, belt.box.top + 1}, seen,
                {cellSide / 2, cellSide}, [&](const QRectF& part, Vec) {
                    const double x = part.left() + run * part.width();
                    list.drawAt(toyArt("belt-arrow"), {x, part.top() + 5},
                                {.opacity = std::min({1.0, (x - whole.left()) / 6, (whole.right() - x) / 6}),
                                 .flipX = speed < 0});
                });
}

void drawWind(DrawList& list, const Thing& wind, const Box& seen, double seconds) {
    const QPointF way(signOf(wind.push.x), signOf(wind.push.y));
    const double speed = toUnits(std::abs(wind.push.x + wind.push.y)) * ticksPerSecond * 1.6;
    const Vec size = wind.push.x != 0 ? Vec{3 * cellSide, cellSide} : Vec{cellSide, 3 * cellSide};
    forEachPart(wind.box, seen, size, [&](const QRectF& part, Vec number) {
        Random scatter(static_cast<std::uint64_t>(number.x * 977 + number.y));
        const double length = way.x() != 0 ? part.width() : part.height();
        const double done =
            fractionOf(scatter.fraction() + (list.settings().reducedMotion ? 0 : seconds * speed / length));
        const QPointF across(way.y(), way.x());
        const QPointF tip =
            part.center() + way * (done - 0.5) * length + across * (scatter.fraction() - 0.5) * 20;
        list.drawAt(toyArt(way.x() != 0 ? "gust" : "updraught"), tip - way * 13,
                    {.opacity = 0.27 + 1.65 * done * (1 - done), .flipX = way.x() < 0});
    });
}

void drawRipples(DrawList& list, const QRectF& span, double phase) {
    constexpr double length = cellUnits / 2.0;
    const auto surface = [&](double x) { return QPointF(x, span.top() + 1.2 * std::sin(x / 11 + phase)); };
    for (int ripple = 0; ripple * length < span.width(); ++ripple) {
        const double left = span.left() + ripple * length;
        list.line(surface(left), surface(std::min(left + length, span.right())), QColor(205, 240, 255, 220),
                  2);
    }
}

QColor waterColour(double depth) {
    const double deep = std::min(1.0, depth / (5 * cellUnits));
    return {70 - qRound(45 * deep), 165 - qRound(70 * deep), 235 - qRound(40 * deep), 90 + qRound(20 * deep)};
}

void drawBlock(DrawList& list, const Thing& block, const Box& seen, const ToyState& state) {
    drawTiled(list, state.isOpen ? "no-block" : "block", block.box, seen);
    if (state.warns)
        list.fill(inUnits(block.box) & inUnits(seen),
                  state.isOpen ? QColor(125, 255, 230, 70) : QColor(255, 120, 40, 150));
}

void drawSwitch(DrawList& list, const Thing& toy, const ToyState& state) {
    const Art art = switchArt(toy.switchKind, state.isOpen);
    const QPointF feet = inUnits(feetOf(toy.box));
    const double across =
        toy.switchKind == SwitchKind::Lever ? 1 : std::clamp(inUnits(toy.box).width() / cellUnits, 0.25, 8.0);
    list.drawPart(art, QTransform(across, 0, 0, 1, feet.x(), feet.y()), {}, std::max(1.0, across));
    if (toy.duration == 0)
        return;
    const QRectF bar(feet + QPointF(-13, -42), QSizeF(26, 4));
    list.fill(bar.adjusted(-1, -1, 1, 1), theme::night);
    list.fill({bar.topLeft(), QSizeF(bar.width() * (state.isOpen ? state.timeLeft : 1), bar.height())},
              state.isOpen ? theme::icterine : theme::teal);
}

} // namespace

void drawWater(DrawList& list, const Thing& water, const Box& seen, double seconds, const Terrain* terrain) {
    const QRectF whole = inUnits(water.box);
    const QRect cells = cellsUnder(water.box) & cellsUnder(seen);
    const auto isWall = [&](int column, int row) {
        return terrain &&
               (terrain->at(column, row) == Ground::Solid || terrain->at(column, row) == Ground::FalseWall);
    };
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const int first = column;
            while (column <= cells.right() && !isWall(column, row))
                ++column;
            const QRectF span =
                QRectF(QPointF(first, row) * cellUnits, QPointF(column, row + 1) * cellUnits) & whole;
            if (span.isEmpty())
                continue;
            list.fill(span, waterColour(span.top() - whole.top()), waterColour(span.bottom() - whole.top()));
            if (row == cellAt(water.box.top))
                drawRipples(list, span, list.settings().reducedMotion ? 0 : seconds * 3);
        }
    }
}

Art warningArt(const EnemyState& next) {
    if (next.attack.kind == AttackKind::Projectile || next.attack.kind == AttackKind::Spawn)
        return toyArt("warn-shots");
    return next.movement == Movement::Hop      ? toyArt("warn-leap")
           : next.movement == Movement::Charge ? toyArt("warn-charge")
                                               : Art();
}

Art keyArt(KeyColour colour) {
    return toyArt(std::array{"", "key-red", "key-green", "key-blue"}[static_cast<std::size_t>(colour)]);
}

Art lockArt(KeyColour colour) {
    return toyArt(std::array{"", "lock-red", "lock-green", "lock-blue"}[static_cast<std::size_t>(colour)]);
}

QColor tintOf(KeyColour colour) {
    constexpr std::array tints{theme::icterine, QColor(0xFF, 0x5A, 0x5A), QColor(0x58, 0xE0, 0x7A),
                               QColor(0x5A, 0xA8, 0xFF)};
    return tints[static_cast<std::size_t>(colour)];
}

Art pickupArt(Ability ability) {
    return toyArt(abilityNames[static_cast<std::size_t>(ability)].name);
}

Art iconOf(const Thing& toy) {
    switch (toy.kind) {
    case ThingKind::Pickup: return pickupArt(toy.grants);
    case ThingKind::Switch: return switchArt(toy.switchKind, false);
    case ThingKind::Gate: return toyArt("gate");
    case ThingKind::Block: return toyArt("block");
    case ThingKind::Breakable: return toyArt("breakable");
    case ThingKind::Crate: return toyArt("crate");
    case ThingKind::Conveyor: return toyArt("belt");
    case ThingKind::Ice: return toyArt("ice");
    case ThingKind::Wind: return toyArt("wind");
    case ThingKind::Water: return toyArt("water");
    case ThingKind::Secret: return toyArt("secret");
    case ThingKind::Room: return toyArt("room");
    case ThingKind::Character: return toyArt("character");
    case ThingKind::Waypoint: return toyArt("waypoint");
    case ThingKind::Pit: return toyArt("pit");
    default: return {};
    }
}

void drawToy(DrawList& list, const Thing& toy, const Box& seen, const ToyState& state) {
    if (toy.kind == ThingKind::Switch)
        drawSwitch(list, toy, state);
    else if (toy.kind == ThingKind::Block)
        drawBlock(list, toy, seen, state);
    else if (toy.kind == ThingKind::Conveyor)
        drawConveyor(list, toy, seen, state);
    else if (state.isOpen)
        return;
    else if (toy.kind == ThingKind::Breakable)
        drawTiled(list, "breakable", toy.box, seen);
    else if (toy.kind == ThingKind::Ice)
        drawTiled(list, "ice", toy.box, seen);
    else if (toy.kind == ThingKind::Crate)
        list.draw(toyArt("crate"), inUnits(toy.box));
    else if (toy.kind == ThingKind::Wind)
        drawWind(list, toy, seen, state.seconds);
    else if (toy.kind == ThingKind::Water)
        drawWater(list, toy, seen, state.seconds);
}

bool isConcealed(const Snapshot& snapshot, Vec place) {
    return std::ranges::any_of(snapshot.level.secrets, [&](int secret) {
        return !snapshot.state.used[secret] && contains(snapshot.level.things[secret].box, place);
    });
}

} // namespace tricade::knight
