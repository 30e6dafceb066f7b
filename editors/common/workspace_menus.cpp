#include "editors/common/workspace_menus.h"

#include "editors/common/command_list.h"
#include "editors/common/file_actions.h"
#include "editors/common/shortcuts.h"
#include "editors/common/workspace.h"
#include "games/engine/look/icons.h"
#include "games/project/shared_types.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>

namespace tricade {

WorkspaceMenus::WorkspaceMenus(Workspace& workspace, UserSettings& settings)
    : QObject(&workspace), m_workspace(workspace), m_bar(*workspace.menuBar()) {
    m_bar.setNativeMenuBar(false);
    createFileMenu();
    createEditMenu();
    createTestMenu();
    createWindowMenu();
    m_bar.addMenu(tr("&Help"))
        ->addAction(themeIcon("question-circle"), tr("&Help for This Screen"), &m_workspace,
                    &Workspace::helpRequested);
    adoptShortcuts(settings, "workspace", m_bar.actions());
    qApp->installEventFilter(this);
}

bool WorkspaceMenus::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Some window managers give the keys back to a window that a dialog blocks, and Qt then runs its
    // shortcuts.
    if (QWidget* dialog = event->type() == QEvent::Shortcut ? QApplication::activeModalWidget() : nullptr;
        dialog && QApplication::activeWindow() == m_workspace.window()) {
        dialog->activateWindow();
        return true;
    }
    // The canvas keeps the focus under an open menu, so its plain keys would take the menu's arrows and
    // letters.
    if (event->type() != QEvent::ShortcutOverride ||
        !qobject_cast<QMenu*>(QApplication::activePopupWidget()) ||
        static_cast<QKeyEvent*>(event)->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    event->accept();
    return true;
}

void WorkspaceMenus::createFileMenu() {
    QMenu* menu = m_bar.addMenu(tr("&File"));
    FileActions& files = m_workspace.fileActions();
    m_newMenu = menu->addMenu(themeIcon("plus-lg"), tr("&New"));
    for (const EditorKind& kind : m_workspace.kinds()) {
        if (kind.create)
            m_newMenu->addAction(themeIcon(kind.type->description().icon), kind.type->description().noun,
                                 this, [this, id = kind.id()] { m_workspace.create(id); });
    }
    m_newOfKindAction =
        addEditorAction(menu, tr("New of This &Kind"), {}, QKeySequence::New, [this](Editor& editor) {
            m_workspace.create(m_workspace.tabs().kindOf(editor)->id());
        });
    menu->addAction(themeIcon("folder2-open"), tr("&Open…"), QKeySequence::Open, &files,
                    &FileActions::chooseFilesToOpen);
    m_recentMenu = menu->addMenu(tr("Open &Recent"));
    connect(m_recentMenu, &QMenu::aboutToShow, this, &WorkspaceMenus::refreshRecentMenu);
    menu->addSeparator();
    menu->addAction(themeIcon("folder-plus"), tr("New Pro&ject…"), &m_workspace,
                    &Workspace::newProjectRequested);
    menu->addAction(tr("Open a &Project…"), &m_workspace, &Workspace::openProjectRequested);
    menu->addAction(themeIcon("collection-play"), tr("Play the &Game"), Qt::CTRL | Qt::Key_F5, &m_workspace,
                    &Workspace::playRequested);
    menu->addAction(themeIcon("gift"), tr("S&hare the Game…"), &m_workspace, &Workspace::shareRequested);
    menu->addAction(themeIcon("box-arrow-up-right"), tr("E&xport the Game…"), &m_workspace,
                    &Workspace::exportRequested);
    menu->addAction(themeIcon("file-earmark-zip"), tr("Pack the Project as a &Zip…"), &m_workspace,
                    &Workspace::packRequested);
    menu->addSeparator();

    m_saveAction = addEditorAction(menu, tr("&Save"), "save", QKeySequence::Save, [this](Editor& editor) {
        m_workspace.saveActions().startSave(editor.document());
    });
    m_movingActions << addEditorAction(
        menu, tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [this](Editor& editor) { m_workspace.saveActions().chooseWhereToSave(editor.document()); });
    m_movingActions << addEditorAction(menu, tr("&Duplicate"), "files", {},
                                       [&files](Editor& editor) { files.duplicate(editor.document()); });
    menu->addSeparator();

    const auto addFileAction = [&](const QString& text, const QString& icon,
                                   void (FileActions::*run)(const QString&)) {
        return addEditorAction(menu, text, icon, {}, [this, &files, run](Editor& editor) {
            m_workspace.documents().finishSaves();
            if (editor.document().hasOwnFile() || (run == &FileActions::rename && m_workspace.save(editor)))
                (files.*run)(QString(editor.document().path()));
            else
                m_workspace.showStatus(tr("Not saved in your project yet"));
        });
    };
    m_movingActions << addFileAction(tr("Rena&me…"), "pencil", &FileActions::rename);
    m_movingActions << addFileAction(tr("De&lete the File…"), "trash", &FileActions::remove);
    addFileAction(tr("&What Uses This?"), "link-45deg", &FileActions::showUsers);
    addFileAction(tr("Earlier &Versions…"), "clock-history", &FileActions::browseVersions);
    menu->addAction(files.undoAction());
    menu->addSeparator();

    addEditorAction(menu, tr("&Close"), {}, Qt::CTRL | Qt::Key_W,
                    [this](Editor& editor) { m_workspace.closeEditor(editor); });
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { m_workspace.window()->close(); });
}

void WorkspaceMenus::createEditMenu() {
    QMenu* menu = m_bar.addMenu(tr("&Edit"));
    m_undoAction = m_workspace.undoGroup().createUndoAction(this, tr("&Undo"));
    m_undoAction->setIcon(themeIcon("arrow-90deg-left"));
    m_undoAction->setShortcut(Qt::CTRL | Qt::Key_Z);
    m_redoAction = m_workspace.undoGroup().createRedoAction(this, tr("&Redo"));
    m_redoAction->setIcon(themeIcon("arrow-90deg-right"));
    m_redoAction->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // Their texts can hold a name from the document, which a tool tip would take for markup.
    m_undoAction->setToolTip(tr("Undo"));
    m_redoAction->setToolTip(tr("Redo"));
    menu->addActions({m_undoAction, m_redoAction});
    menu->addSeparator();
    addEditorAction(menu, tr("Cu&t"), "scissors", QKeySequence::Cut, &Editor::cut);
    addEditorAction(menu, tr("&Copy"), "files", QKeySequence::Copy, &Editor::copy);
    addEditorAction(menu, tr("&Paste"), "clipboard", QKeySequence::Paste, &Editor::paste);
    addEditorAction(menu, tr("&Delete"), "trash", Qt::Key_Delete, &Editor::deleteSelection);
    addEditorAction(menu, tr("Select &All"), {}, QKeySequence::SelectAll, &Editor::selectAll);
}

void WorkspaceMenus::createTestMenu() {
    m_testMenu = m_bar.addMenu(tr("Te&st"));
    m_testAction = m_testMenu->addAction(tr("&Test"), Qt::Key_F5, this, [this] {
        if (m_workspace.isTesting())
            m_workspace.stopTest();
        else if (showsWholeGame())
            emit m_workspace.playRequested();
        else
            m_workspace.startTest(Editor::TestFrom::Start);
    });
    m_testFromCursorAction =
        addEditorAction(m_testMenu, tr("Test from the &Cursor"), "cursor", Qt::SHIFT | Qt::Key_F5,
                        [this](Editor&) { m_workspace.startTest(Editor::TestFrom::Cursor); });
}

void WorkspaceMenus::createWindowMenu() {
    QMenu* menu = m_bar.addMenu(tr("&Window"));
    m_panelsMenu = menu->addMenu(tr("&Panels"));
    menu->addAction(tr("&Next Tab"), Qt::CTRL | Qt::Key_Tab, this, [this] { m_workspace.tabs().step(1); });
    menu->addAction(tr("Pre&vious Tab"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, this,
                    [this] { m_workspace.tabs().step(-1); });
    menu->addSeparator();
    menu->addAction(themeIcon("search"), tr("Find a &Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                    [this] { showCommandList(m_bar); });
    menu->addAction(themeIcon("house-fill"), tr("&Home"), Qt::ALT | Qt::Key_Home, &m_workspace,
                    &Workspace::homeRequested);
    menu->addSeparator();
    menu->addAction(themeIcon("keyboard"), tr("Shortc&uts…"), this, [this] { showShortcutDialog(m_bar); });
    menu->addAction(themeIcon("gear-fill"), tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, &m_workspace,
                    &Workspace::settingsRequested);
}

QAction* WorkspaceMenus::addEditorAction(QMenu* menu, const QString& text, const QString& icon,
                                         const QKeySequence& shortcut,
                                         const std::function<void(Editor&)>& run) {
    QAction* action = menu->addAction(icon.isEmpty() ? QIcon() : themeIcon(icon), text, shortcut);
    connect(action, &QAction::triggered, this, [this, action, run] {
        commitTyping();
        if (Editor* editor = m_workspace.currentEditor())
            reportingErrors(&m_workspace, failureHeadline(*action), [&] { run(*editor); });
    });
    return m_editorActions.emplace_back(action);
}

bool WorkspaceMenus::showsWholeGame() const {
    const Editor* editor = m_workspace.currentEditor();
    return editor && m_workspace.tabs().kindOf(*editor)->id() == manifestTypeId;
}

void WorkspaceMenus::refresh() {
    const Editor* editor = m_workspace.currentEditor();
    for (QAction* action : std::as_const(m_editorActions))
        action->setEnabled(editor && (!m_workspace.isTesting() || action == m_saveAction));
    if (showsWholeGame()) {
        for (QAction* action : std::as_const(m_movingActions))
            action->setEnabled(false);
    }
    m_testAction->setEnabled(editor && (editor->canTest() || showsWholeGame()));
    if (editor && !editor->canTest())
        m_testFromCursorAction->setEnabled(false);
    if (editor && !m_workspace.tabs().kindOf(*editor)->create)
        m_newOfKindAction->setEnabled(false);
    m_testAction->setText(m_workspace.isTesting() ? tr("&Stop the Test") : tr("&Test"));
    m_testAction->setIconText(commandName(*m_testAction));
    m_testAction->setIcon(themeIcon(m_workspace.isTesting() ? "stop-fill" : "play-fill", theme::amber));

    for (const QMenu* menu : std::as_const(m_editorMenus))
        m_bar.removeAction(menu->menuAction());
    m_editorMenus = editor && !m_workspace.isTesting() ? editor->menus() : QList<QMenu*>();
    for (QMenu* menu : std::as_const(m_editorMenus))
        m_bar.insertMenu(m_testMenu->menuAction(), menu);

    m_panelsMenu->clear();
    for (const QWidget* owner : std::initializer_list<const QWidget*>{&m_workspace, editor}) {
        if (!owner)
            continue;
        for (const auto* dock : owner->findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
            m_panelsMenu->addAction(dock->toggleViewAction());
    }
}

void WorkspaceMenus::showTreeMenu(const QString& path, QPoint at) {
    auto* menu = new QMenu(&m_workspace);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction* open = menu->addAction(themeIcon("folder2-open"), tr("&Open"));
    connect(
        open, &QAction::triggered, this, [=, this] { emit m_workspace.openRequested(path); },
        Qt::QueuedConnection);
    open->setEnabled(m_workspace.kindAt(path) != nullptr);
    m_workspace.fileActions().fillMenu(*menu, path);
    menu->popup(at);
}

void WorkspaceMenus::refreshRecentMenu() {
    m_recentMenu->clear();
    for (const QString& path : m_workspace.recentFiles().paths()) {
        if (QFile::exists(path))
            m_recentMenu->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                                    [=, this] { emit m_workspace.openRequested(path); });
    }
    if (m_recentMenu->isEmpty())
        m_recentMenu->addAction(tr("Nothing yet"))->setEnabled(false);
}

} // namespace tricade
