#include "tests/bench/chart/draft_scores.h"

#include "editors/chart/analysis/meter.h"
#include "games/taptap/solver/feet.h"

#include <numeric>

namespace tricade::bench {

using namespace taptap;

namespace {

constexpr double stepTolerance = 0.02;

/// Each of either list counts once.
double matchesBetween(const std::vector<double>& ours, const std::vector<double>& theirs, double tolerance) {
    double matches = 0;
    auto next = theirs.begin();
    for (const double time : ours) {
        next = std::lower_bound(next, theirs.end(), time - tolerance);
        if (next != theirs.end() && *next <= time + tolerance) {
            ++matches;
            ++next;
        }
    }
    return matches;
}

double f1Of(const std::vector<double>& ours, const std::vector<double>& theirs,
            double tolerance = stepTolerance) {
    return 2 * matchesBetween(ours, theirs, tolerance) / static_cast<double>(ours.size() + theirs.size());
}

/// From one time to another, and a little beyond.
std::vector<double> gridTimes(const TimingData& data, Ticks step, double from, double until) {
    const Timing timing(data);
    std::vector<double> times;
    for (Ticks tick = -4 * ticksPerMeasure; timing.secondsAt(tick) < until + 0.03; tick += step) {
        if (timing.secondsAt(tick) > from - 0.03 && timing.isJudged(std::max(0, tick)))
            times.push_back(timing.secondsAt(tick));
    }
    return times;
}

/// The tempo within 0.05, and the middle one of the charter's beats within 20 ms.
bool isRight(const Tempo& tempo, const ChartedSong& charted, const TimingData& grid) {
    const std::vector<double> beats = charted.beatsOf(grid);
    return std::abs(tempo.bpm - grid.bpms.front().value) <= 0.05 &&
           std::abs(std::remainder(beats[beats.size() / 2] - tempo.firstBeat, 60 / tempo.bpm)) <= 0.02;
}

} // namespace

void DraftScores::Patterns::add(const Notes& notes, const Timing& timing) {
    std::set<unsigned> own;
    unsigned lanes = 0;
    unsigned run = 0;
    int singles = 0;
    for (const StepRow& row : stepRowsOf(notes, timing)) {
        ++rows;
        holds += row.holdEnd ? 1 : 0;
        jumps += row.isJump() ? 1 : 0;
        heldJumps += row.isJump() && row.holdEnd ? 1 : 0;
        repeats += std::exchange(lanes, row.lanes) == row.lanes && !row.isJump() ? 1 : 0;
        singles = row.isJump() ? 0 : singles + 1;
        run = (run * padLanes + row.firstLane()) % 256;
        if (singles >= 4)
            own.insert(run);
    }
    crossovers += static_cast<double>(std::ranges::count_if(assignFeet(notes, timing), &Footfall::crossover));
    runs.insert(own.begin(), own.end());
    runsInEach += static_cast<double>(own.size());
}

QString DraftScores::addBeats(const std::string& group, const std::vector<double>& theirs,
                              const TempoFinding& finding) {
    const auto timing = finding.bestTiming();
    const auto ours =
        timing ? gridTimes(*timing, ticksPerBeat, theirs.front(), theirs.back()) : std::vector<double>();
    const double found = matchesBetween(ours, theirs, 0.03) / static_cast<double>(theirs.size());
    m_samples[group + "_beats_found"].push_back(found);
    m_samples[group + "_beats_f1"].push_back(f1Of(ours, theirs, 0.03));
    m_samples[group + "_tempos"].push_back(timing ? static_cast<double>(timing->bpms.size()) : 0);
    return QString::asprintf("beats %.2f, F1 %.2f", found, f1Of(ours, theirs, 0.03));
}

QString DraftScores::addTempo(const ChartedSong& charted, const TempoFinding& finding) {
    const TimingData grid = charted.beatGrid();
    if (!charted.isSteady)
        return addBeats("variable", charted.beatsOf(grid), finding);
    const Tempo first = finding.candidates.empty() ? Tempo{1} : finding.candidates.front();
    const bool right = isRight(first, charted, grid);
    m_samples["steady_right"].push_back(right ? 1 : 0);
    m_samples["steady_right_as_stepped"].push_back(isRight(first, charted, charted.steppedGrid()) ? 1 : 0);
    m_samples["steady_right_one_offered"].push_back(
        std::ranges::any_of(finding.candidates,
                            [&](const Tempo& tempo) { return isRight(tempo, charted, grid); })
            ? 1
            : 0);
    m_samples["steady_given_a_map"].push_back(finding.map ? 1 : 0);
    (right ? m_confidenceWhenRight : m_confidenceWhenWrong).push_back(first.confidence);
    const double middle = charted.beatsOf(grid)[charted.beatsOf(grid).size() / 2];
    return QString::asprintf(
        "%s %.3f for %.3f, %+.0f ms, confidence %.2f, downbeat %ld", right ? "right" : "WRONG", first.bpm,
        grid.bpms.front().value, 1000 * std::remainder(first.firstBeat - middle, 60 / first.bpm),
        first.confidence, std::lround((first.firstMeasure + grid.offset) * first.bpm / 60) % 4);
}

QString DraftScores::add(const ChartedSong& charted, const TempoFinding& finding, const Song& draft,
                         const Habits& habits) {
    QString line = addTempo(charted, finding) + (finding.map ? ", map" : "");
    const Timing ourTiming(draft.timing);
    const std::vector<double> busiest =
        rowSecondsOf(draft.charts.empty() ? Notes() : draft.charts.back().notes, ourTiming);
    for (const Chart& chart : charted.charts()) {
        const Timing timing(charted.song.timingOf(chart));
        const std::string name = nameOf(difficultyNames, chart.difficulty).toLower().toStdString();
        const auto same = std::ranges::find(draft.charts, chart.difficulty, &Chart::difficulty);
        const Notes notes = same == draft.charts.end() ? Notes() : same->notes;
        const std::vector<double> theirs = rowSecondsOf(chart.notes, timing);
        const double f1 = f1Of(rowSecondsOf(notes, ourTiming), theirs);
        m_samples["f1"].push_back(f1);
        m_samples[charted.isSteady ? "f1_steady" : "f1_variable"].push_back(f1);
        if (charted.isSteady && !finding.candidates.empty() &&
            isRight(finding.candidates.front(), charted, charted.beatGrid()))
            m_samples["f1_where_tempo_is_right"].push_back(f1);
        m_samples["f1_" + name].push_back(f1);
        // A metronome on the same timing, over the drafts' span; and one that is told where the chart starts
        // and ends.
        for (const auto& [grid, step] :
             {std::pair{"_quarters", ticksPerBeat}, {"_eighths", ticksPerBeat / 2}}) {
            m_samples["f1_" + name + grid].push_back(
                busiest.empty()
                    ? 0
                    : f1Of(gridTimes(draft.timing, step, busiest.front(), busiest.back()), theirs));
            m_samples["f1_" + name + grid + "_told"].push_back(
                f1Of(gridTimes(draft.timing, step, theirs.front(), theirs.back()), theirs));
        }
        m_samples["meter_within_1"].push_back(
            std::abs(estimateMeter(chart.notes, timing, habits) - chart.meter) <= 1 ? 1 : 0);
        m_theirs[chart.difficulty].add(chart.notes, timing);
        m_ours[chart.difficulty].add(notes, ourTiming);
        line += QString::asprintf(" %c %.2f", name.front(), f1);
    }
    for (const Chart& chart : draft.charts)
        m_samples["drafted_meter_" + nameOf(difficultyNames, chart.difficulty).toLower().toStdString()]
            .push_back(chart.meter);
    m_samples["double_steps"].push_back(static_cast<double>(findDoubleSteps(draft).size()));
    return line;
}

std::map<std::string, double> DraftScores::figures() const {
    std::map<std::string, double> figures;
    for (const auto& [name, samples] : m_samples)
        figures[name] = std::reduce(samples.begin(), samples.end()) / static_cast<double>(samples.size());
    for (const double right : m_confidenceWhenRight) {
        for (const double wrong : m_confidenceWhenWrong)
            figures["confidence_auc"] +=
                (right > wrong    ? 1
                 : right == wrong ? 0.5
                                  : 0) /
                static_cast<double>(m_confidenceWhenRight.size() * m_confidenceWhenWrong.size());
    }
    for (const auto& [whose, all] : {std::pair{"_theirs", &m_theirs}, {"_ours", &m_ours}}) {
        for (const auto& [difficulty, patterns] : *all) {
            const std::string name = nameOf(difficultyNames, difficulty).toLower().toStdString();
            figures["holds_" + name + whose] = patterns.holds / patterns.rows;
            figures["jumps_" + name + whose] = patterns.jumps / patterns.rows;
            figures["jumps_held_" + name + whose] = patterns.heldJumps / patterns.jumps;
            figures["repeats_" + name + whose] = patterns.repeats / patterns.rows;
            figures["crossovers_" + name + whose] = patterns.crossovers / patterns.rows;
            figures["runs_" + name + whose] = static_cast<double>(patterns.runs.size());
            figures["runs_in_a_chart_" + name + whose] =
                patterns.runsInEach / static_cast<double>(m_samples.at("f1_" + name).size());
        }
    }
    return figures;
}

} // namespace tricade::bench
