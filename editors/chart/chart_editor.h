#pragma once

#include "editors/chart/chart_canvas.h"
#include "editors/chart/chart_clipboard.h"
#include "editors/chart/drafter.h"
#include "editors/common/editor.h"

#include <QJsonObject>

namespace tricade::taptap {

class DraftPanel;
class SongPanel;
class TimingPanel;

class ChartEditor : public Editor {
    Q_OBJECT
public:
    ChartEditor(std::shared_ptr<SongDocument> song, const EditorContext& context);
    ~ChartEditor() override;

    const EditorContext& context() const { return m_context; }
    ChartCursor& chartCursor() const { return *m_cursor; }
    TimingEditor& timingEditor() const { return *m_timingEditor; }
    ChartClipboard& clipboard() { return m_clipboard; }
    Transport& transport() const { return *m_transport; }
    ChartCanvas& canvas() const { return *m_canvas; }
    SongPanel& songPanel() const { return *m_songPanel; }
    DraftPanel& draftPanel() const { return *m_draftPanel; }
    TimingPanel& timingPanel() const { return *m_timingPanel; }
    Drafter& drafter() { return m_drafter; }
    const Listener& listener() const { return *m_listener; }

    /// For a new song: makes the file its music, finds the tempo and drafts every difficulty. Throws
    /// FileError.
    void startFromMusic(const QString& path);
    void showTimingPanel();

    /// A command whose plain key works only on the canvas, and so is left to the text fields elsewhere.
    QAction* addCanvasCommand(QMenu* menu, const QString& text, const QKeySequence& key,
                              std::function<void()> run);

    SessionFactory createTest(TestFrom from) override;
    Problems problems() const override;
    void goTo(const Problem& problem) override;
    void showChart(int chart) override;
    void fix(const Problem& problem) override;
    QJsonObject viewState() const override;
    void restoreViewState(const QJsonObject& state) override;
    void cut() override;
    void copy() override { m_clipboard.copy(); }
    void paste() override;
    void deleteSelection() override { m_cursor->erase(); }
    void selectAll() override { m_cursor->select(0, m_cursor->endTick()); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPanels();
    /// After a click on a panel's button, Space plays the music instead of pressing it again.
    void keepKeysInTheLanes();
    void refreshStatus();
    /// The charts that are played to the music that the listener has heard.
    bool sharesMusic(const Chart& chart) const;

    const EditorContext& m_context;
    ChartCursor* m_cursor;
    TimingEditor* m_timingEditor;
    ChartClipboard m_clipboard;
    Transport* m_transport;
    Listener* m_listener;
    Drafter m_drafter;
    ChartCanvas* m_canvas;
    SongPanel* m_songPanel;
    TimingPanel* m_timingPanel;
    DraftPanel* m_draftPanel;
    QDockWidget* m_timingDock = nullptr;
};

} // namespace tricade::taptap
