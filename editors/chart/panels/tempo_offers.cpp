#include "editors/chart/panels/tempo_offers.h"

#include "games/engine/look/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace tricade::taptap {

TempoOffers::TempoOffers(ChartCursor& cursor, TimingEditor& timingEditor, Drafter& drafter)
    : m_cursor(cursor), m_timingEditor(timingEditor), m_drafter(drafter), m_list(new QListWidget),
      m_message(plainLabel({})), m_useButton(new QPushButton(tr("Use This Tempo"))) {
    m_list->setObjectName("offers");
    m_list->setAccessibleName(tr("Tempos found"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_message->setWordWrap(true);
    m_message->setProperty("dim", true);
    m_useButton->setObjectName("useOffer");
    m_useButton->setProperty("primary", true);
    auto* close = new QPushButton(tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_useButton, 1);
    buttons->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 8);
    layout->addWidget(m_list);
    layout->addWidget(m_message);
    layout->addLayout(buttons);
    connect(m_list, &QListWidget::currentRowChanged, this, &TempoOffers::refresh);
    // Space then plays the music against the beats that were clicked.
    connect(m_list, &QListWidget::clicked, this, &TempoOffers::used);
    connect(&cursor, &ChartCursor::eventsChanged, this, &TempoOffers::refresh);
    connect(&cursor, &ChartCursor::chartSwitched, this, &TempoOffers::refresh);
    connect(&cursor.document(), &Document::changed, this, &TempoOffers::refresh);
    connect(m_useButton, &QPushButton::clicked, this, &TempoOffers::use);
    connect(close, &QPushButton::clicked, this, [this] {
        hide();
        refresh();
        emit used();
    });
}

void TempoOffers::offer(const TempoFinding& finding) {
    m_list->clear();
    m_offers.clear();
    m_music = music();
    if (finding.map)
        m_offers.push_back({finding.map->timing, tr("Map of %1 tempos").arg(finding.map->timing.bpms.size()),
                            finding.map->confidence});
    for (const Tempo& tempo : finding.candidates) {
        const bool isOffBeat =
            &tempo != &finding.candidates.front() && tempo.bpm == finding.candidates.front().bpm;
        m_offers.push_back({tempo.timing(),
                            (isOffBeat ? tr("%L1 BPM, off-beat") : tr("%L1 BPM")).arg(tempo.bpm),
                            tempo.confidence});
    }
    for (const Offer& each : m_offers)
        m_list->addItem(each.name);
    m_list->setFixedHeight(m_list->sizeHintForRow(0) * m_list->count() + 6);
    m_list->setVisible(!m_offers.empty());
    show();
    m_list->setCurrentRow(0);
    refresh();
}

TimingData TempoOffers::numberedForTheChart(TimingData timing) const {
    if (!m_cursor.notes().empty() && !m_drafter.isUntouched() && timing.bpms.size() == 1) {
        const double period = 60 / timing.bpms.front().value;
        timing.delayBy(period * std::round((timing.offset - m_cursor.timingData().offset) / period));
    }
    return timing;
}

bool TempoOffers::isInUse(const TimingData& timing) const {
    // Wider than the 9 ms by which many packs are synced early on purpose.
    constexpr double tolerance = 0.015;
    const Timing offered(timing);
    const Ticks step = std::max(ticksPerMeasure, m_cursor.endTick() / 100);
    for (Ticks tick = 0; tick < m_cursor.endTick(); tick += step) {
        if (std::abs(offered.secondsAt(tick) - m_cursor.timing().secondsAt(tick)) > tolerance)
            return false;
    }
    return true;
}

QString TempoOffers::consequencesOf(const TimingData& timing) const {
    QStringList sentences;
    if (isInUse(timing)) {
        sentences << tr("The chart has these beats already.");
    } else {
        sentences << tr("The dashed lines are its beats, and Space plays them with the music.");
        const TimingData& present = m_cursor.timingData();
        const auto lost = present.stops.size() + present.delays.size() + present.warps.size() +
                          std::max<std::size_t>(1, present.bpms.size()) - 1;
        if (m_drafter.isUntouched())
            sentences << tr("Using it drafts the charts again.");
        else if (lost > 0)
            sentences
                << tr("Using it removes the stops, warps and tempo changes that are there (%1).").arg(lost);
    }
    if (!timing.labels.empty())
        sentences << tr("Where it may have slipped, it has a label that says \"%1\".").arg(doubtLabel);
    return sentences.join(' ');
}

void TempoOffers::refresh() {
    // They would put the notes beside the beats of a trimmed or other piece.
    if (!isHidden() && music() != m_music)
        hide();
    if (isHidden() || !m_isInSight) {
        if (m_cursor.trialTiming())
            m_cursor.setTrialTiming(std::nullopt);
        return;
    }
    for (int row = 0; row < m_list->count(); ++row) {
        const Offer& each = m_offers[row];
        const QString text = tr("%1 · %2% sure").arg(each.name).arg(qRound(each.confidence * 100));
        m_list->item(row)->setText(isInUse(numberedForTheChart(each.timing)) ? "✓ " + text : text);
    }
    const int row = m_list->currentRow();
    const auto timing = row < 0 ? std::nullopt : std::optional(numberedForTheChart(m_offers[row].timing));
    m_message->setText(timing ? consequencesOf(*timing)
                              : tr("No beat was heard in this music. Type a tempo, or tap it with B."));
    m_useButton->setEnabled(timing && !timesNotesAlike(*timing, m_cursor.timingData()));
    m_cursor.setTrialTiming(timing && !isInUse(*timing) ? timing : std::nullopt);
}

void TempoOffers::use() {
    const TimingData timing = numberedForTheChart(m_offers[m_list->currentRow()].timing);
    if (m_drafter.isUntouched())
        reportingErrors(this, tr("No draft was written."), [&] { m_drafter.draftWholeSong(timing); });
    else
        m_timingEditor.adopt(timing);
    refresh();
    emit used();
}

void TempoOffers::setInSight(bool isInSight) {
    m_isInSight = isInSight;
    refresh();
}

} // namespace tricade::taptap
