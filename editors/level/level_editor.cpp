#include "editors/level/level_editor.h"

#include "editors/level/findings_panel.h"
#include "editors/level/level_fields.h"
#include "editors/level/level_palette.h"
#include "editors/level/look_fields.h"
#include "editors/level/wire_tool.h"
#include "games/core/files.h"
#include "games/knight/scene/knight_session.h"
#include "games/tilemap/map_report.h"

#include <QAction>
#include <QDockWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>

#include <limits>

namespace tricade::knight {
namespace {

/// Making a level of a larger map after every brush step would be felt.
constexpr int mostCellsForArcs = 512 * 512;

} // namespace

LevelEditor::LevelEditor(std::shared_ptr<LevelDocument> document, const EditorContext& context)
    : MapEditor(std::move(document), gameId), m_context(context),
      m_painter(levelDocument(), context.settings.player()),
      m_forecastPainter(levelDocument(), context.settings.player()),
      m_prefabs(*this, context, gameId, [this] { offerThings(); }), m_hunt(levelDocument()),
      m_trial(levelDocument()), m_forecast(new ForecastPanel(levelDocument())) {
    setCollisionKinds(collisionChoices());
    addLayerCollision({tilemap::noCollision, tr("None: only scenery")});
    offerThings();
    connect(&levelDocument(), &LevelDocument::partsChanged, this, &LevelEditor::offerThings);
    addTool(makeWireTool(state(), canvas()));
    createLevelMenu();
    createFindings();
    mapMenu()->addSeparator();
    m_prefabs.addTo(mapMenu());

    auto* strip = new QToolBar(tr("Forecast"));
    strip->setObjectName("forecastStrip");
    strip->setMovable(false);
    strip->addWidget(m_forecast);
    m_forecast->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addToolBar(Qt::BottomToolBarArea, strip);
    connect(m_forecast, &ForecastPanel::changed, canvas().viewport(), qOverload<>(&QWidget::update));
    connect(m_forecast, &ForecastPanel::scrubbedByUser, this, &LevelEditor::followScrubbing);
    connect(m_forecast, &ForecastPanel::resumeRequested, this, [this] { testWithTrail(TrailUse::Resume); });
    connect(m_forecast, &ForecastPanel::watchRequested, this, [this] { testWithTrail(TrailUse::Watch); });
    rebuildInspector();
    if (const tiling::Terrain ground{0, static_cast<int>(levelDocument().level()->settings.region)};
        ground.isIn(map())) {
        state().setTerrain(ground);
        chooseTool(tiling::tools::terrain);
    }
}

void LevelEditor::createLevelMenu() {
    QMenu* level = menu(tr("Le&vel"));
    addCommand(level, tr("Can It Be &Finished?"), "signpost-split", Qt::Key_F6,
               [this] { m_forecast->search(); });
    QMenu* without = level->addMenu(tr("Search With&out"));
    for (const auto& entry : abilityNames)
        addToggle(without, labelOf(entry.value), {}, {}, false,
                  [this, entry](bool on) { m_forecast->forbid(entry.value, on); });
    addCommand(level, tr("Can It Be &Skipped?"), "binoculars-fill", Qt::SHIFT | Qt::Key_F6,
               [this] { startHunt(); });
    addCommand(level, tr("Play-test with &Bots"), "robot", Qt::Key_F8, [this] { startTrial(); });
    level->addSeparator();
    addCommand(level, tr("&Play from the Trail's Moment"), "play-fill", Qt::Key_F7,
               [this] { testWithTrail(TrailUse::Resume); });
    addCommand(level, tr("&Watch the Trail"), "eye-fill", {}, [this] { testWithTrail(TrailUse::Watch); });
    addCommand(level, tr("C&lear the Trail"), "x-lg", {}, [this] { m_forecast->clear(); });
    addToggle(level, tr("Test with &Two Players"), {}, {}, false,
              [this](bool on) { m_testPlayers = on ? 2 : 1; });

    QAction* collision =
        addToggle(viewMenu(), tr("&Collision"), "bricks", Qt::SHIFT | Qt::Key_K, false, [this](bool on) {
            m_showsCollision = on;
            canvas().viewport()->update();
        });
    addToToolBar(collision);
    connect(&levelDocument(), &LevelDocument::levelRebuilt, canvas().viewport(),
            qOverload<>(&QWidget::update));
    addToggle(viewMenu(), tr("&Jump Arcs"), "bezier2", Qt::Key_J, true, [this](bool on) {
        m_showsArcs = on;
        canvas().redraw();
    });
    addToggle(viewMenu(), tr("&Scenery"), "tree-fill", {}, true, [this](bool on) {
        m_showsScenery = on;
        canvas().redraw();
    });
}

void LevelEditor::createFindings() {
    auto* panel = new FindingsPanel(levelDocument(), m_hunt, m_trial);
    m_findings = addSidePanel("findingsPanel", tr("Findings"), panel);
    connect(panel, &FindingsPanel::trailChosen, m_forecast, &ForecastPanel::showRun);
    connect(panel, &FindingsPanel::placeChosen, this,
            [this](Vec feet) { canvas().pointOut(cellOfFeet(feet) + MapScale(map()).firstCell()); });
    QPushButton* hunt = m_forecast->addButton("hunt", "binoculars-fill", [this] { startHunt(); });
    QPushButton* trial = m_forecast->addButton("playtest", "robot", [this] { startTrial(); });
    const auto follow = [=, this] {
        hunt->setText(m_hunt.isRunning() ? tr("Stop the Hunt") : tr("Can It Be Skipped?"));
        trial->setText(m_trial.isRunning() ? tr("Stop the Bots") : tr("Play-test"));
        canvas().viewport()->update();
    };
    connect(&m_hunt, &SkipHunt::changed, this, follow);
    connect(&m_trial, &BotTrial::changed, this, follow);
    follow();
}

void LevelEditor::startHunt() {
    m_hunt.toggle();
    m_findings->show();
    m_findings->raise();
}

void LevelEditor::startTrial() {
    m_trial.toggle();
    m_findings->show();
    m_findings->raise();
}

QJsonObject LevelEditor::viewState() const {
    QJsonObject state = MapEditor::viewState();
    if (const QJsonArray trails = m_hunt.save(); !trails.isEmpty())
        state["trails"] = trails;
    return state;
}

void LevelEditor::restoreViewState(const QJsonObject& state) {
    MapEditor::restoreViewState(state);
    m_hunt.restore(state["trails"].toArray());
}

void LevelEditor::followFiles() {
    levelDocument().rereadFiles();
    if (m_prefabs.haveChanged())
        offerThings();
    MapEditor::followFiles();
}

void LevelEditor::showEvent(QShowEvent* event) {
    MapEditor::showEvent(event);
    // A look may have been made in another tab.
    rebuildInspector();
}

void LevelEditor::offerThings() {
    m_painter.followLook();
    setObjectKinds(paletteKinds(levelDocument().enemies(), map().tileSize, levelDocument().look()) +
                   m_prefabs.kinds());
}

void LevelEditor::testWithTrail(TrailUse use) {
    m_trailUse = m_forecast->trail() ? use : TrailUse::None;
    emit testRequested(TestFrom::Start);
}

SessionFactory LevelEditor::createTest(TestFrom from) {
    const TrailUse use = std::exchange(m_trailUse, TrailUse::None);
    SessionSetup setup{.level = levelDocument().playable(),
                       .script = {.options = {.players = m_testPlayers}}};
    if (use != TrailUse::None) {
        const Run& run = *m_forecast->scrubbed();
        setup.script = run.script();
        setup.watches = use == TrailUse::Watch;
        // A run that is over cannot go on, so it is taken up a moment earlier.
        setup.takeOverAt =
            std::max(0, run.state().tick - (run.state().outcome == Outcome::Playing ? 0 : ticksPerSecond));
    } else if (from == TestFrom::Cursor) {
        const QPoint cell = canvas().pointerCell() - map().bounds().topLeft();
        setup.script.options.at = feetOf(boxOfCell(cell.x(), cell.y()));
    }
    m_trailKnownTo = setup.watches ? std::numeric_limits<Ticks>::max() : setup.takeOverAt;
    return sessionFactory(std::move(setup));
}

void LevelEditor::testFinished(const Replay& run) {
    Script script = readScript(run);
    if (run.result["outcome"] == nameOf(outcomeNames, Outcome::Won))
        m_hunt.noteWin(script);
    const Ticks reached = script.end.value_or(tickAt(fromMillis(run.result["ms"].toDouble())));
    if (reached <= m_trailKnownTo)
        return;
    // A little beyond its end, so that an edit which saves her shows what follows.
    if (!script.end)
        script.end = reached + ticksPerSecond;
    m_forecast->showRun(script);
}

void LevelEditor::followScrubbing() {
    const QPointF knight = MapScale(map()).toPixels(m_forecast->scrubbed()->state().knights[0].feet);
    const QRectF visible = canvas().visibleArea();
    const QPointF away = knight - visible.center();
    const QPointF shift(std::abs(away.x()) > visible.width() * 0.4 ? away.x() : 0,
                        std::abs(away.y()) > visible.height() * 0.45 ? away.y() : 0);
    if (!shift.isNull())
        canvas().centreOn(visible.center() + shift);
}

void LevelEditor::drawBackdrop(QPainter& painter, const QRectF& visible) {
    // Another program's map is shown as it is until it is made a level.
    if (m_showsScenery &&
        (map().properties.has(regionProperty) || map().properties.has(tilemap::gameProperty)))
        m_painter.paintBackdrop(painter, visible);
}

void LevelEditor::drawOverlay(QPainter& painter, const QRectF& visible) {
    if (m_showsCollision)
        m_painter.paintCollision(painter, visible);
    m_painter.paintWires(painter, visible);
    m_forecastPainter.paintForecast(painter, *m_forecast, visible);
    m_forecastPainter.paintFindings(painter, m_hunt, m_trial);
    const QSize cells = map().bounds().size();
    if (const auto pointer = canvas().pointer();
        pointer && m_showsArcs && qint64{cells.width()} * cells.height() <= mostCellsForArcs)
        m_forecastPainter.paintArcs(painter, *pointer);
}

bool LevelEditor::drawObject(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object) {
    return m_painter.paintObject(painter, map, object);
}

void LevelEditor::describeMap(tiling::PropertyForm& form) {
    std::vector<Field> fields = settingFields();
    std::erase_if(fields, [](const Field& field) { return qstrcmp(field.name, regionProperty) == 0; });
    // The title first, and then what is soonest wanted.
    addFields(form, {fields.front()}, levelDocument(), MediaChooser(*this, m_context));
    addLookFields(form, levelDocument(), *this, m_context);
    form.inspector().addHeading(tr("Rules"));
    addFields(form, {fields.begin() + 1, fields.end()}, levelDocument(), MediaChooser(*this, m_context));
}

void LevelEditor::describeLayer(tiling::PropertyForm& form, const tilemap::Layer& layer) {
    MapEditor::describeLayer(form, layer);
    if (layer.kind != tilemap::LayerKind::Group)
        form.addToggle(tr("Fades when the hero is behind it"), fadesProperty)
            ->setToolTip(tr("Layers above the one with the start are in front of the hero."));
}

bool LevelEditor::takesTile(const QString& type) const {
    const auto kind = thingKindOf(type);
    return kind && kind != ThingKind::Platform && canBeATile(*kind);
}

void LevelEditor::describeObjects(tiling::PropertyForm& form, const QString& type) {
    const auto kind = thingKindOf(type);
    if (!kind)
        return;
    form.inspector().addNote(schemaOf(*kind).label + ": " + schemaOf(*kind).help);
    addFields(form, schemaOf(*kind).fields, levelDocument(), MediaChooser(*this, m_context));
    if (kind == ThingKind::Enemy) {
        form.inspector().addButton(tr("Add or Remove a Path"), [this] { togglePaths(); });
        form.inspector().addButton(tr("Edit This Kind of Enemy"), [this, form] {
            if (const auto path = levelDocument().enemies().pathOf(form.values().text("enemy", "beetle")))
                m_context.open(*path);
        });
    }
}

void LevelEditor::togglePaths() {
    state().editObjects(tr("Change an enemy's path"), [](tilemap::Map& map, tilemap::MapObject& object) {
        const QPointF toFeet(object.size.width() / 2, object.size.height());
        if (object.hasPoints()) {
            object.size = map.tileSize;
            object.position +=
                object.points.value(0) - QPointF(object.size.width() / 2, object.size.height());
            object.shape = tilemap::Shape::Rectangle;
            object.points.clear();
        } else {
            object.position += toFeet;
            object.size = {0, 0};
            object.shape = tilemap::Shape::Polyline;
            object.points = {{0, 0}, {-5.0 * map.tileSize.width(), 0}};
        }
    });
}

} // namespace tricade::knight
