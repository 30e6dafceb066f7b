#include "games/knight/solver/hunt.h"

#include "games/knight/solver/solver.h"

#include <deque>

namespace tricade::knight {
namespace {

// In ticks of the rules, of which a core runs a few million a second.
constexpr std::int64_t mostTicksForAWin = 12'000'000;
constexpr std::int64_t fruitlessTicksForASkip = 1'000'000;
constexpr std::int64_t fruitlessTicksInADeadEnd = 600'000;
constexpr std::int64_t mostTicksRoaming = 12'000'000;
constexpr std::int64_t fruitlessTicksOfARush = 100'000;
constexpr int mostRushes = 16;
constexpr std::size_t mostDeadEnds = 12;

/// A harder level gets longer, by what it took to win it in the plain way.
std::int64_t ticksForAnotherWin(std::int64_t effortOfFirst) {
    return std::min(2'500'000 + 6 * effortOfFirst, mostTicksForAWin);
}

/// Tells whether the level can be won from a state, and remembers the places that it has settled.
class Judge {
public:
    enum class Answer { Winnable, DeadEnd, KnownDeadEnd, Unknown };

    Judge(const Level& level, std::function<bool()> keepGoing)
        : m_level(withoutClock(level)), m_party(m_level, strategiesFor(level)),
          m_keepGoing(std::move(keepGoing)) {
        const State start = startState(m_level);
        SearchResult result = m_party.search({.from = start,
                                              .mostTicks = mostTicksForAWin,
                                              .mostFruitlessTicks = mostTicksForAWin / 4,
                                              .keepGoing = m_keepGoing});
        if (result.end != SearchResult::End::Found)
            return;
        m_effort = result.effort;
        m_way = std::move(result.path);
        noteWinnable(start, m_way);
    }

    std::uint64_t placeOf(const State& state) const { return m_party.placeOf(state); }
    /// From the start; empty if no win was found.
    const std::vector<Manoeuvre>& way() const { return m_way; }
    std::int64_t effort() const { return m_effort; }
    /// The ticks that its searches have taken.
    std::int64_t spent() const { return m_spent; }

    bool isDoomed(const State& state) const { return isAtRest(state) && m_doomed.contains(placeOf(state)); }

    Answer judge(State state) {
        if (isWinnable(state))
            return Answer::Winnable;
        if (m_doomed.contains(placeOf(state)))
            return Answer::KnownDeadEnd;
        // Being short of hearts is no fault of the place.
        state.knights[0].hearts = m_level.settings.hearts;
        SearchResult result =
            m_party.search({.from = state,
                            .isGoal = [this](const State& each) { return isWinnable(each); },
                            .mostTicks = ticksForAnotherWin(m_effort),
                            .mostFruitlessTicks = fruitlessTicksInADeadEnd + 2 * m_effort,
                            .keepGoing = m_keepGoing});
        m_spent += result.effort;
        if (result.end != SearchResult::End::Found) {
            m_doomed.merge(result.places);
            return result.end == SearchResult::End::Exhausted ? Answer::DeadEnd : Answer::Unknown;
        }
        noteWinnable(std::move(state), result.path);
        return Answer::Winnable;
    }

    /// Elsewhere her place does not tell her fate.
    bool isAtRest(const State& state) const {
        const Footing footing = footingOf(state, m_level);
        return footing == Footing::Ground || footing == Footing::Ladder || footing == Footing::Afloat;
    }

private:
    static Level withoutClock(Level level) {
        level.settings.timeLimit = 0;
        return level;
    }

    void noteWinnable(State from, std::span<const Manoeuvre> path) {
        Position position{std::move(from)};
        for (const Manoeuvre& manoeuvre : path) {
            if (isAtRest(position.state))
                m_winnable.insert(placeOf(position.state));
            perform(position, m_level, manoeuvre);
        }
    }

    bool isWinnable(const State& state) const {
        return state.outcome == Outcome::Won || (isAtRest(state) && m_winnable.contains(placeOf(state)));
    }

    Level m_level;
    SearchParty m_party;
    std::function<bool()> m_keepGoing;
    std::unordered_set<std::uint64_t> m_winnable;
    std::unordered_set<std::uint64_t> m_doomed;
    std::vector<Manoeuvre> m_way;
    std::int64_t m_effort = 0;
    std::int64_t m_spent = 0;
};

/// Strays from a winning run in every way that it can, nearest first, and has each new place judged.
class Roamer {
public:
    Roamer(const Level& level, const HuntOptions& options, Judge& judge)
        : m_level(level), m_options(options), m_judge(judge), m_repertoire(Repertoire::ofJumps(level, {})) {}

    HuntEnd roam() {
        Position position{startState(m_level)};
        int step = -1;
        for (const Manoeuvre& manoeuvre : m_judge.way()) {
            if (m_judge.isAtRest(position.state) && m_seen.insert(m_judge.placeOf(position.state)).second)
                m_open.push_back({position, step, 0});
            m_plannedCrates.insert(Guide::cratesOf(position.state));
            perform(position, m_level, manoeuvre);
            step = remember(step, manoeuvre);
        }
        for (int thing = 0, rushes = 0; thing < std::ssize(m_level.things) && rushes < mostRushes; ++thing) {
            const ThingKind kind = m_level.things[thing].kind;
            if (position.state.used[thing] &&
                (kind == ThingKind::Key || kind == ThingKind::Pickup || kind == ThingKind::Switch)) {
                for (const Guide::Errands errands : {Guide::Errands::Never, Guide::Errands::WhenBarred})
                    rushPast(thing, errands);
                ++rushes;
            }
        }
        tryCheckpoints();
        while (!m_open.empty() && m_ticks + m_judge.spent() < mostTicksRoaming &&
               m_reported.size() < mostDeadEnds && m_options.keepGoing()) {
            const Stop stop = std::move(m_open.front());
            m_open.pop_front();
            strayFrom(stop);
        }
        return !m_options.keepGoing()           ? HuntEnd::Stopped
               : m_open.empty() && !m_hasDoubts ? HuntEnd::Finished
                                                : HuntEnd::Partial;
    }

private:
    struct Stop {
        Position position;
        /// An index into m_steps; -1 for the start.
        int step;
        int tier;
    };
    struct Step {
        int previous;
        Manoeuvre manoeuvre;
    };

    int remember(int previous, const Manoeuvre& manoeuvre) {
        m_steps.push_back({previous, manoeuvre});
        return static_cast<int>(m_steps.size()) - 1;
    }

    /// The commonest trap: she misses something, goes on as far as she can, and cannot get back to it.
    void rushPast(int index, Guide::Errands errands) {
        const Thing& thing = m_level.things[index];
        // From the last footing of the winning run before it was used.
        const auto tooLate =
            std::ranges::find_if(m_open, [&](const Stop& stop) { return stop.position.state.used[index]; });
        if (tooLate == m_open.begin())
            return;
        Position position = std::prev(tooLate)->position;
        int step = std::prev(tooLate)->step;
        const Strategy strategy{Strategy::Moves::Jumps, {60, errands}};
        const SearchResult rush =
            SearchParty(m_level, std::span(&strategy, 1),
                        {{{.kind = thing.kind, .box = thing.box, .thing = index}}})
                .search({.from = position.state,
                         .mostTicks = ticksForAnotherWin(m_judge.effort()),
                         .mostFruitlessTicks = fruitlessTicksOfARush + m_judge.effort() / 2,
                         .keepGoing = m_options.keepGoing});
        std::vector<std::pair<State, int>> steps;
        for (const Manoeuvre& manoeuvre : rush.path) {
            perform(position, m_level, manoeuvre);
            steps.emplace_back(position.state, step = remember(step, manoeuvre));
        }
        if (steps.empty() || position.state.outcome != Outcome::Playing ||
            m_judge.judge(position.state) != Judge::Answer::DeadEnd)
            return;
        // The trail ends where it became too late.
        const auto first = std::find_if(steps.begin(), steps.end() - 1,
                                        [&](const auto& each) { return m_judge.isDoomed(each.first); });
        report(scriptTo(first->second), first->first.knights[0].feet,
               Mark{.kind = thing.kind, .box = thing.box});
    }

    /// One who goes on from a checkpoint has no keys, and nothing done.
    void tryCheckpoints() {
        for (const Thing& thing : m_level.things) {
            if (thing.kind != ThingKind::Checkpoint)
                continue;
            const StartOptions restart{.checkpoint = thing.objectId};
            if (m_judge.judge(startState(m_level, restart)) == Judge::Answer::DeadEnd)
                report({.options = restart, .end = 1}, feetOf(thing.box));
        }
    }

    void strayFrom(const Stop& stop) {
        const State& state = stop.position.state;
        m_repertoire.forEach(state, footingOf(state, m_level), stop.tier, [&](const Manoeuvre& manoeuvre) {
            Position next = stop.position;
            m_ticks += perform(next, m_level, manoeuvre);
            // With a crate where the winning run never had it, only pushing it further is of interest.
            const std::uint64_t crates = Guide::cratesOf(next.state);
            const bool isAimless =
                !m_plannedCrates.contains(crates) &&
                std::ranges::equal(next.state.crates, state.crates, {}, &Crate::feet, &Crate::feet);
            if (isAimless || next.state.outcome != Outcome::Playing ||
                footingOf(next.state, m_level) == Footing::None ||
                !m_seen.insert(m_judge.placeOf(next.state)).second)
                return;
            const int step = remember(stop.step, manoeuvre);
            const Judge::Answer answer =
                m_judge.isAtRest(next.state) ? m_judge.judge(next.state) : Judge::Answer::Winnable;
            m_hasDoubts = m_hasDoubts || answer == Judge::Answer::Unknown;
            if (answer == Judge::Answer::DeadEnd)
                report(scriptTo(step), next.state.knights[0].feet, crateMoved(state, next.state));
            if (answer == Judge::Answer::Winnable)
                m_open.push_back({std::move(next), step, 0});
        });
        if (m_repertoire.hasTier(stop.tier + 1))
            m_open.push_back({stop.position, stop.step, stop.tier + 1});
    }

    Script scriptTo(int step) const {
        std::vector<Manoeuvre> path;
        for (; step >= 0; step = m_steps[step].previous)
            path.push_back(m_steps[step].manoeuvre);
        std::ranges::reverse(path);
        return scriptOf(m_level, {}, path);
    }

    std::optional<Mark> crateMoved(const State& before, const State& after) const {
        for (std::size_t slot = 0; slot < after.crates.size(); ++slot) {
            if (before.crates[slot].feet != after.crates[slot].feet)
                return Mark{.kind = ThingKind::Crate, .box = m_level.things[m_level.crates[slot]].box};
        }
        return std::nullopt;
    }

    void report(const Script& trail, Vec place, const std::optional<Mark>& cause = {}) {
        // One pit is one finding, whatever she has done before she falls into it.
        if (std::ranges::any_of(m_reported,
                                [&](Vec other) { return lengthOf(other - place) < 4 * cellSide; }))
            return;
        m_reported.push_back(place);
        m_options.report({.trail = trail, .place = place, .cause = cause});
    }

    const Level& m_level;
    const HuntOptions& m_options;
    Judge& m_judge;
    Repertoire m_repertoire;
    std::deque<Stop> m_open;
    std::deque<Step> m_steps;
    std::unordered_set<std::uint64_t> m_seen;
    /// As Guide::cratesOf().
    std::unordered_set<std::uint64_t> m_plannedCrates;
    std::vector<Vec> m_reported;
    std::int64_t m_ticks = 0;
    bool m_hasDoubts = false;
};

Vec placeOfMark(const Level& level, const Mark& mark) {
    return mark.ability ? level.start : feetOf(mark.box);
}

} // namespace

HuntEnd hunt(const Level& level, const HuntOptions& options) {
    Judge judge(level, options.keepGoing);
    if (judge.way().empty())
        return options.keepGoing() ? HuntEnd::NoWin : HuntEnd::Stopped;
    for (const Mark& mark : level.marks) {
        const SearchResult result =
            SearchParty(level, strategiesFor(level), {{mark}})
                .search({.from = startState(level),
                         .mostTicks = ticksForAnotherWin(judge.effort()),
                         .mostFruitlessTicks = fruitlessTicksForASkip + judge.effort(),
                         .keepGoing = options.keepGoing});
        if (!options.keepGoing())
            return HuntEnd::Stopped;
        const bool isFound = result.end == SearchResult::End::Found;
        options.report({mark, isFound ? std::optional(scriptOf(level, {}, result.path)) : std::nullopt,
                        isFound, placeOfMark(level, mark)});
    }
    // Where she need only last, no place is further from winning than another.
    return level.settings.goal == Goal::Survive ? HuntEnd::Finished : Roamer(level, options, judge).roam();
}

bool follows(const Script& run, const Script& trail) {
    const auto isSame = [](const Input& one, const Input& other) {
        return tickAt(one.time) == tickAt(other.time) && one.button == other.button &&
               one.pressed == other.pressed;
    };
    const auto [own, theirs] = std::ranges::mismatch(run.inputs, trail.inputs, isSame);
    return theirs == trail.inputs.end() && run.options.checkpoint == trail.options.checkpoint &&
           !run.options.at && (own == run.inputs.end() || tickAt(own->time) + 1 >= trail.end.value_or(0));
}

std::optional<Finding> tryAgain(const std::shared_ptr<const Level>& level, Finding finding,
                                const std::function<bool()>& keepGoing) {
    if (!finding.trail)
        return std::nullopt;
    Run run(level, *finding.trail);
    if (!finding.mark) {
        run.advanceTo(finding.trail->end.value_or(0));
        finding.holds = run.state().outcome == Outcome::Playing &&
                        Judge(*level, keepGoing).judge(run.state()) != Judge::Answer::Winnable;
        finding.place = finding.holds ? run.state().knights[0].feet : finding.place;
        return finding;
    }
    const auto mark =
        std::ranges::find_if(level->marks, [&](const Mark& each) { return each.isSameAs(*finding.mark); });
    if (mark == level->marks.end())
        return std::nullopt;
    bool isMet = false;
    while (!run.isOver() && !isMet) {
        run.step();
        isMet = meets(run.state(), *level, *mark);
    }
    return Finding{*mark, finding.trail, !isMet && run.state().outcome == Outcome::Won,
                   placeOfMark(*level, *mark)};
}

} // namespace tricade::knight
