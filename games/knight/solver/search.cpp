#include "games/knight/solver/search.h"

#include <QtConcurrentMap>

#include <deque>

namespace tricade::knight {
namespace {

constexpr std::size_t mostOpenBytes = 200 << 20;
constexpr std::size_t mostMovesKept = 4'000'000;
constexpr Ticks ticksInATurn = 12'000;
/// In cells: how much worse the rest must look before a tier of manoeuvres is tried.
constexpr std::array<int, Repertoire::tiers> priceOfTier{0, 2, 6};
/// In cells: a manoeuvre that gains this much is followed up before the rest of its tier is tried.
constexpr int goodGain = 3;

/// Best first by the guide's estimate. Each try from a cell makes that cell dearer, so that the search leaves
/// a dead end instead of filling it.
class Search {
public:
    /// It gets one of `shares` equal parts of the memory.
    Search(const Level& level, SearchParty::Member& member, const Quest& quest, std::span<const Mark> avoided,
           std::size_t shares)
        : m_level(level), m_member(member), m_quest(quest), m_avoided(avoided), m_shares(shares),
          m_hasIce(level.has(ThingKind::Ice)) {
        m_result.visited.resize(level.terrain.cells().size());
        m_trail.push_back({-1, nullptr});
        offer({quest.from}, 0);
    }

    bool hasFound() const { return m_found; }
    bool isExhausted() const {
        return m_open.empty() || m_ticks - m_lastProgress > m_quest.mostFruitlessTicks;
    }
    bool isOver() const {
        return m_found || isExhausted() || m_ticks >= m_quest.mostTicks ||
               m_trail.size() >= mostMovesKept / m_shares;
    }

    /// For a few milliseconds' worth of ticks.
    void advance() {
        for (const std::int64_t until = m_ticks + ticksInATurn; m_ticks < until && !isOver();) {
            std::ranges::pop_heap(m_open, std::greater<>(), &Open::priority);
            Open best = std::move(m_open.back());
            m_open.pop_back();
            if (priorityOf(best) <= best.priority) {
                m_tries[best.place + best.tier] += best.tried == 0 ? 1 : 0;
                if (expand(best) && !m_member.repertoire.hasTier(++best.tier))
                    continue;
            }
            push(std::move(best));
        }
    }

    SearchResult takeResult() {
        for (Step step = m_trail[m_best]; step.previous >= 0; step = m_trail[step.previous])
            m_result.path.push_back(step.lead == 0 ? *step.manoeuvre : step.manoeuvre->withLead(step.lead));
        std::ranges::reverse(m_result.path);
        m_result.effort = m_ticks;
        return std::move(m_result);
    }

private:
    struct Open {
        int priority;
        int estimate;
        std::uint64_t place;
        int step;
        int tier;
        std::unique_ptr<Position> position;
        /// How many of the tier's manoeuvres have been tried.
        int tried = 0;
    };
    struct Step {
        int previous;
        const Manoeuvre* manoeuvre;
        /// Replaces the manoeuvre's lead, unless it is 0.
        Ticks lead = 0;
    };

    int priorityOf(const Open& open) {
        return open.estimate + priceOfTier[open.tier] +
               m_tries[open.place + open.tier] * (open.tier + 1) / m_member.strategy.patience;
    }

    void push(Open open) {
        open.priority = priorityOf(open);
        const State& state = open.position->state;
        const std::size_t bytes = sizeof(Position) + 256 + state.enemies.size() * sizeof(Enemy) +
                                  state.shots.size() * sizeof(Shot) + state.crates.size() * sizeof(Crate) +
                                  state.lifts.size() * sizeof(Lift) + state.gates.size() * sizeof(Gate) +
                                  m_level.things.size() / 8;
        m_open.push_back(std::move(open));
        std::ranges::push_heap(m_open, std::greater<>(), &Open::priority);
        if (m_open.size() * bytes > mostOpenBytes / m_shares) {
            std::ranges::sort(m_open, {}, &Open::priority);
            m_open.resize(m_open.size() / 2 + 1);
        }
    }

    /// False if it has left some of the tier for later.
    bool expand(Open& from) {
        const State& state = from.position->state;
        const Footing footing = footingOf(state, m_level);
        const int skipped = std::exchange(from.tried, 0);
        int number = 0;
        m_leastOffered = from.estimate;
        m_member.repertoire.forEach(state, footing, from.tier, [&](const Manoeuvre& manoeuvre) {
            if (number++ < skipped || from.tried > 0)
                return;
            attempt(from, manoeuvre, {from.step, &manoeuvre});
            // A stride is too coarse a choice of where to take off for the longest jumps.
            const bool isLong = footing == Footing::Ground && manoeuvre.lead > 0 && manoeuvre.runUp() != 0 &&
                                manoeuvre.presses[0].until == Press::toTheEnd && manoeuvre.has(Button::Jump);
            for (Ticks later = 1; isLong && later < 3; ++later) {
                const Ticks lead = manoeuvre.lead + later * Repertoire::stride / 3;
                attempt(from, manoeuvre.withLead(lead), {from.step, &manoeuvre, lead});
            }
            if (from.tier > 0 && m_leastOffered <= from.estimate - goodGain)
                from.tried = number;
        });
        return from.tried == 0;
    }

    void attempt(const Open& from, const Manoeuvre& manoeuvre, const Step& step) {
        if (m_found)
            return;
        Position next = *from.position;
        bool isAllowed = true;
        perform(next, m_level, manoeuvre, [&](Ticks) {
            return isAllowed = std::ranges::none_of(
                       m_avoided, [&](const Mark& mark) { return meets(next.state, m_level, mark); });
        });
        m_ticks += next.state.tick - from.position->state.tick;
        if (!isAllowed || next.state.outcome == Outcome::Lost)
            return;
        const bool hasWon = next.state.outcome == Outcome::Won;
        if (hasWon && !m_quest.mayWin)
            return;
        m_found = hasWon || (m_quest.isGoal && m_quest.isGoal(next.state));
        if (!m_found && !m_seen.insert(identityOf(next)).second)
            return;
        m_trail.push_back(step);
        if (m_found)
            m_best = static_cast<int>(m_trail.size()) - 1;
        else
            offer(std::move(next), static_cast<int>(m_trail.size()) - 1);
    }

    void offer(Position position, int step) {
        const State& state = position.state;
        const QPoint cell = cellOfFeet(state.knights[0].feet);
        if (const QSize size = m_level.terrain.size(); QRect({}, size).contains(cell))
            m_result.visited[static_cast<std::size_t>(cell.y()) * size.width() + cell.x()] = true;
        const int estimate = m_member.guide.estimate(state);
        m_leastOffered = std::min(m_leastOffered, estimate);
        const auto stage = static_cast<std::int64_t>(m_member.guide.stageOf(state));
        // Progress is a new cell for her or a new layout of the crates. If each pairing of the two counted, a
        // hopeless search would take too long to give up.
        if (m_result.places.insert(hashOfAll({cell.x(), cell.y(), stage})).second &&
            (m_news
                 .insert(hashOfAll(
                     {cell.x(), cell.y(), static_cast<std::int64_t>(m_member.guide.deedsOf(state))}))
                 .second ||
             m_news.insert(Guide::cratesOf(state)).second))
            m_lastProgress = m_ticks;
        if (estimate < m_leastEstimate && footingOf(state, m_level) != Footing::None) {
            m_leastEstimate = estimate;
            m_best = step;
            m_lastProgress = m_ticks;
        }
        const bool hasToys = !state.crates.empty() || !m_level.switches.empty();
        const std::uint64_t place =
            hashOfAll({cell.x(), cell.y(), state.knights[0].grounded, estimate / 16, hasToys ? stage : 0});
        push({0, estimate, place, step, 0, std::make_unique<Position>(std::move(position))});
    }

    /// States that agree in this are taken for the same.
    std::uint64_t identityOf(const Position& position) const {
        const State& state = position.state;
        const Knight& knight = state.knights[0];
        constexpr Ticks blur = 12;
        std::int64_t others = 0;
        for (const Enemy& enemy : state.enemies)
            others += enemy.health;
        for (const Crate& crate : state.crates)
            others += crate.feet.x / (8 * unit) + crate.feet.y / unit;
        // Where things move or appear by themselves, waiting changes matters.
        const bool timeMatters = hasLiveEnemies(state, m_level) || !state.spawnings.empty() ||
                                 state.sequence || state.freeze > 0 || !state.crumbles.empty() ||
                                 !state.timers.empty() || !m_level.platforms.at(knight.feet.x).empty() ||
                                 m_level.settings.goal == Goal::Survive;
        return hashOfAll(
            {knight.feet.x / (8 * unit), knight.feet.y / (8 * unit), knight.velocity.y / perSecond(120),
             m_hasIce ? knight.velocity.x / perSecond(40) : signOf(knight.velocity.x), knight.hearts,
             knight.dashRest / blur, knight.dashedInAir + 2 * knight.jumpedInAir + 4 * knight.thrusting,
             knight.climbing, knight.stunLeft / blur, knight.swingLeft / blur, others,
             position.held.holds(Button::Jump), timeMatters ? state.tick : 0,
             static_cast<std::int64_t>(m_member.guide.stageOf(state))});
    }

    const Level& m_level;
    SearchParty::Member& m_member;
    const Quest& m_quest;
    std::span<const Mark> m_avoided;
    std::size_t m_shares;
    bool m_hasIce;
    std::vector<Open> m_open;
    std::vector<Step> m_trail;
    std::unordered_set<std::uint64_t> m_seen;
    std::unordered_set<std::uint64_t> m_news;
    std::unordered_map<std::uint64_t, int> m_tries;
    std::int64_t m_ticks = 0;
    /// The value of m_ticks when it last got somewhere new.
    std::int64_t m_lastProgress = 0;
    /// Of those from the present expansion.
    int m_leastOffered = 0;
    int m_leastEstimate = std::numeric_limits<int>::max();
    /// An index into m_trail.
    int m_best = 0;
    bool m_found = false;
    SearchResult m_result;
};

} // namespace

std::uint64_t hashOfAll(std::initializer_list<std::int64_t> values) {
    std::uint64_t hash = 0;
    for (const std::int64_t value : values)
        hash = Random(hash + static_cast<std::uint64_t>(value)).next();
    return hash;
}

SearchParty::SearchParty(const Level& level, std::span<const Strategy> strategies, const Bans& bans,
                         Threads threads, std::optional<Box> destination)
    : m_level(level), m_avoided(bans.marks), m_threads(threads) {
    for (const Strategy& strategy : strategies) {
        Bans own = bans;
        if (strategy.moves == Strategy::Moves::ButtonsButNoSword)
            own.add(Ability::Sword);
        m_members.push_back({strategy, Guide(level, strategy.taste, m_avoided, destination),
                             strategy.moves == Strategy::Moves::Jumps ? Repertoire::ofJumps(level, own)
                                                                      : Repertoire::ofButtons(level, own)});
    }
}

std::uint64_t SearchParty::placeOf(const State& state) const {
    const QPoint cell = cellOfFeet(state.knights[0].feet);
    return hashOfAll({cell.x(), cell.y(), static_cast<std::int64_t>(m_members.front().guide.stageOf(state))});
}

SearchResult SearchParty::search(const Quest& quest) {
    const auto mayGoOn = [&] { return !quest.keepGoing || quest.keepGoing(); };
    std::deque<Search> searches;
    searches.emplace_back(m_level, m_members.front(), quest, m_avoided, m_members.size());
    bool isStopped = !mayGoOn();
    // The first search often succeeds in one turn, and then the others need not be set up.
    if (!isStopped)
        searches.front().advance();
    for (std::size_t member = 1; member < m_members.size() && !searches.front().hasFound(); ++member)
        searches.emplace_back(m_level, m_members[member], quest, m_avoided, m_members.size());
    while (std::ranges::none_of(searches, &Search::hasFound) &&
           !std::ranges::all_of(searches, &Search::isOver) && !isStopped) {
        if (m_threads == Threads::Many)
            QtConcurrent::blockingMap(searches, &Search::advance);
        else
            std::ranges::for_each(searches, &Search::advance);
        isStopped = !mayGoOn();
    }

    const auto winner = std::ranges::find_if(searches, &Search::hasFound);
    Search& reported = winner == searches.end() ? searches.front() : *winner;
    SearchResult result = reported.takeResult();
    result.end = winner != searches.end()                              ? SearchResult::End::Found
                 : std::ranges::all_of(searches, &Search::isExhausted) ? SearchResult::End::Exhausted
                                                                       : SearchResult::End::Stopped;
    for (Search& search : searches) {
        if (&search == &reported)
            continue;
        SearchResult other = search.takeResult();
        std::transform(result.visited.begin(), result.visited.end(), other.visited.begin(),
                       result.visited.begin(), std::logical_or());
        result.places.merge(other.places);
    }
    return result;
}

} // namespace tricade::knight
