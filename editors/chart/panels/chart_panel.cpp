#include "editors/chart/panels/chart_panel.h"

#include "editors/chart/panels/song_panel.h"
#include "editors/common/media_field.h"
#include "games/engine/look/plain_text.h"
#include "games/taptap/rules/chart_stats.h"

#include <QLabel>

namespace tricade::taptap {

ChartPanel::ChartPanel(ChartCursor& cursor, UserSettings& settings)
    : m_cursor(cursor), m_document(cursor.document()), m_settings(settings) {
    m_countTimer.setSingleShot(true);
    m_countTimer.setInterval(std::chrono::milliseconds(200));
    connect(&cursor, &ChartCursor::chartSwitched, this, &ChartPanel::rebuild);
    connect(&m_document, &Document::changed, this, &Inspector::refresh);
    connect(&m_document, &Document::changed, &m_countTimer, qOverload<>(&QTimer::start));
    rebuild();
}

void ChartPanel::rebuild() {
    clear();
    if (m_cursor.chart()) {
        addDetails();
        addCounts();
    }
    QStringList kept;
    for (const Chart& chart : m_document.song().charts) {
        if (!chart.isPlayable())
            kept << chart.label();
    }
    if (!kept.isEmpty()) {
        addHeading(tr("Kept as they are"));
        addNote(tr("Charts of these types are saved and released, but not edited here."));
        addNote(kept.join('\n'));
    }
}

template <class Value>
Inspector::Binding<Value> ChartPanel::field(const QString& label, Value Chart::*member) {
    // By index, so that text typed just before another chart is chosen still goes to its own.
    const int index = m_cursor.chartIndex();
    const auto exists = [=, this] { return index < std::ssize(m_document.song().charts); };
    return {[=, this] { return exists() ? m_document.song().charts[index].*member : Value(); },
            [=, this](const Value& value) {
                if (exists())
                    m_document.editOutline(
                        Tr::tr("Change %1").arg(label),
                        [&](Song& song) { song.charts[index].*member = value; },
                        label + QString::number(index));
            }};
}

void ChartPanel::addDetails() {
    QStringList names;
    for (const auto& difficulty : difficultyNames)
        names << displayName(difficulty.value);
    const Binding<Difficulty> difficulty = field(tr("Difficulty"), &Chart::difficulty);
    addChoice(tr("Difficulty"), names,
              {[=] { return static_cast<int>(difficulty.get()); },
               [=](int index) { difficulty.set(static_cast<Difficulty>(index)); }});
    addInteger(tr("Meter"), {1, 999}, field(tr("Meter"), &Chart::meter));
    const auto add = [this](const QString& label, QString Chart::*member) {
        return addText(label, field(label, member));
    };
    add(tr("Name"), &Chart::name);
    add(tr("Charted by"), &Chart::credit);
    add(tr("Description"), &Chart::description);
    add(tr("Style"), &Chart::chartStyle)->setToolTip(tr("What it is written for, such as Pad or Keyboard."));
    add(tr("Its shown tempo"), &Chart::displayBpm)->setToolTip(shownTempoHelp());
    addFileField(*this, tr("Its own music"), "music-note", field(tr("Music"), &Chart::music),
                 tr("The song's"), [this] {
                     QString path;
                     reportingErrors(this, tr("This music cannot be used."), [&] {
                         path = askForMedia(this, m_settings, MediaKind::Music, tr("Choose the Music"));
                     });
                     return m_document.referenceTo(path);
                 });
}

void ChartPanel::addCounts() {
    addHeading(tr("Notes"));
    std::vector<std::pair<QLabel*, int ChartStats::*>> counts;
    for (const auto& [label, member] : {std::pair{tr("Steps"), &ChartStats::steps},
                                        {tr("Jumps"), &ChartStats::jumps},
                                        {tr("Hands"), &ChartStats::hands},
                                        {tr("Holds"), &ChartStats::holds},
                                        {tr("Rolls"), &ChartStats::rolls},
                                        {tr("Mines"), &ChartStats::mines},
                                        {tr("Stream measures"), &ChartStats::streamMeasures}}) {
        counts.emplace_back(plainLabel({}), member);
        // The label's own name would hide the number from a screen reader.
        addWidget(label, counts.back().first)->setAccessibleName({});
        counts.back().first->setObjectName(label + " count");
    }
    const auto count = [this, counts] {
        if (!m_cursor.chart() || !m_isInSight)
            return;
        const ChartStats stats = statsOf(TimedChart(m_document.song(), *m_cursor.chart(), {}));
        for (const auto& [shown, member] : counts)
            shown->setNum(stats.*member);
    };
    connect(&m_countTimer, &QTimer::timeout, counts.front().first, count);
    m_countTimer.start();
}

} // namespace tricade::taptap
