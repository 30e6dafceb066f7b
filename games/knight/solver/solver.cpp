#include "games/knight/solver/solver.h"

#include "games/core/tr.h"
#include "games/knight/content/level_problems.h"
#include "games/knight/solver/reach.h"

namespace tricade::knight {
namespace {

std::optional<QString> proofOfImpossibility(const Level& level) {
    const Settings& settings = level.settings;
    if (settings.goal == Goal::Exit && isExitOutOfReach(level))
        return !level.has(ThingKind::Exit)
                   ? Tr::tr("There is no exit.")
                   : Tr::tr("No exit can be reached: each is walled off, or higher than any jump.");
    if (settings.goal == Goal::Boss && !level.hasBoss())
        return Tr::tr("There is no boss to defeat.");
    if (settings.goal == Goal::Survive && settings.timeLimit == 0)
        return Tr::tr("It has no time limit, so it goes on for ever.");
    const auto most = mostPoints(level);
    if ((settings.goal == Goal::Score || settings.goal == Goal::Survive) && most &&
        *most < settings.goalScore)
        return Tr::tr("The enemies and gems give only %1 points.").arg(*most);
    return std::nullopt;
}

/// Those that lie furthest from the exit first, so that none is left behind a drop.
std::vector<int> thingsToCollect(const Level& level, const QList<ThingKind>& kinds) {
    std::vector<Box> exits;
    std::vector<int> wanted;
    for (int index = 0; const Thing& thing : level.things) {
        if (thing.kind == ThingKind::Exit)
            exits.push_back(thing.box);
        if (kinds.contains(thing.kind))
            wanted.push_back(index);
        ++index;
    }
    if (wanted.empty())
        return {};
    const Distances toExit = Surveyor(level, {}).idealDistancesTo(exits);
    std::ranges::stable_sort(wanted, std::greater<>(),
                             [&](int index) { return toExit.from(level.things[index].box); });
    return wanted;
}

/// Goes on until she has that thing, and has come to rest unhurt. Empty if it finds no way.
std::vector<Manoeuvre> wayToCollect(const Level& level, int thing, const State& from,
                                    const SolveOptions& options) {
    const auto hasIt = [&](const State& state) {
        const Knight& knight = state.knights[0];
        const Footing footing = footingOf(state, level);
        return state.used[thing] && (footing == Footing::Ground || footing == Footing::Afloat) &&
               knight.platform < 0 && knight.hearts >= from.knights[0].hearts &&
               !level.terrain.touches(knight.box().moved({0, 1}), Ground::Crumbling);
    };
    SearchResult result =
        SearchParty(level, strategiesFor(level), options.without, SearchParty::Threads::Many,
                    level.things[thing].box)
            .search({.from = from, .isGoal = hasIt, .mayWin = false, .keepGoing = options.keepGoing});
    return result.end == SearchResult::End::Found ? std::move(result.path) : std::vector<Manoeuvre>();
}

} // namespace

std::vector<Strategy> strategiesFor(const Level& level) {
    using enum Strategy::Moves;
    using enum Guide::Errands;
    const bool mayAvoidFights = level.settings.goal == Goal::Exit;
    return {{Jumps, {60, WhenBarred}, 1},
            {Buttons, {20, ToysAlways}, 1},
            {mayAvoidFights ? ButtonsButNoSword : Buttons, {40, WhenBarred}, 1},
            {Jumps, {20, ToysAlways}, 1}};
}

Solution solve(const Level& original, const SolveOptions& options) {
    constexpr std::int64_t ticksAfterProof = 4000LL * ticksPerSecond;
    // The proof and the search go by what the level offers.
    Level level = original;
    level.settings.granted.addAll(options.brought);
    const StartOptions start{.seed = options.seed, .brought = options.brought};
    Position position{startState(level, start)};
    std::vector<Manoeuvre> path;
    for (const int thing : thingsToCollect(level, options.collects)) {
        if (position.state.used[thing])
            continue;
        std::vector<Manoeuvre> leg = wayToCollect(level, thing, position.state, options);
        if (leg.empty())
            return {.missed = thing};
        // The next search begins with no button down.
        leg.push_back({.ticks = 1, .lands = false});
        for (const Manoeuvre& manoeuvre : leg)
            perform(position, level, path.emplace_back(manoeuvre));
    }
    Quest quest{.from = position.state, .keepGoing = options.keepGoing};
    const std::optional<QString> proof = proofOfImpossibility(level);
    // With a proof there is a short search all the same, to show how far she does get.
    if (proof)
        quest.mostTicks = ticksAfterProof;
    SearchResult result = SearchParty(level, strategiesFor(level), options.without).search(quest);
    Solution solution{.visited = std::move(result.visited)};
    if (result.end == SearchResult::End::Found) {
        solution.verdict = Verdict::Solved;
        std::ranges::move(result.path, std::back_inserter(path));
        solution.script = scriptOf(level, start, path);
        solution.ticks = solution.script.end.value_or(0);
    } else if (proof) {
        solution.verdict = Verdict::Impossible;
        solution.proof = *proof;
    }
    return solution;
}

} // namespace tricade::knight
