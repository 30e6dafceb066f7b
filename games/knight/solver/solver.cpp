#include "games/knight/solver/solver.h"

#include "games/knight/content/level_problems.h"
#include "games/knight/solver/guide.h"

#include <deque>
#include <future>
#include <thread>
#include <unordered_set>

namespace tricade::knight {
namespace {

/// The search changes buttons only this often, about as fast as a person can.
constexpr Ticks ticksPerMove = 12;
constexpr std::size_t mostOpenBytes = 200 << 20;
constexpr std::size_t movesInATurn = 400;
constexpr std::size_t movesAfterProof = 40'000;
constexpr std::size_t mostMovesKept = 4'000'000;

/// The buttons held for one move.
struct SearchMove {
    int direction = 0;
    std::optional<Button> other;

    bool holds(Button button) const {
        return other == button || (button == Button::Left && direction < 0) ||
               (button == Button::Right && direction > 0);
    }
};

/// Searches differ in these, since no one way suits every level.
struct Strategy {
    bool usesSword = true;
    /// In cells of the way to go.
    int worthOfHeart = 0;
    /// How many tries from a cell make it one cell dearer.
    int patience = 1;
};

std::vector<SearchMove> movesFor(const Level& level, bool usesSword, const QList<Button>& without) {
    std::vector<SearchMove> moves;
    for (const int direction : {1, -1, 0}) {
        moves.insert(moves.end(), {{direction}, {direction, Button::Jump}});
        if (direction != 0)
            moves.push_back({direction, Button::Dash});
        if (usesSword && !level.species.empty())
            moves.push_back({direction, Button::Attack});
    }
    moves.insert(moves.end(), {{0, Button::Up}, {0, Button::Down}});
    std::erase_if(moves, [&](const SearchMove& move) {
        return std::ranges::any_of(without, [&](Button button) { return move.holds(button); });
    });
    return moves;
}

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

std::uint64_t hashOfAll(std::initializer_list<std::int64_t> values) {
    std::uint64_t hash = 0;
    for (const std::int64_t value : values)
        hash = Random(hash + static_cast<std::uint64_t>(value)).next();
    return hash;
}

/// Best first by the guide's estimate. Each try from a cell makes that cell dearer, so that the search leaves
/// a dead end instead of filling it.
class Search {
public:
    /// It gets one of `shares` equal parts of the memory.
    Search(const Level& level, const SolveOptions& options, const Strategy& strategy, std::size_t shares)
        : m_level(level), m_strategy(strategy), m_shares(shares), m_guide(level, strategy.worthOfHeart),
          m_moves(movesFor(level, strategy.usesSword, options.without)) {
        m_solution.visited.resize(level.terrain.cells().size());
        m_solution.script.options.seed = options.seed;
        m_trail.push_back({-1, 0});
        offer({startState(level, m_solution.script.options)}, 0);
    }

    const Solution& solution() const { return m_solution; }

    bool isOver(std::size_t mostMoves) const {
        return m_open.empty() || m_solution.verdict == Verdict::Solved ||
               m_trail.size() >= mostMoves / m_shares;
    }

    /// For a few milliseconds' worth of moves.
    void advance() {
        for (std::size_t moves = 0; moves < movesInATurn && !isOver(mostMovesKept);) {
            std::ranges::pop_heap(m_open, std::greater<>(), &Open::priority);
            Open best = std::move(m_open.back());
            m_open.pop_back();
            int& tries = m_tries[best.place];
            if (priorityOf(best.estimate, tries) > best.priority) {
                push(std::move(best));
                continue;
            }
            ++tries;
            expand(best);
            moves += m_moves.size();
        }
    }

private:
    struct Position {
        State state;
        AllControls controls;
    };
    struct Open {
        int priority;
        int estimate;
        std::uint64_t place;
        int step;
        std::unique_ptr<Position> position;
    };
    struct Step {
        int previous;
        int move;
    };

    int priorityOf(int estimate, int tries) const { return estimate + tries / m_strategy.patience; }

    void push(Open open) {
        open.priority = priorityOf(open.estimate, m_tries[open.place]);
        const std::size_t bytes =
            sizeof(Position) + 256 + open.position->state.enemies.size() * sizeof(Enemy) +
            open.position->state.shots.size() * sizeof(Shot) + m_level.things.size() / 8;
        m_open.push_back(std::move(open));
        std::ranges::push_heap(m_open, std::greater<>(), &Open::priority);
        if (m_open.size() * bytes > mostOpenBytes / m_shares) {
            std::ranges::sort(m_open, {}, &Open::priority);
            m_open.resize(m_open.size() / 2);
        }
    }

    void expand(const Open& from) {
        for (int move = 0; move < std::ssize(m_moves); ++move) {
            Position next = *from.position;
            for (const auto& [button, name] : buttonNames)
                next.controls[0].set(button, m_moves[move].holds(button));
            for (Ticks tick = 0; tick < ticksPerMove; ++tick) {
                step(next.state, m_level, next.controls);
                next.controls[0].endTick();
            }
            if (next.state.outcome == Outcome::Won) {
                finish({from.step, move}, next.state.tick);
                return;
            }
            if (next.state.outcome == Outcome::Playing &&
                m_seen.insert(identityOf(next.state, move)).second) {
                m_trail.push_back({from.step, move});
                offer(std::move(next), static_cast<int>(m_trail.size()) - 1);
            }
        }
    }

    void offer(Position position, int step) {
        const Knight& knight = position.state.knights[0];
        const QPoint cell(cellAt(knight.feet.x), cellAt(knight.feet.y - 1));
        if (const QSize size = m_level.terrain.size(); QRect({}, size).contains(cell))
            m_solution.visited[static_cast<std::size_t>(cell.y()) * size.width() + cell.x()] = true;
        const int estimate = m_guide.estimate(position.state);
        const std::uint64_t place = hashOfAll({cell.x(), cell.y(), knight.grounded, estimate / 16});
        push({0, estimate, place, step, std::make_unique<Position>(std::move(position))});
    }

    /// States that agree in this are taken for the same.
    std::uint64_t identityOf(const State& state, int move) const {
        const Knight& knight = state.knights[0];
        int blows = 0;
        for (const Enemy& enemy : state.enemies)
            blows += enemy.health;
        // Where things move or appear by themselves, waiting changes matters.
        const bool timeMatters = !state.enemies.empty() || !state.spawnings.empty() || state.sequence ||
                                 state.freeze > 0 || !state.crumbles.empty() ||
                                 !m_level.platforms.at(knight.feet.x).empty() ||
                                 m_level.settings.goal == Goal::Survive;
        return hashOfAll({knight.feet.x / (8 * unit), knight.feet.y / (8 * unit),
                          knight.velocity.y / perSecond(120), signOf(knight.velocity.x), knight.hearts,
                          knight.dashRest / ticksPerMove, knight.dashedInAir, knight.climbing,
                          knight.stunLeft / ticksPerMove, knight.swingLeft / ticksPerMove, blows,
                          m_moves[move].holds(Button::Jump), timeMatters ? state.tick : 0,
                          static_cast<std::int64_t>(m_guide.stageOf(state))});
    }

    void finish(Step last, Ticks ticks) {
        std::vector<int> moves;
        for (Step step = last; step.previous >= 0; step = m_trail[step.previous])
            moves.push_back(step.move);
        std::ranges::reverse(moves);
        SearchMove held;
        for (Ticks tick = 0; const int move : moves) {
            for (const auto& [button, name] : buttonNames) {
                if (m_moves[move].holds(button) != held.holds(button))
                    m_solution.script.inputs.push_back({timeOf(tick), button, !held.holds(button)});
            }
            held = m_moves[move];
            tick += ticksPerMove;
        }
        m_solution.verdict = Verdict::Solved;
        m_solution.ticks = ticks;
    }

    const Level& m_level;
    Strategy m_strategy;
    std::size_t m_shares;
    Guide m_guide;
    std::vector<SearchMove> m_moves;
    std::vector<Open> m_open;
    std::vector<Step> m_trail;
    std::unordered_set<std::uint64_t> m_seen;
    std::unordered_map<std::uint64_t, int> m_tries;
    Solution m_solution;
};

} // namespace

Solution solve(const Level& level, const SolveOptions& options) {
    const std::array<Strategy, 4> strategies{
        {{level.settings.goal != Goal::Exit, 40, 1}, {true, 20, 1}, {true, 70, 4}, {true, 5, 2}}};
    const std::optional<QString> proof = proofOfImpossibility(level);
    // With a proof there is a short search all the same, to show how far she does get.
    const std::size_t count =
        proof ? 1 : std::clamp<std::size_t>(std::thread::hardware_concurrency(), 2, strategies.size());
    std::deque<Search> searches;
    for (const Strategy& strategy : std::span(strategies).first(count))
        searches.emplace_back(level, options, strategy, count);
    const auto isOver = [&](const Search& search) {
        return search.isOver(proof ? movesAfterProof : mostMovesKept);
    };
    const auto isSolved = [](const Search& search) { return search.solution().verdict == Verdict::Solved; };
    // They go in step, so that which of them wins does not depend on the speed of its thread.
    while (std::ranges::none_of(searches, isSolved) && !std::ranges::all_of(searches, isOver) &&
           options.keepGoing()) {
        std::vector<std::future<void>> others(count - 1);
        for (std::size_t other = 1; other < count; ++other)
            others[other - 1] = std::async(std::launch::async, &Search::advance, &searches[other]);
        searches.front().advance();
        std::ranges::for_each(others, &std::future<void>::get);
    }
    const auto winner = std::ranges::find_if(searches, isSolved);
    Solution solution = proof                      ? Solution{Verdict::Impossible, *proof}
                        : winner != searches.end() ? winner->solution()
                                                   : Solution();
    solution.visited = searches.front().solution().visited;
    for (const Search& search : searches)
        std::transform(solution.visited.begin(), solution.visited.end(), search.solution().visited.begin(),
                       solution.visited.begin(), std::logical_or());
    return solution;
}

} // namespace tricade::knight
