#include "editors/tiling/dialogs/dialogs.h"

#include "editors/common/form_dialog.h"
#include "editors/tiling/panels/sheet_view.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/images/image_file.h"
#include "games/engine/look/plain_text.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/project_maps.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace tricade::tiling {

std::optional<Tileset> askToCutSheet(QWidget* parent, const QString& imagePath, QSize tileSize) {
    const QSize pixels = readImage(imagePath).size();
    TileImages images;

    FormDialog dialog(parent, FormDialog::tr("New Tileset"));
    const QSize cell = tileSize.boundedTo(pixels);
    const QLineEdit* name =
        dialog.addRow(FormDialog::tr("Name"), new QLineEdit(QFileInfo(imagePath).completeBaseName()));
    const QSpinBox* width =
        dialog.addInteger(FormDialog::tr("Tile width"), 1, pixels.width(), cell.width(), " px");
    QSpinBox* height =
        dialog.addInteger(FormDialog::tr("Tile height"), 1, pixels.height(), cell.height(), " px");
    const QSpinBox* margin = dialog.addInteger(FormDialog::tr("Margin"), 0, pixels.width(), 0, " px");
    const QSpinBox* spacing = dialog.addInteger(FormDialog::tr("Spacing"), 0, pixels.width(), 0, " px");
    QLineEdit* colourKey = dialog.addRow(FormDialog::tr("See-through colour"), new QLineEdit);
    colourKey->setPlaceholderText(FormDialog::tr("None, or #RRGGBB"));
    QCheckBox* fills = dialog.addRow({}, new QCheckBox(FormDialog::tr("Tiles fill their cell")));
    fills->setChecked(true);
    // Most tiles are square.
    QObject::connect(width, &QSpinBox::valueChanged, height,
                     [height, last = cell.width()](int value) mutable {
                         if (std::exchange(last, value) == height->value())
                             height->setValue(value);
                     });
    auto* tiles = new SheetView;
    dialog.addRow({}, tiles->inScrollArea())->setMinimumSize(520, 240);
    QLabel* count = dialog.addRow({}, plainLabel({}));

    const auto described = [&] {
        return Tileset{
            .name = name->text(),
            .tileSize = {width->value(), height->value()},
            .margin = margin->value(),
            .spacing = spacing->value(),
            .sheet = {.path = imagePath, .size = pixels, .colourKey = parseColour(colourKey->text())}};
    };
    const auto showTiles = [&] {
        const Tileset tileset = described();
        tiles->setSheet({tileset.idRange(), tileset.columns(), tileset.tileSize, [tileset, &images](int id) {
                             return images.tile(tileset, id, {32, 32});
                         }});
        count->setText(FormDialog::tr("Tiles: %1").arg(tileset.idRange()));
        dialog.buttons()->button(QDialogButtonBox::Ok)->setEnabled(tileset.idRange() > 0);
    };
    for (const QSpinBox* box : std::initializer_list<const QSpinBox*>{width, height, margin, spacing})
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, showTiles);
    QObject::connect(colourKey, &QLineEdit::textChanged, &dialog, showTiles);
    showTiles();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    Tileset tileset = described();
    tileset.setDrawsAtGridSize(fills->isChecked());
    return tileset;
}

Tileset homedBeside(Tileset tileset, const QString& neighbour) {
    QString folder = QFileInfo(neighbour).absolutePath();
    if (const auto root = Project::rootAbove(neighbour)) {
        const Project project = Project::open(*root);
        folder = project.folder(tilesetsFolder);
        tileset.sheet.path = project.adopt(tileset.sheet.path, tilesetsFolder);
    }
    tileset.source = unusedPath(folder, fileNameFor(tileset.name), "tsx");
    return tileset;
}

bool askToAddTileset(QWidget* parent, EditState& state, const QString& imagePath) {
    const auto cut = askToCutSheet(parent, imagePath, state.map().tileSize);
    if (!cut)
        return false;
    MapDocument& document = state.document();
    const Tileset tileset =
        homedBeside(*cut, document.hasOwnFile() ? document.path() : document.store()->homeOf(document));
    writeTileset(tileset);
    document.edit(FormDialog::tr("Add a tileset"),
                  [&](Map& map) { map.addTileset(readTileset(tileset.source)); });
    return true;
}

void askForCellSize(QWidget* parent, EditState& state) {
    constexpr int largestCell = 1024;
    FormDialog dialog(parent, FormDialog::tr("Cell Size"));
    const QSpinBox* side =
        dialog.addInteger(FormDialog::tr("Cell size"), 1, largestCell, state.map().tileSize.width(), " px");
    dialog.addRow({}, plainLabel(FormDialog::tr("Make it that of your tiles, and Tiled shows the map as it "
                                                "is shown here.\nThe game plays the same at any size.")));
    if (dialog.exec() == QDialog::Accepted)
        state.document().edit(FormDialog::tr("Change the cell size"), [&](Map& map) {
            setCellSize(map, {side->value(), side->value()});
        });
}

} // namespace tricade::tiling
