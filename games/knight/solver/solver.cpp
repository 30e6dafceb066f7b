#include "games/knight/solver/solver.h"

#include "games/core/tr.h"
#include "games/knight/content/level_problems.h"
#include "games/knight/solver/reach.h"

namespace tricade::knight {
namespace {

std::optional<QString> proofOfImpossibility(const Level& level) {
    const Settings& settings = level.settings;
    if (settings.goal == Goal::Exit && isExitOutOfReach(level))
        return std::ranges::find(level.things, ThingKind::Exit, &Thing::kind) == level.things.end()
                   ? Tr::tr("There is no exit.")
                   : Tr::tr("No exit can be reached: each is walled off, or higher than any jump.");
    if (settings.goal == Goal::Boss &&
        std::ranges::none_of(level.species, [](const Species& s) { return s.kind.boss; }))
        return Tr::tr("There is no boss to defeat.");
    if (settings.goal == Goal::Survive && settings.timeLimit == 0)
        return Tr::tr("It has no time limit, so it goes on for ever.");
    const auto most = mostPoints(level);
    if ((settings.goal == Goal::Score || settings.goal == Goal::Survive) && most &&
        *most < settings.goalScore)
        return Tr::tr("The enemies and gems give only %1 points.").arg(*most);
    return std::nullopt;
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

Solution solve(const Level& level, const SolveOptions& options) {
    constexpr std::int64_t ticksAfterProof = 4000LL * ticksPerSecond;
    const StartOptions start{.seed = options.seed};
    Quest quest{.from = startState(level, start), .keepGoing = options.keepGoing};
    const std::optional<QString> proof = proofOfImpossibility(level);
    // With a proof there is a short search all the same, to show how far she does get.
    if (proof)
        quest.mostTicks = ticksAfterProof;
    SearchResult result = SearchParty(level, strategiesFor(level), options.without).search(quest);
    Solution solution{.visited = std::move(result.visited)};
    if (result.end == SearchResult::End::Found) {
        solution.verdict = Verdict::Solved;
        solution.script = scriptOf(level, start, result.path);
        solution.ticks = solution.script.end.value_or(0);
    } else if (proof) {
        solution.verdict = Verdict::Impossible;
        solution.proof = *proof;
    }
    return solution;
}

} // namespace tricade::knight
