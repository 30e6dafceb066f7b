#include "editors/common/editor.h"

#include "editors/common/command_list.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"

#include <QDockWidget>
#include <QMenu>
#include <QToolBar>

namespace tricade {

Editor::Editor(DocumentPointer document) : m_document(std::move(document)) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

Editor::~Editor() {
    // The document may outlive this, and must not call what is half destroyed.
    m_document->disconnect(this);
    for (const QObject* child : findChildren<QObject*>())
        m_document->disconnect(child);
    // The child widgets refer to the document, so it is let go by the last child to go.
    connect(std::make_unique<QObject>(this).release(), &QObject::destroyed,
            [document = std::move(m_document)] {});
}

QMenu* Editor::menu(const QString& title) {
    for (QMenu* existing : std::as_const(m_menus)) {
        if (existing->title() == title)
            return existing;
    }
    return m_menus.emplace_back(new QMenu(title, this));
}

QAction* Editor::addSwitch(QMenu* menu, const QString& text, const QString& icon,
                           const QKeySequence& shortcut, bool on, const std::function<void(bool)>& set) {
    QAction* action = addCommand(menu, text, icon, shortcut, [] {});
    action->setCheckable(true);
    action->setChecked(on);
    connect(action, &QAction::toggled, this, set);
    return action;
}

QAction* Editor::addCommand(QMenu* menu, const QString& text, const QString& icon,
                            const QKeySequence& shortcut, std::function<void()> run) {
    QAction* action = menu->addAction(text);
    if (!icon.isEmpty())
        action->setIcon(themeIcon(icon));
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(commandName(*action), shortcut.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this,
            [this, action, run = std::move(run)] { reportingErrors(this, failureHeadline(*action), run); });
    addAction(action);
    return action;
}

QDockWidget* addDockPanel(QMainWindow& window, const QString& name, const QString& title, QWidget* content,
                          Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, &window);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    window.addDockWidget(area, dock);
    return dock;
}

QDockWidget* Editor::addPanel(const QString& name, const QString& title, QWidget* content,
                              Qt::DockWidgetArea area) {
    return addDockPanel(*this, name, title, content, area);
}

void Editor::addLabelledToolBar(const QList<QAction*>& actions) {
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("labelledTools");
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions(actions);
}

void Editor::setHint(const QString& hint) {
    if (std::exchange(m_hint, hint) != hint)
        emit statusTextChanged();
}

void Editor::setReadout(const QString& readout) {
    if (std::exchange(m_readout, readout) != readout)
        emit statusTextChanged();
}

} // namespace tricade
