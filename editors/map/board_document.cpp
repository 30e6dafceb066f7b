#include "editors/map/board_document.h"

#include "games/core/files.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/map_puzzle.h"

namespace tricade::interloper {

Problems BoardDocument::problems() const {
    return checkMap(map());
}

Document::Serializer BoardDocument::serializer(const QString& path) const {
    return [map = map(), path] { return serializeAnyMap(map, path); };
}

QStringList BoardDocument::lossesAt(const QString& path) const {
    return interloper::lossesAt(map(), path);
}

QString BoardDocument::homeIn(const QString& folder) const {
    const QString name = map().properties.text(keys::title).trimmed();
    // The user's copy of a built-in board is a full map, which can hold whatever they add to it.
    return unusedPath(folder, fileNameFor(name.isEmpty() ? title() : name),
                      hasOwnFile() ? extensionOf(path()) : "tmx");
}

Document::Serializer BoardDocument::prepareSave(const QString& path) {
    return isBoardText(path) ? serializer(path) : MapDocument::prepareSave(path);
}

} // namespace tricade::interloper
