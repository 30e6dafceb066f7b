#pragma once

#include "editors/tiling/map_document.h"

namespace tricade::interloper {

/// An Interloper map, which can also be saved as a board in text.
class BoardDocument : public tiling::MapDocument {
    Q_OBJECT
public:
    using MapDocument::MapDocument;

    Problems problems() const override;
    Serializer serializer(const QString& path) const override;
    QStringList lossesAt(const QString& path) const override;
    QString homeIn(const QString& folder) const override;
    Serializer prepareSave(const QString& path) override;
};

} // namespace tricade::interloper
