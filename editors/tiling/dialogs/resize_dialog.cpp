#include "editors/tiling/dialogs/dialogs.h"

#include "editors/common/form_dialog.h"
#include "games/engine/look/plain_text.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_lines.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace tricade::tiling {
namespace {

/// Nine buttons, numbered in reading order.
QButtonGroup* addAnchors(FormDialog& dialog) {
    const QString arrows = "↖↑↗←•→↙↓↘";
    const QStringList names{
        FormDialog::tr("Top left"),    FormDialog::tr("Top"),    FormDialog::tr("Top right"),
        FormDialog::tr("Left"),        FormDialog::tr("Centre"), FormDialog::tr("Right"),
        FormDialog::tr("Bottom left"), FormDialog::tr("Bottom"), FormDialog::tr("Bottom right")};
    auto* pad = dialog.addRow(FormDialog::tr("Keep in place"), new QWidget);
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    auto* group = new QButtonGroup(pad);
    for (int index = 0; index < arrows.size(); ++index) {
        auto* button = new QPushButton(arrows.at(index));
        button->setObjectName(names[index]);
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setChecked(index == 0);
        group->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    return group;
}

} // namespace

void askToResize(QWidget* parent, EditState& state) {
    const Map before = state.snapshot();
    FormDialog dialog(parent, FormDialog::tr("Resize the Map"));
    const QSpinBox* width = dialog.addInteger(FormDialog::tr("Width"), 1, longestSide, before.size.width(),
                                              FormDialog::tr(" cells"));
    const QSpinBox* height = dialog.addInteger(FormDialog::tr("Height"), 1, longestSide, before.size.height(),
                                               FormDialog::tr(" cells"));
    const QButtonGroup* anchors = addAnchors(dialog);
    QLabel* note = dialog.addRow({}, plainLabel({}));
    const auto size = [&] { return QSize(width->value(), height->value()); };
    const auto shift = [&] {
        const QSize growth = size() - before.size;
        return QPoint(growth.width() * (anchors->checkedId() % 3) / 2,
                      growth.height() * (anchors->checkedId() / 3) / 2);
    };
    const auto explain = [&] {
        const bool fits = isWithinLimits(before, size());
        qint64 lost = 0;
        for (const Layer& layer : before.layers)
            lost +=
                before.infinite ? 0 : layer.cells.count() - layer.cells.cropped({-shift(), size()}).count();
        note->setText(!fits      ? FormDialog::tr("That is over the limit for cells.")
                      : lost > 0 ? FormDialog::tr("Tiles that will be cut off: %1").arg(lost)
                                 : FormDialog::tr("No tiles will be cut off."));
        dialog.buttons()->button(QDialogButtonBox::Ok)->setEnabled(fits);
    };
    QObject::connect(width, &QSpinBox::valueChanged, &dialog, explain);
    QObject::connect(height, &QSpinBox::valueChanged, &dialog, explain);
    QObject::connect(anchors, &QButtonGroup::idClicked, &dialog, explain);
    explain();
    if (dialog.exec() != QDialog::Accepted)
        return;
    state.selectCells({});
    state.document().edit(FormDialog::tr("Resize the map"), [&](Map& map) { resize(map, size(), shift()); });
}

} // namespace tricade::tiling
