#include "games/knight/rules/surroundings.h"

#include "games/knight/rules/step.h"

namespace tricade::knight {

Surroundings surroundingsOf(const State& state, const Level& level, const Box& body, bool grounded) {
    Surroundings around;
    const Vec middle = centreOf(body);
    // So little of a crate shows above the water that it can be climbed onto.
    const Vec brow{middle.x, body.top + (body.bottom - body.top) / 8};
    bool isUnder = false;
    for (const int index : level.currents.at(middle.x)) {
        const Thing& current = level.things[index];
        if (isOpen(state, level, index))
            continue;
        if (current.kind == ThingKind::Water) {
            around.inWater = around.inWater || contains(current.box, middle);
            isUnder = isUnder || contains(current.box, brow);
        } else if (contains(current.box, middle)) {
            around.wind = {current.push.x != 0 ? current.push.x : around.wind.x,
                           current.push.y != 0 ? current.push.y : around.wind.y};
        }
    }
    around.atSurface = around.inWater && !isUnder;
    if (!grounded)
        return around;
    for (const int index : level.solids.at(middle.x)) {
        const Thing& solid = level.things[index];
        if (!solid.box.overlaps(body.moved({0, 1})))
            continue;
        around.onIce = around.onIce || solid.kind == ThingKind::Ice;
        if (solid.kind == ThingKind::Conveyor)
            around.belt = isOpen(state, level, index) ? -solid.push.x : solid.push.x;
    }
    return around;
}

} // namespace tricade::knight
