#pragma once

#include "editors/tiling/panels/swatch_grid.h"

class QComboBox;

namespace tricade::tiling {

/// Any of a map's tiles, one tileset at a time, for dialogs.
class TileChooser : public QWidget {
    Q_OBJECT
public:
    enum class Mode { One, Many };

    TileChooser(const Map& map, TileImages& images, Mode mode, const QSet<Gid>& chosen,
                QWidget* parent = nullptr);

    /// Without flags.
    const QSet<Gid>& chosen() const { return m_chosen; }

signals:
    void changed();

private:
    void showTileset();
    void choose(QRect block);
    void mark();

    QList<Tileset> m_tilesets;
    TileImages& m_images;
    Mode m_mode;
    QSet<Gid> m_chosen;
    QComboBox* m_tilesetChoice;
    SwatchGrid* m_grid;
    /// Of the tileset shown, in the grid's order.
    QList<Gid> m_gids;
};

} // namespace tricade::tiling
