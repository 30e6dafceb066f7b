#pragma once

#include "editors/common/editor.h"
#include "editors/tiling/commands/file_commands.h"
#include "editors/tiling/commands/layer_commands.h"
#include "editors/tiling/commands/selection_commands.h"
#include "editors/tiling/panels/property_form.h"
#include "editors/tiling/tools/tool.h"
#include "editors/tiling/view/feedback_overlay.h"

#include <QAction>
#include <QJsonObject>

namespace tricade::tiling {

class LayerPanel;
class Palette;
class PropertiesPanel;
class ToolBox;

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

    QMenu* mapMenu() { return menu(tr("&Map")); }
    QMenu* viewMenu() { return menu(tr("&View")); }
    QAction* addToggle(QMenu* menu, const QString& text, const QString& icon, const QKeySequence& shortcut,
                       bool on, const std::function<void(bool)>& set);

    void goTo(const Problem& problem) override;
    void followFiles() override;
    QJsonObject viewState() const override;
    void restoreViewState(const QJsonObject& state) override;
    void cut() override;
    void copy() override { m_selectionCommands.copy(); }
    void paste() override { m_selectionCommands.paste(); }
    void deleteSelection() override { m_selectionCommands.deleteSelection(); }
    void selectAll() override { m_selectionCommands.selectAll(); }

protected:
    /// `game` is the value of the map's `game` property. A map without it is asked what is solid when it is
    /// first shown, and so becomes this game's.
    MapEditor(std::shared_ptr<MapDocument> document, QString game);

    /// What the palette offers besides tiles. It may be called again when they change.
    void setObjectKinds(QList<ObjectKind> kinds) { m_state->setKinds(std::move(kinds)); }
    /// The values of the `collision` property of tiles and layers. At first there is only "solid".
    void setCollisionKinds(QList<Choice> kinds) { m_collisionKinds = std::move(kinds); }
    /// One more value for the property of layers alone.
    void addLayerCollision(const Choice& choice) { m_layerCollisions << choice; }
    Palette& palettePanel() const { return *m_palette; }
    /// One more page beside Properties.
    QDockWidget* addSidePanel(const QString& name, const QString& title, QWidget* content);
    /// Adds a tool to the Tools menu and the tool bar.
    QAction* addTool(std::unique_ptr<Tool> tool);
    /// Its object name is what isUseful() is asked about.
    void addToToolBar(QAction* action);
    /// Whether the tool or command with that object name belongs on the tool bar, for the map as it is.
    virtual bool isUseful(const QString& name) const;
    /// Whether an object of that type can be given a tile as its picture.
    virtual bool takesTile(const QString& /*type*/) const { return false; }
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
    void createPanels();
    void createMapMenu();
    void createBrushMenu();
    void createViewMenu();
    void setPanelsMovable(bool movable);
    void followLayer();
    void refreshReadout();
    void arrangeToolBar();
    void showFeedback();
    void raisePanel(const QString& name);
    void reloadImages();

    QString m_game;
    TileImages m_images;
    EditState* m_state;
    MapCanvas* m_canvas;
    Palette* m_palette;
    LayerPanel* m_layers = nullptr;
    PropertiesPanel* m_properties = nullptr;
    SelectionCommands m_selectionCommands;
    LayerCommands m_layerCommands;
    FileCommands m_fileCommands;
    std::unique_ptr<ToolBox> m_tools;
    QList<Choice> m_collisionKinds;
    QList<Choice> m_layerCollisions;
    FeedbackOverlay m_feedback;
    QAction* m_showsFeedback = nullptr;
    bool m_hasBeenShown = false;
};

} // namespace tricade::tiling
