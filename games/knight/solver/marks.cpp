#include "games/knight/solver/marks.h"

namespace tricade::knight {

bool isBeaten(const State& state, const Level& level, int thing) {
    return state.used[thing] && (level.things[thing].kind == ThingKind::Spawner
                                     ? std::ranges::count(state.spawnings, thing, &Spawning::spawner)
                                     : std::ranges::count(state.enemies, thing, &Enemy::origin)) == 0;
}

bool meets(const State& state, const Level& level, const Mark& mark) {
    if (mark.ability)
        return state.exercised.has(*mark.ability);
    const Knight& knight = state.knights[0];
    switch (mark.kind) {
    case ThingKind::Waypoint:
    case ThingKind::Checkpoint:
    case ThingKind::Door: return mark.box.overlaps(knight.box());
    case ThingKind::Platform: return knight.platform == mark.thing;
    case ThingKind::Enemy:
    case ThingKind::Spawner: return isBeaten(state, level, mark.thing);
    case ThingKind::Crate:
        return std::abs(state.crates[level.things[mark.thing].slot].feet.x - feetOf(mark.box).x) >
               cellSide / 4;
    default: return state.used[mark.thing];
    }
}

} // namespace tricade::knight
