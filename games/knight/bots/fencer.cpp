#include "games/knight/bots/fencer.h"

#include "games/knight/rules/hit_shapes.h"
#include "games/knight/solver/repertoire.h"

namespace tricade::knight {
namespace {

// Costs are in about ticks.
constexpr int costOfHurt = 2000;
constexpr int costOfHurtSoonAfter = 500;
/// Of a manoeuvre that gets her hurt if it is a little early or late.
constexpr int costOfFineTiming = 120;
constexpr int costOfLosingTheWay = 150;
constexpr int worthOfABlow = 200;

constexpr Ticks littleError = 7;
/// She needs this long to begin another manoeuvre.
constexpr Ticks breathingSpace = 16;

const Enemy* nearestOf(const State& state, const std::function<bool(const Enemy&)>& counts) {
    const Enemy* nearest = nullptr;
    const auto distance = [&](const Enemy& enemy) { return lengthOf(enemy.feet - state.knights[0].feet); };
    for (const Enemy& enemy : state.enemies) {
        if (counts(enemy) && (!nearest || distance(enemy) < distance(*nearest)))
            nearest = &enemy;
    }
    return nearest;
}

Manoeuvre swinging(Manoeuvre manoeuvre, Ticks at) {
    manoeuvre.presses << tap(Button::Attack, at);
    manoeuvre.lead = manoeuvre.lead == 0 ? at : std::min(manoeuvre.lead, at);
    manoeuvre.ticks = std::max(manoeuvre.ticks, manoeuvre.has(Button::Jump) ? 0 : at + swingTicks * 2 / 3);
    return manoeuvre;
}

} // namespace

bool Fencer::isThreatened(const State& state) const {
    const Box near = grown(state.knights[0].box(), 10 * cellSide);
    return std::ranges::any_of(state.enemies,
                               [&](const Enemy& enemy) {
                                   return !m_level.species[enemy.species].kind.isInert() &&
                                          boxOf(enemy, m_level).overlaps(near);
                               }) ||
           !state.shots.empty();
}

bool Fencer::isFoe(const Enemy& enemy) const {
    const EnemyKind& kind = m_level.species[enemy.species].kind;
    const Goal goal = m_level.settings.goal;
    if (kind.isAlwaysGuarded())
        return false;
    return goal == Goal::Score || goal == Goal::Survive ? kind.points > 0 : isFoeAt(m_level, enemy.origin);
}

int Fencer::blowsToStrike(const State& state) const {
    int blows = 0;
    for (const Enemy& enemy : state.enemies)
        blows += isFoe(enemy) ? enemy.health : 0;
    return blows;
}

int Fencer::dangerOf(const Prospect& prospect) const {
    // A fall sets her back as well.
    if (prospect.hurtAt)
        return costOfHurt * (prospect.end.state.knights[0].stunLeft == 0 ? 2 : 1) - *prospect.hurtAt;
    const auto after =
        m_imagination.imagine(prospect.end, {.ticks = breathingSpace, .lands = false}, m_route).hurtAt;
    return after ? costOfHurtSoonAfter - 10 * *after : 0;
}

std::vector<Manoeuvre> Fencer::parries(const State& state) const {
    const Knight& knight = state.knights[0];
    const Enemy* nearest = nearestOf(state, [](const Enemy&) { return true; });
    const int way =
        nearest && nearest->feet.x != knight.feet.x ? signOf(nearest->feet.x - knight.feet.x) : knight.facing;
    constexpr Ticks soon = 6;
    std::vector<Manoeuvre> options{strike(way, soon),
                                   walk(0, Repertoire::stride / 2),
                                   swinging(walk(way), 2 * soon),
                                   walk(way, Repertoire::stride / 2),
                                   strike(way, 3 * soon),
                                   walk(-way),
                                   walk(0).with({Button::Down}),
                                   jump(way, soon),
                                   jump(way, 4 * soon),
                                   jump(0, soon),
                                   jump(0, 4 * soon),
                                   jump(-way, soon),
                                   swinging(jump(way, soon), 5 * soon),
                                   swinging(jump(0, soon), 5 * soon),
                                   swinging(jump(way, soon), 10 * soon),
                                   jump(way, soon).with(tap(Button::Dash, 7 * soon)),
                                   strike(-way, soon)};
    // Up first and then over, for one who is too near to run up.
    options.push_back(jump(0, soon).with({towards(way), 4 * soon}));
    options.push_back(options.back().with(tap(Button::Dash, 7 * soon)));
    if (state.granted.has(Ability::DownThrust))
        options.push_back(swinging(jump(way, soon), 10 * soon).with({Button::Down, 8 * soon}));
    if (state.granted.has(Ability::DoubleJump)) {
        // Over one who is too tall for a jump.
        for (const int over : {way, 0})
            options.push_back({.presses = {{Button::Jump, soon, 7 * soon},
                                           {Button::Jump, 8 * soon, 16 * soon},
                                           {towards(way), over == 0 ? 8 * soon : 0}},
                               .ticks = 10 * soon,
                               .lead = soon});
    }
    return options;
}

Manoeuvre Fencer::choose(const Position& seen, std::span<const Manoeuvre> options, const Cost& cost,
                         int enough) const {
    const Manoeuvre* best = &options.front();
    int least = std::numeric_limits<int>::max();
    for (const Manoeuvre& option : options) {
        const Prospect prospect = m_imagination.imagine(seen, option, m_route);
        int total = cost(prospect);
        if (total >= least)
            continue;
        total += dangerOf(prospect);
        for (const Ticks error : {littleError, -littleError}) {
            if (total < least && option.lead > 0 && !prospect.hurtAt &&
                m_imagination.imagine(seen, option.withLead(option.lead + error), m_route).hurtAt)
                total += costOfFineTiming;
        }
        if (total < least)
            std::tie(best, least) = std::pair(&option, total);
        if (least <= enough)
            break;
    }
    return *best;
}

Manoeuvre Fencer::getPast(const Position& seen, const Manoeuvre& intended, Ticks waited) const {
    const int way = intended.runUp();
    const bool isWalking = way != 0 && intended == walk(way) && seen.state.knights[0].grounded;
    // Twice as far, so that there is time to do something about it.
    const Prospect ahead =
        m_imagination.imagine(seen, isWalking ? walk(way, 2 * Repertoire::stride + 6) : intended, m_route);
    if (isWalking ? !ahead.hurtAt || *ahead.hurtAt > 2 * Repertoire::stride + 6 : dangerOf(ahead) == 0)
        return intended;
    const Ticks blow = ahead.hurtAt.value_or(ahead.ticks + breathingSpace / 2);
    std::vector<Manoeuvre> options;
    for (const Ticks before : {20, 12, 28}) {
        if (blow > before && !intended.has(Button::Attack))
            options.push_back(swinging(intended, blow - before));
    }
    for (const Ticks before : {30, 20}) {
        if (isWalking && blow > before)
            options.push_back(jump(way, blow - before));
    }
    options.push_back(intended);
    std::ranges::move(parries(seen.state), std::back_inserter(options));
    const Ticks left = m_route.ticksLeft(seen.state).value_or(0);
    const auto enemies = std::ssize(seen.state.enemies);
    const auto cost = [&](const Prospect& prospect) {
        const auto beaten = static_cast<int>(enemies - std::ssize(prospect.end.state.enemies));
        const int gain =
            prospect.left ? std::min(left - *prospect.left, 2 * Repertoire::stride) : -costOfLosingTheWay;
        return -gain - Repertoire::stride * beaten +
               (gain < Repertoire::stride / 2 && beaten == 0 ? std::min(2 * waited, costOfHurtSoonAfter) : 0);
    };
    return choose(seen, options, cost, -Repertoire::stride / 2);
}

std::optional<Manoeuvre> Fencer::dodgeInAir(const Position& seen, const Manoeuvre& rest) const {
    const Prospect ahead = m_imagination.imagine(seen, rest, m_route);
    if (!ahead.hurtAt || ahead.end.state.knights[0].stunLeft == 0)
        return std::nullopt;
    std::vector<Manoeuvre> options{rest};
    for (const Ticks before : {16, 8, 24})
        options.push_back(swinging(rest, std::max(1, *ahead.hurtAt - before)));
    for (const int way : {0, 1, -1})
        options.push_back(
            walk(way, 1).with({Button::Jump, 0, seen.held.holds(Button::Jump) ? Press::toTheEnd : 0}));
    return choose(
        seen, options, [](const Prospect& prospect) { return prospect.left ? 0 : costOfLosingTheWay; }, 0);
}

Manoeuvre Fencer::fight(const Position& seen) const {
    const int blows = blowsToStrike(seen.state);
    const bool followsRoute = m_level.settings.goal != Goal::Survive;
    const auto cost = [&](const Prospect& prospect) {
        const State& state = prospect.end.state;
        const Vec feet = state.knights[0].feet;
        int total = prospect.ticks / 4 + worthOfABlow * (blowsToStrike(state) - blows);
        if (followsRoute && !prospect.left && feet.y > seen.state.knights[0].feet.y + 3 * cellSide)
            total += costOfLosingTheWay;
        // In a wood that scrolls she keeps to the back, where she sees what comes.
        if (m_level.settings.scroll != 0)
            return total + static_cast<int>(std::abs(feet.x - state.camera.x - viewWidth / 4) / (16 * unit)) +
                   (state.scroll == 0 ? 20 : 0);
        const Enemy* foe = nearestOf(state, [this](const Enemy& enemy) { return isFoe(enemy); });
        if (!foe)
            return total;
        const Guard guard = m_level.species[foe->species].kind.states[foe->state].guard;
        const Box body = boxOf(*foe, m_level);
        const Length gap = std::max(body.left - feet.x, feet.x - body.right);
        const Length wanted = guard == Guard::All ? 2 * swordReach : swordReach * 2 / 3;
        total += static_cast<int>((std::abs(gap - wanted) + std::abs(foe->feet.y - feet.y) / 2) / (2 * unit));
        return total +
               (guard == Guard::Front && (feet.x - foe->feet.x) * foe->facing > 0 ? worthOfABlow / 2 : 0);
    };
    return choose(seen, parries(seen.state), cost, blows == 0 ? Repertoire::stride / 3 : -worthOfABlow / 2);
}

} // namespace tricade::knight
