#include "editors/tiling/dialogs/dialogs.h"

#include "editors/common/form_dialog.h"
#include "editors/tiling/panels/layer_panel.h"
#include "editors/tiling/panels/tile_chooser.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_report.h"

#include <QListWidget>
#include <QRegularExpression>

namespace tricade::tiling {
namespace {

bool isMarkedSolid(const Properties& properties) {
    return properties.text(collisionProperty) == solidCollision;
}

/// Another kind of collision is left alone unless it is made solid.
void markSolid(Properties& properties, bool solid) {
    if (solid)
        properties.setText(collisionProperty, solidCollision);
    else if (isMarkedSolid(properties))
        properties.remove(collisionProperty);
}

QSet<Gid> solidTilesOf(const Map& map) {
    QSet<Gid> solid;
    for (const Tileset& tileset : map.tilesets) {
        for (auto tile = tileset.tiles.cbegin(); tile != tileset.tiles.cend(); ++tile) {
            if (isMarkedSolid(tile->properties))
                solid << tileset.firstGid + tile.key();
        }
    }
    return solid;
}

QListWidget* listOfLayers(const Map& map) {
    auto* list = new QListWidget;
    list->setObjectName("solidLayers");
    list->setMaximumHeight(120);
    list->setIconSize({16, 16});
    for (const Layer& layer : map.layers) {
        if (layer.kind != LayerKind::Tiles && layer.kind != LayerKind::Objects)
            continue;
        const QString count = layer.kind == LayerKind::Tiles
                                  ? FormDialog::tr("tiles: %1").arg(layer.cells.count())
                                  : FormDialog::tr("objects: %1").arg(layer.objects.size());
        auto* item = new QListWidgetItem(themeIcon(iconOf(layer.kind)), layer.name + "  (" + count + ')');
        item->setData(Qt::UserRole, layer.id);
        static const QRegularExpression telling("collision|solid|platform|wall",
                                                QRegularExpression::CaseInsensitiveOption);
        const bool suggested = !map.properties.has(gameProperty) && layer.name.contains(telling);
        item->setCheckState(suggested || isMarkedSolid(layer.properties) ? Qt::Checked : Qt::Unchecked);
        list->insertItem(0, item);
    }
    return list;
}

} // namespace

bool askWhatIsSolid(QWidget* parent, EditState& state, TileImages& images, const QString& game) {
    const Map before = state.snapshot();
    const QSet<Gid> wereSolid = solidTilesOf(before);
    FormDialog dialog(parent, FormDialog::tr("What Is Solid?"));
    dialog.addRow({}, plainLabel(FormDialog::tr("Tick the layers in which everything is solid.")));
    const QListWidget* layers = dialog.addRow({}, listOfLayers(before));
    dialog.addRow({}, plainLabel(FormDialog::tr("Or click the tiles that are solid wherever they lie.")));
    const auto* tiles =
        dialog.addRow({}, new TileChooser(before, images, TileChooser::Mode::Many, wereSolid));
    QLabel* note = dialog.addRow(
        {}, plainLabel(FormDialog::tr(
                "The marks are kept as \"collision\" properties, in the map and its tilesets.")));
    note->setProperty("dim", true);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    state.document().editWithTilesets(FormDialog::tr("Mark what is solid"), [&](Map& map) {
        map.properties.setText(gameProperty, game);
        for (int row = 0; row < layers->count(); ++row) {
            const QListWidgetItem* item = layers->item(row);
            markSolid(map.layer(item->data(Qt::UserRole).toInt())->properties,
                      item->checkState() == Qt::Checked);
        }
        for (const Gid gid : wereSolid | tiles->chosen())
            editTile(map, gid,
                     [&](Tile& tile) { markSolid(tile.properties, tiles->chosen().contains(gid)); });
    });
    return true;
}

} // namespace tricade::tiling
