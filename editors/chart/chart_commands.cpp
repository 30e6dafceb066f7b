#include "editors/chart/chart_commands.h"

#include "editors/chart/analysis/meter.h"
#include "editors/chart/chart_editor.h"
#include "editors/chart/song_panel.h"
#include "editors/chart/timing_panel.h"
#include "games/engine/look/icons.h"
#include "games/taptap/scene/skin.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QToolBar>

namespace tricade::taptap {
namespace {

QIcon toolIcon(NoteType type, Palette palette) {
    const Art art = composedArt("tool-" + QString(QChar(static_cast<char16_t>(type))), {96, 96}, palette,
                                [type, palette](DrawList& list) {
                                    const NoteLook look{
                                        type, 2, colorOfDivision(type == NoteType::Fake ? 192 : 4, palette),
                                        type == NoteType::Fake ? 2.0 : 1.0};
                                    if (isLong(type))
                                        drawTail(list, {48, 4}, 68, look);
                                    else
                                        drawNote(list, {48, 48}, look);
                                });
    return QPixmap::fromImage(art.fitted({48, 48}));
}

/// The easiest that the song does not have yet.
Difficulty unusedDifficulty(const Song& song, const QString& type) {
    for (const auto& [difficulty, name] : difficultyNames) {
        if (std::ranges::none_of(song.charts, [&, wanted = difficulty](const Chart& chart) {
                return chart.type == type && chart.difficulty == wanted;
            }))
            return difficulty;
    }
    return Difficulty::Edit;
}

} // namespace

ChartCommands::ChartCommands(ChartEditor& editor, Palette palette)
    : QObject(&editor), m_editor(editor), m_cursor(editor.chartCursor()), m_transport(editor.transport()),
      m_canvas(editor.canvas()), m_chartBox(new QComboBox), m_snapBox(new QComboBox) {
    QToolBar* bar = editor.addToolBar(tr("Chart"));
    bar->setObjectName("chartTools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    addPlayCommands(*bar);
    addChartCommands(*bar);
    addNoteCommands(*bar, palette);
    addGoCommands(*bar);
    addViewCommands(*bar);
    addDraftCommands(*bar);

    const auto showSnap = [this] { m_snapBox->setCurrentIndex(m_snapBox->findData(m_cursor.snap())); };
    connect(&m_cursor, &ChartCursor::changed, m_snapBox, showSnap);
    connect(&m_cursor, &ChartCursor::chartSwitched, this, &ChartCommands::refreshChartBox);
    connect(&editor.document(), &Document::changed, this, &ChartCommands::refreshChartBox);
    showSnap();
    refreshChartBox();
}

QAction* ChartCommands::addCanvasCommand(QMenu* menu, const QString& text, const QKeySequence& key,
                                         std::function<void()> run) {
    QAction* action = m_editor.addCommand(menu, text, {}, key, std::move(run));
    action->setShortcutContext(Qt::WidgetShortcut);
    m_canvas.addAction(action);
    return action;
}

void ChartCommands::addPlayCommands(QToolBar& bar) {
    QMenu* play = m_editor.menu(tr("&Play"));
    QAction* toggle = addCanvasCommand(play, tr("&Play or Stop"), Qt::Key_Space, [this] {
        m_transport.isPlaying() ? m_transport.stop() : m_transport.play();
        m_canvas.setFocus();
    });
    toggle->setAutoRepeat(false);
    const auto showState = [this, toggle] {
        toggle->setIcon(themeIcon(m_transport.isPlaying() ? "pause-fill" : "play-fill"));
    };
    connect(&m_transport, &Transport::changed, toggle, showState);
    showState();
    bar.addAction(toggle);

    const auto addSwitch = [&](const QString& text, const char* icon, Qt::Key key, bool on,
                               void (Transport::*set)(bool)) {
        QAction* action = m_editor.addCommand(play, text, icon, key, [] {});
        action->setCheckable(true);
        action->setChecked(on);
        connect(action, &QAction::toggled, &m_transport, set);
        bar.addAction(action);
    };
    addSwitch(tr("Tick on &Beats"), "stopwatch", Qt::Key_F3, false, &Transport::setBeatTicks);
    addSwitch(tr("Tick on &Notes"), "soundwave", Qt::Key_F4, true, &Transport::setNoteTicks);
    addSwitch(tr("&Loop the Selection"), "arrow-repeat", Qt::Key_F9, false, &Transport::setLooping);
    const auto stepRate = [this](int tenths) {
        m_transport.setRate((std::round(m_transport.rate() * 10) + tenths) / 10);
    };
    addCanvasCommand(play, tr("&Slower"), Qt::SHIFT | Qt::Key_Left, [=] { stepRate(-1); });
    addCanvasCommand(play, tr("&Faster"), Qt::SHIFT | Qt::Key_Right, [=] { stepRate(1); });
    bar.addSeparator();
}

void ChartCommands::addChartCommands(QToolBar& bar) {
    m_chartBox->setAccessibleName(tr("Chart"));
    m_chartBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_chartBox, &QComboBox::activated, this, [this] {
        m_canvas.setFocus();
        m_cursor.setChart(m_chartBox->currentData().toInt());
    });
    bar.addWidget(m_chartBox);

    QMenu* charts = m_editor.menu(tr("&Chart"));
    bar.addAction(m_editor.addCommand(charts, tr("&New Chart"), "plus-lg", {},
                                      [this] { addChart({}, tr("New Chart")); }));
    m_editor.addCommand(charts, tr("D&uplicate Chart"), "files", {}, [this] {
        if (m_cursor.chart())
            addChart(*m_cursor.chart(), tr("Duplicate Chart"));
    });
    m_editor.addCommand(charts, tr("&Delete Chart"), "trash", {}, [this] {
        if (m_cursor.chart())
            m_cursor.document().removeChart(m_cursor.chartIndex());
    });
    m_editor.addCommand(charts, tr("&Easier Chart"), {}, Qt::CTRL | Qt::Key_PageUp,
                        [this] { stepChart(-1); });
    m_editor.addCommand(charts, tr("&Harder Chart"), {}, Qt::CTRL | Qt::Key_PageDown,
                        [this] { stepChart(1); });
    charts->addSeparator();
    m_editor.addCommand(charts, tr("Choose the &Music…"), "music-note-beamed", {},
                        [this] { m_editor.panel().chooseMusic(); });
    m_editor.addCommand(charts, tr("Choose the &Banner…"), {}, {},
                        [this] { m_editor.panel().chooseBanner(); });
    m_editor.addCommand(charts, tr("Start the &Preview Here"), {}, {}, [this] {
        m_cursor.document().editOutline(tr("Change Preview"), [this](Song& song) {
            song.details.sampleStart =
                std::max(0.0, std::round(m_cursor.timing().secondsAt(m_cursor.tick()) * 100) / 100);
        });
    });
    bar.addSeparator();
}

void ChartCommands::addNoteCommands(QToolBar& bar, Palette palette) {
    QMenu* notes = m_editor.menu(tr("&Notes"));
    auto* tools = new QActionGroup(this);
    const auto addTool = [&](const QString& text, Qt::Key key, NoteType type) {
        QAction* action = addCanvasCommand(notes, text, key, [this, type] { m_cursor.setTool(type); });
        action->setIcon(toolIcon(type, palette));
        action->setCheckable(true);
        action->setChecked(type == m_cursor.tool());
        bar.addAction(tools->addAction(action));
    };
    addTool(tr("&Tap"), Qt::Key_T, NoteType::Tap);
    addTool(tr("&Hold"), Qt::Key_H, NoteType::Hold);
    addTool(tr("&Roll"), Qt::Key_R, NoteType::Roll);
    addTool(tr("&Mine"), Qt::Key_M, NoteType::Mine);
    addTool(tr("&Lift"), Qt::Key_L, NoteType::Lift);
    addTool(tr("&Fake"), Qt::Key_F, NoteType::Fake);
    notes->addSeparator();
    const QStringList lanes{tr("Place or Remove Left"), tr("Place or Remove Down"), tr("Place or Remove Up"),
                            tr("Place or Remove Right")};
    for (int lane = 0; lane < mostLanes; ++lane) {
        const QString text = lane < padLanes ? lanes[lane] : tr("%1, Second Pad").arg(lanes[lane - padLanes]);
        QAction* place = addCanvasCommand(notes, text, Qt::Key_1 + lane, [this, lane] {
            m_cursor.stroke(lane, m_cursor.tick(), m_cursor.tick());
        });
        place->setAutoRepeat(false);
        m_canvas.laneActions << place;
        const auto follow = [this, place, lane] { place->setVisible(lane < m_cursor.laneCount()); };
        connect(&m_cursor, &ChartCursor::chartSwitched, place, follow);
        follow();
    }
    notes->addSeparator();
    addCanvasCommand(notes, tr("Start or End a &Selection"), Qt::Key_Tab,
                     [this] { m_cursor.markSelection(); });
    addCanvasCommand(notes, tr("Select &Nothing"), Qt::Key_Escape, [this] { m_cursor.clearSelection(); });
    addTransformCommands(notes);
    bar.addSeparator();
}

void ChartCommands::addTransformCommands(QMenu* notes) {
    notes->addSeparator();
    const auto addSwap = [&](const QString& text, const QString& icon, const QKeySequence& key,
                             std::array<int, padLanes> onAPad) {
        m_editor.addCommand(notes, text, icon, key, [=, this] {
            std::vector<int> lanes(m_cursor.laneCount());
            // Where left and right change places, so do the pads.
            const int lastPad = m_cursor.laneCount() / padLanes - 1;
            for (int lane = 0; lane < m_cursor.laneCount(); ++lane)
                lanes[lane] = onAPad[lane % padLanes] +
                              padLanes * (onAPad[0] == 0 ? lane / padLanes : lastPad - lane / padLanes);
            m_cursor.swapLanes(QString(text).remove('&'), lanes);
        });
    };
    addSwap(tr("M&irror"), "symmetry-vertical", Qt::CTRL | Qt::Key_M, {3, 2, 1, 0});
    addSwap(tr("Flip Left and Right"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_M, {3, 1, 2, 0});
    addSwap(tr("Flip Up and Down"), {}, {}, {0, 2, 1, 3});
    addCanvasCommand(notes, tr("Shift &Earlier"), Qt::CTRL | Qt::Key_Up,
                     [this] { m_cursor.shift(-m_cursor.snapTicks()); });
    addCanvasCommand(notes, tr("Shift L&ater"), Qt::CTRL | Qt::Key_Down,
                     [this] { m_cursor.shift(m_cursor.snapTicks()); });
    addCanvasCommand(notes, tr("&Quantise to the Snap"), Qt::Key_Q, [this] { m_cursor.quantise(); });
    QMenu* stretch = notes->addMenu(tr("Stret&ch"));
    const auto addStretch = [&](const QString& text, double factor) {
        m_editor.addCommand(stretch, text, {}, {}, [=, this] { m_cursor.stretch(factor); });
    };
    addStretch(tr("To Twice the Length"), 2);
    addStretch(tr("To Three Halves"), 1.5);
    addStretch(tr("To Two Thirds"), 2.0 / 3);
    addStretch(tr("To Half the Length"), 0.5);
}

void ChartCommands::addViewCommands(QToolBar& bar) {
    QMenu* view = m_editor.menu(tr("&View"));
    bar.addAction(m_editor.addCommand(view, tr("Zoom O&ut"), "zoom-out", QKeySequence::ZoomOut,
                                      [this] { m_canvas.zoomBy(0.8); }));
    bar.addAction(m_editor.addCommand(view, tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn,
                                      [this] { m_canvas.zoomBy(1.25); }));
    view->addSeparator();
    auto* sounds = new QActionGroup(this);
    const auto addSound = [&](const QString& text, ChartLayers::Sound sound) {
        QAction* action = sounds->addAction(m_editor.addCommand(view, text, {}, {}, [=, this] {
            m_canvas.changeLayers([=](ChartLayers& layers) { layers.sound = sound; });
        }));
        action->setCheckable(true);
        action->setChecked(sound == m_canvas.layers().sound);
    };
    addSound(tr("&Waveform"), ChartLayers::Sound::Waveform);
    addSound(tr("&Spectrogram"), ChartLayers::Sound::Spectrogram);
    addSound(tr("&Plain Lanes"), ChartLayers::Sound::None);
    view->addSeparator();
    const auto addLayer = [&](const QString& text, const QString& icon, Qt::Key key,
                              bool ChartLayers::*layer) {
        QAction* action = m_editor.addCommand(view, text, icon, key, [=, this] {
            m_canvas.changeLayers([=](ChartLayers& layers) { layers.*layer = !(layers.*layer); });
        });
        action->setCheckable(true);
        action->setChecked(m_canvas.layers().*layer);
        return action;
    };
    addLayer(tr("Show &Onsets"), {}, Qt::Key_F6, &ChartLayers::onsets);
    bar.addAction(addLayer(tr("Show &Feet"), "person-fill", Qt::Key_F7, &ChartLayers::feet));
    bar.addAction(
        m_editor.addCommand(view, tr("Next Chart &Beside This One"), "layout-split", Qt::Key_F8, [this] {
            std::vector<int> others = m_cursor.document().song().playableCharts();
            std::erase(others, m_cursor.chartIndex());
            m_canvas.changeLayers([&](ChartLayers& layers) {
                const auto shown = std::ranges::find(others, layers.beside.value_or(-1));
                const auto next = shown == others.end() ? others.begin() : shown + 1;
                layers.beside = next == others.end() ? std::nullopt : std::optional(*next);
            });
        }));
}

void ChartCommands::addGoCommands(QToolBar& bar) {
    m_snapBox->setAccessibleName(tr("Snap"));
    for (const int snap : snaps)
        m_snapBox->addItem(tr("Snap to %1").arg(snapName(snap)), snap);
    connect(m_snapBox, &QComboBox::activated, this, [this] {
        m_cursor.setSnap(m_snapBox->currentData().toInt());
        m_canvas.setFocus();
    });
    bar.addWidget(m_snapBox);

    QMenu* go = m_editor.menu(tr("&Go"));
    const auto firstNote = [this] { return m_cursor.notes().empty() ? 0 : m_cursor.notes().front().tick; };
    const auto lastNote = [this] { return m_cursor.chart() ? m_cursor.chart()->endTick() : 0; };
    addCanvasCommand(go, tr("Step &Back"), Qt::Key_Up, [this] { m_cursor.step(-1); });
    addCanvasCommand(go, tr("Step &On"), Qt::Key_Down, [this] { m_cursor.step(1); });
    addCanvasCommand(go, tr("&Previous Measure"), Qt::Key_PageUp,
                     [this] { m_cursor.moveTo(m_cursor.tick() - ticksPerMeasure); });
    addCanvasCommand(go, tr("&Next Measure"), Qt::Key_PageDown,
                     [this] { m_cursor.moveTo(m_cursor.tick() + ticksPerMeasure); });
    addCanvasCommand(go, tr("First Note, Then the &Start"), Qt::Key_Home,
                     [=, this] { m_cursor.moveTo(m_cursor.tick() > firstNote() ? firstNote() : 0); });
    addCanvasCommand(go, tr("Last Note, Then the &End"), Qt::Key_End, [=, this] {
        m_cursor.moveTo(m_cursor.tick() < lastNote() ? lastNote()
                                                     : m_cursor.snapped(toBeats(m_cursor.endTick())));
    });
    go->addSeparator();
    addCanvasCommand(go, tr("&Coarser Snap"), Qt::Key_Left, [this] { stepSnap(-1); });
    addCanvasCommand(go, tr("&Finer Snap"), Qt::Key_Right, [this] { stepSnap(1); });
}

void ChartCommands::addDraftCommands(QToolBar& bar) {
    QMenu* draft = m_editor.menu(tr("&Draft"));
    m_editor.addCommand(draft, tr("&New Song from Music…"), "music-note-beamed", {}, [this] {
        if (const QString path = m_editor.panel().askForMusic(); !path.isEmpty())
            emit m_editor.openRequested(path);
    });
    draft->addSeparator();
    m_editor.addCommand(draft, tr("Find the &Tempo"), "speedometer2", Qt::CTRL | Qt::Key_T, [this] {
        m_editor.showTimingPanel();
        m_editor.timingPanel().findTempo();
    });
    addCanvasCommand(draft, tr("Ta&p the Tempo"), Qt::Key_B, [this] {
        m_editor.showTimingPanel();
        m_editor.timingPanel().tap();
    })->setAutoRepeat(false);
    draft->addSeparator();
    bar.addSeparator();
    bar.addAction(m_editor.addCommand(draft, tr("Draft the &Selection or Chart"), "magic",
                                      Qt::CTRL | Qt::Key_G, [this] { m_editor.drafter().draftSelection(); }));
    m_editor.addCommand(draft, tr("Draft the &Missing Difficulties"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                        [this] { m_editor.drafter().draftMissingCharts(); });
    m_editor.addCommand(draft, tr("&Estimate the Meter"), {}, {}, [this] {
        if (m_cursor.chart())
            m_cursor.document().editOutline(tr("Estimate the Meter"), [this](Song& song) {
                song.charts[m_cursor.chartIndex()].meter = estimateMeter(m_cursor.notes(), m_cursor.timing());
            });
    });
}

void ChartCommands::refreshChartBox() {
    const Song& song = m_cursor.document().song();
    m_chartBox->clear();
    for (const int index : song.playableCharts())
        m_chartBox->addItem(song.charts[index].label(), index);
    m_chartBox->setCurrentIndex(m_chartBox->findData(m_cursor.chartIndex()));
}

void ChartCommands::addChart(Chart chart, const QString& undoText) {
    SongDocument& song = m_cursor.document();
    chart.difficulty = unusedDifficulty(song.song(), chart.type);
    if (m_cursor.chart())
        chart.timing = m_cursor.chart()->timing;
    song.appendChart(undoText, chart);
    m_cursor.setChart(static_cast<int>(song.song().charts.size()) - 1);
}

void ChartCommands::stepChart(int steps) {
    if (const QVariant chart = m_chartBox->itemData(m_chartBox->currentIndex() + steps); chart.isValid())
        m_cursor.setChart(chart.toInt());
}

void ChartCommands::stepSnap(int steps) {
    m_cursor.setSnap(snaps[std::clamp(m_snapBox->currentIndex() + steps, 0, m_snapBox->count() - 1)]);
}

} // namespace tricade::taptap
