#include "editors/common/workspace.h"

#include "editors/common/file_actions.h"
#include "editors/common/notice_bar.h"
#include "editors/common/problem_list.h"
#include "editors/common/project_tree.h"
#include "editors/common/recovery.h"
#include "editors/common/shortcuts.h"
#include "games/core/file_error.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/screen/game_screen.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoView>

namespace tricade {
namespace {

using namespace std::chrono_literals;

QString panelsSetting(const QString& owner) {
    return "panels/" + owner;
}

/// A dialog may be the editor's own, with the editor's code waiting for its answer.
void deleteOnceNoDialogIsOpen(Editor& editor) {
    if (QApplication::activeModalWidget())
        QTimer::singleShot(100ms, &editor, [&editor] { deleteOnceNoDialogIsOpen(editor); });
    else
        editor.deleteLater();
}

QWidget* emptyPage(const QList<QAction*>& newActions) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    QLabel* label =
        plainLabel(Workspace::tr("Start something new, open a file from the project, or drop one here."));
    label->setProperty("dim", true);
    column->addWidget(label, 0, Qt::AlignHCenter);
    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QAction* action : newActions) {
        auto* button = new QPushButton(action->icon(), action->text());
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    }
    row->addStretch();
    column->addLayout(row);
    column->addStretch();
    return page;
}

} // namespace

void commitTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

Workspace::Workspace(std::vector<EditorKind> kinds, Services services, QWidget* parent)
    : QMainWindow(parent), m_kinds(std::move(kinds)),
      m_services(std::move(services)), m_context{m_services.audio, m_services.project,
                                                 [this](const QString& path) { emit openRequested(path); }} {
    setObjectName("workspace");
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_recovery = new Recovery(this);
    m_fileActions = new FileActions(*this, m_services.relink);
    createMenus();
    createTabArea();
    createPanels();
    restoreState(QSettings().value(panelsSetting("workspace")).toByteArray());

    m_problemsTimer.setSingleShot(true);
    m_problemsTimer.setInterval(200ms);
    connect(&m_problemsTimer, &QTimer::timeout, this, &Workspace::refreshProblems);
    connect(&m_diskWatch, &DiskWatch::changed, this, &Workspace::followDisk);
    connect(m_recovery, &Recovery::failed, this, [this](const QString& message) {
        m_notices->post(
            "recovery",
            tr("Your changes would not survive a crash just now, so save them soon. %1").arg(message));
    });
    refreshProject();
    showCurrentTab();
}

Workspace::~Workspace() {
    stopTest();
    QSettings().setValue(panelsSetting("workspace"), saveState());
    while (!m_tabs.empty()) {
        Editor* editor = m_tabs.back().editor;
        discard(*editor);
        delete editor;
    }
}

void Workspace::createTabArea() {
    m_tabBar = new QTabBar;
    m_tabBar->setObjectName("documentTabs");
    m_tabBar->setExpanding(false);
    m_tabBar->setElideMode(Qt::ElideRight);
    m_tabBar->setFocusPolicy(Qt::TabFocus);
    m_tabBar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(m_tabBar, &QTabBar::currentChanged, this, &Workspace::showCurrentTab);

    auto* bar = new QToolBar;
    bar->setObjectName("tabRow");
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->setStyleSheet("QToolBar { padding: 0 4px; background: " + theme::night.name() + " }");
    QAction* home = bar->addAction(themeIcon("house-fill"), tr("Home"), this, &Workspace::homeRequested);
    bar->widgetForAction(home)->setObjectName("homeButton");
    QAction* add = bar->addAction(themeIcon("plus-lg"), tr("New"));
    connect(add, &QAction::triggered, this, [=, this] {
        const QWidget* button = bar->widgetForAction(add);
        m_newMenu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    bar->addWidget(m_tabBar);
    bar->addActions({m_undoAction, m_redoAction, m_saveAction, m_testAction});
    auto* testButton = static_cast<QToolButton*>(bar->widgetForAction(m_testAction));
    testButton->setObjectName("testButton");
    testButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addToolBar(bar);

    m_pages = new QStackedWidget;
    m_pages->addWidget(emptyPage(m_newMenu->actions()));
    m_notices = new NoticeBar;
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notices);
    column->addWidget(m_pages, 1);
    setCentralWidget(centre);

    m_hint = plainLabel({});
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_readout = plainLabel({});
    for (QLabel* label : {m_hint, m_readout}) {
        label->setProperty("dim", true);
        label->setContentsMargins(6, 0, 6, 0);
    }
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_hint, 1);
    statusBar()->addPermanentWidget(m_readout);
}

void Workspace::createPanels() {
    const auto addPanel = [this](const char* name, const QString& title, QWidget* content) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        dock->setWidget(content);
        addDockWidget(Qt::LeftDockWidgetArea, dock);
        return dock;
    };
    m_tree = new ProjectTree;
    connect(m_tree, &ProjectTree::fileChosen, this, &Workspace::openRequested, Qt::QueuedConnection);
    connect(m_tree, &ProjectTree::menuRequested, this, &Workspace::showTreeMenu);
    connect(m_tree, &ProjectTree::usersRequested, m_fileActions, &FileActions::showUsers,
            Qt::QueuedConnection);
    connect(m_tree, &ProjectTree::renameRequested, m_fileActions, &FileActions::rename, Qt::QueuedConnection);
    connect(m_tree, &ProjectTree::deleteRequested, m_fileActions, &FileActions::remove, Qt::QueuedConnection);
    QDockWidget* projectDock = addPanel("projectPanel", tr("Project"), m_tree);

    auto* history = new QUndoView(&m_undoGroup);
    history->setEmptyLabel(tr("As opened"));
    history->setAccessibleName(tr("History"));
    history->setFocusPolicy(Qt::TabFocus);
    history->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    QDockWidget* historyDock = addPanel("historyPanel", tr("History"), history);
    tabifyDockWidget(projectDock, historyDock);
    // Their tabs name them already.
    for (QDockWidget* dock : {projectDock, historyDock})
        dock->setTitleBarWidget(new QWidget);
    projectDock->raise();

    m_problems = new ProblemList;
    m_problemsDock = addPanel("problemsPanel", tr("Problems"), m_problems);
    connect(m_problems, &ProblemList::problemChosen, this, [this](const Problem& problem) {
        if (Editor* editor = currentEditor())
            editor->goTo(problem);
    });
}

void Workspace::refreshProject() {
    std::vector<Project> projects;
    try {
        projects.push_back(m_services.project());
        m_notices->dismiss("project");
    } catch (const FileError& error) {
        m_notices->post("project", tr("Your project cannot be opened. %1").arg(error.message()));
    }
    projects.push_back(Project::builtIn());
    m_tree->showProjects(projects, m_kinds);
    if (const Editor* editor = currentEditor())
        m_tree->highlight(editor->document().path());
}

const EditorKind& Workspace::kindOf(const QString& id) const {
    return m_kinds.at(std::ranges::find(m_kinds, id, &EditorKind::id) - m_kinds.begin());
}

int Workspace::indexOf(const Editor& editor) const {
    const auto found = std::ranges::find(m_tabs, &editor, &Tab::editor);
    return found == m_tabs.end() ? -1 : static_cast<int>(found - m_tabs.begin());
}

QList<Editor*> Workspace::editors() const {
    QList<Editor*> all;
    for (const Tab& tab : m_tabs)
        all << tab.editor;
    return all;
}

Editor* Workspace::editorAt(const QString& path) const {
    const QFileInfo file(path);
    const auto found = std::ranges::find_if(m_tabs, [&](const Tab& tab) {
        return file.exists() && QFileInfo(tab.editor->document().path()) == file;
    });
    return found == m_tabs.end() ? nullptr : found->editor;
}

const EditorKind* Workspace::kindAt(const QString& path) const {
    if (const Editor* editor = editorAt(path))
        return m_tabs[indexOf(*editor)].kind;
    const auto root = Project::rootAbove(path);
    const auto found = std::ranges::find_if(m_kinds, [&](const EditorKind& kind) {
        return root && path.startsWith(Project::shelfIn(*root, kind.shelf) + '/');
    });
    return found == m_kinds.end() ? nullptr : &*found;
}

Editor* Workspace::currentEditor() const {
    const int index = m_tabBar ? m_tabBar->currentIndex() : -1;
    return index >= 0 && index < editorCount() ? m_tabs[index].editor : nullptr;
}

QString Workspace::manualPage() const {
    return currentEditor() ? m_tabs[m_tabBar->currentIndex()].kind->manualPage : "window";
}

Editor* Workspace::adopt(std::unique_ptr<Editor> owned, const EditorKind& kind, int index) {
    stopTest();
    Editor* editor = owned.release();
    index = index < 0 ? editorCount() : index;
    m_tabs.insert(m_tabs.begin() + index, {editor, &kind});
    m_pages->addWidget(editor);
    for (const QMenu* menu : editor->menus())
        adoptShortcuts(kind.id, menu->actions());
    editor->restoreState(QSettings().value(panelsSetting(kind.id)).toByteArray());
    m_recovery->follow(editor->document(), kind.id);
    m_undoGroup.addStack(&editor->document().undoStack());
    connect(&editor->document(), &Document::statusChanged, this, [=, this] { refreshTab(*editor); });
    connect(&editor->document(), &Document::changed, &m_problemsTimer, qOverload<>(&QTimer::start));
    connect(editor, &Editor::statusTextChanged, this, &Workspace::refreshStatus);
    connect(editor, &Editor::testRequested, this, &Workspace::startTest);

    auto* close = new QToolButton;
    close->setIcon(themeIcon("x", theme::dimText));
    close->setToolTip(tr("Close"));
    close->setAccessibleName(tr("Close"));
    close->setStyleSheet("padding: 0");
    connect(
        close, &QToolButton::clicked, editor,
        [=, this] {
            // Input that was waiting behind the click may have opened a dialog since.
            if (!QApplication::activeModalWidget())
                closeEditor(*editor);
        },
        Qt::QueuedConnection);
    {
        const QSignalBlocker quiet(m_tabBar);
        m_tabBar->insertTab(index, themeIcon(kind.icon), {});
        m_tabBar->setTabButton(index, QTabBar::RightSide, close);
        m_tabBar->setCurrentIndex(index);
    }
    refreshTab(*editor);
    showCurrentTab();
    watchFiles();
    return editor;
}

void Workspace::discard(Editor& editor) {
    stopTest();
    const int index = indexOf(editor);
    if (index < 0)
        return;
    QSettings().setValue(panelsSetting(m_tabs[index].kind->id), editor.saveState());
    m_recovery->forget(editor.document());
    m_undoGroup.removeStack(&editor.document().undoStack());
    editor.document().disconnect(this);
    editor.disconnect(this);
    m_tabs.erase(m_tabs.begin() + index);
    {
        const QSignalBlocker quiet(m_tabBar);
        m_tabBar->removeTab(index);
    }
    showCurrentTab();
    m_pages->removeWidget(&editor);
    deleteOnceNoDialogIsOpen(editor);
    watchFiles();
}

void Workspace::showCurrentTab() {
    stopTest();
    Editor* editor = currentEditor();
    m_pages->setCurrentWidget(editor ? editor : m_pages->widget(0));
    m_undoGroup.setActiveStack(editor ? &editor->document().undoStack() : nullptr);
    m_tree->highlight(editor ? editor->document().path() : QString());
    if (editor && editor->centralWidget())
        editor->centralWidget()->setFocus();
    refreshMenus();
    refreshStatus();
    refreshProblems();
}

void Workspace::refreshTab(const Editor& editor) {
    const Document& document = editor.document();
    const int index = indexOf(editor);
    m_tabBar->setTabText(index, withoutMnemonics(document.title()) + (document.isModified() ? " •" : ""));
    m_tabBar->setTabToolTip(index,
                            plainToolTip(document.hasOwnFile() ? QDir::toNativeSeparators(document.path())
                                                               : tr("Not saved in your project yet")));
}

void Workspace::refreshStatus() {
    const Editor* editor = isTesting() ? nullptr : currentEditor();
    m_hint->setText(isTesting() ? tr("Testing. Esc returns to the editor; P pauses.")
                    : editor    ? editor->hint()
                                : QString());
    m_readout->setText(editor ? editor->readout() : QString());
}

void Workspace::showStatus(const QString& message) {
    constexpr int shownMillis = 5000;
    statusBar()->showMessage(message, shownMillis);
}

void Workspace::refreshProblems() {
    const Editor* editor = currentEditor();
    Problems problems = editor ? editor->document().problems() : Problems();
    m_problemsDock->setWindowTitle(problems.empty() ? tr("Problems")
                                                    : tr("Problems (%1)").arg(problems.size()));
    m_problems->setProblems(std::move(problems));
}

void Workspace::startTest(Editor::TestFrom from) {
    Editor* editor = currentEditor();
    if (!editor || isTesting())
        return;
    commitTyping();
    m_focusBeforeTest = QApplication::focusWidget();
    const bool started = reportingErrors(this, tr("This cannot be tested yet."), [&] {
        SessionFactory factory = editor->createTest(from);
        m_testScreen = &m_services.gameScreen();
        m_pages->setCurrentIndex(m_pages->addWidget(m_testScreen));
        for (auto* dock : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
            dock->setEnabled(false);
        connect(m_testScreen, &GameScreen::leaveRequested, this, &Workspace::stopTest, Qt::QueuedConnection);
        connect(m_testScreen, &GameScreen::runFinished, editor, &Editor::testFinished);
        m_testScreen->play(std::move(factory), GameScreen::Mode::Test);
    });
    if (!started)
        stopTest();
    m_undoGroup.setActiveStack(isTesting() ? nullptr : &editor->document().undoStack());
    refreshMenus();
    refreshStatus();
}

void Workspace::stopTest() {
    GameScreen* screen = std::exchange(m_testScreen, nullptr);
    if (!screen)
        return;
    screen->stop();
    screen->disconnect(this);
    for (const Tab& tab : m_tabs)
        screen->disconnect(tab.editor);
    for (auto* dock : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
        dock->setEnabled(true);
    showCurrentTab();
    m_pages->removeWidget(screen);
    if (m_focusBeforeTest && m_focusBeforeTest->isVisible())
        m_focusBeforeTest->setFocus();
}

} // namespace tricade
