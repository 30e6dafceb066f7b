#pragma once

#include "editors/tiling/edit_state.h"
#include "editors/tiling/panels/swatch_grid.h"

class QComboBox;
class QMenu;
class QScrollArea;
class QTabBar;
class QVBoxLayout;

namespace tricade::tiling {

/// Everything that can be put on the map: terrains, the game's kinds of object, and tiles.
/// They share one page if they fit, and otherwise have a tab each.
class Palette : public QWidget {
    Q_OBJECT
public:
    enum class Source { None, Tiles, Terrain, Kinds };

    Palette(EditState& state, TileImages& images, QWidget* parent = nullptr);

    /// Which choice to mark: the one that the current tool uses.
    void setSource(Source source);
    /// Keeps tilesets that only supply pictures for objects out of the list.
    void setTilesetFilter(std::function<bool(const Tileset&)> isListed);
    /// Its place among the map's tilesets; -1 if none is shown.
    int shownTileset() const;
    void showTileset(int index);
    void rebuild();
    /// That of the plus button beside the tabs.
    QMenu& tilesetMenu() const { return *m_tilesetMenu; }

    QSize sizeHint() const override { return {280, 280}; }

signals:
    void picked(tricade::tiling::Palette::Source source);

private:
    SwatchGrid* addSection(const QString& heading, const QString& name);
    /// What is added from now on belongs to that source's page.
    void beginPage(Source source);
    void arrangeTabs();
    void showPages();
    void addTerrains();
    void addKinds();
    void addTiles();
    void fillTiles();
    void pickTiles(QRect block);
    void markChoice();

    EditState& m_state;
    TileImages& m_images;
    Source m_source = Source::Tiles;
    std::function<bool(const Tileset&)> m_isListed;
    QList<Tileset> m_tilesets;
    QTabBar* m_tabs;
    QScrollArea* m_scroll;
    QMenu* m_tilesetMenu;
    QMap<Source, QWidget*> m_pages;
    QVBoxLayout* m_layout = nullptr;
    QComboBox* m_tilesetChoice = nullptr;
    SwatchGrid* m_tiles = nullptr;
    std::vector<std::function<void()>> m_markers;
};

} // namespace tricade::tiling
