#include "editors/tiling/map_editor.h"

#include "editors/tiling/dialogs/dialogs.h"
#include "editors/tiling/panels/layer_panel.h"
#include "editors/tiling/panels/minimap.h"
#include "editors/tiling/panels/palette.h"
#include "editors/tiling/panels/properties_panel.h"
#include "games/engine/look/plain_text.h"
#include "games/tilemap/map_report.h"
#include "games/tilemap/missing_files.h"

#include <QActionGroup>
#include <QDir>
#include <QDockWidget>
#include <QPainter>
#include <QToolBar>

namespace tricade::tiling {

MapEditor::MapEditor(std::unique_ptr<MapDocument> document, QString game)
    : Editor(std::move(document)), m_game(std::move(game)),
      m_state(new EditState(static_cast<MapDocument&>(this->document()), this)),
      m_canvas(new MapCanvas(*m_state, m_images)), m_collisionKinds{{solidCollision, tr("Solid")}} {
    setCentralWidget(m_canvas);
    setFocusProxy(m_canvas);
    m_state->tidyObjects = [this](Map& map, const QList<int>& ids) { tidyObjects(map, ids); };
    m_canvas->drawBackdrop = [this](QPainter& painter, const QRectF& visible) {
        drawBackdrop(painter, visible);
    };
    m_canvas->drawOverlay = [this](QPainter& painter, const QRectF& visible) {
        drawOverlay(painter, visible);
    };
    m_canvas->drawObject = [this](QPainter& painter, const Map& map, const MapObject& object) {
        return drawObject(painter, map, object);
    };
    createPanels();
    createMapMenu();
    createLayerMenu();
    createToolMenu();
    createViewMenu();

    connect(m_canvas, &MapCanvas::pointerMoved, this, &MapEditor::refreshReadout);
    connect(m_canvas, &MapCanvas::viewChanged, this, &MapEditor::refreshReadout);
    connect(m_state, &EditState::refused, this, &Editor::setHint);
    connect(m_state, &EditState::kindsChanged, m_canvas, &MapCanvas::redraw);
    connect(&mapDocument(), &MapDocument::changed, this, [this] { setHint(m_canvas->tool()->info().hint); });
    connect(&mapDocument(), &MapDocument::tilesetFilesChanged, this, &MapEditor::reloadTilesets);
    if (const Tileset first = map().tilesets.value(0); first.idRange() > 0)
        m_state->setStamp(Stamp::of(first.firstGid + first.tileIds().value(0)));
    const bool hasTileLayer = m_state->layer() && m_state->layer()->kind == LayerKind::Tiles;
    chooseTool(hasTileLayer ? tools::stamp : tools::selectObjects);
}

MapEditor::~MapEditor() {
    // They use the tools and images, which go with this part of the object, and a field that loses the focus
    // edits.
    mapDocument().disconnect();
    m_state->disconnect();
    m_state->tidyObjects = [](Map&, const QList<int>&) {};
    m_canvas->setTool(nullptr);
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete m_canvas;
}

void MapEditor::createPanels() {
    m_palette = new Palette(*m_state, m_images);
    m_layers = new LayerPanel(*m_state);
    m_properties = new PropertiesPanel(
        *m_state, {[this](PropertyForm& form) { describeMap(form); },
                   [this](PropertyForm& form, const Layer& layer) { describeLayer(form, layer); },
                   [this](PropertyForm& form) { describeTiles(form); },
                   [this](PropertyForm& form, const QString& type) { describeObjects(form, type); },
                   [this] { askToResize(this, *m_state); }, [this] { chooseLayerImage(); }});
    QDockWidget* palette = addPanel("palette", tr("Palette"), m_palette);
    QDockWidget* properties = addPanel("properties", tr("Properties"), m_properties);
    QDockWidget* layers = addPanel("layers", tr("Layers"), m_layers);
    QDockWidget* minimap = addPanel("minimap", tr("Minimap"), new Minimap(*m_state, m_images, *m_canvas));
    tabifyDockWidget(layers, minimap);
    layers->raise();
    setPanelsMovable(false);
    resizeDocks({palette, properties, layers}, {210, 290, 130}, Qt::Vertical);
    resizeDocks({properties}, {305}, Qt::Horizontal);

    connect(m_layers, &LayerPanel::layerClicked, this, &MapEditor::followLayer);
    connect(m_palette, &Palette::picked, this, [this](Palette::Source source) {
        const Tool::Info& current = m_canvas->tool()->info();
        chooseTool(source == Palette::Source::Terrain ? tools::terrain
                   : source == Palette::Source::Kinds ? tools::place
                   : current.usesStamp                ? current.id
                                                      : tools::stamp);
    });
}

void MapEditor::setPanelsMovable(bool movable) {
    // Their tabs name them already, and height is short, so title bars show only to be dragged.
    for (QDockWidget* dock : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        const std::unique_ptr<QWidget> old(dock->titleBarWidget());
        dock->setTitleBarWidget(movable ? nullptr : new QWidget);
    }
}

void MapEditor::showEvent(QShowEvent* event) {
    Editor::showEvent(event);
    if (std::exchange(m_hasBeenShown, true) || map().properties.has(gameProperty))
        return;
    QMetaObject::invokeMethod(
        this, [this] { askWhatIsSolid(this, *m_state, m_images, m_game); }, Qt::QueuedConnection);
}

void MapEditor::chooseTool(const QString& id) {
    if (auto* action = findChild<QAction*>(id))
        action->trigger();
}

void MapEditor::useTool(Tool& tool) {
    const Tool::Info& info = tool.info();
    if (info.layerKind)
        m_state->turnTo(*info.layerKind);
    if (info.layerKind == LayerKind::Tiles)
        m_state->selectObjects({});
    m_canvas->setTool(&tool);
    m_canvas->setFocus();
    m_palette->setSource(info.usesStamp              ? Palette::Source::Tiles
                         : info.id == tools::terrain ? Palette::Source::Terrain
                         : info.id == tools::place   ? Palette::Source::Kinds
                                                     : Palette::Source::None);
    setHint(info.hint);
}

void MapEditor::followLayer() {
    const std::optional<LayerKind> needed = m_canvas->tool()->info().layerKind;
    const Layer* layer = m_state->layer();
    if (layer && needed && needed != layer->kind) {
        // Choosing a tool takes the focus, which the list still needs for a double click.
        QWidget* focused = focusWidget();
        chooseTool(layer->kind == LayerKind::Tiles     ? tools::stamp
                   : layer->kind == LayerKind::Objects ? tools::selectObjects
                                                       : tools::move);
        if (focused)
            focused->setFocus();
    }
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

void MapEditor::reloadTilesets() {
    m_images.clear();
    mapDocument().reloadTilesets([this](const Tileset& tileset) {
        return ask(this, tr("Another program has changed the tileset \"%1\".").arg(tileset.name),
                   tr("Load its version, and lose your unsaved changes to that tileset?"),
                   QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
    });
    m_palette->rebuild();
    m_canvas->redraw();
}

void MapEditor::goTo(const Problem& problem) {
    for (const QString& missing : missingFiles(map())) {
        if (!problem.position && problem.message.contains(QDir::toNativeSeparators(missing))) {
            reportingErrors(this, tr("That file cannot be used."), [&] { locate(missing); });
            return;
        }
    }
    if (problem.position)
        m_canvas->pointOut(cellAt(*problem.position, {1, 1}));
    else
        m_properties->showPage(PropertiesPanel::Page::Map);
}

bool MapEditor::drawObject(QPainter& painter, const Map& map, const MapObject& object) {
    const QList<ObjectKind>& kinds = m_state->kinds();
    const auto kind = std::ranges::find_if(
        kinds, [&](const ObjectKind& each) { return each.prototype.type == object.type; });
    const QRectF bounds = map.boundsOf(object);
    if (kind == kinds.end() || kind->picture.isNull() || object.gid != noTile || object.hasPoints() ||
        bounds.isEmpty())
        return false;
    QRectF place({0, 0}, QSizeF(kind->picture.size()).scaled(bounds.size(), Qt::KeepAspectRatio));
    place.moveCenter(bounds.center());
    painter.drawImage(place, kind->picture);
    return true;
}

void MapEditor::addCollisionField(PropertyForm& form) const {
    form.addChoice(tr("Collision"), collisionProperty, QList<Choice>{{{}, tr("None")}} + m_collisionKinds);
}

void MapEditor::describeLayer(PropertyForm& form, const Layer& layer) {
    if (layer.kind == LayerKind::Tiles || layer.kind == LayerKind::Objects)
        addCollisionField(form);
}

void MapEditor::describeTiles(PropertyForm& form) {
    addCollisionField(form);
}

} // namespace tricade::tiling
