#include "editors/level/campaign_dialog.h"

#include "games/engine/look/plain_text.h"
#include "games/knight/content/folders.h"
#include "games/knight/content/level_schema.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace tricade::knight {

void editCampaign(QWidget* parent, const Project& project) {
    const QStringList campaign = project.order(campaignList);
    QStringList levels = campaign + levelsIn(project);
    levels.removeDuplicates();

    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Campaign Order"));
    auto* list = new QListWidget;
    list->setDragDropMode(QAbstractItemView::InternalMove);
    for (const QString& path : std::as_const(levels)) {
        auto* item = new QListWidgetItem(QFileInfo(path).completeBaseName(), list);
        item->setData(Qt::UserRole, path);
        item->setCheckState(campaign.isEmpty() || campaign.contains(path) ? Qt::Checked : Qt::Unchecked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    for (const auto& [label, step] : {std::pair(Tr::tr("Earlier"), -1), std::pair(Tr::tr("Later"), 1)}) {
        QObject::connect(buttons->addButton(label, QDialogButtonBox::ActionRole), &QPushButton::clicked, list,
                         [list, by = step] {
                             if (const int row = list->currentRow();
                                 row >= 0 && row + by >= 0 && row + by < list->count()) {
                                 list->insertItem(row + by, list->takeItem(row));
                                 list->setCurrentRow(row + by);
                             }
                         });
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(
        levels.isEmpty() ? Tr::tr("Save a level first, and it will be listed here.")
                         : Tr::tr("The ticked levels are played in this order. Drag to change it.")));
    layout->addWidget(list);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return;
    QStringList chosen;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked)
            chosen << list->item(row)->data(Qt::UserRole).toString();
    }
    project.setOrder(campaignList, chosen);
}

} // namespace tricade::knight
