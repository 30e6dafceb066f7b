#pragma once

#include "editors/chart/chart_canvas.h"
#include "editors/common/editor.h"

class QComboBox;
class QToolBar;

namespace tricade::taptap {

class SongPanel;

class ChartEditor : public Editor {
    Q_OBJECT
public:
    ChartEditor(Audio& audio, Song song, const QString& path);
    ~ChartEditor() override;

    ChartCursor& chartCursor() const { return *m_cursor; }
    Transport& transport() const { return *m_transport; }
    ChartCanvas& canvas() const { return *m_canvas; }
    SongPanel& panel() const { return *m_panel; }

    SessionFactory createTest(TestFrom from) override;
    void goTo(const Problem& problem) override;
    void cut() override;
    void copy() override { m_cursor->copy(); }
    void paste() override { m_cursor->paste(); }
    void deleteSelection() override { m_cursor->erase(); }
    void selectAll() override { m_cursor->select(0, m_cursor->endTick()); }

private:
    /// A command whose plain key works only on the canvas, and so is left to the text fields elsewhere.
    QAction* addCanvasCommand(QMenu* menu, const QString& text, const QKeySequence& key,
                              std::function<void()> run);
    void addPlayCommands(QToolBar& bar);
    void addChartCommands(QToolBar& bar);
    void addNoteCommands(QToolBar& bar);
    void addGoCommands(QToolBar& bar);
    void addChart(Chart chart, const QString& undoText);
    void stepChart(int steps);
    void stepSnap(int steps);
    void refreshChartBox();
    void refreshStatus();

    ChartCursor* m_cursor;
    Transport* m_transport;
    ChartCanvas* m_canvas;
    SongPanel* m_panel;
    QComboBox* m_chartBox;
    QComboBox* m_snapBox;
};

EditorKind chartEditorKind();

} // namespace tricade::taptap
