#include "games/knight/solver/hunt.h"

#include "games/knight/solver/solver.h"

#include <deque>

namespace tricade::knight {
namespace {

// In ticks of the rules, of which a core runs a few million a second.
constexpr std::int64_t mostTicksForAWin = 12'000'000;
constexpr std::int64_t fruitlessTicksForASkip = 2'000'000;
constexpr std::int64_t fruitlessTicksInADeadEnd = 500'000;
constexpr std::int64_t mostTicksRoaming = 20'000'000;
constexpr std::size_t mostDeadEnds = 12;

/// Tells whether the level can be won from a state, and remembers the places that it has settled.
class Judge {
public:
    enum class Answer { Winnable, DeadEnd, KnownDeadEnd, Unknown };

    Judge(const Level& level, std::function<bool()> keepGoing)
        : m_level(withoutClock(level)), m_party(m_level, strategiesFor(level)),
          m_keepGoing(std::move(keepGoing)) {}

    std::uint64_t placeOf(const State& state) const { return m_party.placeOf(state); }
    /// Of the last Winnable that took a search.
    const std::vector<Manoeuvre>& way() const { return m_way; }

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
                            .mostTicks = mostTicksForAWin,
                            .mostFruitlessTicks = fruitlessTicksInADeadEnd,
                            .keepGoing = m_keepGoing});
        if (result.end != SearchResult::End::Found) {
            m_doomed.merge(result.places);
            return result.end == SearchResult::End::Exhausted ? Answer::DeadEnd : Answer::Unknown;
        }
        m_way = std::move(result.path);
        Position position{std::move(state)};
        for (const Manoeuvre& manoeuvre : m_way) {
            if (isAtRest(position.state))
                m_winnable.insert(placeOf(position.state));
            perform(position, m_level, manoeuvre);
        }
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

    bool isWinnable(const State& state) const {
        return state.outcome == Outcome::Won || (isAtRest(state) && m_winnable.contains(placeOf(state)));
    }

    Level m_level;
    SearchParty m_party;
    std::function<bool()> m_keepGoing;
    std::unordered_set<std::uint64_t> m_winnable;
    std::unordered_set<std::uint64_t> m_doomed;
    std::vector<Manoeuvre> m_way;
};

/// Strays from a winning run in every way that it can, nearest first, and has each new place judged.
class Roamer {
public:
    Roamer(const Level& level, const HuntOptions& options)
        : m_level(level), m_options(options), m_judge(level, options.keepGoing),
          m_repertoire(Repertoire::ofJumps(level, {})) {}

    HuntEnd roam() {
        Position position{startState(m_level)};
        if (m_judge.judge(position.state) != Judge::Answer::Winnable)
            return m_options.keepGoing() ? HuntEnd::NoWin : HuntEnd::Stopped;
        int step = -1;
        for (const Manoeuvre& manoeuvre : std::vector(m_judge.way())) {
            if (m_judge.isAtRest(position.state) && m_seen.insert(m_judge.placeOf(position.state)).second)
                m_open.push_back({position, step, 0});
            perform(position, m_level, manoeuvre);
            step = remember(step, manoeuvre);
        }
        tryCheckpoints();
        while (!m_open.empty() && m_ticks < mostTicksRoaming && m_reported.size() < mostDeadEnds &&
               m_options.keepGoing()) {
            const Stop stop = std::move(m_open.front());
            m_open.pop_front();
            strayFrom(stop);
        }
        return !m_options.keepGoing() ? HuntEnd::Stopped
               : m_open.empty()       ? HuntEnd::Finished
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
            if (next.state.outcome != Outcome::Playing || footingOf(next.state, m_level) == Footing::None ||
                !m_seen.insert(m_judge.placeOf(next.state)).second)
                return;
            const int step = remember(stop.step, manoeuvre);
            const Judge::Answer answer =
                m_judge.isAtRest(next.state) ? m_judge.judge(next.state) : Judge::Answer::Winnable;
            if (answer == Judge::Answer::DeadEnd)
                report(scriptTo(step), next.state.knights[0].feet);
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

    void report(const Script& trail, Vec place) {
        // One pit is one finding, whatever she has done before she falls into it.
        if (std::ranges::any_of(m_reported,
                                [&](Vec other) { return lengthOf(other - place) < 4 * cellSide; }))
            return;
        m_reported.push_back(place);
        m_options.report({.trail = trail, .place = place});
    }

    const Level& m_level;
    const HuntOptions& m_options;
    Judge m_judge;
    Repertoire m_repertoire;
    std::deque<Stop> m_open;
    std::deque<Step> m_steps;
    std::unordered_set<std::uint64_t> m_seen;
    std::vector<Vec> m_reported;
    std::int64_t m_ticks = 0;
};

Vec placeOfMark(const Level& level, const Mark& mark) {
    return mark.ability ? level.start : feetOf(mark.box);
}

} // namespace

HuntEnd hunt(const Level& level, const HuntOptions& options) {
    for (const Mark& mark : level.marks) {
        const SearchResult result = SearchParty(level, strategiesFor(level), {{mark}})
                                        .search({.from = startState(level),
                                                 .mostTicks = mostTicksForAWin,
                                                 .mostFruitlessTicks = fruitlessTicksForASkip,
                                                 .keepGoing = options.keepGoing});
        if (!options.keepGoing())
            return HuntEnd::Stopped;
        const bool isFound = result.end == SearchResult::End::Found;
        options.report({mark, isFound ? std::optional(scriptOf(level, {}, result.path)) : std::nullopt,
                        isFound, placeOfMark(level, mark)});
    }
    // Where she need only last, no place is further from winning than another.
    return level.settings.goal == Goal::Survive ? HuntEnd::Finished : Roamer(level, options).roam();
}

std::optional<Finding> tryAgain(const std::shared_ptr<const Level>& level, Finding finding,
                                const std::function<bool()>& keepGoing) {
    if (!finding.trail)
        return std::nullopt;
    Run run(level, *finding.trail);
    if (!finding.mark) {
        run.advanceTo(finding.trail->end.value_or(0));
        finding.place = run.state().knights[0].feet;
        finding.holds = run.state().outcome == Outcome::Playing &&
                        Judge(*level, keepGoing).judge(run.state()) != Judge::Answer::Winnable;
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
