#pragma once

#include "editors/level/forecast_painter.h"
#include "editors/level/level_painter.h"
#include "editors/tiling/commands/prefab_commands.h"
#include "editors/tiling/map_editor.h"

namespace tricade::knight {

class LevelEditor : public tiling::MapEditor {
    Q_OBJECT
public:
    LevelEditor(std::shared_ptr<LevelDocument> document, const EditorContext& context);

    LevelDocument& levelDocument() const { return static_cast<LevelDocument&>(mapDocument()); }
    ForecastPanel& forecast() const { return *m_forecast; }

    SkipHunt& skipHunt() { return m_hunt; }
    BotTrial& botTrial() { return m_trial; }

    SessionFactory createTest(TestFrom from) override;
    QJsonObject viewState() const override;
    void restoreViewState(const QJsonObject& state) override;
    void followFiles() override;
    void testFinished(const Replay& run) override;

protected:
    void drawBackdrop(QPainter& painter, const QRectF& visible) override;
    void drawOverlay(QPainter& painter, const QRectF& visible) override;
    bool drawObject(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object) override;
    void describeMap(tiling::PropertyForm& form) override;
    void describeObjects(tiling::PropertyForm& form, const QString& type) override;
    void describeLayer(tiling::PropertyForm& form, const tilemap::Layer& layer) override;
    bool takesTile(const QString& type) const override;
    void showEvent(QShowEvent* event) override;

private:
    enum class TrailUse { None, Resume, Watch };

    void createLevelMenu();
    void createFindings();
    void startHunt();
    void startTrial();
    void testWithTrail(TrailUse use);
    void followScrubbing();
    void offerThings();
    void togglePaths();

    const EditorContext& m_context;
    LevelPainter m_painter;
    ForecastPainter m_forecastPainter;
    tiling::PrefabCommands m_prefabs;
    SkipHunt m_hunt;
    BotTrial m_trial;
    ForecastPanel* m_forecast;
    QDockWidget* m_findings = nullptr;
    TrailUse m_trailUse = TrailUse::None;
    /// A test that gets no further than this leaves the trail as it is.
    Ticks m_trailKnownTo = 0;
    bool m_showsArcs = true;
    bool m_showsScenery = true;
    bool m_showsCollision = false;
    int m_testPlayers = 1;
};

} // namespace tricade::knight
