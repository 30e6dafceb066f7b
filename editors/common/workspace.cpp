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
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolButton>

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

} // namespace

void commitTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

Workspace::Workspace(std::vector<EditorKind> kinds, Services services, QWidget* parent)
    : QMainWindow(parent), m_kinds(std::move(kinds)),
      m_services(std::move(services)), m_context{m_services.audio, m_services.settings, m_services.project,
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
    // Another program may have added files meanwhile, or put them back.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state != Qt::ApplicationActive || !isVisible() || isTesting() ||
            QApplication::activeModalWidget())
            return;
        refreshProject();
        m_problemsTimer.start();
    });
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
