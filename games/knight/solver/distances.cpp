#include "games/knight/solver/distances.h"

#include "games/knight/rules/step.h"

#include <queue>

namespace tricade::knight {
namespace {

template <class Visit>
void forEachCell(const QRect& cells, Visit visit) {
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column)
            visit(QPoint(column, row));
    }
}

} // namespace

int Distances::from(Vec feet) const {
    const int row = cellAt(feet.y - 1);
    if (row >= size.height())
        return noWay;
    return cells[std::max(row, 0) * size.width() + std::clamp(cellAt(feet.x), 0, size.width() - 1)];
}

Surveyor::Surveyor(const Level& level, std::span<const Mark> avoided)
    : m_level(level), m_avoided(avoided.begin(), avoided.end()) {}

Distances Surveyor::distancesTo(std::span<const Box> goals, const State& state) {
    return survey(goals, state.granted, &state);
}

Distances Surveyor::idealDistancesTo(std::span<const Box> goals) {
    return survey(goals, m_level.offered(), nullptr);
}

Distances Surveyor::survey(std::span<const Box> goals, Abilities abilities, const State* state) {
    Abilities usable;
    for (const auto& [ability, name] : grantedAbilityNames) {
        if (abilities.has(ability) && std::ranges::count(m_avoided, ability, &Mark::ability) == 0)
            usable.add(ability);
    }
    const Reach& reach = m_reaches.try_emplace(usable, m_level, 1, usable).first->second;
    const QRect area = reach.area();
    const auto indexOf = [&](QPoint cell) { return cell.y() * area.width() + cell.x(); };
    enum class Passage : std::uint8_t { Open, Avoided, Closed };
    std::vector<Passage> passages(m_level.terrain.cells().size());
    const auto mark = [&](const QRect& cells, Passage passage) {
        forEachCell(cells & area, [&](QPoint cell) {
            passages[indexOf(cell)] = std::max(passages[indexOf(cell)], passage);
        });
    };
    std::ranges::transform(m_level.terrain.cells(), passages.begin(), [](Ground ground) {
        return ground == Ground::Solid ? Passage::Closed : Passage::Open;
    });
    for (int index = 0; const Thing& thing : m_level.things) {
        const bool mayOpen =
            thing.kind == ThingKind::Door || (thing.kind == ThingKind::Block && thing.isWired);
        if (isFixedSolid(thing.kind) && thing.kind != ThingKind::Breakable &&
            (state ? isInTheWay(*state, m_level, index) : !mayOpen && !thing.startsOpen))
            mark(cellsUnder(thing.box), Passage::Closed);
        ++index;
    }
    for (const Mark& avoided : m_avoided) {
        if (!avoided.ability && avoided.kind != ThingKind::Enemy && avoided.kind != ThingKind::Spawner)
            mark(reach.cellsTouching(grown(avoided.box, -cellSide * 3 / 8)), Passage::Avoided);
    }

    Distances distances{area.size(), std::vector<int>(passages.size(), Distances::noWay)};
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
    const auto offer = [&](QPoint cell, int distance) {
        if (!area.contains(cell) || passages[indexOf(cell)] == Passage::Closed)
            return;
        distance += passages[indexOf(cell)] == Passage::Avoided ? 8 * Distances::unlikelyStep : 0;
        if (distance < distances.cells[indexOf(cell)]) {
            distances.cells[indexOf(cell)] = distance;
            open.emplace(distance, indexOf(cell));
        }
    };
    for (const Box& goal : goals)
        forEachCell(reach.cellsTouching(goal), [&](QPoint cell) { offer(cell, 0); });
    while (!open.empty()) {
        const auto [distance, index] = open.top();
        open.pop();
        const QPoint to(index % area.width(), index / area.width());
        for (const QPoint step : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)})
            offer(to + step, distance + (reach.leadsTo(to + step, to) ? 1 : Distances::unlikelyStep));
    }
    return distances;
}

} // namespace tricade::knight
