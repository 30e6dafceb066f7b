// The workspace's menus.
#include "editors/common/workspace.h"

#include "editors/common/command_list.h"
#include "editors/common/file_actions.h"
#include "editors/common/shortcuts.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"

#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QTabBar>

namespace tricade {

void Workspace::createMenus() {
    menuBar()->setNativeMenuBar(false);
    createFileMenu();
    createEditMenu();

    m_testMenu = menuBar()->addMenu(tr("Te&st"));
    m_testAction = m_testMenu->addAction(tr("&Test"), Qt::Key_F5, this, [this] {
        if (isTesting())
            stopTest();
        else
            startTest(Editor::TestFrom::Start);
    });
    addEditorAction(m_testMenu, tr("Test from the &Cursor"), "cursor", Qt::SHIFT | Qt::Key_F5,
                    [this](Editor&) { startTest(Editor::TestFrom::Cursor); });

    QMenu* window = menuBar()->addMenu(tr("&Window"));
    m_panelsMenu = window->addMenu(tr("&Panels"));
    const auto stepTab = [this](int step) {
        if (editorCount() > 0)
            m_tabBar->setCurrentIndex((m_tabBar->currentIndex() + step + editorCount()) % editorCount());
    };
    window->addAction(tr("&Next Tab"), Qt::CTRL | Qt::Key_Tab, this, [=] { stepTab(1); });
    window->addAction(tr("Pre&vious Tab"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, this, [=] { stepTab(-1); });
    window->addSeparator();
    window->addAction(themeIcon("search"), tr("Find a &Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                      [this] { showCommandList(*menuBar()); });
    window->addAction(themeIcon("house-fill"), tr("&Home"), Qt::ALT | Qt::Key_Home, this,
                      &Workspace::homeRequested);
    window->addSeparator();
    window->addAction(themeIcon("keyboard"), tr("Shortc&uts…"), this,
                      [this] { showShortcutDialog(*menuBar()); });
    window->addAction(themeIcon("gear-fill"), tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, this,
                      &Workspace::settingsRequested);
    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(themeIcon("question-circle"), tr("&Help for This Screen"), this,
                    &Workspace::helpRequested);
    adoptShortcuts("workspace", menuBar()->actions());
}

void Workspace::createFileMenu() {
    m_fileMenu = menuBar()->addMenu(tr("&File"));
    m_newMenu = m_fileMenu->addMenu(themeIcon("plus-lg"), tr("&New"));
    for (const EditorKind& kind : m_kinds)
        m_newMenu->addAction(themeIcon(kind.icon), kind.noun, this, [this, id = kind.id] { create(id); });
    addEditorAction(m_fileMenu, tr("New of This &Kind"), {}, QKeySequence::New,
                    [this](Editor& editor) { create(m_tabs[indexOf(editor)].kind->id); });
    m_fileMenu->addAction(themeIcon("folder2-open"), tr("&Open…"), QKeySequence::Open, this,
                          &Workspace::chooseFileToOpen);
    m_recentMenu = m_fileMenu->addMenu(tr("Open &Recent"));
    connect(m_recentMenu, &QMenu::aboutToShow, this, &Workspace::refreshRecentMenu);
    m_fileMenu->addAction(tr("Open or Start a &Project…"), this, &Workspace::openProjectRequested);
    m_fileMenu->addAction(themeIcon("file-earmark-zip"), tr("Pack the Pro&ject as a Zip…"), this,
                          &Workspace::packRequested);
    m_fileMenu->addSeparator();
    m_saveAction = addEditorAction(m_fileMenu, tr("&Save"), "save", QKeySequence::Save,
                                   [this](Editor& editor) { save(editor); });
    addEditorAction(m_fileMenu, tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                    [this](Editor& editor) { chooseSavePath(editor); });
    addEditorAction(m_fileMenu, tr("&Duplicate"), "files", {}, [this](Editor& editor) { duplicate(editor); });
    m_fileMenu->addSeparator();
    const auto addFileAction = [this](const QString& text, const QString& icon,
                                      void (FileActions::*run)(const QString&)) {
        addEditorAction(m_fileMenu, text, icon, {}, [this, run](Editor& editor) {
            if (editor.document().hasOwnFile() || (run == &FileActions::rename && save(editor)))
                (m_fileActions->*run)(QString(editor.document().path()));
            else
                showStatus(tr("Not saved in your project yet"));
        });
    };
    addFileAction(tr("Rena&me…"), "pencil", &FileActions::rename);
    addFileAction(tr("De&lete the File…"), "trash", &FileActions::remove);
    addFileAction(tr("&What Uses This?"), "link-45deg", &FileActions::showUsers);
    addFileAction(tr("Earlier &Versions…"), "clock-history", &FileActions::browseVersions);
    m_fileMenu->addAction(m_fileActions->undoAction());
    m_fileMenu->addSeparator();
    addEditorAction(m_fileMenu, tr("&Close"), {}, Qt::CTRL | Qt::Key_W,
                    [this](Editor& editor) { closeEditor(editor); });
    m_fileMenu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); });
}

void Workspace::createEditMenu() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    m_undoAction = m_undoGroup.createUndoAction(this, tr("&Undo"));
    m_undoAction->setIcon(themeIcon("arrow-90deg-left"));
    m_undoAction->setShortcut(Qt::CTRL | Qt::Key_Z);
    m_redoAction = m_undoGroup.createRedoAction(this, tr("&Redo"));
    m_redoAction->setIcon(themeIcon("arrow-90deg-right"));
    m_redoAction->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // Their texts can hold a name from the document, which a tool tip would take for markup.
    for (QAction* action : {m_undoAction, m_redoAction})
        action->setToolTip(action == m_undoAction ? tr("Undo") : tr("Redo"));
    edit->addActions({m_undoAction, m_redoAction});
    edit->addSeparator();
    addEditorAction(edit, tr("Cu&t"), "scissors", QKeySequence::Cut, &Editor::cut);
    addEditorAction(edit, tr("&Copy"), "files", QKeySequence::Copy, &Editor::copy);
    addEditorAction(edit, tr("&Paste"), "clipboard", QKeySequence::Paste, &Editor::paste);
    addEditorAction(edit, tr("&Delete"), "trash", Qt::Key_Delete, &Editor::deleteSelection);
    addEditorAction(edit, tr("Select &All"), {}, QKeySequence::SelectAll, &Editor::selectAll);
}

QAction* Workspace::addEditorAction(QMenu* menu, const QString& text, const QString& icon,
                                    const QKeySequence& shortcut, const std::function<void(Editor&)>& run) {
    QAction* action = menu->addAction(icon.isEmpty() ? QIcon() : themeIcon(icon), text, shortcut);
    connect(action, &QAction::triggered, this, [this, action, run] {
        commitTyping();
        if (Editor* editor = currentEditor())
            reportingErrors(this, tr("%1 failed.").arg(commandName(*action)), [&] { run(*editor); });
    });
    return m_editorActions.emplace_back(action);
}

void Workspace::refreshMenus() {
    const Editor* editor = currentEditor();
    for (QAction* action : std::as_const(m_editorActions))
        action->setEnabled(editor && (!isTesting() || action == m_saveAction));
    m_testAction->setEnabled(editor != nullptr);
    m_testAction->setText(isTesting() ? tr("&Stop the Test") : tr("&Test"));
    m_testAction->setIconText(commandName(*m_testAction));
    m_testAction->setIcon(themeIcon(isTesting() ? "stop-fill" : "play-fill", theme::amber));

    for (const QMenu* menu : std::as_const(m_editorMenus))
        menuBar()->removeAction(menu->menuAction());
    m_editorMenus = editor && !isTesting() ? editor->menus() : QList<QMenu*>();
    for (QMenu* menu : std::as_const(m_editorMenus))
        menuBar()->insertMenu(m_testMenu->menuAction(), menu);

    m_panelsMenu->clear();
    for (const QWidget* owner : std::initializer_list<const QWidget*>{this, editor}) {
        if (!owner)
            continue;
        for (const auto* dock : owner->findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
            m_panelsMenu->addAction(dock->toggleViewAction());
    }
}

void Workspace::showTreeMenu(const QString& path, QPoint at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction* open = menu->addAction(themeIcon("folder2-open"), tr("&Open"));
    connect(
        open, &QAction::triggered, this, [=, this] { emit openRequested(path); }, Qt::QueuedConnection);
    open->setEnabled(kindAt(path) != nullptr);
    m_fileActions->fillMenu(*menu, path);
    menu->popup(at);
}

void Workspace::refreshRecentMenu() {
    m_recentMenu->clear();
    for (const QString& path : QSettings().value("recentFiles").toStringList()) {
        if (QFile::exists(path))
            m_recentMenu->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                                    [=, this] { emit openRequested(path); });
    }
    if (m_recentMenu->isEmpty())
        m_recentMenu->addAction(tr("Nothing yet"))->setEnabled(false);
}

} // namespace tricade
