#include "editors/tiling/commands/prefab_commands.h"

#include "editors/common/form_dialog.h"
#include "editors/common/media_field.h"
#include "editors/tiling/editing/prefab.h"
#include "editors/tiling/map_editor.h"
#include "games/core/files.h"
#include "games/tilemap/images/picture_export.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>

namespace tricade::tiling {
namespace {

constexpr auto prefabsFolder = "prefabs";
/// A picture of a larger one would take seconds, and show nothing at the palette's size.
constexpr qint64 mostCellsInAPrefab = 128 * 128;

QString titleOfPrefab(const QString& path) {
    return QFileInfo(path).completeBaseName();
}

bool isTooLarge(const Map& prefab) {
    return qint64{prefab.bounds().width()} * prefab.bounds().height() > mostCellsInAPrefab;
}

QStringList stampsOf(QStringList files) {
    std::ranges::transform(files, files.begin(), fileStamp);
    return files;
}

} // namespace

void PrefabCommands::addTo(QMenu* menu) {
    m_editor.addCommand(menu, tr("Save the Selection as a &Prefab…"), "box-seam",
                        Qt::CTRL | Qt::SHIFT | Qt::Key_B, [this] { saveSelection(); });
    const auto addList = [&](const QString& title, const std::function<void(const QString&)>& run) {
        QMenu* list = menu->addMenu(title);
        QObject::connect(list, &QMenu::aboutToShow, &m_editor, [=, this] {
            list->clear();
            for (const QString& path : files())
                list->addAction(withoutMnemonics(titleOfPrefab(path)), &m_editor, [=] { run(path); });
            if (list->isEmpty())
                list->addAction(tr("None yet"))->setEnabled(false);
        });
    };
    addList(tr("Edit a Prefab"), [this](const QString& path) { m_context.open(path); });
    addList(tr("Delete a Prefab"), [this](const QString& path) { remove(path); });
}

QStringList PrefabCommands::files() const {
    try {
        return projectOf(m_editor.document(), m_context).files(prefabsFolder, {"tmx", "tmj"});
    } catch (const FileError&) {
        // The workspace says that the project cannot be opened.
        return {};
    }
}

bool PrefabCommands::haveChanged() const {
    return stampsOf(files()) != m_stamps;
}

QList<ObjectKind> PrefabCommands::kinds() {
    const QStringList paths = files();
    m_stamps = stampsOf(paths);
    QList<ObjectKind> kinds;
    for (const QString& path : paths) {
        try {
            if (const Map prefab = readMap(path); gameOf(prefab) == m_game && !isTooLarge(prefab))
                kinds << ObjectKind{.name = titleOfPrefab(path),
                                    .group = tr("Prefabs"),
                                    .picture = renderMap(prefab, m_editor.canvas().drawObject),
                                    .prefab = prefab};
        } catch (const FileError& error) {
            m_editor.setHint(error.message());
        }
    }
    return kinds;
}

void PrefabCommands::saveSelection() {
    auto prefab =
        capturePrefab(m_editor.map(), m_editor.state().selectedCells(), m_editor.state().selectedObjects());
    if (!prefab)
        return m_editor.setHint(tr("Select some tiles (R) or objects (S) first."));
    if (isTooLarge(*prefab))
        return m_editor.setHint(tr("A prefab can have at most 128 × 128 cells."));
    FormDialog dialog(&m_editor, tr("Save as a Prefab"));
    QLineEdit* name = dialog.addRow(tr("Name"), new QLineEdit(tr("Prefab")));
    name->selectAll();
    name->setFocus();
    if (dialog.exec() != QDialog::Accepted)
        return;
    prefab->properties.setText(gameProperty, m_game);
    const QString path = unusedPath(projectOf(m_editor.document(), m_context).folder(prefabsFolder),
                                    fileNameFor(name->text()), "tmx");
    writeMap(*prefab, path);
    m_changed();
    emit m_editor.filesChanged();
    m_editor.setHint(tr("\"%1\" is now in the palette, under Prefabs.").arg(titleOfPrefab(path)));
}

void PrefabCommands::remove(const QString& path) {
    if (ask(&m_editor, tr("Delete the prefab \"%1\"?").arg(titleOfPrefab(path)),
            tr("What you have placed with it stays."), QMessageBox::Yes | QMessageBox::No,
            QMessageBox::No) != QMessageBox::Yes)
        return;
    // Not every disk has a trash.
    if (!QFile::moveToTrash(path) && (m_context.documents.versions().keepFile(path) || !QFile::remove(path)))
        return m_editor.setHint(tr("\"%1\" cannot be deleted.").arg(QDir::toNativeSeparators(path)));
    m_changed();
    emit m_editor.filesChanged();
}

} // namespace tricade::tiling
