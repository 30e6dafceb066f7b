#include "editors/tiling/commands/layer_commands.h"

#include "editors/tiling/dialogs/dialogs.h"
#include "editors/tiling/map_editor.h"
#include "editors/tiling/panels/layer_panel.h"
#include "games/engine/look/icons.h"
#include "games/tilemap/map_edits.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace tricade::tiling {

void LayerCommands::addTo(QMenu* layers, QToolBar* bar) {
    QMenu* adding = layers->addMenu(themeIcon("plus-lg"), tr("&New Layer"));
    for (const auto& entry : {std::pair{LayerKind::Tiles, tr("&Tile Layer")},
                              {LayerKind::Objects, tr("&Object Layer")},
                              {LayerKind::Image, tr("&Image Layer…")},
                              {LayerKind::Group, tr("&Group Layer")}})
        m_editor.addCommand(adding, entry.second, iconOf(entry.first), {},
                            [this, kind = entry.first] { addLayer(kind); });
    bar->addAction(adding->menuAction());
    static_cast<QToolButton*>(bar->widgetForAction(adding->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);

    const auto add = [&](const QString& text, const QString& icon, const QKeySequence& shortcut,
                         const std::function<void(Map&, int)>& change) {
        return m_editor.addCommand(layers, text, icon, shortcut,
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
        if (const Layer* current = m_state.layer())
            m_state.setLayer(m_state.map().layers.value(m_state.map().indexOfLayer(current->id) + way).id);
        m_turnedToLayer();
    };
    m_editor.addCommand(layers, tr("Go to the Layer &Above"), {}, Qt::CTRL | Qt::Key_PageUp,
                        [=] { step(1); });
    m_editor.addCommand(layers, tr("Go to the Layer &Below"), {}, Qt::CTRL | Qt::Key_PageDown,
                        [=] { step(-1); });
}

void LayerCommands::editCurrentLayer(const QString& text, const std::function<void(Map&, int)>& change) {
    if (const Layer* layer = m_state.layer())
        m_state.document().edit(text, [&, id = layer->id](Map& map) { change(map, id); });
}

void LayerCommands::addLayer(LayerKind kind) {
    Layer layer{.kind = kind, .name = newLayerName(m_state.map(), kind)};
    if (kind == LayerKind::Image) {
        layer.image.path = askForImage(&m_editor, m_state.document(), tr("Choose the Layer's Image"));
        layer.image.size = m_editor.images().picture(layer.image).size();
        if (layer.image.isNull())
            return;
    }
    const auto other = std::ranges::find(m_state.map().layers, LayerKind::Tiles, &Layer::kind);
    if (kind == LayerKind::Tiles && other != m_state.map().layers.end())
        layer.encoding = other->encoding;
    int id = 0;
    m_state.document().edit(tr("Add a layer"), [&](Map& map) {
        id = insertLayer(map, layer, m_state.layer() ? m_state.layer()->id : 0);
    });
    m_state.setLayer(id);
    m_turnedToLayer();
}

void LayerCommands::chooseLayerImage() {
    Image image{askForImage(&m_editor, m_state.document(), tr("Choose the Layer's Image"))};
    image.size = m_editor.images().picture(image).size();
    if (!image.isNull())
        editCurrentLayer(tr("Change the image"), [&](Map& map, int id) { map.layer(id)->image = image; });
}

} // namespace tricade::tiling
