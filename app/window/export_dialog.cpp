#include "app/window/export_dialog.h"

#include "app/window/folder_chooser.h"
#include "editors/common/form_dialog.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/user_settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>

namespace tricade {
namespace {

constexpr auto systemSetting = "export/system";
constexpr auto zipSetting = "export/zip";

} // namespace

std::optional<ExportPlan> askHowToExport(QWidget* parent, const Project& project) {
    QSettings settings = UserSettings().stored();
    const System lastSystem =
        fromName(systemNames, settings.value(systemSetting).toString()).value_or(thisSystem);
    FormDialog dialog(parent, Tr::tr("Export the Game"));
    dialog.setMinimumWidth(600);
    dialog
        .addRow({}, plainLabel(
                        Tr::tr("This writes a folder that plays your game on a computer without Tricade.")))
        ->setWordWrap(true);
    auto* systems = dialog.addRow(Tr::tr("For"), new QComboBox);
    for (const auto& each : systemNames) {
        systems->addItem(labelOf(each.value));
        if (each.value == lastSystem)
            systems->setCurrentIndex(systems->count() - 1);
    }
    QLabel* missing = dialog.addRow({}, plainLabel({}));
    missing->setWordWrap(true);
    missing->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* place =
        dialog.addRow(Tr::tr("In the folder"), new FolderChooser("exportPlace", Tr::tr("In the folder"),
                                                                 QFileInfo(project.root()).path()));
    auto* zips = dialog.addRow({}, new QCheckBox(Tr::tr("Also make a &zip of it, to send")));
    zips->setChecked(settings.value(zipSetting, true).toBool());
    QPushButton* accept = dialog.buttons()->button(QDialogButtonBox::Ok);
    accept->setText(Tr::tr("&Export"));

    std::optional<PlayerFiles> player;
    const auto chooseSystem = [&] {
        const System system = systemNames.at(systems->currentIndex()).value;
        player = PlayerFiles::find(system);
        missing->setText(PlayerFiles::howToInstall(system));
        missing->setVisible(!player);
        place->setName(Tr::tr("%1 for %2").arg(fileNameFor(project.title()), labelOf(system)),
                       [system](const QString& folder) { return systemOfExport(folder) == system; });
    };
    QObject::connect(systems, &QComboBox::currentIndexChanged, &dialog, chooseSystem);
    QObject::connect(place, &FolderChooser::changed, &dialog,
                     [&] { accept->setEnabled(player && place->newFolder()); });
    chooseSystem();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const ExportPlan plan{
        .folder = place->newFolder().value(), .player = player.value(), .zips = zips->isChecked()};
    settings.setValue(systemSetting, nameOf(systemNames, plan.player.system));
    settings.setValue(zipSetting, plan.zips);
    return plan;
}

} // namespace tricade
