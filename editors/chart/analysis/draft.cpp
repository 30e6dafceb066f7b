#include "editors/chart/analysis/draft.h"

#include "editors/chart/analysis/meter.h"
#include "editors/chart/analysis/pulse.h"
#include "games/core/random.h"

#include <algorithm>
#include <future>
#include <numeric>

namespace tricade::taptap {
namespace {

/// Nobody can react to an arrow that is due as the song starts.
constexpr double leadInSeconds = 1;
/// A few more rows than the network expects: a charter's likely step that is left out is missed more than a
/// spare one.
constexpr double eagerness = 1.08;
constexpr double slowestPace = 0.25;
constexpr double fastestPace = 16;

double leastGapAt(double rowsPerSecond) {
    return 0.36 / rowsPerSecond;
}

/// A newcomer can only step on the beat, whatever some charters call a Beginner.
double easeOf(Ticks tick, double rowsPerSecond) {
    return tick % ticksPerBeat == 0 ? 1 : std::clamp((rowsPerSecond - 0.8) / 0.7, 0.1, 1.0);
}

/// 0 on the beat, 1 on the half beat and 2 elsewhere.
int syncopationOf(Ticks tick) {
    return tick % ticksPerBeat == 0 ? 0 : tick % (ticksPerBeat / 2) == 0 ? 1 : 2;
}

/// The most that a chart of that pace is expected to have.
int syncopationAt(double rowsPerSecond) {
    return rowsPerSecond < 1.5 ? 0 : rowsPerSecond < 2.2 ? 1 : 2;
}

bool hasPlainerNeighbour(const StepRow& row, const std::vector<StepRow>& rows) {
    constexpr Ticks reach = 2 * ticksPerBeat;
    return std::any_of(
        std::ranges::lower_bound(rows, row.tick - reach, {}, &StepRow::tick),
        std::ranges::upper_bound(rows, row.tick + reach, {}, &StepRow::tick),
        [&](const StepRow& other) { return syncopationOf(other.tick) < syncopationOf(row.tick); });
}

bool hasOnset(const RowChance& chance, const Onsets& onsets) {
    constexpr double reach = 0.015;
    return !onsetsBetween(onsets, chance.seconds - reach, chance.seconds + reach).empty();
}

double rowCountFor(const RowChances& chances, double rowsPerSecond, const Onsets& onsets) {
    // In sound that is unlike any that it was fitted on, such as bare clicks, the network expects next to no
    // steps.
    constexpr double leastShareOfPace = 0.6;
    double expected = 0;
    double heard = 0;
    double seconds = 0;
    std::optional<double> previous;
    for (const RowChance& chance : chances) {
        expected += chance.probability;
        if (hasOnset(chance, onsets)) {
            ++heard;
            seconds += std::min(1.0, chance.seconds - previous.value_or(chance.seconds));
            previous = chance.seconds;
        }
    }
    return std::max(eagerness * expected, std::min(heard, leastShareOfPace * rowsPerSecond * seconds));
}

/// Of the rows that were planned with no lanes. Without `danced` they get stand-ins, which is enough to rate
/// them.
Notes notesOf(const std::vector<PlannedRow>& planned, const std::vector<StepRow>& danced = {}) {
    Notes notes;
    for (std::size_t at = 0; at < planned.size(); ++at) {
        const StepRow& row = planned[at].row;
        const unsigned lanes = !danced.empty() ? danced[at].lanes : planned[at].isJump ? 3U : 1U;
        for (unsigned lane = 0; lane < padLanes && row.lanes == 0; ++lane) {
            if ((lanes >> lane & 1U) != 0)
                notes.push_back({row.tick, static_cast<int>(lane),
                                 row.holdEnd ? NoteType::Hold : NoteType::Tap, row.holdEnd});
        }
    }
    return notes;
}

/// Takes the kept holds that reach into the draft into account: one foot stays, and under two no row is left.
void stepAroundHolds(std::vector<PlannedRow>& rows, const Notes& kept, TickSpan span) {
    for (const Note& note : kept) {
        if (note.tick >= span.start || note.lastTick() < span.start)
            continue;
        for (PlannedRow& planned : rows) {
            if (planned.row.lanes == 0 && planned.row.tick <= note.lastTick()) {
                planned.row.held |= 1U << static_cast<unsigned>(note.lane);
                planned.isJump = false;
            }
        }
    }
    std::erase_if(rows, [](const PlannedRow& planned) {
        return planned.row.lanes == 0 && std::popcount(planned.row.held) > 1;
    });
}

/// Where the busiest stretch of that length starts.
double liveliestMoment(const AudioFeatures& features, double seconds) {
    std::pair best{0.0, 0.0};
    for (const Onset& start : features.onsets) {
        double punch = 0;
        for (const Onset& onset : onsetsBetween(features.onsets, start.seconds, start.seconds + seconds))
            punch += onset.punch;
        best = std::max(best, {punch, start.seconds});
    }
    return std::max(0.0, std::floor(best.second * 100) / 100);
}

} // namespace

Choreographer::Choreographer(const SoundInputs& sound, const TimingData& timing, const DraftModels& models)
    : m_sound(sound), m_models(models), m_timing(timing), m_grid(sound, m_timing),
      m_repeats(m_grid, sound.features().chromagram), m_heard(models.steps.listenTo(m_grid)) {}

RowChances Choreographer::chancesAt(double rowsPerSecond) const {
    return chancesOn(m_grid, m_repeats, m_models.steps.choose(m_heard, rowsPerSecond));
}

RowChances Choreographer::steppable(double rowsPerSecond) const {
    const double end = m_sound.features().seconds - 0.05;
    const Ticks lastHeld = toTicks(m_timing.beatAt(end)) / (ticksPerBeat / 4) * (ticksPerBeat / 4);
    RowChances chances = chancesAt(rowsPerSecond);
    std::erase_if(chances, [&](const RowChance& chance) {
        return chance.seconds < leadInSeconds || chance.seconds > end || !m_timing.isJudged(chance.tick) ||
               !m_sound.startsAt(chance.seconds);
    });
    for (RowChance& chance : chances) {
        chance.holdLimit = std::min(chance.holdLimit, lastHeld);
        chance.probability *= easeOf(chance.tick, rowsPerSecond);
        if (chance.tick % (ticksPerBeat / 2) == 0 && hasOnset(chance, m_sound.features().onsets))
            chance.probability += leastProbability;
    }
    return chances;
}

double Choreographer::paceFor(const DraftStyle& style, const Rhythm& rhythm) const {
    if (!style.meter)
        return style.rowsPerSecond;
    double low = slowestPace;
    double high = fastestPace;
    std::pair nearest{std::numeric_limits<int>::max(), style.rowsPerSecond};
    for (int trial = 0; trial < 9 && nearest.first > 0; ++trial) {
        const double pace = std::sqrt(low * high);
        const int excess = estimateMeter(notesOf(rhythm(pace)), m_timing, m_models.habits) - *style.meter;
        nearest = std::min(nearest, {std::abs(excess), pace});
        (excess > 0 ? high : low) = pace;
    }
    return nearest.second;
}

Notes Choreographer::draft(const DraftStyle& style, std::uint64_t seed, TickSpan span,
                           const Notes& kept) const {
    const auto rowsAt = [&](double pace, TickSpan within, const std::vector<StepRow>& neighbours) {
        RowChances chances = steppable(pace);
        std::erase_if(chances, [&](const RowChance& chance) {
            return chance.tick < within.start || chance.tick >= within.end;
        });
        for (RowChance& chance : chances)
            chance.holdLimit = std::min(chance.holdLimit, within.end - 1);
        const RowQuota quota{rowCountFor(chances, pace, m_sound.features().onsets), style.mostRows,
                             leastGapAt(pace)};
        return planRows(likeliestOf(chances, quota, neighbours), neighbours, style.accents, m_models.habits,
                        m_timing);
    };
    // A meter rates a whole chart, so a part gets the pace that the whole would.
    const double pace = paceFor(style, [&](double trial) { return rowsAt(trial, {0, lastTick}, {}); });
    std::vector<PlannedRow> rows = rowsAt(pace, span, stepRowsOf(kept, m_timing));
    stepAroundHolds(rows, kept, span);
    return notesOf(rows, chooseArrows(rows, style.arrows, m_models.habits, seed));
}

Chart Choreographer::rated(Difficulty difficulty, Notes notes) const {
    const int meter = estimateMeter(notes, m_timing, m_models.habits);
    return {.difficulty = difficulty, .meter = meter, .notes = std::move(notes)};
}

std::vector<Chart> Choreographer::draftCharts(const DraftStyles& styles, std::uint64_t seed) const {
    const auto chartAt = [&](std::size_t level, const DraftStyle& style) {
        return rated(static_cast<Difficulty>(level), draft(style, Random(seed).next() + level));
    };
    std::vector<std::future<Chart>> drafts(styles.size());
    for (std::size_t level = 0; level < styles.size(); ++level)
        drafts[level] = std::async(std::launch::async, chartAt, level, styles[level]);
    std::vector<Chart> charts;
    std::ranges::transform(drafts, std::back_inserter(charts), &std::future<Chart>::get);
    // In sparse music several difficulties would take every sound there is.
    const auto rowsAt = [&](std::size_t level) {
        return static_cast<double>(stepRowsOf(charts[level].notes, m_timing).size());
    };
    for (std::size_t level = styles.size() - 1; level-- > 0;) {
        DraftStyle fewer = styles[level];
        fewer.mostRows = 0.85 * rowsAt(level + 1);
        if (!fewer.meter && !styles[level + 1].meter && rowsAt(level) > 0.97 * rowsAt(level + 1))
            charts[level] = chartAt(level, fewer);
    }
    return charts;
}

Notes Choreographer::thinned(const Notes& source, const DraftStyle& style, std::uint64_t seed) const {
    constexpr double mostKept = 0.8;
    const std::vector<StepRow> rows = stepRowsOf(source, m_timing);
    // Rests do not count, or a chart with long ones would keep all of its busiest parts.
    double busySeconds = 1;
    for (std::size_t at = 1; at < rows.size(); ++at)
        busySeconds += std::min(1.0, rows[at].seconds - rows[at - 1].seconds);
    const Rhythm rhythm = [&](double wanted) {
        const double pace =
            std::clamp(mostKept * static_cast<double>(rows.size()) / busySeconds, slowestPace, wanted);
        const RowChances onGrid = chancesAt(pace);
        RowChances chances;
        for (const StepRow& row : rows) {
            // Such a row stays only where leaving it out would make a gap, and then on one foot.
            const bool isTooHard = syncopationOf(row.tick) > syncopationAt(wanted);
            if (isTooHard && hasPlainerNeighbour(row, rows))
                continue;
            const int slot = StepGrid::slotNear(row.tick);
            RowChance chance = slot < std::ssize(onGrid) ? onGrid[slot] : RowChance{.motif = row.tick};
            // The author has stepped here, and stressed it if it is a jump or a hold.
            const double stress = (row.isJump() ? 0.15 : 0) + (row.holdEnd ? 0.15 : 0);
            // A hold that is shorter than any gap between this chart's steps would only be a fussy tap.
            const bool holds =
                row.holdEnd && m_timing.secondsAt(*row.holdEnd) - row.seconds >= leastGapAt(wanted);
            chances.push_back(
                {row.tick, row.seconds, chance.motif + row.tick - StepGrid::tickOf(slot),
                 leastProbability + 0.03 + stress + chance.probability / (row.tick == chance.tick ? 1 : 4),
                 holds ? std::optional(0.0) : std::nullopt,
                 row.isJump() && !isTooHard ? std::optional(chance.jumpOdds.value_or(0)) : std::nullopt,
                 row.holdEnd.value_or(row.tick), row.lanes});
        }
        const RowQuota quota{pace * busySeconds, std::ceil(mostKept * static_cast<double>(rows.size())),
                             leastGapAt(pace)};
        // The author's holds are not rationed, unless none are wanted.
        const AccentStyle accents{
            .holds = style.accents.holds > 0 ? 1.0 : 0, .jumps = style.accents.jumps, .heldJumps = 1};
        return planRows(likeliestOf(chances, quota, {}), {}, accents, m_models.habits, m_timing);
    };
    const std::vector<PlannedRow> planned = rhythm(paceFor(style, rhythm));
    return notesOf(planned, chooseArrows(planned, style.arrows, m_models.habits, seed));
}

std::vector<Chart> Choreographer::easierCharts(const Chart& hard, const DraftStyles& styles,
                                               std::uint64_t seed) const {
    std::vector<Chart> charts;
    for (std::size_t level = styleIndexOf(hard.difficulty); level-- > 0;) {
        charts.push_back(
            rated(static_cast<Difficulty>(level),
                  thinned(charts.empty() ? hard.notes : charts.back().notes, styles[level], seed + level)));
        charts.back().timing = hard.timing;
        charts.back().music = hard.music;
    }
    return charts;
}

Song draftSong(const SoundInputs& sound, const TimingData& timing, std::uint64_t seed,
               const DraftModels& models) {
    constexpr double previewSeconds = 12;
    return {.details = {.origin = ownOrigin,
                        .sampleStart = liveliestMoment(sound.features(), previewSeconds),
                        .sampleLength = previewSeconds},
            .timing = timing,
            .charts = Choreographer(sound, timing, models).draftCharts(usualStyles, seed)};
}

} // namespace tricade::taptap
