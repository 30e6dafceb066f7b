#include "games/knight/bots/bot.h"

#include "games/knight/bots/fencer.h"

#include <deque>

namespace tricade::knight {
namespace {

/// Without getting further she stops waiting for a better moment after this long, then looks for another way,
/// and at last gives up.
constexpr Ticks patienceForAMoment = 2 * ticksPerSecond;
constexpr Ticks patienceForAWay = 12 * ticksPerSecond;
constexpr Ticks patienceForALevel = 45 * ticksPerSecond;
constexpr Ticks longestRun = 15 * 60 * ticksPerSecond;
constexpr Ticks farAway = std::numeric_limits<Ticks>::max();

class Bot {
public:
    Bot(const Level& level, const Imagination& imagination, Pathfinder& pathfinder, Limits limits,
        std::uint64_t seed)
        : m_level(level), m_imagination(imagination), m_pathfinder(pathfinder),
          m_fencer(level, imagination, pathfinder.route()), m_limits(limits), m_random(seed) {}

    BotRun play() {
        StartOptions options{.seed = m_random.next()};
        for (int tries = 0; tries <= mostContinues; ++tries) {
            m_now = {startState(m_level, options)};
            const bool isOver = playALife();
            const State& state = m_now.state;
            m_run.ticks += state.tick;
            m_run.won = state.outcome == Outcome::Won;
            if (!m_run.won && state.hearts() > 0)
                m_run.failures.push_back(state.knights[0].feet);
            if (m_run.won || !isOver || state.checkpoint < 0)
                break;
            options.checkpoint = m_level.things[state.checkpoint].objectId;
        }
        return std::move(m_run);
    }

private:
    const State& state() const { return m_now.state; }
    Ticks waited() const { return state().clock - m_progressAt; }

    /// False if she gives up.
    bool playALife() {
        startAfresh();
        // Only a button starts a wood that scrolls.
        act(walk(1, 1));
        while (state().outcome == Outcome::Playing) {
            const std::optional<Manoeuvre> next = choose();
            if (!next || waited() > 2 * patience() + patienceForALevel ||
                m_run.ticks + state().tick > longestRun)
                return false;
            act(*next);
        }
        return true;
    }

    void startAfresh() {
        m_leastLeft = farAway;
        m_progressAt = m_desperateAt = state().clock;
        m_isFighting = false;
        m_detour.clear();
    }

    void noteProgress(std::optional<Ticks> left) {
        const int blows = m_fencer.blowsToStrike(state());
        const bool hasStruck = std::exchange(m_blows, blows) > blows;
        if (left.value_or(farAway) < m_leastLeft || hasStruck || m_level.settings.goal == Goal::Survive)
            m_progressAt = state().clock;
        m_leastLeft = std::min(m_leastLeft, left.value_or(farAway));
    }

    /// She waits for as long as the platforms near her take to go round, and then a little.
    Ticks patience() const {
        Ticks lap = 0;
        for (const int index : m_level.platforms.at(state().knights[0].feet.x)) {
            if (const Thing& platform = m_level.things[index]; platform.speed > 0)
                lap = std::max(lap, static_cast<Ticks>(platform.path.lap(platform.speed * platform.duration) /
                                                       platform.speed));
        }
        return lap + patienceForAMoment;
    }

    Pathfinder::Mood moodNow() {
        if (waited() < patience())
            return Pathfinder::Mood::Patient;
        // Trying everything takes long, so she does it only now and then.
        if (state().clock - m_desperateAt < ticksPerSecond * 3 / 4)
            return Pathfinder::Mood::Searching;
        m_desperateAt = state().clock;
        return Pathfinder::Mood::Desperate;
    }

    bool wantsAnotherWay() const { return waited() >= 2 * patience() + patienceForAWay; }

    std::optional<Manoeuvre> choose() {
        const std::optional<Ticks> left = m_pathfinder.route().ticksLeft(state());
        noteProgress(left);
        const Footing footing = footingOf(state(), m_level);
        if (footing == Footing::None)
            return walk(0, 1);
        const bool isAlone = state().enemies.empty() && state().shots.empty();
        const std::optional<Position> filtered =
            isAlone ? std::nullopt : std::optional(m_imagination.seen(m_now, m_limits.reaction));
        const Position& seen = filtered ? *filtered : m_now;
        const Goal goal = m_level.settings.goal;
        const bool seesFoes = m_fencer.blowsToStrike(seen.state) > 0;
        m_isFighting =
            seesFoes && !wantsAnotherWay() && m_detour.empty() && (m_isFighting || goal == Goal::Score);
        if (m_isFighting || goal == Goal::Survive)
            return m_fencer.fight(seen);
        if (!m_detour.empty())
            return followDetour();
        if (!left)
            return startDetour(farAway);

        const Pathfinder::Mood mood = moodNow();
        const bool isOnStones = footing == Footing::Bounce && state().granted.has(Ability::DownThrust);
        const bool isThreatened = m_fencer.isThreatened(seen.state);
        const std::optional<Position> cleared =
            isAlone || isOnStones ? std::nullopt : std::optional(m_imagination.withoutEnemies(seen));
        const Position& ground = cleared ? *cleared : seen;
        auto plan = m_pathfinder.plan(ground, *left, mood);
        if (!plan && seesFoes && !wantsAnotherWay()) {
            m_isFighting = true;
            return m_fencer.fight(seen);
        }
        // An enemy may be the stepping stone.
        if (!plan && isThreatened && state().granted.has(Ability::DownThrust))
            plan = m_pathfinder.plan(seen, *left, mood);
        if (wantsAnotherWay() ||
            (!plan && (!m_pathfinder.isRestless(seen.state) || m_pathfinder.isKnownToStick(state())))) {
            // One who has fallen a long way back, and knows no better, climbs again as she did.
            if (auto detour = startDetour(std::min(*left, m_leastLeft) - Repertoire::stride); detour || !plan)
                return detour;
        }
        // Off a spring there is no stopping to fight, so she looks for another flight.
        if (plan && footing == Footing::Bounce) {
            const bool isInTheWay =
                cleared && m_imagination.imagine(seen, plan->manoeuvre, m_pathfinder.route()).hurtAt;
            return (isInTheWay ? m_pathfinder.plan(seen, *left, mood) : plan).value_or(*plan).manoeuvre;
        }
        return carryOut(plan ? *plan : Plan{m_pathfinder.pause(ground)}, seen, isThreatened);
    }

    Manoeuvre carryOut(const Plan& plan, const Position& seen, bool isThreatened) {
        Manoeuvre intended = plan.manoeuvre;
        // Among enemies she does not make up her mind long before.
        if (isThreatened && intended.lead > Repertoire::stride * 3 / 2 && intended.runUp() != 0 &&
            state().knights[0].grounded)
            intended = walk(intended.runUp());
        if (isThreatened)
            intended = m_fencer.getPast(seen, intended, waited());
        if (plan.window > 0 && intended.lead > 0 && intended.has(Button::Jump) &&
            plan.manoeuvre.has(Button::Jump))
            noteJump(plan);
        return intended;
    }

    void noteJump(const Plan& plan) {
        TimedJump jump{plan.takeOff, plan.window};
        const auto& presses = plan.manoeuvre.presses;
        if (plan.manoeuvre.has(Button::Dash))
            jump.with.add(plan.manoeuvre.has(Button::Up) ? Ability::EightWayDash : Ability::Dash);
        if (plan.manoeuvre.has(Button::Down) && plan.manoeuvre.has(Button::Attack))
            jump.with.add(Ability::DownThrust);
        if (std::ranges::count(presses, Button::Jump, &Press::button) > 1)
            jump.with.add(Ability::DoubleJump);
        if (state().knights[0].sliding)
            jump.with.add(Ability::WallJump);
        m_run.jumps.push_back(jump);
    }

    std::optional<Manoeuvre> startDetour(Ticks left) {
        const std::vector<Manoeuvre> path = m_pathfinder.detour(m_now, left);
        if (path.empty())
            return std::nullopt;
        // A way back to the route is now part of it.
        if (left == farAway && m_pathfinder.route().ticksLeft(state())) {
            m_leastLeft = farAway;
            return walk(0, 1);
        }
        m_detour.assign(path.begin(), path.end());
        return followDetour();
    }

    Manoeuvre followDetour() {
        Manoeuvre next = std::move(m_detour.front());
        m_detour.pop_front();
        return next;
    }

    /// Gives its ticks. It ends early if she is hurt, or when `goesOn` is false.
    template <class GoesOn>
    Ticks play(const Manoeuvre& manoeuvre, GoesOn goesOn) {
        const Knight& knight = state().knights[0];
        Vec was = knight.feet;
        int hearts = knight.hearts;
        return perform(m_now, m_level, manoeuvre, [&](Ticks tick) {
            if (std::exchange(hearts, knight.hearts) > knight.hearts) {
                m_run.failures.push_back({was.x, std::min(was.y, m_level.terrain.bounds().bottom)});
                m_isShaken = true;
                m_detour.clear();
                if (lengthOf(knight.feet - was) > 2 * cellSide)
                    startAfresh();
                return false;
            }
            was = knight.feet;
            return goesOn(tick);
        });
    }

    void play(const Manoeuvre& manoeuvre) {
        play(manoeuvre, [](Ticks) { return true; });
    }

    void act(const Manoeuvre& intended) {
        const Manoeuvre played = fumbled(intended, m_limits.errorMillis, m_random);
        if (const auto landing = unseenLanding(intended))
            fallBlind(played, *landing);
        else if (played.has(Button::Jump) && played.lead > 0 && played.lands)
            jumpWatchfully(played);
        else
            play(played);
        while (std::exchange(m_isShaken, false) && state().outcome == Outcome::Playing)
            play(walk(0, m_limits.reaction + 1));
    }

    /// She looks again in mid-air, for an enemy that she had not reckoned with.
    void jumpWatchfully(const Manoeuvre& manoeuvre) {
        bool looks = false;
        const Ticks ticks = play(manoeuvre, [&](Ticks tick) {
            looks = tick == manoeuvre.lead + m_limits.reaction &&
                    footingOf(state(), m_level) == Footing::None && m_fencer.isThreatened(state());
            return !looks;
        });
        if (!looks)
            return;
        const Manoeuvre rest = manoeuvre.after(ticks);
        const auto changed = m_fencer.dodgeInAir(m_imagination.seen(m_now, m_limits.reaction), rest);
        play(changed ? fumbled(*changed, m_limits.errorMillis, m_random) : rest);
    }

    /// Where it ends, if that is below the screen and she has not been there.
    std::optional<Vec> unseenLanding(const Manoeuvre& manoeuvre) {
        const Length lowestSeen = state().view().bottom;
        if (lowestSeen >= m_level.terrain.bounds().bottom || m_limits.errorMillis == 0 ||
            (manoeuvre.lead == 0 && !isNearABrink()))
            return std::nullopt;
        const Prospect prospect =
            m_imagination.imagine(m_imagination.withoutEnemies(m_now), manoeuvre, m_pathfinder.route());
        const Vec landing = prospect.end.state.knights[0].feet;
        if (landing.y <= lowestSeen || prospect.hurtAt || std::ranges::any_of(m_landings, [&](Vec known) {
                return lengthOf(known - landing) < 4 * cellSide;
            }))
            return std::nullopt;
        m_landings.push_back(landing);
        return landing;
    }

    bool isNearABrink() const {
        const Vec feet = state().knights[0].feet;
        return m_level.terrain.touches(boxOn(feet + Vec{0, 2}, {4 * cellSide, 1}), Ground::Air);
    }

    /// She guesses how long to steer, until she has seen where she must land and has had time to react.
    void fallBlind(Manoeuvre manoeuvre, Vec landing) {
        for (Press& press : manoeuvre.presses) {
            if (press.button == Button::Left || press.button == Button::Right)
                press.until = std::max(press.from, manoeuvre.ticks) + m_random.below(ticksPerSecond);
        }
        Ticks seenFor = 0;
        play(manoeuvre, [&](Ticks) {
            seenFor += state().view().bottom >= landing.y ? 1 : 0;
            return seenFor <= m_limits.reaction;
        });
        if (m_isShaken || footingOf(state(), m_level) != Footing::None)
            return;
        const Position seen = m_imagination.seen(m_now, m_limits.reaction);
        std::vector<Manoeuvre> steerings{walk(0, 1)};
        for (const int way : {1, -1}) {
            for (const Ticks ticks : {Press::toTheEnd, Repertoire::stride, 2 * Repertoire::stride})
                steerings.push_back({.presses = {{towards(way), 0, ticks}}, .ticks = 1});
        }
        play(std::ranges::min(steerings, {}, [&](const Manoeuvre& steering) {
            const Prospect prospect = m_imagination.imagine(seen, steering, m_pathfinder.route());
            return prospect.hurtAt ? farAway : prospect.left.value_or(farAway - 1);
        }));
    }

    const Level& m_level;
    const Imagination& m_imagination;
    Pathfinder& m_pathfinder;
    Fencer m_fencer;
    Limits m_limits;
    Random m_random;
    Position m_now;
    BotRun m_run;
    std::deque<Manoeuvre> m_detour;
    /// Those that were off the screen when she first fell to them.
    std::vector<Vec> m_landings;
    Ticks m_leastLeft = farAway;
    /// The clock when she last got further, or struck a foe.
    Ticks m_progressAt = 0;
    Ticks m_desperateAt = 0;
    int m_blows = 0;
    bool m_isFighting = false;
    bool m_isShaken = false;
};

} // namespace

BotRun playAsBot(const Level& level, const Imagination& imagination, Pathfinder& pathfinder, Limits limits,
                 std::uint64_t seed) {
    return Bot(level, imagination, pathfinder, limits, seed).play();
}

} // namespace tricade::knight
