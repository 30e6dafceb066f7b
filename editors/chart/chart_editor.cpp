#include "editors/chart/chart_editor.h"

#include "editors/chart/song_panel.h"
#include "games/core/files.h"
#include "games/taptap/scene/performance.h"
#include "games/taptap/simfile/simfile.h"

#include <QComboBox>
#include <QDir>
#include <QToolBar>

namespace tricade::taptap {
namespace {

Song blankSong() {
    return {.details = {.sampleLength = 12},
            .timing = {.bpms = {{0, 120}}},
            .charts = {{.difficulty = Difficulty::Easy, .meter = 3}}};
}

QString clockText(double seconds) {
    const auto millis = std::llround(std::abs(seconds) * 1000);
    return QString("%1%2:%3")
        .arg(seconds < 0 ? "−" : "")
        .arg(millis / 60'000)
        .arg(static_cast<double>(millis % 60'000) / 1000, 6, 'f', 3, '0');
}

} // namespace

ChartEditor::ChartEditor(Audio& audio, Song song, const QString& path)
    : Editor(std::make_unique<SongDocument>(std::move(song), path)),
      m_cursor(new ChartCursor(static_cast<SongDocument&>(document()), this)),
      m_transport(new Transport(audio, *m_cursor, this)), m_canvas(new ChartCanvas(*m_cursor, *m_transport)),
      m_panel(new SongPanel(*m_cursor, *m_transport)), m_chartBox(new QComboBox), m_snapBox(new QComboBox) {
    setCentralWidget(m_canvas);
    addPanel("song", tr("Song"), m_panel);
    QToolBar* bar = addToolBar(tr("Chart"));
    bar->setObjectName("chartTools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    addPlayCommands(*bar);
    addChartCommands(*bar);
    addNoteCommands(*bar);
    addGoCommands(*bar);
    connect(m_cursor, &ChartCursor::changed, this, &ChartEditor::refreshStatus);
    connect(m_transport, &Transport::changed, this, &ChartEditor::refreshStatus);
    connect(m_cursor, &ChartCursor::chartSwitched, this, &ChartEditor::refreshChartBox);
    connect(&document(), &Document::changed, this, &ChartEditor::refreshChartBox);
    refreshChartBox();
    refreshStatus();
}

ChartEditor::~ChartEditor() {
    // In this order, because each uses the next.
    m_transport->stop();
    delete m_panel;
    delete m_canvas;
    delete m_transport;
}

SessionFactory ChartEditor::createTest(TestFrom from) {
    m_transport->stop();
    Performance performance{
        .song = std::make_shared<const Song>(m_cursor->document().standAloneSong()),
        .file = document().path(),
        .options = {.scoring = Scoring::Precision, .noFail = true, .rate = m_transport->rate()}};
    if (m_cursor->chart())
        performance.options.chart = m_cursor->chartIndex();
    if (from == TestFrom::Cursor)
        performance.options.from = fromSeconds(m_cursor->timing().secondsAt(m_cursor->tick()));
    return sessionFactory(std::move(performance));
}

void ChartEditor::goTo(const Problem& problem) {
    if (!problem.position)
        return;
    m_cursor->setChart(problem.part);
    m_cursor->moveTo(toTicks(problem.position->y()));
}

void ChartEditor::cut() {
    m_cursor->copy();
    m_cursor->erase();
}

void ChartEditor::refreshChartBox() {
    const Song& song = m_cursor->document().song();
    m_chartBox->clear();
    for (const int index : song.playableCharts())
        m_chartBox->addItem(song.charts[index].label(), index);
    m_chartBox->setCurrentIndex(m_chartBox->findData(m_cursor->chartIndex()));
}

void ChartEditor::refreshStatus() {
    m_snapBox->setCurrentIndex(m_snapBox->findData(m_cursor->snap()));
    if (!m_cursor->chart())
        setHint(tr("This song has no dance-single chart. Chart › New Chart adds one."));
    else if (m_transport->isPlaying())
        setHint(tr("Press 1 to 4 along with the music to place notes. Space stops."));
    else
        setHint(tr("Click or press 1 to 4 to place or remove a note. Drag for a hold. Drag beside the lanes "
                   "to select. Space plays."));
    const QString rate = m_transport->rate() == 1 ? QString() : tr("%L1× · ").arg(m_transport->rate());
    setReadout(rate + tr("Beat %L1 · %2")
                          .arg(toBeats(m_cursor->tick()), 0, 'f', 2)
                          .arg(clockText(m_cursor->timing().secondsAt(m_cursor->tick()))));
}

EditorKind chartEditorKind() {
    return {.id = "song",
            .noun = Tr::tr("Song"),
            .plural = Tr::tr("Songs"),
            .icon = "music-note-beamed",
            .shelf = Shelf::Songs,
            .extensions = {"ssc", "sm"},
            .create =
                [](const EditorContext& context, QWidget*) {
                    const QString name = Tr::tr("New Song");
                    const QDir folder(unusedPath(context.project().folder(Shelf::Songs), name));
                    return std::make_unique<ChartEditor>(context.audio, blankSong(),
                                                         folder.filePath(name + ".ssc"));
                },
            .open =
                [](const EditorContext& context, const QString& path, const QByteArray& bytes) {
                    return std::make_unique<ChartEditor>(context.audio, parseSong(bytes, path), path);
                }};
}

} // namespace tricade::taptap
