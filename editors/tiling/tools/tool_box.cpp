#include "editors/tiling/tools/tool_box.h"

#include "editors/tiling/map_editor.h"
#include "editors/tiling/panels/palette.h"

#include <QAction>
#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace tricade::tiling {

ToolBox::ToolBox(MapEditor& editor, Palette& palette)
    : m_editor(editor), m_state(editor.state()), m_palette(palette),
      m_toolBar(editor.addToolBar(tr("Tools"))), m_toolActions(new QActionGroup(&editor)) {
    m_toolBar->setObjectName("tools");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({17, 17});
    const auto addGroup = [this](Tools group) {
        for (auto& tool : group)
            add(std::move(tool));
        m_editor.menu(tr("&Tools"))->addSeparator();
        m_toolsInOrder << nullptr;
    };
    addGroup(makePaintTools(m_state, editor.canvas()));
    addGroup(makeSelectTools(m_state, editor.canvas()));
    add(makeObjectSelectTool(m_state, editor.canvas()));
    Tools objectTools = makeInsertTools(m_state, editor.canvas());
    objectTools.push_back(makePathTool(m_state, editor.canvas()));
    addGroup(std::move(objectTools));
    m_afterTools << m_toolsInOrder.takeLast();
    QObject::connect(&palette, &Palette::picked, m_toolBar, [this](Palette::Source source) {
        const Tool::Info& current = m_editor.canvas().tool()->info();
        choose(source == Palette::Source::Terrain ? tools::terrain
               : source == Palette::Source::Kinds ? tools::place
               : current.usesStamp                ? current.id
                                                  : tools::stamp);
    });
}

QAction* ToolBox::add(std::unique_ptr<Tool> tool) {
    Tool& added = *m_tools.emplace_back(std::move(tool));
    const Tool::Info& info = added.info();
    QAction* action = m_editor.addCommand(m_editor.menu(tr("&Tools")), info.name, info.icon, info.shortcut,
                                          [this, &added] { use(added); });
    action->setObjectName(info.id);
    action->setCheckable(true);
    m_toolActions->addAction(action);
    return m_toolsInOrder.emplace_back(action);
}

void ToolBox::arrangeToolBar(const std::function<bool(const QString& name)>& isUseful) {
    QList<QAction*> shown = m_toolsInOrder + m_afterTools;
    shown.removeIf([&](const QAction* action) { return action && !isUseful(action->objectName()); });
    shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
    if (std::exchange(m_shown, shown) == shown)
        return;
    m_toolBar->clear();
    for (QAction* action : std::as_const(shown))
        action ? m_toolBar->addAction(action) : static_cast<void>(m_toolBar->addSeparator());
}

void ToolBox::choose(const QString& id) {
    for (QAction* action : m_toolActions->actions()) {
        if (action->objectName() == id)
            action->trigger();
    }
}

void ToolBox::use(Tool& tool) {
    const Tool::Info& info = tool.info();
    if (info.layerKind)
        m_state.turnTo(*info.layerKind);
    if (info.layerKind == LayerKind::Tiles)
        m_state.selectObjects({});
    m_editor.canvas().setTool(&tool);
    m_editor.canvas().setFocus();
    m_palette.setSource(info.usesStamp              ? Palette::Source::Tiles
                        : info.id == tools::terrain ? Palette::Source::Terrain
                        : info.id == tools::place   ? Palette::Source::Kinds
                                                    : Palette::Source::None);
    m_editor.setHint(info.hint);
}

void ToolBox::followLayer() {
    const std::optional<LayerKind> needed = m_editor.canvas().tool()->info().layerKind;
    const Layer* layer = m_state.layer();
    if (layer && needed && needed != layer->kind) {
        // Choosing a tool takes the focus, which the list still needs for a double click.
        QWidget* focused = m_editor.focusWidget();
        choose(layer->kind == LayerKind::Tiles     ? tools::stamp
               : layer->kind == LayerKind::Objects ? tools::selectObjects
                                                   : tools::move);
        if (focused)
            focused->setFocus();
    }
}

} // namespace tricade::tiling
