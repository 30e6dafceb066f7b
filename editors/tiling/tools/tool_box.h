#pragma once

#include "editors/tiling/tools/tool.h"

class QAction;
class QActionGroup;
class QToolBar;

namespace tricade::tiling {

class MapEditor;
class Palette;

/// A map editor's tools, with their menu and tool bar. It sees that the layer and palette suit the one in
/// use.
class ToolBox {
    Q_DECLARE_TR_FUNCTIONS(ToolBox)
public:
    /// With the tools that every map has.
    ToolBox(MapEditor& editor, Palette& palette);

    /// It goes after the tools for objects.
    QAction* add(std::unique_ptr<Tool> tool);
    void choose(const QString& id);
    /// Changes to a tool that works on the current layer, unless the one in use does.
    void followLayer();
    /// After the tools. Null is a separator.
    void addToToolBar(const QList<QAction*>& actions) { m_afterTools << actions; }
    /// Puts the actions whose object names `isUseful` accepts on the tool bar. The rest stay in the menus.
    void arrangeToolBar(const std::function<bool(const QString& name)>& isUseful);

private:
    void use(Tool& tool);

    MapEditor& m_editor;
    EditState& m_state;
    Palette& m_palette;
    QToolBar* m_toolBar;
    QActionGroup* m_toolActions;
    /// Null is a separator.
    QList<QAction*> m_toolsInOrder;
    QList<QAction*> m_afterTools;
    QList<QAction*> m_shown;
    Tools m_tools;
};

} // namespace tricade::tiling
