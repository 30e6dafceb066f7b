#include "editors/map/board_document.h"

#include "games/core/files.h"
#include "games/interloper/content/content.h"

namespace tricade::interloper {

BoardDocument::BoardDocument(QString path, tilemap::Map map, DocumentStore* store)
    : MapDocument(std::move(path), std::move(map), store) {
    connect(this, &MapDocument::mapChanged, this, [this] { m_reading.reset(); });
}

const MapReading& BoardDocument::reading() const {
    if (!m_reading)
        m_reading = readPuzzle(map());
    return *m_reading;
}

Problems BoardDocument::problems() const {
    return checkMap(map());
}

Document::Serializer BoardDocument::serializer(const QString& path) const {
    if (!isBoardText(path))
        return MapDocument::serializer(path);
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
