#pragma once

#include "editors/tiling/panels/sheet_view.h"
#include "editors/tiling/tile_mark.h"
#include "editors/tiling/tilesets/tileset_document.h"
#include "games/engine/menu/inspector.h"
#include "games/tilemap/images/tile_images.h"

#include <QPainter>

namespace tricade::tiling {

/// One page of the tileset editor: its form, and what the pointer does on the sheet meanwhile.
class SheetMode {
public:
    struct Parts {
        TilesetDocument& document;
        SheetView& sheet;
        Inspector& form;
        tilemap::TileImages& images;
        QList<TileMark> marks;
        /// Makes the form again, from the event loop.
        std::function<void()> rebuild;
    };

    explicit SheetMode(const Parts& parts) : m_parts(parts) {}
    virtual ~SheetMode() = default;
    Q_DISABLE_COPY_MOVE(SheetMode)

    virtual QString title() const = 0;
    virtual QString hint() const = 0;
    /// The form has been cleared.
    virtual void buildForm() = 0;
    /// When this changes, the form must be made again.
    virtual QStringList formShape() const { return {}; }
    virtual void touch(const SheetView::Touch& touch) = 0;
    virtual void decorate(QPainter& painter, int tile, const QRect& area) const = 0;
    virtual void selectAll() {}

protected:
    const Parts& parts() const { return m_parts; }
    const tilemap::Tileset& tileset() const { return m_parts.document.tileset(); }
    /// The tile at that place on the sheet.
    int tileAt(int index) const {
        return tileset().isCollection() ? tileset().tileIds().value(index) : index;
    }
    /// Those of the block that the drag spans, ascending.
    QList<int> tilesUnder(const SheetView::Touch& drag) const {
        QList<int> tiles = m_parts.sheet.blockBetween(drag.startIndex, drag.index);
        for (int& each : tiles)
            each = tileAt(each);
        return tiles;
    }

private:
    const Parts& m_parts;
};

/// Chooses tiles, to set their animation, probability and other properties.
std::unique_ptr<SheetMode> makeTileMode(const SheetMode::Parts& parts);
/// Paints what the games make of each tile.
std::unique_ptr<SheetMode> makeMarkMode(const SheetMode::Parts& parts);
std::unique_ptr<SheetMode> makeTerrainMode(const SheetMode::Parts& parts);
/// The properties of the whole.
std::unique_ptr<SheetMode> makeWholeMode(const SheetMode::Parts& parts);

} // namespace tricade::tiling
