#pragma once

#include "editors/tiling/map_document.h"
#include "games/interloper/content/map_puzzle.h"

namespace tricade::interloper {

/// An Interloper map, which can also be saved as a board in text.
class BoardDocument : public tiling::MapDocument {
    Q_OBJECT
public:
    BoardDocument(QString path, tilemap::Map map, DocumentStore* store);

    /// Of the map as it stands; made when first needed.
    const MapReading& reading() const;

    Problems problems() const override;
    Serializer serializer(const QString& path) const override;
    QStringList lossesAt(const QString& path) const override;
    QString homeIn(const QString& folder) const override;
    Serializer prepareSave(const QString& path) override;

private:
    mutable std::optional<MapReading> m_reading;
};

} // namespace tricade::interloper
