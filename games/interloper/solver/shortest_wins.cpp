#include "games/interloper/solver/shortest_wins.h"

#include "games/interloper/solver/heuristic.h"
#include "games/interloper/solver/position_set.h"
#include "games/interloper/solver/successors.h"

#include <utility>

namespace tricade::interloper {
namespace {

class WinCounter {
public:
    WinCounter(const Game& start, const WinQuery& query, const SearchLimits& limits)
        : m_query(query), m_limits(limits), m_heuristic(start), m_successors(start), m_memory(limits.memory),
          m_mostTurns(std::min(query.mostTurns, start.goal().turnLimit.value_or(mostTurns) - start.turns())) {
    }

    ShortestWins run() {
        m_seen.add(PositionKey(m_successors.startCode()), {});
        m_arrivals.push_back(1);
        for (int turn = 1, first = 0; first < m_seen.size() && turn <= m_mostTurns; ++turn) {
            for (const int end = m_seen.size(); first < end && (m_query.counts || m_wins.count == 0);
                 ++first) {
                if (m_wins.positions >= m_limits.positions || !expand(first, turn, end))
                    return {.positions = m_wins.positions};
            }
        }
        m_wins.verdict = m_wins.count > 0 ? Verdict::Solved : Verdict::Impossible;
        if (m_wins.count > 0)
            listWins();
        return m_wins;
    }

private:
    static constexpr int won = -1;

    /// A move that is on a shortest way to where it leads.
    struct Edge {
        int from = 0;
        int to = won;
        Move move;
    };

    /// The positions from `nextLayer` on are first reached on this turn. False if it must stop.
    bool expand(int index, int turn, int nextLayer) {
        const Game& parent = m_successors.enter(m_seen.key(index).bytes, turn - 1);
        const qint64 here = m_arrivals[index];
        bool isFirst = true;
        return parent.forEachMove([&](const Destination& destination, std::optional<Direction> aim) {
            if ((std::exchange(isFirst, false) || !m_successors.isSmall()) && !m_limits.keepGoing())
                return false;
            if (destination.cell == m_query.avoided ||
                m_heuristic.isTooFar(parent.board(), destination.cell, m_mostTurns - turn))
                return true;
            const auto arrive = [&](int to, qint64& count) {
                count = std::min(count + here, ShortestWins::countless);
                m_edges.push_back({index, to, {destination.cell, aim}});
            };
            ++m_wins.positions;
            if (m_successors.play(destination, aim)) {
                m_wins.turns = m_mostTurns = turn;
                arrive(won, m_wins.count);
            } else if (m_heuristic.fewestTurns(m_successors.board()) <= m_mostTurns - turn) {
                const int child = m_seen.add(PositionKey(m_successors.code()), {});
                m_arrivals.resize(m_seen.size());
                if (child >= nextLayer)
                    arrive(child, m_arrivals[child]);
            }
            return true;
        });
    }

    void listWins() {
        std::vector<bool> leadsToWin(m_seen.size());
        const auto isUseless = [&](const Edge& edge) { return edge.to != won && !leadsToWin[edge.to]; };
        std::for_each(m_edges.rbegin(), m_edges.rend(), [&](const Edge& edge) {
            leadsToWin[edge.from] = leadsToWin[edge.from] || !isUseless(edge);
        });
        std::erase_if(m_edges, isUseless);
        m_wins.openings = static_cast<int>(std::ranges::count(m_edges, 0, &Edge::from));

        // Depth first. The edges are in the order of where they start.
        const auto firstFrom = [this](int position) {
            return std::ranges::lower_bound(m_edges, position, {}, &Edge::from);
        };
        std::vector way{firstFrom(0)};
        while (!way.empty() && std::ssize(m_wins.listed) < m_query.mostListed) {
            while (way.back()->to != won)
                way.push_back(firstFrom(way.back()->to));
            std::ranges::transform(way, std::back_inserter(m_wins.listed.emplace_back()),
                                   [](const auto& edge) { return edge->move; });
            while (!way.empty() &&
                   (way.back() + 1 == m_edges.end() || way.back()[1].from != way.back()->from))
                way.pop_back();
            if (!way.empty())
                ++way.back();
        }
    }

    const WinQuery& m_query;
    const SearchLimits& m_limits;
    const Heuristic m_heuristic;
    Successors m_successors;
    CappedMemory m_memory;
    int m_mostTurns;
    PositionSet m_seen{m_memory};
    /// For each position, the number of shortest ways to it.
    std::pmr::vector<qint64> m_arrivals{&m_memory};
    std::pmr::vector<Edge> m_edges{&m_memory};
    ShortestWins m_wins;
};

} // namespace

ShortestWins findShortestWins(const Game& game, const WinQuery& query, const SearchLimits& limits) {
    if (game.goal().kind == GoalKind::None)
        return {.verdict = Verdict::Impossible};
    if (game.board().tiles.size() > mostCellsSearched)
        return {};
    try {
        return WinCounter(game, query, limits).run();
    } catch (const std::bad_alloc&) {
        return {};
    }
}

} // namespace tricade::interloper
