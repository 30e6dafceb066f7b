#include "editors/tiling/dialogs/dialogs.h"

#include "editors/common/form_dialog.h"
#include "editors/tiling/panels/tile_chooser.h"
#include "games/engine/look/plain_text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>

namespace tricade::tiling {
namespace {

/// The cells of a layer that hold one of the tiles, within the selection if there is one.
CellGrid matchesIn(const Layer& layer, const QSet<Gid>& tiles, const Region& selection) {
    CellGrid found = selection.isEmpty() ? layer.cells : inside(layer.cells, selection);
    found.transform([&](Gid gid) { return tiles.contains(withoutFlags(gid)) ? gid : noTile; });
    return found;
}

} // namespace

void askToReplace(QWidget* parent, EditState& state, TileImages& images) {
    state.turnTo(LayerKind::Tiles);
    const Map before = state.snapshot();
    const Gid held = withoutFlags(state.brush().stamp.cells.at({0, 0}));
    FormDialog dialog(parent, FormDialog::tr("Find and Replace Tiles"));
    const auto* find = dialog.addRow(FormDialog::tr("Find"),
                                     new TileChooser(before, images, TileChooser::Mode::One, {held}));
    const auto* with = dialog.addRow(FormDialog::tr("Replace with"),
                                     new TileChooser(before, images, TileChooser::Mode::One, {}));
    QCheckBox* everywhere =
        dialog.addRow({}, new QCheckBox(FormDialog::tr("In every layer that is not locked")));
    QLabel* note = dialog.addRow({}, plainLabel({}));
    QPushButton* replace = dialog.buttons()->button(QDialogButtonBox::Ok);
    QPushButton* select =
        dialog.buttons()->addButton(FormDialog::tr("Select Them"), QDialogButtonBox::ActionRole);

    QMap<int, CellGrid> matches;
    const auto search = [&] {
        matches.clear();
        qint64 count = 0;
        for (const Layer& layer : before.layers) {
            if (!before.appearanceOf(layer).locked &&
                (everywhere->isChecked() || layer.id == state.layer()->id))
                count += matches.insert(layer.id, matchesIn(layer, find->chosen(), state.selectedCells()))
                             ->count();
        }
        note->setText((state.selectedCells().isEmpty() ? FormDialog::tr("Cells found: %1")
                                                       : FormDialog::tr("Cells found in the selection: %1"))
                          .arg(count));
        replace->setText(with->chosen().isEmpty() ? FormDialog::tr("Erase Them")
                                                  : FormDialog::tr("Replace Them"));
        replace->setEnabled(count > 0);
        // Enter must not erase tiles just because no replacement has been chosen yet.
        (with->chosen().isEmpty() ? select : replace)->setDefault(true);
    };
    QObject::connect(find, &TileChooser::changed, &dialog, search);
    QObject::connect(with, &TileChooser::changed, &dialog, search);
    QObject::connect(everywhere, &QCheckBox::toggled, &dialog, search);
    QObject::connect(select, &QPushButton::clicked, &dialog, [&] {
        Region all;
        for (const CellGrid& found : std::as_const(matches))
            all = united(all, found);
        state.selectCells(all);
        dialog.reject();
    });
    // Shown first, because showing a button box makes its own choice of default.
    dialog.setModal(true);
    dialog.show();
    search();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Gid replacement = with->chosen().values().value(0);
    state.document().edit(FormDialog::tr("Replace tiles"), [&](Map& map) {
        for (auto found = matches.begin(); found != matches.end(); ++found) {
            found->transform(
                [&](Gid gid) { return replacement == noTile ? erased : replacement | flagsOf(gid); });
            apply(map.layer(found.key())->cells, *found);
        }
    });
}

} // namespace tricade::tiling
