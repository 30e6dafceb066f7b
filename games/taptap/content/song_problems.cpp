#include "games/taptap/content/song_problems.h"

#include "games/core/tr.h"
#include "games/taptap/content/timing.h"

#include <array>
#include <map>

namespace tricade::taptap {
namespace {

/// A list longer than this helps nobody, and would slow every edit.
constexpr int mostProblemsPerChart = 100;

class ChartChecker {
public:
    ChartChecker(const Song& song, int index, Problems& problems)
        : m_song(song), m_chart(song.charts[index]), m_timing(song.timingOf(m_chart)), m_index(index),
          m_problems(problems) {}

    void check(const MusicFacts& music) {
        if (m_chart.notes.empty())
            m_problems.push_back(
                {Severity::Warning, Tr::tr("%1 has no arrows.").arg(m_chart.label()), QPointF(), m_index});
        checkLanes();
        checkKeysAtOnce();
        if (music.seconds && m_chart.music.isEmpty()) {
            checkStart();
            checkEnd(*music.seconds);
        }
    }

private:
    void add(Severity severity, const Note& note, const QString& what) {
        if (++m_counts[severity] <= mostProblemsPerChart)
            m_problems.push_back(problemAt(severity, m_song, m_index, note.lane, note.tick, what));
    }

    void checkLanes() {
        const std::vector<bool> interrupted = interruptedHolds(m_chart.notes);
        for (std::size_t index = 0; index < m_chart.notes.size(); ++index) {
            const Note& note = m_chart.notes[index];
            if (isLong(note.type) && !note.end)
                add(Severity::Warning, note, Tr::tr("a hold or roll never ends, so it is not played."));
            else if (note.type == NoteType::LooseEnd)
                add(Severity::Warning, note, Tr::tr("the end of a hold has no head."));
            else if (interrupted[index])
                add(Severity::Warning, note,
                    Tr::tr("a hold or roll has a note inside it, so it is not played."));
        }
    }

    void checkKeysAtOnce() {
        std::vector<Ticks> downUntil(m_chart.laneCount(), -1);
        Ticks reported = -1;
        for (const Note& note : m_chart.notes) {
            if (!isStep(note.type))
                continue;
            downUntil[note.lane] = note.end ? *note.end - 1 : note.tick;
            const auto down =
                std::ranges::count_if(downUntil, [&](Ticks until) { return until >= note.tick; });
            if (down > 2 && reported != note.tick && m_timing.isJudged(note.tick)) {
                add(Severity::Hint, note, Tr::tr("three keys are needed at once."));
                reported = note.tick;
            }
        }
    }

    bool isJudgedStep(const Note& note) const { return isStep(note.type) && m_timing.isJudged(note.tick); }

    void checkStart() {
        // A step on a sound at the very start may be synced a little early.
        constexpr double leeway = 0.05;
        const auto first =
            std::ranges::find_if(m_chart.notes, [&](const Note& note) { return isJudgedStep(note); });
        if (first != m_chart.notes.end() && m_timing.secondsAt(first->tick) < -leeway)
            add(Severity::Warning, *first, Tr::tr("the first notes come before the music starts."));
    }

    void checkEnd(double musicSeconds) {
        const auto after = std::ranges::partition_point(
            m_chart.notes, [&](const Note& note) { return m_timing.secondsAt(note.tick) <= musicSeconds; });
        // A mine or a fake is often put there on purpose, to keep the song from ending.
        const auto late =
            std::find_if(after, m_chart.notes.end(), [&](const Note& note) { return isJudgedStep(note); });
        if (late != m_chart.notes.end())
            add(Severity::Warning, *late, Tr::tr("the notes from here on come after the music's end."));
    }

    const Song& m_song;
    const Chart& m_chart;
    Timing m_timing;
    int m_index;
    Problems& m_problems;
    std::map<Severity, int> m_counts;
};

} // namespace

QString placeText(Ticks tick) {
    return Tr::tr("measure %1, beat %L2")
        .arg(tick / ticksPerMeasure)
        .arg(1 + toBeats(tick % ticksPerMeasure), 0, 'g', 3);
}

Problem problemAt(Severity severity, const Song& song, int chart, int lane, Ticks tick, const QString& what) {
    return {severity, Tr::tr("%1, %2: %3").arg(song.charts[chart].label(), placeText(tick), what),
            QPointF(lane, toBeats(tick)), chart};
}

Problems findProblems(const Song& song, const MusicFacts& music) {
    Problems problems;
    if (!music.error.isEmpty())
        problems.push_back({Severity::Error, Tr::tr("The music cannot be played: %1").arg(music.error)});
    else if (!music.seconds && !song.details.music.isEmpty())
        problems.push_back(
            {Severity::Error, Tr::tr("The music file \"%1\" is missing.").arg(song.details.music)});
    else if (!music.seconds)
        problems.push_back({Severity::Warning, Tr::tr("The song has no music yet.")});
    else if (music.isCutOff)
        problems.push_back(
            {Severity::Warning,
             Tr::tr("The music file is cut off: it ends after %L1 s.").arg(*music.seconds, 0, 'f', 1)});

    const std::vector<int> charts = song.playableCharts();
    if (charts.empty())
        problems.push_back(
            {Severity::Warning, Tr::tr("The song has no dance-single or dance-double chart to play.")});
    if (std::ranges::any_of(charts,
                            [&](int index) { return song.timingOf(song.charts[index]).bpms.empty(); }))
        problems.push_back({Severity::Warning, Tr::tr("No tempo is given, so 60 BPM is used.")});
    const std::vector<Difficulty> listed = song.listedDifficulties();
    for (const int index : charts) {
        if (const Chart& chart = song.charts[index]; listed[index] != chart.difficulty)
            problems.push_back({Severity::Warning,
                                Tr::tr("%1 is not the only %2 chart, so it is listed as an Edit.")
                                    .arg(chart.label(), displayName(chart.difficulty)),
                                QPointF(), index});
        ChartChecker(song, index, problems).check(music);
    }
    return problems;
}

} // namespace tricade::taptap
