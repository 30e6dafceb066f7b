#include "editors/tiling/dialogs/dialogs.h"

#include "editors/tiling/dialogs/form_dialog.h"
#include "editors/tiling/panels/swatch_grid.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/engine/look/plain_text.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace tricade::tiling {

bool askToAddTileset(QWidget* parent, EditState& state, TileImages& images, const QString& imagePath) {
    requireFile(imagePath);
    const QSize pixels = images.picture({imagePath}).size();
    if (pixels.isEmpty())
        throw FileError(imagePath, FormDialog::tr("is not an image that can be read"));

    FormDialog dialog(parent, FormDialog::tr("New Tileset"));
    const QSize cell = state.map().tileSize.boundedTo(pixels);
    const QLineEdit* name =
        dialog.addRow(FormDialog::tr("Name"), new QLineEdit(QFileInfo(imagePath).completeBaseName()));
    const QSpinBox* width =
        dialog.addInteger(FormDialog::tr("Tile width"), 1, pixels.width(), cell.width(), " px");
    const QSpinBox* height =
        dialog.addInteger(FormDialog::tr("Tile height"), 1, pixels.height(), cell.height(), " px");
    const QSpinBox* margin = dialog.addInteger(FormDialog::tr("Margin"), 0, pixels.width(), 0, " px");
    const QSpinBox* spacing = dialog.addInteger(FormDialog::tr("Spacing"), 0, pixels.width(), 0, " px");
    QLineEdit* colourKey = dialog.addRow(FormDialog::tr("See-through colour"), new QLineEdit);
    colourKey->setPlaceholderText(FormDialog::tr("None, or #RRGGBB"));
    QScrollArea* preview = dialog.addRow({}, new QScrollArea);
    auto* tiles = new SwatchGrid;
    preview->setWidget(tiles);
    preview->setWidgetResizable(true);
    preview->setMinimumSize(460, 220);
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
        tiles->setContent(swatchesOf(tileset, images));
        count->setText(FormDialog::tr("Tiles: %1").arg(tileset.idRange()));
        dialog.buttons()->button(QDialogButtonBox::Ok)->setEnabled(tileset.idRange() > 0);
    };
    for (const QSpinBox* box : {width, height, margin, spacing})
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, showTiles);
    QObject::connect(colourKey, &QLineEdit::textChanged, &dialog, showTiles);
    showTiles();
    if (dialog.exec() != QDialog::Accepted)
        return false;
    state.document().edit(FormDialog::tr("Add a tileset"), [&](Map& map) { map.addTileset(described()); });
    return true;
}

} // namespace tricade::tiling
