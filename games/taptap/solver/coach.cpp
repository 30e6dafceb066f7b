#include "games/taptap/solver/coach.h"

#include "games/taptap/rules/chart_stats.h"
#include "games/taptap/solver/feet.h"

#include <bit>
#include <map>

namespace tricade::taptap {
namespace {

constexpr int measuresInASection = 4;

constexpr unsigned bitOfKind(StepKind kind) {
    return 1U << static_cast<unsigned>(kind);
}

Notes arrowsOf(const TimedChart& chart) {
    Notes notes;
    for (int lane = 0; lane < chart.laneCount(); ++lane) {
        for (const TimedNote& note : chart.lanes[lane]) {
            if (note.isArrow())
                notes.push_back({note.tick, lane, note.type,
                                 isLong(note.type) ? std::optional(note.endTick) : std::nullopt});
        }
    }
    std::ranges::sort(notes, comesBefore);
    return notes;
}

} // namespace

Coach::Coach(const Song& song, int chart)
    : m_chart(song, song.charts[chart], {}), m_stepsHash(m_chart.stepsHash()), m_byRow(m_chart.rows.size()) {}

std::vector<unsigned> Coach::kindsOfRows(const TimedChart& turned) const {
    std::vector<unsigned> kinds;
    const std::vector<int> stream = streamMeasuresOf(turned);
    for (const Row& row : turned.rows) {
        const StepKind pad = row.lanes < laneBit(padLanes) ? StepKind::LeftFoot : StepKind::RightFoot;
        kinds.push_back(std::popcount(row.lanes) > 1 ? bitOfKind(StepKind::Jump)
                        : isDouble()                 ? bitOfKind(pad)
                                                     : 0);
        if (std::ranges::binary_search(stream, row.tick / ticksPerMeasure))
            kinds.back() |= bitOfKind(StepKind::Stream);
    }
    for (const Footfall& fall :
         isDouble() ? std::vector<Footfall>() : assignFeet(arrowsOf(turned), turned.timing)) {
        unsigned& kind =
            kinds[std::ranges::lower_bound(turned.rows, fall.tick, {}, &Row::tick) - turned.rows.begin()];
        if ((kind & bitOfKind(StepKind::Jump)) == 0)
            kind |= bitOfKind(fall.foot == Foot::Left ? StepKind::LeftFoot : StepKind::RightFoot) |
                    (fall.crossover ? bitOfKind(StepKind::Crossover) : 0);
    }
    return kinds;
}

bool Coach::study(const Match& played) {
    if (played.stepsHash() != m_stepsHash || played.chart(0).rows.size() != m_byRow.size())
        return false;
    ++m_games;
    const Match precise = played.inPrecision();
    const std::vector<unsigned> kinds = kindsOfRows(precise.chart(0));
    for (const Verdict& verdict : precise.rules(0).verdicts()) {
        if (!verdict.row)
            continue;
        const double lost = bestPrecisionPoints - std::max(0, precisionPointsFor(verdict.judgement));
        const auto add = [lost](Loss& loss) { loss = {loss.rows + 1, loss.points + lost}; };
        add(m_all);
        add(m_byRow[*verdict.row]);
        for (const StepKind kind : stepKinds) {
            if ((kinds[*verdict.row] & bitOfKind(kind)) != 0)
                add(m_byKind[static_cast<std::size_t>(kind)]);
        }
        if (verdict.error)
            (*verdict.error < Micros() ? m_early : m_late) += lost;
    }
    return true;
}

Coach::Loss Coach::lossBeside(StepKind kind) const {
    if (kind == StepKind::LeftFoot || kind == StepKind::RightFoot)
        return lossOn(kind == StepKind::LeftFoot ? StepKind::RightFoot : StepKind::LeftFoot);
    return {m_all.rows - lossOn(kind).rows, m_all.points - lossOn(kind).points};
}

std::optional<StepKind> Coach::weakness() const {
    constexpr int fewestRows = 8;
    // Twice the standard error, if a row's loss varied as much as it can.
    const auto excessOf = [this](StepKind kind) {
        const Loss on = lossOn(kind);
        const Loss beside = lossBeside(kind);
        if (on.rows < fewestRows || beside.rows < fewestRows)
            return 0.0;
        const double chance =
            2 * std::sqrt(m_all.share() * (1 - m_all.share()) * (1.0 / on.rows + 1.0 / beside.rows));
        const double gap = on.share() - beside.share();
        return gap > chance ? gap * gap * on.rows : 0.0;
    };
    const StepKind worst = std::ranges::max(stepKinds, {}, excessOf);
    return excessOf(worst) > 0 ? std::optional(worst) : std::nullopt;
}

Coach::Section Coach::sectionOf(int firstMeasure, int count, double share) const {
    // A little early, so that rounding leaves no first arrow out and lets no last one in.
    const auto startOf = [this](int measure) {
        return fromSeconds(m_chart.timing.secondsAt(measure * ticksPerMeasure)) -
               std::chrono::milliseconds(1);
    };
    return {startOf(firstMeasure), startOf(firstMeasure + count), share};
}

std::vector<Coach::Section> Coach::measures() const {
    std::map<int, Loss> losses;
    for (std::size_t row = 0; row < m_byRow.size() && m_byRow[row].rows > 0; ++row) {
        Loss& loss = losses[m_chart.rows[row].tick / ticksPerMeasure];
        loss = {loss.rows + m_byRow[row].rows, loss.points + m_byRow[row].points};
    }
    std::vector<Section> sections;
    sections.reserve(losses.size());
    for (const auto& [measure, loss] : losses)
        sections.push_back(sectionOf(measure, 1, loss.share()));
    return sections;
}

std::optional<Coach::Section> Coach::worstSection() const {
    std::optional<Section> worst;
    double most = 0;
    for (std::size_t first = 0; first < m_byRow.size(); ++first) {
        const int measure = m_chart.rows[first].tick / ticksPerMeasure;
        if (first > 0 && m_chart.rows[first - 1].tick / ticksPerMeasure == measure)
            continue;
        // By the mean of each row, since the games that failed early have not reached the later ones.
        double shares = 0;
        std::size_t row = first;
        for (;
             row < m_byRow.size() && m_chart.rows[row].tick / ticksPerMeasure < measure + measuresInASection;
             ++row)
            shares += m_byRow[row].share();
        if (shares > most) {
            most = shares;
            worst = sectionOf(measure, measuresInASection, shares / static_cast<double>(row - first));
        }
    }
    return worst;
}

} // namespace tricade::taptap
