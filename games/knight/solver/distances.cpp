#include "games/knight/solver/distances.h"

#include "games/knight/rules/step.h"
#include "games/knight/solver/launches.h"

#include <queue>

namespace tricade::knight {
namespace {

/// So that the open sky of a large map is not searched.
constexpr int mostStrain = 24;
constexpr int rises = std::tuple_size_v<Distances::ByRise>;

template <class Visit>
void forEachIndex(const QRect& cells, QSize size, Visit visit) {
    const QRect within = cells & QRect({}, size);
    for (int row = within.top(); row <= within.bottom(); ++row) {
        for (int column = within.left(); column <= within.right(); ++column)
            visit(static_cast<std::size_t>(row) * size.width() + column);
    }
}

/// Dijkstra's search backwards from the goals. Each way knows how much of a jump it asks for before it next
/// has a footing, so a ledge is near only to the ground from which she can jump onto it.
class Survey {
public:
    Survey(QSize size, std::vector<std::uint8_t> costs, const std::vector<std::int16_t>& launches, int span)
        : m_costs(std::move(costs)), m_launches(launches),
          m_highest(std::max<int>(1, std::ranges::max(launches))),
          m_span(span), m_distances{size, std::vector<Distances::ByRise>(m_costs.size(), none)},
          m_leastAsked(m_costs.size(), none) {}

    void addGoal(std::size_t index) {
        if (m_costs[index] != 0)
            m_open.push({0, static_cast<int>(index), 0, 0});
    }

    Distances finish() {
        while (!m_open.empty()) {
            const Way way = m_open.top();
            m_open.pop();
            if (isDominated(way))
                continue;
            const int rise = std::min<int>(way.up, rises - 1);
            m_leastAsked[way.cell][rise] = askedBy(way);
            std::uint16_t& distance = m_distances.cells[way.cell][rise];
            distance =
                static_cast<std::uint16_t>(std::min<int>({distance, way.distance, Distances::unknown - 1}));
            extend(way);
        }
        return std::move(m_distances);
    }

private:
    static constexpr Distances::ByRise none{Distances::unknown, Distances::unknown, Distances::unknown,
                                            Distances::unknown};

    struct Way {
        int distance;
        int cell;
        /// The cells of height and of length that it asks of her before its next footing.
        std::int8_t up;
        std::int8_t across;
        /// How many of its steps since a footing no jump explains.
        std::int8_t strain = 0;

        bool operator>(const Way& other) const { return distance > other.distance; }
    };

    static std::uint16_t askedBy(const Way& way) {
        return static_cast<std::uint16_t>(way.up * 256 + way.across);
    }

    /// By a shorter one that asks no more.
    bool isDominated(const Way& way) const {
        const Distances::ByRise& asked = m_leastAsked[way.cell];
        return std::any_of(
            asked.begin(), asked.begin() + std::min<int>(way.up, rises - 1) + 1,
            [&](std::uint16_t least) { return least <= askedBy(way) && least % 256 <= way.across + 1; });
    }

    void offer(const Way& from, int cell, int up, int across) {
        if (m_costs[cell] == 0)
            return;
        const int unlikely = int{up > m_highest} + int{across > m_span};
        const int distance = from.distance + m_costs[cell] + Distances::unlikelyStep * unlikely;
        up = std::min(up, m_highest);
        across = std::min(across, m_span);
        const auto push = [&](const Way& way) {
            if (!isDominated(way))
                m_open.push(way);
        };
        const int launch = m_launches[cell];
        if (launch >= 0)
            push({distance + Distances::unlikelyStep * std::max(0, up - launch), cell, 0, 0});
        if (const int strain = from.strain + unlikely; launch < up && strain <= mostStrain)
            push({distance, cell, static_cast<std::int8_t>(up), static_cast<std::int8_t>(across),
                  static_cast<std::int8_t>(strain)});
    }

    void extend(const Way& way) {
        const int width = m_distances.size.width();
        const int column = way.cell % width;
        if (column > 0)
            offer(way, way.cell - 1, way.up, way.across + 1);
        if (column + 1 < width)
            offer(way, way.cell + 1, way.up, way.across + 1);
        if (way.cell + width < std::ssize(m_costs))
            offer(way, way.cell + width, way.up + 1, way.across);
        // She steers as she falls, but rises again only from a footing.
        if (way.cell >= width && way.up == 0)
            offer(way, way.cell - width, 0, std::max(0, way.across - way.cell / width % 2));
    }

    std::vector<std::uint8_t> m_costs;
    const std::vector<std::int16_t>& m_launches;
    int m_highest;
    int m_span;
    Distances m_distances;
    std::vector<Distances::ByRise> m_leastAsked;
    std::priority_queue<Way, std::vector<Way>, std::greater<>> m_open;
};

} // namespace

int Distances::from(const State& state, const Level& level) const {
    const Knight& knight = state.knights[0];
    const int row = cellAt(knight.feet.y - 1);
    if (row >= size.height())
        return noWay;
    Abilities left;
    if (state.granted.has(Ability::DoubleJump) && !knight.jumpedInAir)
        left.add(Ability::DoubleJump);
    if (state.granted.has(Ability::EightWayDash) && !knight.dashedInAir)
        left.add(Ability::EightWayDash);
    const Length speed = knight.grounded ? tuningOf(level).jump : std::max<Length>(0, -knight.velocity.y);
    const int rise = row - cellAt(knight.feet.y - 1 - heightOfLaunch(speed, level, left));
    const ByRise& distances =
        cells[std::max(row, 0) * size.width() + std::clamp(cellAt(knight.feet.x), 0, size.width() - 1)];
    int least = noWay;
    for (int needed = 0; needed < rises; ++needed) {
        if (distances[needed] != unknown)
            least = std::min(least, distances[needed] + unlikelyStep * std::max(0, needed - rise));
    }
    return least;
}

int Distances::from(const Box& box) const {
    int least = unknown;
    forEachIndex(feetTouching(box), size,
                 [&](std::size_t index) { least = std::min<int>(least, std::ranges::min(cells[index])); });
    return least == unknown ? noWay : least;
}

Box Distances::goalNearestTo(Vec feet) const {
    const auto distanceAt = [this](QPoint cell) {
        return QRect({}, size).contains(cell) ? std::ranges::min(cells[cell.y() * size.width() + cell.x()])
                                              : unknown;
    };
    for (QPoint cell = cellOfFeet(feet);;) {
        const QPoint next = std::ranges::min(
            {cell, cell + QPoint(1, 0), cell - QPoint(1, 0), cell + QPoint(0, 1), cell - QPoint(0, 1)}, {},
            distanceAt);
        if (next == cell)
            return boxOfCell(cell.x(), cell.y());
        cell = next;
    }
}

Surveyor::Surveyor(const Level& level, std::span<const Mark> avoided)
    : m_level(level), m_avoided(avoided.begin(), avoided.end()) {}

Distances Surveyor::distancesTo(std::span<const Box> goals, const State& state) {
    return survey(goals, state.granted, &state);
}

Distances Surveyor::idealDistancesTo(std::span<const Box> goals) {
    return survey(goals, m_level.offered(), nullptr);
}

const std::vector<std::int16_t>& Surveyor::launchesWith(Abilities abilities) {
    const auto [known, isNew] = m_launches.try_emplace(abilities);
    std::vector<std::int16_t>& launches = known->second;
    if (!isNew)
        return launches;
    launches.resize(m_level.terrain.cells().size(), -1);
    // A crate may have been pushed anywhere.
    const Length step = m_level.crates.empty() ? 0 : cellSide;
    forEachLaunch(m_level, abilities, TurnedSpikes::Ignored, [&](const QRect& cells, Length height) {
        const auto launch = static_cast<std::int16_t>(std::min<Length>((height + step) / cellSide, 40));
        forEachIndex(cells, m_level.terrain.size(),
                     [&](std::size_t index) { launches[index] = std::max(launches[index], launch); });
    });
    return launches;
}

std::vector<std::uint8_t> Surveyor::costsOfCells(const State* state) const {
    constexpr std::uint8_t ofAvoided = 100;
    constexpr std::uint8_t ofSpikes = 4;
    const Terrain& terrain = m_level.terrain;
    const QSize size = terrain.size();
    std::vector<std::uint8_t> costs;
    costs.reserve(terrain.cells().size());
    for (int row = 0; row < size.height(); ++row) {
        for (int column = 0; column < size.width(); ++column) {
            const Ground ground = terrain.at(column, row);
            costs.push_back(!canHoldFeet(terrain, {column, row})                 ? 0
                            : ground == Ground::Spikes || isTurnedSpikes(ground) ? ofSpikes
                                                                                 : 1);
        }
    }
    for (const Mark& avoided : m_avoided) {
        if (!avoided.ability && avoided.kind != ThingKind::Enemy && avoided.kind != ThingKind::Spawner)
            forEachIndex(feetTouching(grown(avoided.box, -cellSide * 3 / 8)), size,
                         [&](std::size_t index) { costs[index] = costs[index] == 0 ? 0 : ofAvoided; });
    }
    for (int index = 0; const Thing& thing : m_level.things) {
        const bool mayOpen =
            thing.kind == ThingKind::Door || (thing.kind == ThingKind::Block && thing.isWired);
        const bool isWall = isFixedSolid(thing.kind) && thing.kind != ThingKind::Breakable && !thing.blinks &&
                            (state ? isInTheWay(*state, m_level, index) : !mayOpen && !thing.startsOpen);
        if (isWall || thing.kind == ThingKind::Pit)
            forEachIndex(cellsUnder(thing.box), size, [&](std::size_t cell) { costs[cell] = 0; });
        ++index;
    }
    return costs;
}

Distances Surveyor::survey(std::span<const Box> goals, Abilities abilities, const State* state) {
    Abilities usable;
    for (const auto& [ability, name] : grantedAbilityNames) {
        if (abilities.has(ability) && std::ranges::count(m_avoided, ability, &Mark::ability) == 0)
            usable.add(ability);
    }
    const Tuning tuning = tuningOf(m_level);
    const Length flight = 2 * tuning.jump / tuning.risingGravity * (usable.has(Ability::DoubleJump) ? 2 : 1);
    const bool dashes = std::ranges::count(m_avoided, Ability::Dash, &Mark::ability) == 0;
    const Length span =
        flight * (tuning.run + m_level.settings.scroll) + (dashes ? tuning.dash * tuning.dashTicks : 0);
    const QSize size = m_level.terrain.size();
    Survey survey(size, costsOfCells(state), launchesWith(usable), std::clamp(cellAt(span), 1, 60));
    for (const Box& goal : goals)
        forEachIndex(feetTouching(goal), size, [&](std::size_t index) { survey.addGoal(index); });
    return survey.finish();
}

} // namespace tricade::knight
