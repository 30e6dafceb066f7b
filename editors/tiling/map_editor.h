#pragma once

#include "editors/common/editor.h"
#include "editors/tiling/panels/property_form.h"
#include "editors/tiling/tools/tool.h"

class QActionGroup;
class QToolBar;

namespace tricade::tiling {

class LayerPanel;
class Palette;
class PropertiesPanel;

/// Everything about editing a Tiled map that is the same for every game. A game's editor derives from it,
/// supplies createTest(), and overrides or calls what it needs of the protected part.
class MapEditor : public Editor {
    Q_OBJECT
public:
    ~MapEditor() override;

    MapDocument& mapDocument() const { return m_state->document(); }
    const Map& map() const { return m_state->map(); }
    EditState& state() const { return *m_state; }
    /// It knows the cell under the pointer, and draws again when told to.
    MapCanvas& canvas() const { return *m_canvas; }
    TileImages& images() { return m_images; }
    void chooseTool(const QString& id);

    void goTo(const Problem& problem) override;
    void cut() override;
    void copy() override;
    void paste() override;
    void deleteSelection() override;
    void selectAll() override;

protected:
    /// `game` is the value of the map's `game` property. A map without it is asked what is solid when it is
    /// first shown, and so becomes this game's.
    MapEditor(std::unique_ptr<MapDocument> document, QString game);

    /// What the palette offers besides tiles. It may be called again when they change.
    void setObjectKinds(QList<ObjectKind> kinds) { m_state->setKinds(std::move(kinds)); }
    /// The values of the `collision` property of tiles and layers. At first there is only "solid".
    void setCollisionKinds(QList<Choice> kinds) { m_collisionKinds = std::move(kinds); }
    Palette& palettePanel() const { return *m_palette; }
    /// Adds a tool to the Tools menu and the tool bar.
    QAction* addTool(std::unique_ptr<Tool> tool);
    QToolBar& toolBar() const { return *m_toolBar; }
    QMenu* mapMenu() { return menu(tr("&Map")); }
    QMenu* viewMenu() { return menu(tr("&View")); }
    QAction* addToggle(QMenu* menu, const QString& text, const QString& icon, const QKeySequence& shortcut,
                       bool on, const std::function<void(bool)>& set);
    /// For when the fields that the hooks below add depend on a value that has changed.
    void rebuildInspector();

    /// These paint in the map's pixels: behind the layers, and over them. They run on every repaint, which
    /// follows every move of the pointer.
    virtual void drawBackdrop(QPainter& /*painter*/, const QRectF& /*visible*/) {}
    virtual void drawOverlay(QPainter& /*painter*/, const QRectF& /*visible*/) {}
    /// False leaves it to be drawn as a tile or outline. By default an object without a tile shows the
    /// picture of the kind with its type. The result is kept until the map changes or the canvas is told to
    /// redraw.
    virtual bool drawObject(QPainter& painter, const Map& map, const MapObject& object);

    /// These add the game's own fields to the inspector.
    virtual void describeMap(PropertyForm& /*form*/) {}
    virtual void describeLayer(PropertyForm& form, const Layer& layer);
    virtual void describeTiles(PropertyForm& form);
    virtual void describeObjects(PropertyForm& /*form*/, const QString& /*type*/) {}

    /// Runs inside each edit that adds, moves or changes those objects.
    virtual void tidyObjects(Map& /*map*/, const QList<int>& /*ids*/) {}
    /// For the status bar.
    virtual QString describeCell(QPoint /*cell*/) const { return {}; }

    void showEvent(QShowEvent* event) override;

private:
    // map_editor.cpp
    void createPanels();
    void setPanelsMovable(bool movable);
    void useTool(Tool& tool);
    void followLayer();
    void refreshReadout();
    void reloadTilesets();
    void addCollisionField(PropertyForm& form) const;

    // map_editor_menus.cpp
    void createToolMenu();
    void createBrushCommands(QMenu* menu);
    void createMapMenu();
    void createLayerMenu();
    void createViewMenu();

    // map_editor_commands.cpp
    void flip(Qt::Orientation direction);
    void turn(int quarters);
    void duplicateObjects();
    void reorderObjects(bool toFront);
    QList<MapObject> selectedObjects() const;
    void addLayer(LayerKind kind);
    void editCurrentLayer(const QString& text, const std::function<void(Map&, int id)>& change);
    QString askForImage(const QString& title);
    void chooseLayerImage();
    void addTilesetFromImage();
    void addTilesetFile();
    /// Asks where that file is now; with no path, the first that is missing.
    void locate(QString missing = {});
    void removeShownTileset();
    void exportPicture();

    QString m_game;
    TileImages m_images;
    EditState* m_state;
    MapCanvas* m_canvas;
    Palette* m_palette = nullptr;
    LayerPanel* m_layers = nullptr;
    PropertiesPanel* m_properties = nullptr;
    QToolBar* m_toolBar = nullptr;
    QActionGroup* m_toolActions = nullptr;
    QAction* m_toolsEnd = nullptr;
    Tools m_tools;
    QList<Choice> m_collisionKinds;
    bool m_hasBeenShown = false;
};

} // namespace tricade::tiling
