#include "games/interloper/generator/annealer.h"

#include "games/interloper/content/content.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/generator/drafter.h"
#include "games/interloper/rules/capture.h"
#include "games/interloper/solver/difficulty.h"
#include "games/interloper/solver/explanation.h"

#include <bit>
#include <climits>

namespace tricade::interloper {
namespace {

// What each shortcoming of a draft costs.
constexpr int costOfMissingTurn = 6;
constexpr int costOfTwiceTheWins = 3;
constexpr int costOfUnmetNeed = 12;
constexpr int costOfHalfTheChoices = 2;
constexpr int costOfDullMove = 2;
/// A change may make a draft worse by less than this.
constexpr int temperature = 4;
constexpr int changesOfPatience = 200;
constexpr int firstDraftsTried = 200;
/// A request may leave no room for a lively puzzle, so the attempts after these take a dull one too.
constexpr int choosyAttempts = 400;

/// A corridor of forced moves has one solution too, and so may a game of waiting.
int costOfDullness(const Puzzle& puzzle, const ShortestWins& wins, const PuzzleRequest& request) {
    const qint64 leastPositions =
        std::min<qint64>(10LL * request.par * request.par, request.positionsForOneBoard / 4);
    int stays = 0;
    QPoint cell = puzzle.board.player->cell;
    for (const Move& move : wins.listed.front())
        stays += static_cast<int>(std::exchange(cell, move.to) == move.to);
    return costOfHalfTheChoices *
               static_cast<int>(std::bit_width(std::uint64_t(leastPositions / wins.positions))) +
           costOfDullMove * std::max(0, stays - 1 - request.par / 6);
}

/// Rules out what would look like a slip, or be settled before the first move.
bool isTidy(const Puzzle& puzzle, const Drafter& drafter) {
    const Board& board = puzzle.board;
    const auto isBare = [&](QPoint cell) {
        return drafter.isLocked(cell) || contentAt(board, cell) == CellContent();
    };
    const auto isWanted = [&](const WantedTile& tile) {
        return drafter.isLocked(tile.cell) ||
               (!board.at(tile.cell).wall && board.at(tile.cell).colour != tile.colour);
    };
    return isBare(board.player->cell) && std::ranges::all_of(puzzle.goal.cells, isBare) &&
           std::ranges::all_of(puzzle.goal.pattern, isWanted) && !puzzle.goal.isMet(board) &&
           std::ranges::none_of(groupsOf(board, puzzle.mix.rules),
                                [](const Group& group) { return group.liberties.empty(); });
}

class Annealer {
public:
    Annealer(const PuzzleRequest& request, int number, const std::function<bool()>& keepGoing)
        : m_request(request), m_random(Random(request.seed).next() + Random(number).next()),
          m_drafter(request, m_random), m_limits{.keepGoing = keepGoing,
                                                 .positions = request.positionsForOneBoard},
          m_isChoosy(number < choosyAttempts) {
        for (const Rule& rule : rulesNamed(request.needs))
            m_lesserRules.push_back(without(request.mix.rules, rule));
    }

    std::optional<GeneratedPuzzle> run() {
        std::optional<Draft> draft;
        for (int tries = 0; !draft && tries < firstDraftsTried && m_limits.keepGoing(); ++tries) {
            if (const auto puzzle = m_drafter.firstDraft())
                draft = judged(*puzzle, INT_MAX);
        }
        int least = INT_MAX;
        for (int idle = 0; draft && draft->cost > 0 && idle < changesOfPatience && m_limits.keepGoing();
             ++idle) {
            const Puzzle changed = m_drafter.changed(draft->puzzle);
            if (changed.board == draft->puzzle.board && changed.goal == draft->puzzle.goal)
                continue;
            if (auto next = judged(changed, draft->cost + m_random.below(temperature)))
                draft = std::move(next);
            if (draft->cost < least) {
                least = draft->cost;
                idle = 0;
            }
        }
        if (!draft || draft->cost > 0 || !trim(*draft) || !puzzleProblems(draft->puzzle).empty())
            return std::nullopt;
        return GeneratedPuzzle{draft->puzzle, *difficultyOf(startGame(draft->puzzle), draft->wins)};
    }

private:
    struct Draft {
        Puzzle puzzle;
        ShortestWins wins;
        /// 0 once it is what was asked for.
        int cost = 0;
    };

    /// Nothing if it cannot be won within the par, or costs more than `highestCost`.
    std::optional<Draft> judged(const Puzzle& puzzle, int highestCost) const {
        if (!isTidy(puzzle, m_drafter))
            return std::nullopt;
        const Game game = startGame(puzzle);
        ShortestWins wins = findShortestWins(game, {m_request.par}, m_limits);
        if (wins.verdict != Verdict::Solved)
            return std::nullopt;
        int cost = costOfMissingTurn * (m_request.par - wins.turns) +
                   costOfTwiceTheWins * static_cast<int>(std::bit_width(std::uint64_t(wins.count - 1))) +
                   (m_isChoosy ? costOfDullness(puzzle, wins, m_request) : 0);
        const auto charge = [&](const ShortestWins& shortcut) {
            cost += shortcut.verdict == Verdict::Impossible ? 0 : costOfUnmetNeed;
        };
        for (const Rules& rules : m_lesserRules) {
            if (cost <= highestCost)
                charge(findWinUnder(rules, puzzle, wins.turns, wins.listed, m_limits));
        }
        for (const QPoint cell : puzzle.intent.stops) {
            if (cost <= highestCost)
                charge(findShortestWins(game, {.mostTurns = wins.turns, .avoided = cell, .counts = false},
                                        m_limits));
        }
        return cost <= highestCost ? std::optional(Draft{puzzle, std::move(wins), cost}) : std::nullopt;
    }

    /// Takes away each piece that is idle, and puts a wall in place of each that is only as good as one.
    /// False if an idle piece has to stay, or cannot be told from one that is not.
    bool trim(Draft& draft) const {
        SearchLimits ample = m_limits;
        ample.positions *= 20;
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            bool hasDoubt = false;
            for (const QPoint cell : cellsWithPieces(draft.puzzle.board)) {
                if (m_drafter.isLocked(cell))
                    continue;
                Puzzle bare = draft.puzzle;
                setContent(bare.board, cell, {});
                Puzzle walled = draft.puzzle;
                setContent(walled.board, cell, {wallTile});
                const ShortestWins wins = findShortestWins(startGame(bare), {m_request.par, 0}, ample);
                const bool isIdle = wins.turns == m_request.par && wins.count == 1;
                std::optional<Draft> simpler = isIdle ? judged(bare, 0) : std::nullopt;
                simpler = simpler ? simpler : judged(walled, 0);
                hasDoubt = hasDoubt || isIdle || wins.verdict == Verdict::Unknown;
                if (simpler) {
                    draft = std::move(*simpler);
                    hasChanged = true;
                }
            }
            if (!hasChanged && hasDoubt)
                return false;
        }
        wallUpPockets(draft);
        return m_limits.keepGoing();
    }

    /// Blanks that walls cut off from everything would only distract.
    void wallUpPockets(Draft& draft) const {
        Board& board = draft.puzzle.board;
        if (m_request.mix.rules.leaps)
            return;
        std::vector<QPoint> reached = cellsWithPieces(board);
        reached.push_back(board.player->cell);
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Direction direction : directions) {
                if (const QPoint cell = reached[next] + stepOf(direction);
                    !board.at(cell).wall && std::ranges::count(reached, cell) == 0)
                    reached.push_back(cell);
            }
        }
        for (int index = 0; index < std::ssize(board.tiles); ++index) {
            if (const QPoint cell = board.cellAt(index);
                std::ranges::count(reached, cell) == 0 && !m_drafter.isLocked(cell))
                board.setTile(cell, wallTile);
        }
    }

    const PuzzleRequest& m_request;
    Random m_random;
    Drafter m_drafter;
    SearchLimits m_limits;
    bool m_isChoosy;
    /// The rules without each that is needed.
    std::vector<Rules> m_lesserRules;
};

} // namespace

std::optional<GeneratedPuzzle> attemptPuzzle(const PuzzleRequest& request, int number,
                                             const std::function<bool()>& keepGoing) {
    return Annealer(request, number, keepGoing).run();
}

} // namespace tricade::interloper
