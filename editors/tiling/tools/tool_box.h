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
    QToolBar& toolBar() const { return *m_toolBar; }

private:
    void use(Tool& tool);

    MapEditor& m_editor;
    EditState& m_state;
    Palette& m_palette;
    QToolBar* m_toolBar;
    QActionGroup* m_toolActions;
    QAction* m_toolsEnd = nullptr;
    Tools m_tools;
};

} // namespace tricade::tiling
