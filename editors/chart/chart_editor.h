#pragma once

#include "editors/chart/chart_canvas.h"
#include "editors/chart/drafter.h"
#include "editors/common/editor.h"

#include <QJsonObject>

namespace tricade::taptap {

class SongPanel;
class TimingPanel;

class ChartEditor : public Editor {
    Q_OBJECT
public:
    ChartEditor(std::shared_ptr<SongDocument> song, const EditorContext& context);
    ~ChartEditor() override;

    ChartCursor& chartCursor() const { return *m_cursor; }
    Transport& transport() const { return *m_transport; }
    ChartCanvas& canvas() const { return *m_canvas; }
    SongPanel& panel() const { return *m_panel; }
    TimingPanel& timingPanel() const { return *m_timingPanel; }
    Drafter& drafter() { return m_drafter; }
    const Listener& listener() const { return *m_listener; }

    /// For a new song: makes the file its music, finds the tempo and drafts every difficulty. Throws
    /// FileError.
    void startFromMusic(const QString& path);
    void showTimingPanel();

    SessionFactory createTest(TestFrom from) override;
    Problems problems() const override;
    void goTo(const Problem& problem) override;
    void showChart(int chart) override;
    void fix(const Problem& problem) override;
    QJsonObject viewState() const override;
    void restoreViewState(const QJsonObject& state) override;
    void cut() override;
    void copy() override { m_cursor->copy(); }
    void paste() override { m_cursor->paste(); }
    void deleteSelection() override { m_cursor->erase(); }
    void selectAll() override { m_cursor->select(0, m_cursor->endTick()); }

private:
    void refreshStatus();
    /// The charts that are played to the music that the listener has heard.
    bool sharesMusic(const Chart& chart) const;

    ChartCursor* m_cursor;
    Transport* m_transport;
    Listener* m_listener;
    ChartCanvas* m_canvas;
    SongPanel* m_panel;
    TimingPanel* m_timingPanel;
    Drafter m_drafter;
    QDockWidget* m_timingDock = nullptr;
};

} // namespace tricade::taptap
