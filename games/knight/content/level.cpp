#include "games/knight/content/level.h"

namespace tricade::knight {

void Sectors::add(int thing, const Box& area) {
    m_sectors.resize(std::max(m_sectors.size(), sectorAt(area.right) + 1));
    for (std::size_t sector = sectorAt(area.left); sector <= sectorAt(area.right); ++sector)
        m_sectors[sector].push_back(thing);
}

void Level::wear(LevelLook chosen) {
    look = std::move(chosen);
    settings.movement = look.hero.movement;
    settings.hasOwnHero = !look.hero.sheet.isEmpty();
}

void Level::findClocks() {
    // A clock is a loop of gates. Take away each gate that no remaining gate feeds, as a topological sort
    // does: whatever is still fed afterwards lies on a loop, or is wired from one.
    std::vector<int> feeds(things.size());
    for (const int gate : gates) {
        for (const int target : things[gate].targets)
            ++feeds[target];
    }
    std::vector<int> unfed;
    std::ranges::copy_if(gates, std::back_inserter(unfed), [&](int gate) { return feeds[gate] == 0; });
    while (!unfed.empty()) {
        const int gate = unfed.back();
        unfed.pop_back();
        for (const int target : things[gate].targets) {
            if (--feeds[target] == 0 && things[target].kind == ThingKind::Gate)
                unfed.push_back(target);
        }
    }
    // A loop that something else feeds may be a latch, or a clock that waits to be started.
    std::vector<int> steered;
    for (const Thing& thing : things) {
        if (thing.kind != ThingKind::Gate)
            std::ranges::copy(thing.targets, std::back_inserter(steered));
    }
    std::vector<bool> isSteered(things.size());
    while (!steered.empty()) {
        const int index = steered.back();
        steered.pop_back();
        if (!isSteered[index])
            std::ranges::copy(things[index].targets, std::back_inserter(steered));
        isSteered[index] = true;
    }
    for (std::size_t index = 0; index < things.size(); ++index)
        things[index].blinks = feeds[index] > 0 && !isSteered[index];
}

void Level::index() {
    // Sectors are asked by the middle of a body, so they reach as far as the largest one does.
    constexpr Length reach = largestEnemy * unit / 2 + cellSide;
    for (int index = 0; Thing & thing : things) {
        const auto enlist = [&](std::vector<int>& list) {
            thing.slot = static_cast<int>(list.size());
            list.push_back(index);
        };
        switch (thing.kind) {
        case ThingKind::Door:
        case ThingKind::Block:
        case ThingKind::Breakable:
        case ThingKind::Conveyor:
        case ThingKind::Ice: solids.add(index, grown(thing.box, reach)); break;
        case ThingKind::Water: waters.push_back(index); [[fallthrough]];
        case ThingKind::Wind: currents.add(index, thing.box); break;
        case ThingKind::Room: rooms.add(index, thing.box); break;
        case ThingKind::Pit: pits.add(index, thing.box); break;
        case ThingKind::Switch: switches.push_back(index); break;
        case ThingKind::Gate: enlist(gates); break;
        case ThingKind::Crate: enlist(crates); break;
        case ThingKind::Platform:
            platforms.add(index, grown(thing.path.bounds(), reach + thing.box.right - thing.box.left));
            if (thing.falls || thing.start != PlatformStart::AtOnce)
                enlist(lifts);
            break;
        case ThingKind::Secret:
            secrets.push_back(index);
            touchables.add(index, grown(thing.box, cellSide));
            break;
        case ThingKind::Enemy:
        case ThingKind::Spawner:
            if (thing.plan.atEdge)
                edgeSpawners.push_back(index);
            else
                sleepers.add(index, grown(thing.box, viewWidth / 2 + wakingMargin));
            break;
        default: touchables.add(index, grown(thing.box, signReadingDistance + cellSide));
        }
        ++index;
    }
    findClocks();
}

Abilities Level::offered() const {
    Abilities abilities = settings.granted;
    for (const Thing& thing : things) {
        if (thing.kind == ThingKind::Pickup)
            abilities.add(thing.grants);
    }
    return abilities;
}

} // namespace tricade::knight
