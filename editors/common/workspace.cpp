#include "editors/common/workspace.h"

#include "editors/common/encoding_chooser.h"
#include "editors/common/file_actions.h"
#include "editors/common/notice_bar.h"
#include "editors/common/problem_list.h"
#include "editors/common/project_tree.h"
#include "editors/common/workspace_menus.h"
#include "games/engine/look/icons.h"
#include "games/project/shared_types.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoView>

namespace tricade {
namespace {

constexpr auto workspacePanelsSetting = "panels/workspace";

QWidget* emptyPage(const QList<QAction*>& newActions) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    QLabel* label =
        plainLabel(Workspace::tr("Start something new, open a file from the project, or drop one here."));
    label->setProperty("dim", true);
    column->addWidget(label, 0, Qt::AlignHCenter);
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(columns + 1, 1);
    for (int index = 0; QAction * action : newActions) {
        auto* button = new QPushButton(action->icon(), action->text());
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        grid->addWidget(button, index / columns, index % columns + 1);
        ++index;
    }
    column->addLayout(grid);
    column->addStretch();
    return page;
}

} // namespace

Workspace::Workspace(std::vector<EditorKind> kinds, Services services, QWidget* parent)
    : QMainWindow(parent), m_kinds(std::move(kinds)), m_services(std::move(services)),
      m_store({m_services.types, m_services.profileFolder, m_services.project,
               std::bind_front(&Workspace::load, this), m_saveActions}),
      m_context{m_services.audio,
                m_services.settings,
                m_store,
                m_services.project,
                [this](const QString& path) { emit openRequested(path); },
                [this] { emit playRequested(); },
                [this] { emit shareRequested(); },
                [this] { emit exportRequested(); }},
      m_tabs(m_services.settings), m_playTest(m_tabs.pages(), m_services.gameScreen),
      m_recentFiles(m_services.settings), m_fileActions(new FileActions(*this, m_services.profileFolder)),
      m_menus(new WorkspaceMenus(*this, m_services.settings)) {
    setObjectName("workspace");
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    createTabArea();
    createPanels();
    followStore();

    m_problemsTimer.setSingleShot(true);
    m_problemsTimer.setInterval(std::chrono::milliseconds(200));
    connect(&m_problemsTimer, &QTimer::timeout, this, &Workspace::refreshProblems);
    connect(&m_tabs, &EditorTabs::currentChanged, this, &Workspace::showCurrentTab);
    connect(&m_tabs, &EditorTabs::closeRequested, this, &Workspace::closeEditor);
    connect(&m_tabs, &EditorTabs::added, this, [this](const Editor& editor) {
        m_undoGroup.addStack(&editor.document().undoStack());
        connect(&editor, &Editor::statusTextChanged, this, &Workspace::refreshStatus);
        connect(&editor, &Editor::testRequested, this, &Workspace::startTest);
        connect(&editor, &Editor::openRequested, this, &Workspace::openRequested);
        connect(&editor, &Editor::filesChanged, this, &Workspace::refreshProject);
    });
    connect(&m_playTest, &PlayTest::started, this, &Workspace::refreshControls);
    connect(&m_playTest, &PlayTest::stopped, this, &Workspace::showCurrentTab);
    // Another program may have added files meanwhile, or put them back.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state != Qt::ApplicationActive || !isVisible() || isTesting() ||
            QApplication::activeModalWidget())
            return;
        refreshProject();
        m_problemsTimer.start();
    });
    refreshProject();
    showCurrentTab();
}

Workspace::~Workspace() {
    stopTest();
    if (m_wasShown)
        m_services.settings.stored().setValue(workspacePanelsSetting, saveState());
    for (Editor* editor : editors())
        discard(*editor);
    // Also those that were closed a moment ago: they use the store, which goes before the child widgets do.
    qDeleteAll(findChildren<Editor*>());
    m_tabs.bar().disconnect();
}

void Workspace::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    // Not before it has its size: panels that are fitted into another one come out in other shares.
    if (!std::exchange(m_wasShown, true))
        restoreState(m_services.settings.stored().value(workspacePanelsSetting).toByteArray());
}

void Workspace::createTabArea() {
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
        m_menus->newMenu().popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    bar->addWidget(&m_tabs.bar());
    bar->addActions(m_menus->toolBarActions());
    auto* testButton = static_cast<QToolButton*>(bar->widgetForAction(bar->actions().last()));
    testButton->setObjectName("testButton");
    testButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addToolBar(bar);

    m_tabs.setEmptyPage(emptyPage(m_menus->newMenu().actions()));
    m_notices = new NoticeBar;
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notices);
    column->addWidget(&m_tabs.pages(), 1);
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
        return addDockPanel(*this, name, title, content, Qt::LeftDockWidgetArea);
    };
    m_tree = new ProjectTree;
    connect(m_tree, &ProjectTree::fileChosen, this, &Workspace::openRequested, Qt::QueuedConnection);
    connect(
        m_tree, &ProjectTree::manifestChosen, this,
        [this](const QString& path) { open(manifestTypeId, path); }, Qt::QueuedConnection);
    connect(m_tree, &ProjectTree::menuRequested, m_menus, &WorkspaceMenus::showTreeMenu);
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

    m_problems = new ProblemList(m_services.settings);
    m_problemsDock = addPanel("problemsPanel", tr("Problems"), m_problems);
    connect(m_problems, &ProblemList::problemChosen, this, [this](const Problem& problem) {
        if (Editor* editor = currentEditor())
            editor->goTo(problem);
    });
    connect(m_problems, &ProblemList::fixChosen, this, &Workspace::fix);
}

void Workspace::followStore() {
    connect(&m_store, &DocumentStore::statusChanged, &m_tabs, &EditorTabs::refreshTitles);
    connect(&m_store, &DocumentStore::opened, this, [this](const Document& document) {
        connect(&document, &Document::changed, &m_problemsTimer, qOverload<>(&QTimer::start));
        connect(&document, &Document::problemsChanged, &m_problemsTimer, qOverload<>(&QTimer::start));
    });
    connect(&m_store, &DocumentStore::replaced, this,
            [this](const Document& old, const DocumentPointer& fresh) {
                if (Editor* editor = m_tabs.editorOf(old))
                    m_tabs.replace(*editor, m_tabs.kindOf(*editor)->edit(m_context, fresh));
            });
    connect(&m_store, &DocumentStore::reloaded, this, [this](const QString& path) {
        showStatus(tr("Reloaded \"%1\", which has changed on the disk.").arg(QFileInfo(path).fileName()));
    });
    connect(&m_store, &DocumentStore::reloadFailed, this,
            [this](const QString& path, const FileError& error) {
                showError(window(), m_store.versions().cannotOpenHeadline(path), error.message());
            });
    connect(&m_store, &DocumentStore::vanished, this, [this](const QString& path) {
        m_notices->post(vanishedTopic,
                        tr("%1 is no longer on the disk. It is still open here: save it to keep it.")
                            .arg(QDir::toNativeSeparators(path)));
        refreshProject();
    });
    connect(&m_store.saves(), &SaveQueue::saved, this, &Workspace::noteSave);
    connect(&m_store.saves(), &SaveQueue::failed, &m_saveActions, &SaveActions::showFailure);
    connect(&m_store.recovery(), &Recovery::failed, this, [this](const QString& message) {
        m_notices->post(
            "recovery",
            tr("Your changes would not survive a crash just now, so save them soon. %1").arg(message));
    });
}

void Workspace::noteSave(const Document& document) {
    showStatus(tr("Saved %1").arg(QDir::toNativeSeparators(document.path())));
    for (const char* topic : {vanishedTopic, "recovery", "shared changes"})
        m_notices->dismiss(topic);
    if (m_tabs.editorOf(document))
        m_recentFiles.note(document.path());
    refreshProject();
    // Its folder, its path and its encoding may all be other ones now.
    m_problemsTimer.start();
}

void Workspace::refreshProject() {
    std::vector<Project> projects;
    try {
        projects.push_back(project());
        m_notices->dismiss("project");
    } catch (const FileError& error) {
        m_notices->post("project", tr("Your project cannot be opened. %1").arg(error.message()));
    }
    projects.push_back(Project::builtIn());
    m_tree->showProjects(projects, m_services.types);
    if (Editor* editor = currentEditor()) {
        m_tree->highlight(editor->document().path());
        editor->followFiles();
    }
}

const EditorKind* Workspace::kindOf(const QString& typeId) const {
    const auto found = std::ranges::find(m_kinds, typeId, &EditorKind::id);
    return found == m_kinds.end() ? nullptr : &*found;
}

const EditorKind* Workspace::kindAt(const QString& path) const {
    const DocumentPointer document = m_store.find(path);
    const FileType* type = document ? &m_store.typeOf(*document) : m_services.types.ofFolderAround(path);
    return type ? kindOf(type->id()) : nullptr;
}

QString Workspace::manualPage() const {
    return currentEditor() ? m_tabs.kindOf(*currentEditor())->manualPage : "window";
}

bool Workspace::hasUnsavedWork() const {
    return std::ranges::any_of(m_store.documents(), &Document::isModified);
}

DocumentPointer Workspace::load(const FileType& type, const SourceFile& file) {
    const EditorKind* kind = kindOf(type.id());
    if (!kind)
        throw FileError(file.path(), tr("this version has no editor for it"));
    return kind->load(m_context, file);
}

Editor& Workspace::turnTo(const Document& document) {
    stopTest();
    if (Editor* editor = m_tabs.editorOf(document)) {
        m_tabs.setCurrent(*editor);
        return *editor;
    }
    const EditorKind& kind = *kindOf(m_store.typeOf(document).id());
    std::unique_ptr<Editor> editor = kind.edit(m_context, m_store.pointerTo(document));
    m_store.hold(document);
    return m_tabs.add(std::move(editor), kind);
}

Editor* Workspace::showReportingErrors(const QString& headline,
                                       const std::function<DocumentPointer()>& make) {
    Editor* editor = nullptr;
    reportingErrors(this, headline, [&] {
        if (const DocumentPointer document = make())
            editor = &turnTo(*document);
    });
    return editor;
}

Editor* Workspace::create(const QString& typeId) {
    return showReportingErrors(tr("Nothing new can be started."), [&] {
        const EditorKind* kind = kindOf(typeId);
        if (!kind || !kind->create)
            throw FileError(typeId, tr("this version has no editor for it"));
        DocumentPointer document = kind->create(m_context);
        if (document)
            m_store.add(*m_services.types.withId(typeId), document);
        return document;
    });
}

Editor* Workspace::blankEditor(const QString& typeId) {
    Editor* editor = currentEditor();
    const bool isBlank = editor && !isTesting() && m_tabs.kindOf(*editor)->id() == typeId &&
                         !isFile(editor->document().path()) && !editor->document().isModified() &&
                         editor->document().undoStack().count() == 0;
    return isBlank ? editor : create(typeId);
}

Editor* Workspace::open(const QString& typeId, const SourceFile& file) {
    Editor* editor = showReportingErrors(m_store.versions().cannotOpenHeadline(file.path()), [&] {
        return m_store.open(*m_services.types.withId(typeId), file);
    });
    if (editor)
        m_recentFiles.note(file.path());
    return editor;
}

Editor* Workspace::open(const QString& typeId, const QString& path) {
    return open(typeId, SourceFile(absolutePathOf(path)));
}

Editor* Workspace::restore(const UnsavedWork& work) {
    return showReportingErrors(tr("\"%1\" cannot be restored. It stays in %2.").arg(work.title, work.file),
                               [&] { return m_store.restore(work); });
}

Editor* Workspace::openAsNew(const QString& typeId, const SourceFile& content) {
    const DocumentPointer document = m_store.openAsNew(*m_services.types.withId(typeId), content);
    return document ? &turnTo(*document) : nullptr;
}

bool Workspace::closeEditor(Editor& editor) {
    if (!m_tabs.contains(editor))
        return true;
    stopTest();
    if (!m_saveActions.offerToSave(editor.document()))
        return false;
    Document& document = editor.document();
    const bool staysOpen =
        std::ranges::count(m_store.closingWith(document), &document, &DocumentPointer::get) == 0;
    // What it has done to the documents that it uses is discarded too, since they may stay open.
    if (QUndoStack& steps = document.undoStack();
        steps.cleanIndex() >= 0 && std::ranges::any_of(document.dependencies(), &Document::isModified))
        steps.setIndex(steps.cleanIndex());
    if (staysOpen && document.isModified())
        m_notices->post(
            "shared changes",
            tr("\"%1\" has unsaved changes. They stay, and are saved with any open file that uses it.")
                .arg(QFileInfo(document.path()).fileName()));
    discard(editor);
    return true;
}

bool Workspace::closeAll() {
    const auto hasUnsavedChanges = [](const Editor* editor) {
        return editor->document().isModified() ||
               std::ranges::any_of(editor->document().dependencies(), &Document::isModified);
    };
    commitTyping();
    while (!editors().isEmpty()) {
        // Those that may ask come first, so that Cancel leaves the others open.
        QList<Editor*> open = editors();
        std::ranges::stable_partition(open, std::not_fn(hasUnsavedChanges));
        if (!closeEditor(*open.last()))
            return false;
    }
    return true;
}

void Workspace::discard(Editor& editor) {
    editor.disconnect(this);
    m_tabs.remove(editor);
    m_store.release(editor.document());
}

void Workspace::startTest(Editor::TestFrom from) {
    if (Editor* editor = currentEditor())
        m_playTest.start(*editor, from);
}

void Workspace::showCurrentTab() {
    stopTest();
    m_tabs.showCurrent();
    m_tree->highlight(currentEditor() ? currentEditor()->document().path() : QString());
    refreshControls();
    refreshProblems();
}

void Workspace::refreshControls() {
    Document* edited = currentEditor() && !isTesting() ? &currentEditor()->document() : nullptr;
    m_undoGroup.setActiveStack(edited ? &edited->undoStack() : nullptr);
    for (auto* dock : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
        dock->setEnabled(!isTesting());
    m_menus->refresh();
    refreshStatus();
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
    Problems problems = editor ? editor->problems() : Problems();
    if (const auto guess = editor ? editor->document().stored().guessedEncoding : std::nullopt)
        problems.insert(problems.begin(), encodingProblem(*guess));
    const auto count =
        std::ssize(problems) - std::ranges::count(problems, Severity::Hint, &Problem::severity);
    m_problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    m_problems->setProblems(std::move(problems), editor ? editor->document().path() : QString());
}

void Workspace::fix(const Problem& problem) {
    commitTyping();
    reportingErrors(this, tr("Nothing was changed."), [&] {
        Editor* editor = currentEditor();
        if (editor && problem.kind == ProblemKind::GuessedEncoding)
            askForEncoding(this, m_store, editor->document());
        else if (editor)
            editor->fix(problem);
    });
    // At once, so that a second click cannot apply it again.
    refreshProblems();
}

} // namespace tricade
