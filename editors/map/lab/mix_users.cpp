#include "editors/map/lab/mix_users.h"

#include "editors/map/board_document.h"
#include "editors/map/own_project.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"

#include <QFileInfo>

namespace tricade::interloper {
namespace {

std::optional<RuleMix> mixOfMap(const QString& path, const DocumentStore& store) {
    try {
        const auto open = std::dynamic_pointer_cast<BoardDocument>(store.find(path));
        return readSettings(open ? open->map() : readAnyMap(path)).mix;
    } catch (const FileError&) {
        // The project's problem list names a map that cannot be read.
        return std::nullopt;
    }
}

/// A map with unsaved changes is edited but not saved. Any other is saved, and keeps its earlier versions.
void setMixOfMap(const QString& path, const RuleMix& mix, DocumentStore& store) {
    const bool wasOpen = store.find(path) != nullptr;
    const SourceFile file(path);
    const auto document =
        std::dynamic_pointer_cast<BoardDocument>(store.open(store.types().identify(file), file));
    if (!document)
        return;
    const auto close = qScopeGuard([&] {
        if (!wasOpen)
            store.release(*document);
    });
    const bool wasModified = document->isModified();
    document->edit(Tr::tr("Update the rules"),
                   [&](tilemap::Map& map) { map.properties.setText(keys::rules, mix.formula()); });
    if (!wasModified && store.save(*document))
        store.finishSaves();
}

} // namespace

void offerToUpdateMaps(QWidget* parent, const EditorContext& context, const std::vector<RuleMix>& earlier,
                       const RuleFile& now) {
    constexpr int mostNamed = 8;
    const std::optional<Project> project = ownProject(context);
    QStringList paths = project ? mapsIn(*project) : QStringList();
    paths.removeIf([&](const QString& path) {
        const auto mix = mixOfMap(path, context.documents);
        // A map with a preset's rules is the preset's, whatever mix once equalled it.
        return !mix || *mix == now.mix || mix->isPlainPreset() || std::ranges::count(earlier, *mix) == 0;
    });
    if (paths.isEmpty())
        return;
    QStringList names;
    for (const QString& path : paths.mid(0, mostNamed))
        names << QFileInfo(path).completeBaseName();
    if (paths.size() > mostNamed)
        names << "…";
    if (ask(parent,
            Tr::tr("Update %n map(s) made from \"%1\"?", nullptr, static_cast<int>(paths.size()))
                .arg(now.title),
            Tr::tr("These still have its earlier rules: %1. With the new ones, their pars may no longer "
                   "hold, and their scores start afresh.")
                .arg(names.join(", ")),
            QMessageBox::Yes | QMessageBox::No, QMessageBox::Yes) != QMessageBox::Yes)
        return;
    for (const QString& path : paths)
        reportingErrors(parent, Tr::tr("A map was not updated."),
                        [&] { setMixOfMap(path, now.mix, context.documents); });
}

} // namespace tricade::interloper
