#include "editors/tiling/map_editor.h"

#include "editors/tiling/dialogs/dialogs.h"
#include "editors/tiling/panels/layer_panel.h"
#include "editors/tiling/panels/minimap.h"
#include "editors/tiling/panels/palette.h"
#include "editors/tiling/panels/properties_panel.h"
#include "editors/tiling/tilesets/renumber_offer.h"
#include "editors/tiling/tools/tool_box.h"
#include "games/engine/look/plain_text.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_report.h"

#include <QDockWidget>
#include <QMenu>
#include <QPainter>
#include <QToolBar>

#include <algorithm>

namespace tricade::tiling {
namespace {

QAction* named(const char* name, QAction* action) {
    action->setObjectName(name);
    return action;
}

} // namespace

MapEditor::MapEditor(std::shared_ptr<MapDocument> document, QString game)
    : Editor(std::move(document)), m_game(std::move(game)),
      m_state(new EditState(static_cast<MapDocument&>(this->document()), this)),
      m_canvas(new MapCanvas(*m_state, m_images)), m_palette(new Palette(*m_state, m_images)),
      m_selectionCommands(*this, *m_state), m_layerCommands(*this, *m_state, [this] { followLayer(); }),
      m_fileCommands(*this, *m_state, *m_palette), m_collisionKinds{{solidCollision, tr("Solid")}},
      m_layerCollisions{{{}, tr("As its tiles say")}} {
    setCentralWidget(m_canvas);
    setFocusProxy(m_canvas);
    m_state->tidyObjects = [this](Map& map, const QList<int>& ids) { tidyObjects(map, ids); };
    m_canvas->drawBackdrop = [this](QPainter& painter, const QRectF& visible) {
        drawBackdrop(painter, visible);
    };
    m_canvas->drawOverlay = [this](QPainter& painter, const QRectF& visible) {
        if (m_showsFeedback->isChecked())
            m_feedback.paint(painter, map().tileSize);
        drawOverlay(painter, visible);
    };
    m_canvas->drawObject = [this](QPainter& painter, const Map& map, const MapObject& object) {
        return drawObject(painter, map, object);
    };
    setMenuWidget(new RenumberOffer(mapDocument()));
    createPanels();
    createMapMenu();
    m_layerCommands.addTo(menu(tr("&Layer")), m_layers->toolBar());
    m_tools = std::make_unique<ToolBox>(*this, *m_palette);
    createBrushMenu();
    createViewMenu();

    connect(m_canvas, &MapCanvas::pointerMoved, this, &MapEditor::refreshReadout);
    connect(m_canvas, &MapCanvas::viewChanged, this, &MapEditor::refreshReadout);
    connect(&mapDocument(), &MapDocument::mapChanged, this, &MapEditor::arrangeToolBar);
    connect(&mapDocument(), &MapDocument::mapChanged, this, &MapEditor::refreshReadout);
    connect(m_state, &EditState::objectsPicked, this, [this] { raisePanel("properties"); });
    connect(&m_palette->tilesetMenu(), &QMenu::aboutToShow, this,
            [this] { m_fileCommands.fillTilesetMenu(m_palette->tilesetMenu()); });
    connect(m_state, &EditState::refused, this, &Editor::setHint);
    connect(m_state, &EditState::kindsChanged, m_canvas, &MapCanvas::redraw);
    connect(&mapDocument(), &MapDocument::changed, this, [this] { setHint(m_canvas->tool()->info().hint); });
    connect(&mapDocument(), &MapDocument::imagesChanged, this, &MapEditor::reloadImages);
    if (const Tileset first = map().tilesets.value(0); first.idRange() > 0)
        m_state->setStamp(Stamp::of(first.firstGid + first.tileIds().value(0)));
    const bool hasTileLayer = m_state->layer() && m_state->layer()->kind == LayerKind::Tiles;
    chooseTool(hasTileLayer ? tools::stamp : tools::selectObjects);
}

MapEditor::~MapEditor() {
    // They use the tools and images, which go with this part of the object, and a field that loses the focus
    // edits.
    document().disconnect(this);
    for (const QObject* child : findChildren<QObject*>())
        document().disconnect(child);
    m_state->disconnect();
    m_state->tidyObjects = [](Map&, const QList<int>&) {};
    m_canvas->setTool(nullptr);
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete m_canvas;
}

void MapEditor::createPanels() {
    m_layers = new LayerPanel(*m_state);
    m_properties = new PropertiesPanel(
        *m_state, {[this](PropertyForm& form) { describeMap(form); },
                   [this](PropertyForm& form, const Layer& layer) { describeLayer(form, layer); },
                   [this](PropertyForm& form) { describeTiles(form); },
                   [this](PropertyForm& form, const QString& type) { describeObjects(form, type); },
                   [this] { askToResize(this, *m_state); }, [this] { m_layerCommands.chooseLayerImage(); },
                   [this](const QString& type) { return takesTile(type); }});
    QDockWidget* palette = addPanel("palette", tr("Palette"), m_palette);
    QDockWidget* properties = addPanel("properties", tr("Properties"), m_properties);
    QDockWidget* layers = addPanel("layers", tr("Layers"), m_layers);
    QDockWidget* minimap = addPanel("minimap", tr("Minimap"), new Minimap(*m_state, m_images, *m_canvas));
    // Three panels, one above another, would leave none of them room on a small screen.
    tabifyDockWidget(properties, layers);
    tabifyDockWidget(layers, minimap);
    properties->raise();
    setPanelsMovable(false);
    resizeDocks({palette, properties}, {290, 330}, Qt::Vertical);
    resizeDocks({properties}, {305}, Qt::Horizontal);

    connect(m_layers, &LayerPanel::layerClicked, this, &MapEditor::followLayer);
}

QDockWidget* MapEditor::addSidePanel(const QString& name, const QString& title, QWidget* content) {
    QDockWidget* panel = addPanel(name, title, content);
    tabifyDockWidget(findChild<QDockWidget*>("minimap", Qt::FindDirectChildrenOnly), panel);
    setPanelsMovable(false);
    raisePanel("properties");
    return panel;
}

QAction* MapEditor::addToggle(QMenu* menu, const QString& text, const QString& icon,
                              const QKeySequence& shortcut, bool on, const std::function<void(bool)>& set) {
    QAction* action = addSwitch(menu, text, icon, shortcut, on, set);
    action->setIconVisibleInMenu(false);
    return action;
}

void MapEditor::createMapMenu() {
    QMenu* menu = mapMenu();
    addCommand(menu, tr("&Resize the Map…"), "aspect-ratio", {}, [this] { askToResize(this, *m_state); });
    addCommand(menu, tr("Cell Si&ze…"), "grid", {}, [this] { askForCellSize(this, *m_state); });
    addCommand(menu, tr("&Crop to the Selection"), "crop", {}, [this] {
        const QRect area = m_state->selectedCells().bounds();
        if (area.isEmpty())
            return setHint(tr("Select the cells to keep first."));
        m_state->selectCells({});
        mapDocument().edit(tr("Crop the map"),
                           [&](Map& map) { tilemap::resize(map, area.size(), -area.topLeft()); });
    });
    addCommand(menu, tr("&Find and Replace Tiles…"), "search", Qt::CTRL | Qt::Key_F,
               [this] { askToReplace(this, *m_state, m_images); });
    addCommand(menu, tr("Mark What Is &Solid…"), "bricks", {},
               [this] { askWhatIsSolid(this, *m_state, m_images, m_game); });
    menu->addSeparator();
    m_selectionCommands.addTo(menu);
    menu->addSeparator();
    m_fileCommands.addTo(menu);
}

void MapEditor::createBrushMenu() {
    QMenu* menu = this->menu(tr("&Brush"));
    m_tools->addToToolBar({
        addCommand(menu, tr("Flip &Horizontally"), "symmetry-vertical", Qt::Key_X,
                   [this] { m_selectionCommands.flip(Qt::Horizontal); }),
        addCommand(menu, tr("Flip &Vertically"), "symmetry-horizontal", Qt::Key_Y,
                   [this] { m_selectionCommands.flip(Qt::Vertical); }),
        addCommand(menu, tr("Rotate &Right"), "arrow-clockwise", Qt::Key_Z,
                   [this] { m_selectionCommands.turn(1); }),
    });
    addCommand(menu, tr("Rotate &Left"), "arrow-counterclockwise", Qt::SHIFT | Qt::Key_Z,
               [this] { m_selectionCommands.turn(3); });
    menu->addSeparator();
    m_tools->addToToolBar({
        addToggle(menu, tr("Ran&dom Tiles"), "dice-5", Qt::Key_D, false,
                  [this](bool on) { m_state->setRandom(on); }),
        addToggle(menu, tr("&Mirror Left and Right"), "layout-split", Qt::SHIFT | Qt::Key_X, false,
                  [this](bool on) { m_state->setMirror(Qt::Horizontal, on); }),
        addToggle(menu, tr("Mirror &Top and Bottom"), "view-stacked", Qt::SHIFT | Qt::Key_Y, false,
                  [this](bool on) { m_state->setMirror(Qt::Vertical, on); }),
        addToggle(menu, tr("&Snap Objects to the Grid"), "magnet", Qt::SHIFT | Qt::Key_G, true,
                  [this](bool on) { m_state->snaps = on; }),
    });
}

void MapEditor::createViewMenu() {
    QMenu* menu = viewMenu();
    m_tools->addToToolBar(
        {nullptr, named("grid", addToggle(menu, tr("Show the &Grid"), "grid-3x3", Qt::CTRL | Qt::Key_G, true,
                                          [this](bool on) { m_canvas->setShowsGrid(on); }))});
    m_showsFeedback = named("feedback", addToggle(menu, tr("Show Players' R&uns"), "people-fill", {}, true,
                                                  [this](bool) { showFeedback(); }));
    addToToolBar(m_showsFeedback);
    addToggle(menu, tr("Show &Parallax"), {}, {}, true, [this](bool on) { m_canvas->setShowsParallax(on); });
    addToggle(menu, tr("&Animate Tiles"), {}, {}, true, [this](bool on) { m_canvas->setAnimates(on); });
    addToggle(menu, tr("&Rearrange the Panels"), {}, {}, false, [this](bool on) { setPanelsMovable(on); });
    menu->addSeparator();
    QAction* zoomIn =
        addCommand(menu, tr("Zoom &In"), "zoom-in", Qt::CTRL | Qt::Key_Plus, [this] { m_canvas->zoomBy(1); });
    zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, tr("Zoom &Out"), "zoom-out", Qt::CTRL | Qt::Key_Minus, [this] { m_canvas->zoomBy(-1); });
    addCommand(menu, tr("Actual &Size"), {}, Qt::CTRL | Qt::Key_0, [this] { m_canvas->setZoom(1); });
    addToToolBar(named("fit", addCommand(menu, tr("&Fit the Map in View"), "arrows-fullscreen",
                                         Qt::CTRL | Qt::Key_Slash, [this] { m_canvas->zoomToFit(); })));
}

void MapEditor::setPanelsMovable(bool movable) {
    // Their tabs name them already, and height is short, so title bars show only to be dragged.
    for (QDockWidget* dock : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        const std::unique_ptr<QWidget> old(dock->titleBarWidget());
        dock->setTitleBarWidget(movable ? nullptr : new QWidget);
    }
}

void MapEditor::followFiles() {
    if (m_feedback.refresh(document().path()))
        showFeedback();
    arrangeToolBar();
}

void MapEditor::showEvent(QShowEvent* event) {
    Editor::showEvent(event);
    followFiles();
    if (std::exchange(m_hasBeenShown, true) || map().properties.has(gameProperty))
        return;
    QMetaObject::invokeMethod(
        this, [this] { askWhatIsSolid(this, *m_state, m_images, m_game); }, Qt::QueuedConnection);
}

void MapEditor::chooseTool(const QString& id) {
    m_tools->choose(id);
}

QAction* MapEditor::addTool(std::unique_ptr<Tool> tool) {
    return m_tools->add(std::move(tool));
}

void MapEditor::addToToolBar(QAction* action) {
    m_tools->addToToolBar({action});
}

bool MapEditor::isUseful(const QString& name) const {
    if (name == tools::terrain)
        return std::ranges::any_of(map().tilesets,
                                   [](const Tileset& tileset) { return !tileset.wangSets.isEmpty(); });
    return name != m_showsFeedback->objectName() || !m_feedback.isEmpty();
}

void MapEditor::arrangeToolBar() {
    m_tools->arrangeToolBar([this](const QString& name) { return isUseful(name); });
}

void MapEditor::showFeedback() {
    m_showsFeedback->setEnabled(!m_feedback.isEmpty());
    if (m_showsFeedback->isChecked() && !m_feedback.isEmpty())
        setHint(m_feedback.summary());
    m_canvas->viewport()->update();
}

void MapEditor::raisePanel(const QString& name) {
    findChild<QDockWidget*>(name, Qt::FindDirectChildrenOnly)->raise();
}

QJsonObject MapEditor::viewState() const {
    const QPointF centre = m_canvas->visibleArea().center();
    return {{"x", centre.x()},
            {"y", centre.y()},
            {"zoom", m_canvas->zoom()},
            {"layer", m_state->layer() ? m_state->layer()->id : 0},
            {"tool", m_canvas->tool()->info().id}};
}

void MapEditor::restoreViewState(const QJsonObject& state) {
    chooseTool(state.value("tool").toString());
    m_state->setLayer(state.value("layer").toInt());
    if (state.contains("zoom"))
        m_canvas->showFirst({state.value("x").toDouble(), state.value("y").toDouble()},
                            state.value("zoom").toDouble());
}

void MapEditor::cut() {
    copy();
    deleteSelection();
}

void MapEditor::followLayer() {
    m_tools->followLayer();
    m_properties->showPage(PropertiesPanel::Page::Layer);
}

void MapEditor::rebuildInspector() {
    m_properties->rebuild();
}

void MapEditor::refreshReadout() {
    QStringList parts;
    if (m_canvas->pointer()) {
        const QPoint cell = m_canvas->pointerCell();
        parts << describeCell(cell) << QString("%1, %2").arg(cell.x()).arg(cell.y());
    }
    parts << QString("%1 × %2").arg(map().size.width()).arg(map().size.height())
          << QString::number(m_canvas->zoom() * 100, 'f', m_canvas->zoom() < 0.1 ? 1 : 0) + '%';
    parts.removeAll(QString());
    setReadout(parts.join("  ·  "));
}

void MapEditor::reloadImages() {
    m_images.clear();
    m_palette->rebuild();
    m_canvas->redraw();
}

void MapEditor::goTo(const Problem& problem) {
    if (problem.kind == ProblemKind::UnusableFile)
        reportingErrors(this, tr("That file cannot be used."), [&] { m_fileCommands.locate(problem.file); });
    else if (problem.position)
        m_canvas->pointOut(cellAt(*problem.position, {1, 1}));
    else {
        m_properties->showPage(PropertiesPanel::Page::Map);
        raisePanel("properties");
    }
}

bool MapEditor::drawObject(QPainter& painter, const Map& map, const MapObject& object) {
    const QList<ObjectKind>& kinds = m_state->kinds();
    const auto kind = std::ranges::find_if(
        kinds, [&](const ObjectKind& each) { return !each.prefab && each.prototype.type == object.type; });
    const QRectF bounds = map.boundsOf(object);
    if (kind == kinds.end() || kind->picture.isNull() || object.gid != noTile || object.hasPoints() ||
        bounds.isEmpty())
        return false;
    QRectF place({0, 0}, QSizeF(kind->picture.size()).scaled(bounds.size(), Qt::KeepAspectRatio));
    place.moveCenter(object.rotated(bounds.center()));
    painter.drawImage(place, kind->picture);
    return true;
}

void MapEditor::describeLayer(PropertyForm& form, const Layer& layer) {
    if (layer.kind == LayerKind::Tiles || layer.kind == LayerKind::Objects)
        form.addChoice(tr("Collision"), collisionProperty, m_layerCollisions + m_collisionKinds);
}
void MapEditor::describeTiles(PropertyForm& form) {
    form.addChoice(tr("Collision"), collisionProperty, QList<Choice>{{{}, tr("None")}} + m_collisionKinds);
}

} // namespace tricade::tiling
