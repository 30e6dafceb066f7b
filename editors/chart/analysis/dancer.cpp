#include "editors/chart/analysis/dancer.h"

#include "games/core/random.h"

#include <algorithm>
#include <map>

namespace tricade::taptap {
namespace {

/// For a move that is fine for the feet, but is only to be made when nothing else is.
constexpr double lastResort = 1e-7;
constexpr double quickestRepeatSeconds = 0.15;
/// An awkward move outweighs all the author's arrows that it could save.
constexpr int weightOfAwkwardness = 100;

using Trouble = std::int64_t;

struct Move {
    Stance to;
    int foot = 0;
    unsigned lanes = 0;
    int cost = 0;
};

class Dancer {
public:
    Dancer(const std::vector<PlannedRow>& rows, const ArrowStyle& style, const Habits& habits,
           std::uint64_t seed)
        : m_rows(rows), m_style(style), m_habits(habits), m_random(seed), m_troubleAhead(rows.size() + 1) {}

    std::vector<StepRow> dance() {
        lookAhead();
        std::vector<StepRow> danced;
        for (std::size_t at = 0; at < m_rows.size(); ++at) {
            const Move move = choose(at);
            danced.push_back(m_rows[at].row);
            if (isFree(at)) {
                danced.back().lanes = move.lanes;
                remember(at, move);
            }
            m_repeatsInARow = isRepeat(move) ? m_repeatsInARow + 1 : 0;
            m_before = m_stance.lanes[move.foot];
            m_stays[move.foot] = m_before == move.to.lanes[move.foot] ? m_stays[move.foot] + 1 : 0;
            m_stance = move.to;
        }
        return danced;
    }

private:
    bool isFree(std::size_t at) const { return m_rows[at].row.lanes == 0; }

    double gapBefore(std::size_t at) const {
        return at == 0 || at >= m_rows.size() ? 1e9 : m_rows[at].row.seconds - m_rows[at - 1].row.seconds;
    }

    template <class Visit>
    void forEachMove(std::size_t at, const Stance& from, Visit visit) const {
        static constexpr std::array singles{1U, 2U, 4U, 8U};
        static constexpr std::array jumps{3U, 5U, 6U, 9U, 10U, 12U};
        const auto choices = !isFree(at)         ? std::span(&m_rows[at].row.lanes, 1)
                             : m_rows[at].isJump ? std::span<const unsigned>(jumps)
                                                 : std::span<const unsigned>(singles);
        StepRow row = m_rows[at].row;
        for (const unsigned lanes : choices) {
            row.lanes = lanes;
            const FootRow footRow = footRowOf(row, gapBefore(at));
            for (int foot = 0; foot < 2 && (!isFree(at) || (lanes & row.held) == 0); ++foot) {
                const auto [to, cost] = stepped(from, foot, footRow);
                visit(Move{to, foot, lanes, cost});
            }
        }
    }

    bool isWanted(std::size_t at, const Move& move) const {
        return (move.lanes & ~m_rows[at].wantedLanes) == 0;
    }

    /// Every other arrow of a stream belongs to one foot, so thinning must not keep them at any price.
    int troubleForTheAuthor(std::size_t at, const Stance& from, const Move& move) const {
        if (m_rows[at].wantedLanes == 0)
            return 0;
        const bool isSameFoot = move.to.moved != Stance::both && from.moved == move.foot;
        const bool isRepeat = isSameFoot && move.to.index() == from.index();
        return (isWanted(at, move) ? 0 : 2) +
               (isRepeat     ? 2
                : isSameFoot ? 5
                             : 0) +
               (move.to.isCrossed() ? 1 : 0);
    }

    /// Of this move and the best way on from it. Trouble that the neighbours have by themselves stays with
    /// them.
    Trouble troubleOf(std::size_t at, const Stance& from, const Move& move) const {
        const int blame = isFree(at) || (at > 0 && isFree(at - 1)) ? 2 : 1;
        return (move.cost >= leastAwkwardCost ? weightOfAwkwardness * blame * move.cost : 0) +
               troubleForTheAuthor(at, from, move) + m_troubleAhead[at + 1][move.to.index()];
    }

    Trouble leastTrouble(std::size_t at, const Stance& from) const {
        Trouble least = std::numeric_limits<Trouble>::max();
        forEachMove(at, from, [&](const Move& move) { least = std::min(least, troubleOf(at, from, move)); });
        return least;
    }

    void lookAhead() {
        for (std::size_t at = m_rows.size(); at-- > 0;) {
            for (int index = 0; index < Stance::count; ++index)
                m_troubleAhead[at][index] = leastTrouble(at, Stance::at(index));
        }
    }

    bool isRepeat(const Move& move) const {
        return move.to.moved != Stance::both && move.to.index() == m_stance.index();
    }

    static bool isCrossover(const Move& move) {
        return move.to.moved != Stance::both &&
               move.to.lanes[move.foot] == (move.foot == 0 ? padLanes - 1 : 0);
    }

    /// Grows while there are fewer than the style asks for, and shrinks when there are more.
    double urgeFor(double share, int count) const {
        return share > 0 ? std::exp(std::clamp(2 * (share * (m_placed + 1) - count), -12.0, 7.0))
                         : lastResort;
    }

    double habitOf(std::size_t at, const Move& move) const {
        if (move.to.moved == Stance::both)
            return move.to.isCrossed() ? lastResort : m_habits.jumpShare(move.to);
        const int lane = move.to.lanes[move.foot];
        const double gap = gapBefore(at);
        if (isRepeat(move)) {
            if (gap < quickestRepeatSeconds || m_repeatsInARow >= 2 || move.to.isCrossed())
                return lastResort;
            return m_habits.arrowShare(m_stance, 1 - move.foot, m_before, gap, lane) *
                   urgeFor(m_style.repeats, m_repeats);
        }
        if (m_stance.moved == move.foot)
            return lastResort;
        const double share = m_habits.arrowShare(m_stance, move.foot, m_before, gap, lane);
        // The counts look back three steps, too few to see that one foot has been on one arrow for a whole
        // measure.
        if (!isCrossover(move))
            return lane == m_stance.lanes[move.foot] ? share * std::pow(0.3, m_stays[move.foot]) : share;
        // With time to spare, a dancer would shuffle their feet and not cross over.
        const bool isInARun = at >= 2 && m_stance.moved != Stance::both && !m_stance.isCrossed() &&
                              std::max({gapBefore(at - 1), gap, gapBefore(at + 1)}) < leisureSeconds &&
                              !m_rows[at - 2].isJump && !m_rows[at + 1].isJump;
        return isInARun ? share * urgeFor(m_style.crossovers, m_crossovers) : lastResort;
    }

    /// The same arrow as before, or its mirror image if the other foot is due.
    bool echoes(std::size_t at, const Move& move) const {
        const auto earlier = m_danced.find(m_rows[at].motif);
        if (earlier == m_danced.end())
            return false;
        const Move& first = earlier->second;
        if (first.to.moved == Stance::both || move.to.moved == Stance::both || first.foot == move.foot)
            return first.lanes == move.lanes;
        return move.to.lanes[move.foot] == padLanes - 1 - first.to.lanes[first.foot];
    }

    double weightOf(std::size_t at, const Move& move) const {
        constexpr double loyalty = 300;
        if (!isFree(at))
            return std::pow(1e-3, std::min(move.cost, leastAwkwardCost));
        return habitOf(at, move) * (isWanted(at, move) || echoes(at, move) ? loyalty : 1);
    }

    Move choose(std::size_t at) {
        Move chosen;
        double total = 0;
        forEachMove(at, m_stance, [&](const Move& move) {
            if (troubleOf(at, m_stance, move) > m_troubleAhead[at][m_stance.index()])
                return;
            const double weight = weightOf(at, move);
            total += weight;
            if (m_random.fraction() * total <= weight)
                chosen = move;
        });
        return chosen;
    }

    void remember(std::size_t at, const Move& move) {
        ++m_placed;
        m_repeats += isRepeat(move) ? 1 : 0;
        m_crossovers += isCrossover(move) ? 1 : 0;
        m_danced.try_emplace(m_rows[at].motif, move);
    }

    const std::vector<PlannedRow>& m_rows;
    ArrowStyle m_style;
    const Habits& m_habits;
    Random m_random;
    /// For each row and stance, the least trouble that there can be from there on.
    std::vector<std::array<Trouble, Stance::count>> m_troubleAhead;
    Stance m_stance;
    /// Where the foot that moved last came from.
    int m_before = 0;
    /// How many times running each foot has stepped where it stood.
    std::array<int, 2> m_stays{};
    int m_repeatsInARow = 0;
    int m_placed = 0;
    int m_repeats = 0;
    int m_crossovers = 0;
    std::map<Ticks, Move> m_danced;
};

} // namespace

std::vector<StepRow> chooseArrows(const std::vector<PlannedRow>& rows, const ArrowStyle& style,
                                  const Habits& habits, std::uint64_t seed) {
    return Dancer(rows, style, habits, seed).dance();
}

} // namespace tricade::taptap
