// A breadth-first search that keeps only the most promising positions of each turn, run again and again with
// more of them. Narrow runs find a win quickly, which then bounds the later ones; a run that dropped nothing
// has seen everything, and is a proof.
#include "games/interloper/solver/solver.h"

#include "games/core/tr.h"
#include "games/interloper/solver/heuristic.h"
#include "games/interloper/solver/position_set.h"
#include "games/interloper/solver/successors.h"

#include <climits>

namespace tricade::interloper {
namespace {

constexpr int firstWidth = 8;
constexpr int widthGrowth = 8;
/// On a small board, a run wider than this has room for lost positions, and is quicker for not sorting them
/// out.
constexpr int widestCarefulRun = 8;
/// A run that has dropped positions gives way to a wider one after this many turns without getting nearer.
constexpr int turnsOfPatience = 16;

class Search {
public:
    Search(const Game& start, const SearchLimits& limits)
        : m_start(start), m_limits(limits), m_heuristic(start), m_successors(start), m_memory(limits.memory) {
        if (start.goal().turnLimit)
            m_mostTurns = *start.goal().turnLimit - start.turns();
    }

    Solution run() {
        if (const auto obstacle = m_heuristic.obstacle(m_start))
            return {.verdict = Verdict::Impossible, .reason = *obstacle};
        try {
            int width = firstWidth;
            do {
                sweep(width);
                width = std::min(width, INT_MAX / (2 * widthGrowth)) * widthGrowth;
            } while (m_hasDropped && !m_isStopped);
            conclude(m_isStopped ? Tr::tr("The search ran out of time.") : QString());
        } catch (const std::bad_alloc&) {
            conclude(Tr::tr("The search filled its %1 MiB of memory.").arg(m_limits.memory >> 20U));
        }
        m_solution.peakBytes = m_memory.peak();
        return m_solution;
    }

private:
    /// `interruption` is empty if every position has been seen.
    void conclude(const QString& interruption) {
        if (m_solution.verdict == Verdict::Solved) {
            m_solution.isShortest = interruption.isEmpty();
        } else if (!interruption.isEmpty()) {
            m_solution.reason = interruption;
        } else {
            m_solution.verdict = Verdict::Impossible;
            m_solution.moves.clear();
            m_solution.reason = m_start.goal().turnLimit
                                    ? Tr::tr("No way of playing wins within the turn limit.")
                                    : Tr::tr("No way of playing wins.");
        }
    }

    void sweep(int width) {
        m_hasDropped = false;
        PositionSet seen(m_memory);
        m_dropsLost = !m_successors.isSmall() || width <= widestCarefulRun;
        seen.add(PositionKey(m_successors.startCode()), {});
        int nearest = INT_MAX;
        int lastProgress = 0;
        for (int turn = 1, first = 0; first < seen.size() && turn <= m_mostTurns; ++turn) {
            PositionSet next(m_memory);
            bool isCut = false;
            for (const int end = seen.size(); first < end; ++first) {
                if (!expand(seen, first, turn, next))
                    return;
                if (next.size() > (first + 1 < end ? 2 * width : width)) {
                    next.keepBest(width);
                    isCut = true;
                }
            }
            // Only now: what is dropped from a turn does not matter to a win on that same turn.
            m_hasDropped = m_hasDropped || isCut;
            for (int index = 0; index < next.size(); ++index) {
                const PositionSet::Entry& entry = next.entry(index);
                seen.add(next.key(index), entry);
                if (entry.estimate < nearest) {
                    nearest = entry.estimate;
                    lastProgress = turn;
                }
                if (m_solution.verdict != Verdict::Solved && entry.estimate < m_bestEstimate &&
                    !m_successors.enter(next.key(index).bytes, turn).choices().empty()) {
                    m_bestEstimate = entry.estimate;
                    m_solution.moves = movesTo(seen, seen.size() - 1);
                }
            }
            if (m_hasDropped && turn - lastProgress > turnsOfPatience)
                return;
        }
    }

    /// False if the run is over: it has found a win, or must stop.
    bool expand(const PositionSet& seen, int index, int turn, PositionSet& next) {
        const Game& parent = m_successors.enter(seen.key(index).bytes, turn - 1);
        bool isFirst = true;
        return parent.forEachMove([&](const Destination& destination, std::optional<Direction> aim) {
            // On a small board a look at the clock would cost as much as a tenth of the move.
            if ((std::exchange(isFirst, false) || !m_successors.isSmall()) &&
                (m_solution.positions >= m_limits.positions || !m_limits.keepGoing())) {
                m_isStopped = true;
                return false;
            }
            if (m_heuristic.isTooFar(parent.board(), destination.cell, m_mostTurns - turn))
                return true;
            const Move move{destination.cell, aim};
            ++m_solution.positions;
            if (m_successors.play(destination, aim)) {
                noteWin(movesTo(seen, index), move);
                return false;
            }
            const Board& child = m_successors.board();
            if (m_heuristic.fewestTurns(child) > m_mostTurns - turn)
                return true;
            if (const PositionKey key(m_successors.code());
                !seen.contains(key) && !(m_dropsLost && m_successors.isLost()))
                next.add(key, {index, move, m_heuristic.estimate(child, *child.player)});
            return true;
        });
    }

    void noteWin(std::vector<Move> moves, const Move& last) {
        moves.push_back(last);
        m_mostTurns = static_cast<int>(moves.size()) - 1;
        m_solution.verdict = Verdict::Solved;
        m_solution.moves = std::move(moves);
        m_limits.onWin(m_solution);
    }

    static std::vector<Move> movesTo(const PositionSet& seen, int index) {
        std::vector<Move> moves;
        for (; seen.entry(index).parent >= 0; index = seen.entry(index).parent)
            moves.push_back(seen.entry(index).move);
        std::ranges::reverse(moves);
        return moves;
    }

    const Game& m_start;
    const SearchLimits& m_limits;
    const Heuristic m_heuristic;
    Successors m_successors;
    CappedMemory m_memory;
    Solution m_solution;
    /// Longer wins are of no interest.
    int m_mostTurns = INT_MAX;
    int m_bestEstimate = INT_MAX;
    bool m_hasDropped = false;
    bool m_isStopped = false;
    bool m_dropsLost = true;
};

} // namespace

Solution solve(const Game& game, const SearchLimits& limits) {
    if (game.outcome() == Outcome::Won)
        return {.verdict = Verdict::Solved, .isShortest = true};
    // The search's own few boards are not counted against its memory, so they must be small beside it.
    if (game.board().tiles.size() > mostCellsSearched)
        return {
            .reason =
                Tr::tr("The board is too large to search: the limit is %1 cells.").arg(mostCellsSearched)};
    return Search(game, limits).run();
}

Solution findAnyWin(const Game& game, const SearchLimits& limits) {
    bool hasWon = false;
    SearchLimits untilWon = limits;
    untilWon.keepGoing = [&] { return !hasWon && limits.keepGoing(); };
    untilWon.onWin = [&](const Solution&) { hasWon = true; };
    return solve(game, untilWon);
}

bool wins(Game game, std::span<const Move> moves) {
    return std::ranges::all_of(moves, [&](const Move& move) { return game.play(move); }) &&
           game.outcome() == Outcome::Won;
}

} // namespace tricade::interloper
