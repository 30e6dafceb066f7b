// The map editor's menus and tool bar.
#include "editors/tiling/map_editor.h"

#include "editors/tiling/dialogs/dialogs.h"
#include "editors/tiling/panels/layer_panel.h"
#include "games/engine/look/icons.h"
#include "games/tilemap/map_edits.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace tricade::tiling {

QAction* MapEditor::addToggle(QMenu* menu, const QString& text, const QString& icon,
                              const QKeySequence& shortcut, bool on, const std::function<void(bool)>& set) {
    QAction* action = addCommand(menu, text, icon, shortcut, [] {});
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::toggled, this, set);
    return action;
}

QAction* MapEditor::addTool(std::unique_ptr<Tool> tool) {
    Tool& added = *m_tools.emplace_back(std::move(tool));
    const Tool::Info& info = added.info();
    QAction* action = addCommand(menu(tr("&Tools")), info.name, info.icon, info.shortcut,
                                 [this, &added] { useTool(added); });
    action->setObjectName(info.id);
    action->setCheckable(true);
    m_toolActions->addAction(action);
    m_toolBar->insertAction(m_toolsEnd, action);
    return action;
}

void MapEditor::createToolMenu() {
    m_toolBar = addToolBar(tr("Tools"));
    m_toolBar->setObjectName("tools");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({17, 17});
    m_toolActions = new QActionGroup(this);
    const auto addGroup = [this](Tools group) {
        for (auto& tool : group)
            addTool(std::move(tool));
        menu(tr("&Tools"))->addSeparator();
        return m_toolBar->addSeparator();
    };
    addGroup(makePaintTools(*m_state, *m_canvas));
    addGroup(makeSelectTools(*m_state, *m_canvas));
    addTool(makeObjectSelectTool(*m_state, *m_canvas));
    Tools objectTools = makeInsertTools(*m_state, *m_canvas);
    objectTools.push_back(makePathTool(*m_state, *m_canvas));
    m_toolsEnd = addGroup(std::move(objectTools));
    createBrushCommands(menu(tr("&Brush")));
}

void MapEditor::createBrushCommands(QMenu* menu) {
    m_toolBar->addActions({
        addCommand(menu, tr("Flip &Horizontally"), "symmetry-vertical", Qt::Key_X,
                   [this] { flip(Qt::Horizontal); }),
        addCommand(menu, tr("Flip &Vertically"), "symmetry-horizontal", Qt::Key_Y,
                   [this] { flip(Qt::Vertical); }),
        addCommand(menu, tr("Rotate &Right"), "arrow-clockwise", Qt::Key_Z, [this] { turn(1); }),
    });
    addCommand(menu, tr("Rotate &Left"), "arrow-counterclockwise", Qt::SHIFT | Qt::Key_Z,
               [this] { turn(3); });
    menu->addSeparator();
    m_toolBar->addActions({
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

void MapEditor::createMapMenu() {
    QMenu* menu = mapMenu();
    addCommand(menu, tr("&Resize the Map…"), "aspect-ratio", {}, [this] { askToResize(this, *m_state); });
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
    addCommand(menu, tr("Select &Nothing"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_A, [this] {
        m_state->selectCells({});
        m_state->selectObjects({});
    });
    addCommand(menu, tr("&Invert the Selection"), {}, Qt::CTRL | Qt::Key_I, [this] {
        m_state->selectCells(
            without(rectangleRegion(workingArea(map(), m_canvas->pointerCell())), m_state->selectedCells()));
    });
    addCommand(menu, tr("&Duplicate Objects"), "files", Qt::CTRL | Qt::Key_J, [this] { duplicateObjects(); });
    addCommand(menu, tr("Bring Objects to the Fron&t"), "front", Qt::Key_Home,
               [this] { reorderObjects(true); });
    addCommand(menu, tr("Send Objects to the &Back"), "back", Qt::Key_End, [this] { reorderObjects(false); });
    menu->addSeparator();
    addCommand(menu, tr("New Tileset from an I&mage…"), "image", {}, [this] { addTilesetFromImage(); });
    addCommand(menu, tr("&Add a Tileset File…"), "folder2-open", {}, [this] { addTilesetFile(); });
    addCommand(menu, tr("&Locate a Missing File…"), "search", {}, [this] { locate(); });
    addCommand(menu, tr("Remo&ve This Tileset"), {}, {}, [this] { removeShownTileset(); });
    menu->addSeparator();
    addCommand(menu, tr("&Export as PNG…"), "file-earmark-image", Qt::CTRL | Qt::Key_E,
               [this] { exportPicture(); });
}

void MapEditor::createLayerMenu() {
    QMenu* layers = menu(tr("&Layer"));
    QMenu* adding = layers->addMenu(themeIcon("plus-lg"), tr("&New Layer"));
    for (const auto& entry : {std::pair{LayerKind::Tiles, tr("&Tile Layer")},
                              {LayerKind::Objects, tr("&Object Layer")},
                              {LayerKind::Image, tr("&Image Layer…")},
                              {LayerKind::Group, tr("&Group Layer")}})
        addCommand(adding, entry.second, iconOf(entry.first), {},
                   [this, kind = entry.first] { addLayer(kind); });
    QToolBar* bar = m_layers->toolBar();
    bar->addAction(adding->menuAction());
    static_cast<QToolButton*>(bar->widgetForAction(adding->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);

    const auto add = [&](const QString& text, const QString& icon, const QKeySequence& shortcut,
                         const std::function<void(Map&, int)>& change) {
        return addCommand(layers, text, icon, shortcut,
                          [=, this] { editCurrentLayer(QString(text).remove('&'), change); });
    };
    bar->addActions({
        add(tr("&Raise the Layer"), "arrow-up", Qt::CTRL | Qt::SHIFT | Qt::Key_Up, raiseLayer),
        add(tr("&Lower the Layer"), "arrow-down", Qt::CTRL | Qt::SHIFT | Qt::Key_Down, lowerLayer),
        add(tr("&Duplicate the Layer"), "files", Qt::CTRL | Qt::SHIFT | Qt::Key_D, duplicateLayer),
        add(tr("&Group the Layer"), "folder-plus", {},
            [](Map& map, int id) { groupLayer(map, id, newLayerName(map, LayerKind::Group)); }),
    });
    add(tr("&Ungroup the Layer"), "folder-minus", {}, ungroupLayer);
    bar->addAction(add(tr("Re&move the Layer"), "trash", {}, removeLayer));
    layers->addSeparator();
    add(tr("Show or &Hide the Layer"), "eye", Qt::CTRL | Qt::Key_H,
        [](Map& map, int id) { map.layer(id)->appearance.visible = !map.layer(id)->appearance.visible; });
    add(tr("Loc&k or Unlock the Layer"), "lock", Qt::CTRL | Qt::Key_L,
        [](Map& map, int id) { map.layer(id)->appearance.locked = !map.layer(id)->appearance.locked; });
    const auto step = [this](int way) {
        if (const Layer* current = m_state->layer())
            m_state->setLayer(map().layers.value(map().indexOfLayer(current->id) + way).id);
        followLayer();
    };
    addCommand(layers, tr("Go to the Layer &Above"), {}, Qt::CTRL | Qt::Key_PageUp, [=] { step(1); });
    addCommand(layers, tr("Go to the Layer &Below"), {}, Qt::CTRL | Qt::Key_PageDown, [=] { step(-1); });
}

void MapEditor::createViewMenu() {
    QMenu* menu = viewMenu();
    m_toolBar->addSeparator();
    m_toolBar->addAction(addToggle(menu, tr("Show the &Grid"), "grid-3x3", Qt::CTRL | Qt::Key_G, true,
                                   [this](bool on) { m_canvas->setShowsGrid(on); }));
    addToggle(menu, tr("Show &Parallax"), {}, {}, true, [this](bool on) { m_canvas->setShowsParallax(on); });
    addToggle(menu, tr("&Animate Tiles"), {}, {}, true, [this](bool on) { m_canvas->setAnimates(on); });
    addToggle(menu, tr("&Rearrange the Panels"), {}, {}, false, [this](bool on) { setPanelsMovable(on); });
    menu->addSeparator();
    QAction* zoomIn =
        addCommand(menu, tr("Zoom &In"), "zoom-in", Qt::CTRL | Qt::Key_Plus, [this] { m_canvas->zoomBy(1); });
    zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, tr("Zoom &Out"), "zoom-out", Qt::CTRL | Qt::Key_Minus, [this] { m_canvas->zoomBy(-1); });
    addCommand(menu, tr("Actual &Size"), {}, Qt::CTRL | Qt::Key_0, [this] { m_canvas->setZoom(1); });
    m_toolBar->addAction(addCommand(menu, tr("&Fit the Map in View"), "arrows-fullscreen",
                                    Qt::CTRL | Qt::Key_Slash, [this] { m_canvas->zoomToFit(); }));
}

} // namespace tricade::tiling
