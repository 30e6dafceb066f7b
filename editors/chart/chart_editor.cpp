#include "editors/chart/chart_editor.h"

#include "editors/chart/analysis/sync.h"
#include "editors/chart/menus/menus.h"
#include "editors/chart/panels/chart_panel.h"
#include "editors/chart/panels/draft_panel.h"
#include "editors/chart/panels/events_panel.h"
#include "editors/chart/panels/song_panel.h"
#include "editors/chart/panels/timing_panel.h"
#include "editors/chart/timing_edit.h"
#include "games/core/files.h"
#include "games/engine/look/plain_text.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/scene/session_setup.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QKeyEvent>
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
    : Editor(std::move(song)), m_context(context),
      m_cursor(new ChartCursor(static_cast<SongDocument&>(document()), this)),
      m_timingEditor(new TimingEditor(*m_cursor, this)), m_clipboard(*m_cursor),
      m_transport(new Transport(context.audio, context.settings, *m_cursor, this)),
      m_listener(new Listener(*m_cursor, this)), m_drafter(*m_cursor, *m_listener, this),
      m_canvas(
          new ChartCanvas(*m_cursor, *m_timingEditor, *m_transport, *m_listener, context.settings.player())),
      m_songPanel(new SongPanel(m_cursor->document(), context.settings)),
      m_timingPanel(new TimingPanel(*m_cursor, *m_timingEditor, *m_transport, m_drafter)),
      m_draftPanel(new DraftPanel(*m_cursor, m_drafter)) {
    setCentralWidget(m_canvas);
    addPanels();
    QToolBar& bar = *addToolBar(tr("Chart"));
    bar.setObjectName("chartTools");
    bar.setMovable(false);
    bar.setIconSize({20, 20});
    addPlayMenu(*this, bar);
    addChartMenu(*this, bar);
    addNotesMenu(*this, bar);
    addTimingMenu(*this);
    addGoMenu(*this, bar);
    addViewMenu(*this, bar);
    addDraftMenu(*this, bar);
    keepKeysInTheLanes();

    connect(m_cursor, &ChartCursor::chartSwitched, &document(), &Document::problemsChanged);
    connect(m_timingEditor, &TimingEditor::refused, this, [this](const QString& reason) {
        showError(window(), tr("The timing was not changed."), reason);
    });
    connect(m_cursor, &ChartCursor::changed, this, &ChartEditor::refreshStatus);
    connect(m_listener, &Listener::changed, this, [this] {
        if (m_listener->features())
            emit document().problemsChanged();
    });
    connect(m_songPanel, &SongPanel::previewRequested, this, [this] {
        reportingErrors(this, Tr::tr("This music cannot be played."), [this] { m_transport->playPreview(); });
    });
    connect(m_transport, &Transport::changed, this, &ChartEditor::refreshStatus);
    refreshStatus();
}

ChartEditor::~ChartEditor() {
    // In this order, because each uses the next.
    m_transport->stop();
    for (QDockWidget* dock : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
        delete dock->widget();
    delete m_canvas;
    delete m_listener;
    delete m_transport;
}

void ChartEditor::addPanels() {
    auto* chartPanel = new ChartPanel(*m_cursor, m_context.settings);
    auto* eventsPanel = new EventsPanel(*m_cursor, *m_timingEditor);
    QDockWidget* songDock = addPanel("song", tr("Song"), m_songPanel);
    QDockWidget* chartDock = addPanel("chart", tr("Chart"), chartPanel);
    m_timingDock = addPanel("timing", tr("Timing"), m_timingPanel);
    const std::array docks{songDock, chartDock, m_timingDock, addPanel("events", tr("Events"), eventsPanel),
                           addPanel("draft", tr("Draft"), m_draftPanel)};
    const auto backToTheLanes = [this] { m_canvas->setFocus(); };
    for (QDockWidget* dock : docks) {
        if (dock != songDock)
            tabifyDockWidget(songDock, dock);
        // Their tabs already name them.
        dock->setTitleBarWidget(new QWidget(dock));

        new QShortcut(Qt::Key_Escape, dock, m_canvas, backToTheLanes, Qt::WidgetWithChildrenShortcut);
    }
    songDock->raise();
    // Five tabs must fit the width of a panel.
    setStyleSheet("QTabBar::tab { padding-left: 6px; padding-right: 6px }");
    resizeDocks({songDock}, {fontMetrics().averageCharWidth() * 37}, Qt::Horizontal);

    connect(chartDock, &QDockWidget::visibilityChanged, chartPanel, &ChartPanel::setInSight);
    connect(m_timingDock, &QDockWidget::visibilityChanged, &m_timingPanel->offers(),
            &TempoOffers::setInSight);
    connect(&m_timingPanel->offers(), &TempoOffers::used, m_canvas, backToTheLanes);
    connect(eventsPanel, &EventsPanel::playRequested, this, [this] {
        m_canvas->setFocus();
        reportingErrors(this, Tr::tr("This music cannot be played."), [this] { m_transport->play(); });
    });
}

void ChartEditor::keepKeysInTheLanes() {
    for (QComboBox* box : findChild<QToolBar*>("chartTools")->findChildren<QComboBox*>())
        box->setFocusPolicy(Qt::TabFocus);
    for (const QDockWidget* dock : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        for (QAbstractButton* button : dock->widget()->findChildren<QAbstractButton*>()) {
            if (button->focusPolicy() == Qt::NoFocus)
                continue;
            button->setFocusPolicy(Qt::TabFocus);
            connect(button, &QAbstractButton::pressed, this, [this, button] {
                if (!button->hasFocus())
                    m_canvas->setFocus();
            });
        }
    }
}

void ChartEditor::keyPressEvent(QKeyEvent* event) {
    // A field passes Enter on. It hands the keys back as Esc does, or the next 1 to 4 would be typed into it.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_canvas->setFocus();
    else
        Editor::keyPressEvent(event);
}

QAction* ChartEditor::addCanvasCommand(QMenu* menu, const QString& text, const QKeySequence& key,
                                       std::function<void()> run) {
    QAction* action = addCommand(menu, text, {}, key, std::move(run));
    action->setShortcutContext(Qt::WidgetShortcut);
    m_canvas->addAction(action);
    return action;
}

void ChartEditor::showTimingPanel() {
    m_timingDock->show();
    m_timingDock->raise();
}

void ChartEditor::startFromMusic(const QString& path) {
    m_songPanel->setMusic(path);
    const std::optional<TempoFinding> finding = m_drafter.findTempo();
    if (!finding)
        return;
    if (const auto timing = finding->bestTiming())
        m_drafter.draftWholeSong(*timing);
    showTimingPanel();
    m_timingPanel->offers().offer(*finding);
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
    // Those of the song itself, then those of the open chart, then the other charts'.
    std::ranges::stable_partition(problems, [this](const Problem& problem) {
        return !problem.position || problem.part == m_cursor->chartIndex();
    });
    const Song& song = m_cursor->document().song();
    Problems doubts;
    for (const Label& label : m_cursor->timingData().labels) {
        if (label.text == doubtLabel && m_cursor->chart())
            doubts.push_back(
                {Severity::Warning,
                 tr("Check the beat at %1, and then remove its label.").arg(placeText(label.tick)),
                 QPointF(0, toBeats(label.tick)), m_cursor->chartIndex()});
    }
    problems.insert(problems.begin(), doubts.begin(), doubts.end());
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
    m_cursor->document().editOutline(problem.fix, [&](Song& song) {
        for (TimingData* timing : timingsFor(song, musicReference(song, m_cursor->chart())))
            timing->delayBy(music->encoderDelay);
    });
}

void ChartEditor::goTo(const Problem& problem) {
    if (!problem.position)
        return;
    m_cursor->setChart(problem.part);
    m_cursor->moveTo(toTicks(problem.position->y()));
    // So that Space plays the place. After a hint the list keeps the keys, since Delete dismisses it.
    if (problem.severity != Severity::Hint)
        m_canvas->setFocus();
}

QJsonObject ChartEditor::viewState() const {
    return {{"chart", m_cursor->chartIndex()},
            {"tick", static_cast<qint64>(m_cursor->tick())},
            {"snap", m_cursor->snap()},
            {"drafts", m_drafter.changedStyles()}};
}

void ChartEditor::showChart(int chart) {
    if (const auto& charts = m_cursor->document().song().charts;
        chart >= 0 && chart < std::ssize(charts) && charts[chart].isPlayable())
        m_cursor->setChart(chart);
}

void ChartEditor::restoreViewState(const QJsonObject& state) {
    m_drafter.restoreStyles(state.value("drafts").toArray());
    m_draftPanel->refresh();
    showChart(state.value("chart").toInt(-1));
    if (const int snap = state.value("snap").toInt(); std::ranges::count(snaps, snap) > 0)
        m_cursor->setSnap(snap);
    m_cursor->moveTo(state.value("tick").toInt());
}

void ChartEditor::cut() {
    m_clipboard.copy();
    m_cursor->erase();
}

void ChartEditor::paste() {
    if (m_clipboard.paste())
        setHint(tr("Timing events were pasted too, for every chart with this timing. Ctrl+Shift+V pastes "
                   "only notes."));
}

void ChartEditor::refreshStatus() {
    if (!m_cursor->chart())
        setHint(tr("This song has no single or double. Chart › New Chart adds one."));
    else if (m_transport->isPlaying())
        setHint(
            tr("Press 1 to %1 along with the music to place notes. Space stops.").arg(m_cursor->laneCount()));
    else if (m_cursor->selection())
        setHint(tr("%n note(s) selected. Drag one to move them all. The Notes menu mirrors, shifts and "
                   "converts. Esc selects nothing.",
                   nullptr, static_cast<int>(m_cursor->selectedNotes().size())));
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
    setReadout(rate + tr("%1 · %2 (beat %L3 of the song)")
                          .arg(clockText(m_cursor->timing().secondsAt(m_cursor->tick())),
                               placeText(m_cursor->tick()))
                          .arg(toBeats(m_cursor->tick()), 0, 'f', 2));
}

} // namespace tricade::taptap
