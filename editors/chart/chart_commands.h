#pragma once

#include "editors/chart/chart_canvas.h"

class QComboBox;
class QMenu;
class QToolBar;

namespace tricade::taptap {

class ChartEditor;

/// The chart editor's menus and tool bar. The editor owns it.
class ChartCommands : public QObject {
    Q_OBJECT
public:
    ChartCommands(ChartEditor& editor, Palette palette);

private:
    /// A command whose plain key works only on the canvas, and so is left to the text fields elsewhere.
    QAction* addCanvasCommand(QMenu* menu, const QString& text, const QKeySequence& key,
                              std::function<void()> run);
    void addPlayCommands(QToolBar& bar);
    void addChartCommands(QToolBar& bar);
    void addNoteCommands(QToolBar& bar, Palette palette);
    void addTransformCommands(QMenu* notes);
    void addGoCommands(QToolBar& bar);
    void addViewCommands(QToolBar& bar);
    void addDraftCommands(QToolBar& bar);
    void addChart(Chart chart, const QString& undoText);
    void stepChart(int steps);
    void stepSnap(int steps);
    void refreshChartBox();

    ChartEditor& m_editor;
    ChartCursor& m_cursor;
    Transport& m_transport;
    ChartCanvas& m_canvas;
    QComboBox* m_chartBox;
    QComboBox* m_snapBox;
};

} // namespace tricade::taptap
