#include "editors/tiling/tilesets/renumber_offer.h"

#include "games/core/file_error.h"
#include "games/engine/look/plain_text.h"
#include "games/project/file_users.h"
#include "games/tilemap/sheet_columns.h"

#include <QDir>
#include <QFileInfo>

namespace tricade::tiling {
namespace {

constexpr auto renumberTopic = "renumber";

} // namespace

RenumberOffer::RenumberOffer(MapDocument& document) : m_document(document) {
    connect(&document, &MapDocument::mapChanged, this, &RenumberOffer::followMap);
    followMap();
}

void RenumberOffer::followMap() {
    QStringList changes;
    for (const Tileset& tileset : m_document.map().tilesets) {
        if (canRenumber(tileset))
            changes << columnChange(tileset).value_or(QString());
    }
    if (std::exchange(m_changes, changes) == changes)
        return;
    if (changes.isEmpty()) {
        dismiss(renumberTopic);
        return;
    }
    for (const Tileset& tileset : m_document.map().tilesets) {
        if (canRenumber(tileset) && tileset.columnsIn(tileset.sheet.size.width()) < tileset.columns())
            changes << tr("Renumbering removes the tiles of the columns that are gone.");
        if (canRenumber(tileset) && hasOtherUsers(tileset))
            changes << tr("Other files use \"%1\" too, so this map will get a copy of its own.")
                           .arg(tileset.name);
    }
    changes << tr("Renumber the tiles to match the image?");
    changes.removeDuplicates();
    post(renumberTopic, changes.join(' '), tr("Renumber"),
         [this] { reportingErrors(this, tr("The tiles cannot be renumbered."), [this] { renumber(); }); });
}

void RenumberOffer::renumber() {
    m_document.editWithTilesets(tr("Renumber tiles"), [this](Map& map) {
        for (int index = 0; index < map.tilesets.size(); ++index) {
            if (!canRenumber(map.tilesets.at(index)))
                continue;
            if (Tileset& tileset = map.tilesets[index]; hasOtherUsers(tileset)) {
                tileset.source.clear();
                tileset.referenceExtras = {};
            }
            renumberSheet(map, index);
        }
    });
}

bool RenumberOffer::hasOtherUsers(const Tileset& tileset) const {
    const DocumentStore* store = m_document.store();
    if (tileset.source.isEmpty() || !store)
        return false;
    const DocumentPointer shared = store->find(tileset.source);
    for (const DocumentPointer& other : store->documents()) {
        if (other.get() != &m_document && std::ranges::count(other->dependencies(), shared) > 0)
            return true;
    }
    try {
        QStringList users = usersOf(store->types(), tileset.source);
        // Outside a project that looks only beside the tileset, and maps are mostly beside each other.
        for (const QFileInfo& file : QFileInfo(m_document.path()).dir().entryInfoList(QDir::Files)) {
            if (store->types().mayHoldLinks(file.filePath()) &&
                usesFile(store->types(), SourceFile(file.filePath()), tileset.source))
                users << file.filePath();
        }
        return std::ranges::any_of(
            users, [this](const QString& user) { return QFileInfo(user) != QFileInfo(m_document.path()); });
    } catch (const FileError&) {
        // A copy harms nobody.
        return true;
    }
}

} // namespace tricade::tiling
