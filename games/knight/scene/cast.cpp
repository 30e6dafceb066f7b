#include "games/knight/scene/cast.h"

#include "games/engine/draw/steady_text.h"
#include "games/knight/scene/toys.h"

namespace tricade::knight {
namespace {

constexpr QColor secondPlayerTint{0x9C, 0xFF, 0xC8};

/// She rests on a slope by a corner of her box, so her feet would hang in the air.
double sinkOnSlope(const Terrain& terrain, const Body& body, Length width) {
    if (!body.grounded)
        return 0;
    const Box sole = boxOn(body.feet + Vec{0, width / 2}, {2, width / 2 + 1});
    if (!terrain.touches(sole, Ground::SlopeUp) && !terrain.touches(sole, Ground::SlopeDown))
        return 0;
    Length depth = 0;
    while (depth < width / 2 && !terrain.blocks(boxOn(body.feet + Vec{0, depth + unit}, {2, 1})))
        depth += unit;
    return toUnits(depth);
}

void drawThread(DrawList& list, const Snapshot& snapshot, const Enemy& enemy, QPointF top) {
    const int highest = cellAt(snapshot.state.camera.y) - 1;
    int row = cellAt(boxOf(enemy, snapshot.level).top);
    while (row > highest && snapshot.level.terrain.at(cellAt(enemy.feet.x), row) != Ground::Solid)
        --row;
    list.line({top.x(), std::min(top.y(), (row + 1.0) * cellUnits)}, top + QPointF(0, 4),
              QColor(225, 240, 245, 190), 1.2);
}

void drawSilhouette(DrawList& list, const Silhouette& shape, QColor colour) {
    colour.setAlpha(120);
    const Box& box = shape.bounds();
    for (Length y = box.top; y < box.bottom; y += unit) {
        std::optional<Length> start;
        for (Length x = box.left; x < box.right + unit; x += unit) {
            const bool covered = shape.covers({x, y});
            if (covered && !start)
                start = x;
            else if (!covered && start)
                list.fill(inUnits(Box{*std::exchange(start, std::nullopt), y, x, y + unit}), colour);
        }
    }
}

void drawKnights(DrawList& list, const Snapshot& snapshot, const HeroArt& hero, const Effects& effects) {
    for (int player = snapshot.state.players - 1; player >= 0; --player) {
        const Knight& knight = snapshot.state.knights[player];
        if (!knight.isAlive() && snapshot.state.hearts() > 0)
            continue;
        const QPointF feet = snapshot.between(knight.was, knight.feet) +
                             QPointF(0, sinkOnSlope(snapshot.level.terrain, knight, standingSize.x));
        for (int echo = 3; echo > 0 && knight.dashLeft > 0; --echo)
            hero.draw(list, knight, feet - knight.dashWay * echo * 20,
                      {.tint = QColor(90, 190, 255), .opacity = 0.6 - 0.16 * echo, .additive = true});
        const bool blinks =
            knight.isAlive() &&
            (list.settings().reducedFlashing ? knight.safeLeft > 0 : knight.safeLeft / 9 % 2 == 1);
        const QColor tint = knight.stunLeft > 0 ? QColor(255, 150, 150)
                            : player == 0       ? QColor(Qt::white)
                                                : secondPlayerTint;
        hero.draw(list, knight, feet, {.tint = tint, .opacity = blinks ? 0.45 : 1},
                  list.settings().reducedMotion ? 1 : effects.stretchOf(player, snapshot.seconds));
        if (snapshot.state.players > 1)
            list.text(player == 0 ? QStringLiteral("1") : QStringLiteral("2"), feet - QPointF(0, 64),
                      {.face = Typeface::Bold,
                       .size = 13,
                       .color = tint,
                       .align = Qt::AlignHCenter | Qt::AlignBottom,
                       .shadow = true});
    }
}

} // namespace

Cast::Cast(const Level& level)
    : m_heroName(level.look.hero.title), m_hero(level.look.hero), m_skin(level.look.skin) {
    for (const Species& species : level.species)
        m_species.emplace_back(species.kind.figure);
    for (const Character& character : level.characters) {
        CharacterArt& art = m_characters.emplace_back();
        if (!character.portrait.isEmpty())
            art.portrait = Art::file(character.portrait);
        if (character.look)
            art.figure.emplace(character.look->figure);
        if (character.look && art.portrait.isNull())
            art.portrait = knight::portraitOf(*character.look);
        m_characterNames << character.name;
    }
}

Art Cast::portraitOf(const QString& speaker) const {
    const qsizetype index = m_characterNames.indexOf(speaker);
    if (index >= 0 && !m_characters[index].portrait.isNull())
        return m_characters[index].portrait;
    return index >= 0 || speaker == QLatin1StringView(heroSpeaker) ? m_hero.frame() : Art();
}

QString Cast::nameOf(const QString& speaker) const {
    if (speaker != QLatin1StringView(heroSpeaker))
        return steadyShownText(speaker);
    return m_heroName.isEmpty() ? Tr::tr("The knight") : m_heroName;
}

void Cast::drawCharacters(DrawList& list, const Snapshot& snapshot) const {
    const Box seen = grown(snapshot.state.view(), largestEnemy * unit);
    const Ticks age = ticksIn(snapshot.seconds);
    for (std::size_t index = 0; index < m_characters.size(); ++index) {
        const Character& character = snapshot.level.characters[index];
        if (!character.feet || !contains(seen, *character.feet) ||
            isConcealed(snapshot, *character.feet - Vec{0, unit}))
            continue;
        const QPointF feet = inUnits(*character.feet);
        if (const auto& figure = m_characters[index].figure; figure && character.look) {
            const Figure& frames = character.look->figure;
            const int animation = frames.indexOf(character.look->states.first().animation);
            figure->draw(list, {animation, frames.animations[animation].frameAt(age)}, feet, character.facing,
                         character.look->size);
        } else {
            Knight standing;
            standing.facing = character.facing;
            standing.stanceAge = age;
            m_hero.draw(list, standing, feet);
        }
    }
}

void Cast::draw(DrawList& list, const Snapshot& snapshot, const Effects& effects) const {
    const Box seen = grown(snapshot.state.view(), 2 * cellSide);
    drawCharacters(list, snapshot);
    for (const Enemy& enemy : snapshot.state.enemies) {
        const Box box = boxOf(enemy, snapshot.level);
        // One below the view may still hang its thread through it.
        if (box.right > seen.left && box.left < seen.right && box.bottom > seen.top &&
            !isConcealed(snapshot, centreOf(box)))
            drawEnemy(list, snapshot, enemy);
    }
    drawKnights(list, snapshot, m_hero, effects);
    for (const Shot& shot : snapshot.state.shots) {
        const QPointF centre = snapshot.between(shot.centre - shot.velocity, shot.centre);
        if (!m_skin.isOwn(SkinPart::Shot))
            list.drawAt(Art::glow(), centre, {.tint = theme::pumpkin, .scale = 0.8, .additive = true});
        list.drawAt(m_skin.frame(SkinPart::Shot, snapshot.seconds), centre);
    }
}

void Cast::drawEnemy(DrawList& list, const Snapshot& snapshot, const Enemy& enemy) const {
    const EnemyKind& kind = snapshot.level.species[enemy.species].kind;
    const EnemyState& state = kind.states[enemy.state];
    const QPointF feet = snapshot.between(enemy.was, enemy.feet) +
                         QPointF(0, sinkOnSlope(snapshot.level.terrain, enemy, kind.size.width() * unit));
    const QPointF top = feet - QPointF(0, kind.size.height());
    if (state.movement == Movement::Hang)
        drawThread(list, snapshot, enemy, top);
    const FigureArt& art = m_species[enemy.species];
    const FrameRef frame = frameOf(enemy, snapshot.level);
    // In a classic level it can hurt no more, and looks it.
    art.draw(list, frame, feet, enemy.facing, kind.size,
             {.opacity = snapshot.level.isClassic() && enemy.hasHurt ? 0.55 : 1});
    if (enemy.flinch > 0 || (state.warns && (list.settings().reducedFlashing || enemy.stateAge / 8 % 2 == 0)))
        art.draw(list, frame, feet, enemy.facing, kind.size,
                 {.tint = enemy.flinch > 0 ? QColor(Qt::white) : theme::pumpkin,
                  .opacity = list.settings().reducedFlashing ? 0.4 : 1,
                  .additive = true});
    // A boss has several attacks, so it says which.
    const Art warning = state.warns && kind.boss && !state.transitions.isEmpty()
                            ? warningArt(kind.states[state.transitions.last().to])
                            : Art();
    if (!warning.isNull())
        list.drawAt(warning, top - QPointF(0, 24), {.flipX = enemy.facing < 0});
    else if (state.warns)
        list.text(QStringLiteral("!"), top,
                  {.face = Typeface::Bold,
                   .size = 24,
                   .color = theme::icterine,
                   .align = Qt::AlignHCenter | Qt::AlignBottom,
                   .shadow = true});
}

void Cast::drawHitShapes(DrawList& list, const Snapshot& snapshot) {
    const auto show = [&](const Box& box, const Silhouette& shape, const QColor& colour) {
        if (!box.overlaps(snapshot.state.view()))
            return;
        drawSilhouette(list, shape, colour);
        list.outline(inUnits(box), colour);
    };
    for (const Enemy& enemy : snapshot.state.enemies)
        show(boxOf(enemy, snapshot.level), silhouetteOf(enemy, snapshot.level), Qt::red);
    for (const Shot& shot : snapshot.state.shots)
        show(shot.box(), Silhouette::ofEllipse(shot.box()), Qt::red);
    for (const Knight& knight : snapshot.state.playing()) {
        show(knight.box(), silhouetteOf(knight, snapshot.level), Qt::cyan);
        if (const auto sword = swordOf(knight, snapshot.level))
            show(*swordBoxOf(knight), *sword, Qt::yellow);
    }
}

} // namespace tricade::knight
