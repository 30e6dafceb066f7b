#pragma once

#include "editors/common/editor.h"
#include "editors/tiling/tilesets/sheet_mode.h"

#include <QJsonObject>

class QTabBar;

namespace tricade::tiling {

/// A tileset's tiles as they lie on its sheet, with a page each for their properties, collision and terrains.
class TilesetEditor : public Editor {
    Q_OBJECT

public:
    /// `marks` must not be empty.
    TilesetEditor(const std::shared_ptr<TilesetDocument>& edited, QList<TileMark> marks);
    ~TilesetEditor() override;

    bool canTest() const override { return false; }
    SessionFactory createTest(TestFrom from) override;
    void selectAll() override { mode().selectAll(); }
    QJsonObject viewState() const override;
    void restoreViewState(const QJsonObject& state) override;

private:
    const tilemap::Tileset& tileset() const { return m_parts.document.tileset(); }
    SheetMode& mode() const;
    void createPanel();
    void followTileset();
    void rebuildForm();

    tilemap::TileImages m_images;
    SheetView* m_sheet;
    QTabBar* m_pages;
    Inspector* m_form;
    SheetMode::Parts m_parts;
    std::vector<std::unique_ptr<SheetMode>> m_modes;
    QStringList m_formShape;
    /// In the order of the sheet.
    QList<int> m_tileIds;
};

} // namespace tricade::tiling
