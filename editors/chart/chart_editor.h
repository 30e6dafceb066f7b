#pragma once

#include "editors/chart/chart_canvas.h"
#include "editors/common/editor.h"

class QComboBox;
class QToolBar;

namespace tricade::taptap {

class SongPanel;
class TimingPanel;

class ChartEditor : public Editor {
    Q_OBJECT
public:
    ChartEditor(Audio& audio, Song song, const QString& path);
    ~ChartEditor() override;

    ChartCursor& chartCursor() const { return *m_cursor; }
    Transport& transport() const { return *m_transport; }
    ChartCanvas& canvas() const { return *m_canvas; }
    SongPanel& panel() const { return *m_panel; }
    const Listener& listener() const { return *m_listener; }

    /// For a new song: makes the file its music, finds the tempo and drafts every difficulty. Throws
    /// FileError.
    void startFromMusic(const QString& path);
    void showTimingPanel();

    SessionFactory createTest(TestFrom from) override;
    void goTo(const Problem& problem) override;
    void cut() override;
    void copy() override { m_cursor->copy(); }
    void paste() override { m_cursor->paste(); }
    void deleteSelection() override { m_cursor->erase(); }
    void selectAll() override { m_cursor->select(0, m_cursor->endTick()); }

signals:
    /// For a tab of its own.
    void openRequested(const QString& path);

private:
    /// A command whose plain key works only on the canvas, and so is left to the text fields elsewhere.
    QAction* addCanvasCommand(QMenu* menu, const QString& text, const QKeySequence& key,
                              std::function<void()> run);
    void addPlayCommands(QToolBar& bar);
    void addChartCommands(QToolBar& bar);
    void addNoteCommands(QToolBar& bar);
    void addTransformCommands(QMenu* notes);
    void addGoCommands(QToolBar& bar);
    void addViewCommands(QToolBar& bar);
    void addDraftCommands(QToolBar& bar);
    void draftMissingCharts();
    void draftSelection();
    void addChart(Chart chart, const QString& undoText);
    void stepChart(int steps);
    void stepSnap(int steps);
    void refreshChartBox();
    void refreshStatus();

    ChartCursor* m_cursor;
    Transport* m_transport;
    Listener* m_listener;
    ChartCanvas* m_canvas;
    SongPanel* m_panel;
    TimingPanel* m_timingPanel;
    QComboBox* m_chartBox;
    QComboBox* m_snapBox;
    QDockWidget* m_timingDock = nullptr;
    std::uint64_t m_draftSeed = 1;
};

EditorKind chartEditorKind();

} // namespace tricade::taptap
