#include "editors/tiling/tilesets/renumber_offer.h"

#include "games/core/file_error.h"
#include "games/engine/look/plain_text.h"
#include "games/tilemap/sheet_columns.h"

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
        if (canRenumber(tileset) && !tileset.source.isEmpty())
            changes << tr("This map will get its own copy of \"%1\", so that other maps stay as they are.")
                           .arg(tileset.name);
    }
    changes << tr("Renumber the tiles to match the image?");
    changes.removeDuplicates();
    post(renumberTopic, changes.join(' '), tr("Renumber"),
         [this] { reportingErrors(this, tr("The tiles cannot be renumbered."), [this] { renumber(); }); });
}

void RenumberOffer::renumber() {
    m_document.editWithTilesets(tr("Renumber tiles"), [](Map& map) {
        for (int index = 0; index < map.tilesets.size(); ++index) {
            if (!canRenumber(map.tilesets.at(index)))
                continue;
            // Renumbering its file would scramble every other map on it, earlier versions of this one too.
            map.tilesets[index].source.clear();
            map.tilesets[index].referenceExtras = {};
            renumberSheet(map, index);
        }
    });
}

} // namespace tricade::tiling
