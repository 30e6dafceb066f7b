#include "editors/chart/chart_editor.h"

#include "editors/chart/analysis/sync.h"
#include "editors/chart/chart_commands.h"
#include "editors/chart/song_panel.h"
#include "editors/chart/timing_panel.h"
#include "games/core/files.h"
#include "games/engine/look/plain_text.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/scene/session_setup.h"

#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QShortcut>

#include <algorithm>

namespace tricade::taptap {
namespace {

QString clockText(double seconds) {
    const auto millis = std::llround(std::abs(seconds) * 1000);
    return QString("%1%2:%3")
        .arg(seconds < 0 ? "−" : "")
        .arg(millis / 60'000)
        .arg(static_cast<double>(millis % 60'000) / 1000, 6, 'f', 3, '0');
}

} // namespace

ChartEditor::ChartEditor(std::shared_ptr<SongDocument> song, const EditorContext& context)
    : Editor(std::move(song)), m_cursor(new ChartCursor(static_cast<SongDocument&>(document()), this)),
      m_transport(new Transport(context.audio, context.settings, *m_cursor, this)),
      m_listener(new Listener(*m_cursor, this)),
      m_canvas(new ChartCanvas(*m_cursor, *m_transport, *m_listener, context.settings.player())),
      m_panel(new SongPanel(*m_cursor)), m_timingPanel(new TimingPanel(*m_cursor, *m_transport, *m_listener)),
      m_drafter(*m_cursor, *m_listener, *m_timingPanel, this) {
    setCentralWidget(m_canvas);
    QDockWidget* songDock = addPanel("song", tr("Song"), m_panel);
    m_timingDock = addPanel("timing", tr("Timing"), m_timingPanel);
    tabifyDockWidget(songDock, m_timingDock);
    songDock->raise();
    // Their tabs already name them.
    for (QDockWidget* dock : {songDock, m_timingDock})
        dock->setTitleBarWidget(new QWidget(dock));
    // Enter and Esc hand the keys back to the lanes, or the next 1 to 4 would be typed into the field.
    for (QDockWidget* dock : {songDock, m_timingDock}) {
        new QShortcut(
            Qt::Key_Escape, dock, m_canvas, [this] { m_canvas->setFocus(); }, Qt::WidgetWithChildrenShortcut);
        for (const auto* field : dock->findChildren<QLineEdit*>())
            connect(field, &QLineEdit::returnPressed, m_canvas, qOverload<>(&QWidget::setFocus),
                    Qt::QueuedConnection);
    }
    new ChartCommands(*this, context.settings.player().palette);
    connect(m_cursor, &ChartCursor::refused, this, [this](const QString& reason) {
        showError(window(), tr("The timing was not changed."), reason);
    });
    connect(m_cursor, &ChartCursor::changed, this, &ChartEditor::refreshStatus);
    connect(m_listener, &Listener::changed, this, [this] {
        if (m_listener->features())
            emit document().problemsChanged();
    });
    connect(m_transport, &Transport::changed, this, &ChartEditor::refreshStatus);
    refreshStatus();
}

ChartEditor::~ChartEditor() {
    // In this order, because each uses the next.
    m_transport->stop();
    delete m_panel;
    delete m_timingPanel;
    delete m_canvas;
    delete m_listener;
    delete m_transport;
}

void ChartEditor::showTimingPanel() {
    m_timingDock->show();
    m_timingDock->raise();
}

void ChartEditor::startFromMusic(const QString& path) {
    m_panel->setMusic(path);
    if (m_drafter.draftWholeSong())
        showTimingPanel();
}

SessionFactory ChartEditor::createTest(TestFrom from) {
    m_transport->stop();
    SessionSetup setup{
        .song = std::make_shared<const Song>(m_cursor->document().standAloneSong()),
        .file = document().path(),
        .options = {.scoring = Scoring::Precision, .noFail = true, .rate = m_transport->rate()}};
    if (m_cursor->chart())
        setup.options.chart = m_cursor->chartIndex();
    if (from == TestFrom::Cursor)
        setup.options.from = fromSeconds(m_cursor->timing().secondsAt(m_cursor->tick()));
    return sessionFactory(std::move(setup));
}

bool ChartEditor::sharesMusic(const Chart& chart) const {
    const Song& song = m_cursor->document().song();
    return musicReference(song, &chart) == musicReference(song, m_cursor->chart());
}

Problems ChartEditor::problems() const {
    Problems problems = Editor::problems();
    const Song& song = m_cursor->document().song();
    const AudioFeatures* music = m_listener->features();
    const auto fullest = std::ranges::max_element(
        song.charts, {}, [this](const Chart& chart) { return sharesMusic(chart) ? chart.notes.size() : 0; });
    if (music && fullest != song.charts.end() && sharesMusic(*fullest) &&
        isSyncedToGaplessPlayback(fullest->notes, song.timingOf(*fullest), *music)) {
        const int millis = qRound(music->encoderDelay * 1000);
        problems.insert(
            problems.begin(),
            {.message = tr("The arrows come %1 ms before this MP3's beats, here and in StepMania. "
                           "Tricade 0.1 synced songs that way.")
                            .arg(millis),
             .fix = tr("Move the Arrows %1 ms Later").arg(millis)});
    }
    return problems;
}

void ChartEditor::fix(const Problem& problem) {
    const AudioFeatures* music = m_listener->features();
    if (!music)
        return;
    const auto delay = [&](TimingData& timing) {
        timing.offset = std::round((timing.offset - music->encoderDelay) * 1e6) / 1e6;
    };
    m_cursor->document().editOutline(problem.fix, [&](Song& song) {
        bool usesSongTiming = sharesMusic({});
        for (Chart& chart : song.charts) {
            if (sharesMusic(chart) && chart.timing)
                delay(*chart.timing);
            usesSongTiming = usesSongTiming || (sharesMusic(chart) && !chart.timing);
        }
        if (usesSongTiming)
            delay(song.timing);
    });
}

void ChartEditor::goTo(const Problem& problem) {
    if (!problem.position)
        return;
    m_cursor->setChart(problem.part);
    m_cursor->moveTo(toTicks(problem.position->y()));
}

QJsonObject ChartEditor::viewState() const {
    return {{"chart", m_cursor->chartIndex()},
            {"tick", static_cast<qint64>(m_cursor->tick())},
            {"snap", m_cursor->snap()}};
}

void ChartEditor::showChart(int chart) {
    if (const auto& charts = m_cursor->document().song().charts;
        chart >= 0 && chart < std::ssize(charts) && charts[chart].isPlayable())
        m_cursor->setChart(chart);
}

void ChartEditor::restoreViewState(const QJsonObject& state) {
    showChart(state.value("chart").toInt(-1));
    if (const int snap = state.value("snap").toInt(); std::ranges::count(snaps, snap) > 0)
        m_cursor->setSnap(snap);
    m_cursor->moveTo(state.value("tick").toInt());
}

void ChartEditor::cut() {
    m_cursor->copy();
    m_cursor->erase();
}

void ChartEditor::refreshStatus() {
    if (!m_cursor->chart())
        setHint(tr("This song has no single or double. Chart › New Chart adds one."));
    else if (m_transport->isPlaying())
        setHint(tr("Press 1 to 4 along with the music to place notes. Space stops."));
    else if (m_cursor->selection())
        setHint(tr("Drag a selected note to move them all. The Notes menu mirrors, shifts and stretches. "
                   "Ctrl+G drafts. Esc selects nothing."));
    else if (m_cursor->notes().empty() && m_cursor->document().song().details.music.isEmpty())
        setHint(tr(
            "Drop an audio file on the window for five drafted charts, or click in a lane to place a note."));
    else if (m_cursor->notes().empty())
        setHint(
            tr("Ctrl+T finds the tempo and Ctrl+G drafts this chart. Or click in a lane to place a note."));
    else
        setHint(tr("Click or press 1 to %1 for a note; drag for a hold. Shift+drag selects. Ctrl+drag moves "
                   "the beats. Space plays, F5 tests.")
                    .arg(m_cursor->laneCount()));
    const QString rate = m_transport->rate() == 1 ? QString() : tr("%L1× · ").arg(m_transport->rate());
    setReadout(rate + tr("Beat %L1 · %2")
                          .arg(toBeats(m_cursor->tick()), 0, 'f', 2)
                          .arg(clockText(m_cursor->timing().secondsAt(m_cursor->tick()))));
}

} // namespace tricade::taptap
