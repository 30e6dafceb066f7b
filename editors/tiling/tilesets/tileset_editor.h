#pragma once

#include "editors/common/editor.h"
#include "editors/tiling/panels/property_form.h"
#include "editors/tiling/tilesets/tileset_document.h"
#include "games/tilemap/images/tile_images.h"

class QTabBar;

namespace tricade::tiling {

class SwatchGrid;

/// A tileset's tiles as they lie on its sheet, and the properties of the chosen ones and of the whole.
class TilesetEditor : public Editor {
    Q_OBJECT
public:
    TilesetEditor(std::shared_ptr<TilesetDocument> document, const EditorContext& context);
    ~TilesetEditor() override;

    bool canTest() const override { return false; }
    SessionFactory createTest(TestFrom from) override;
    void selectAll() override;

private:
    TilesetDocument& tilesetDocument() const { return static_cast<TilesetDocument&>(document()); }
    const Tileset& tileset() const { return tilesetDocument().tileset(); }
    void createPanel();
    void followTileset();
    void choose(QList<int> ids);
    void rebuildInspector();
    std::unique_ptr<PropertyForm> buildTilePage();
    std::unique_ptr<PropertyForm> buildTilesetPage();

    TileImages m_images;
    SwatchGrid* m_sheet;
    QTabBar* m_pages;
    Inspector* m_inspector;
    std::unique_ptr<PropertyForm> m_form;
    /// The custom properties that the form was made for.
    QStringList m_signature;
    /// The ids of the chosen tiles, row by row.
    QList<int> m_chosen;
};

} // namespace tricade::tiling
