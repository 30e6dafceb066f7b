#include "app/window/main_window.h"

#include "app/help/manual.h"
#include "app/home/home_model.h"
#include "app/home/home_screen.h"
#include "app/window/editor_choice.h"
#include "app/window/new_project_dialog.h"
#include "app/window/sharing_dialogs.h"
#include "app/window/unfinished_work.h"
#include "editors/common/file_actions.h"
#include "editors/common/notice_bar.h"
#include "editors/common/open_tabs.h"
#include "editors/common/workspace.h"
#include "games/core/files.h"
#include "games/engine/controls/shared_controls.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/deferred.h"
#include "games/engine/screen/game_screen.h"
#include "games/project/played_runs.h"
#include "games/project/shared_types.h"
#include "games/project/user_folders.h"
#include "games/project/versions.h"

#include <QCloseEvent>
#include <QDir>
#include <QMimeData>

#include <algorithm>

namespace tricade {

MainWindow::MainWindow(const std::vector<Module>& modules) : MainWindow(Catalog(modules)) {}

MainWindow::MainWindow(Catalog catalog) : GameWindow(catalog.games()), m_catalog(std::move(catalog)) {
    setObjectName("mainWindow");
    setWindowTitle("Tricade");
    setAcceptDrops(true);
    connect(&m_games, &GameOpener::shelfChanged, this, &MainWindow::refreshHome);
    connect(&m_games, &GameOpener::editRequested, this, &MainWindow::editProject);
    connect(&m_games, &GameOpener::shareRequested, this, [this](const QString& root) {
        if (reportingErrors(this, tr("The project cannot be opened."), [&] { m_project.switchTo(root); }))
            shareProject(Sharing::GameFile);
    });
}

MainWindow::~MainWindow() {
    // Or each page that goes would bring another to the front, to ask things of half a window.
    hide();
    // The pages use the catalog and the audio, which as members would otherwise go first.
    if (m_workspace)
        m_workspace->stopTest();
    delete m_workspace;
    delete m_menuPage;
    delete m_home;
}

Workspace& MainWindow::workspace() {
    if (!m_workspace) {
        m_workspace = new Workspace(m_catalog.editors(), {audio(), settings(), m_catalog.types(),
                                                          profile().folder(), [this] { return project(); },
                                                          [this]() -> GameScreen& { return gameScreen(); }});
        addWidget(m_workspace);
        connect(m_workspace, &Workspace::homeRequested, this, &MainWindow::showHome);
        connect(m_workspace, &Workspace::settingsRequested, this, &MainWindow::showSettings);
        connect(m_workspace, &Workspace::helpRequested, this, &MainWindow::showHelp);
        connect(m_workspace, &Workspace::openRequested, this, &MainWindow::open);
        connect(m_workspace, &Workspace::packRequested, this, [this] {
            reportingErrors(this, tr("The project was not packed."), [this] {
                if (offerToSaveAll(*m_workspace))
                    askToPack(this, m_catalog.types(), Versions(profile().folder()), project());
            });
        });
        connect(m_workspace, &Workspace::newProjectRequested, this, &MainWindow::startProject);
        connect(m_workspace, &Workspace::playRequested, this, &MainWindow::playProject);
        connect(m_workspace, &Workspace::shareRequested, this, [this] { shareProject(Sharing::GameFile); });
        connect(m_workspace, &Workspace::exportRequested, this, [this] { shareProject(Sharing::Export); });
        connect(m_workspace, &Workspace::openProjectRequested, this, [this] {
            reportingErrors(this, tr("The project cannot be opened."), [this] {
                if (const QString folder = m_project.choose(this); !folder.isEmpty())
                    openProject(folder);
            });
        });
        if (m_remembersTabs)
            OpenTabs::restore(*m_workspace, settings());
    }
    return *m_workspace;
}

void MainWindow::turnTo(QWidget* page) {
    if (m_workspace && page != m_workspace)
        m_workspace->stopTest();
    if (page == m_workspace)
        m_games.forgetLastGame();
    GameWindow::turnTo(page);
    if (const Editor* editor = editorInFront())
        editor->centralWidget()->setFocus();
}

void MainWindow::goBackTo(QWidget* page) {
    if (page && page != m_home)
        turnTo(page);
    else
        showHome();
}

Editor* MainWindow::editorInFront() const {
    return m_workspace && currentWidget() == m_workspace ? m_workspace->currentEditor() : nullptr;
}

void MainWindow::createHome() {
    m_home = new HomeScreen(*this, m_catalog);
    connect(this, &GameWindow::muteChanged, &m_home->model(), &HomeModel::mutedChanged);
    // Queued, since each may open a dialog or hide the screen that QML is still handling a click on.
    const auto on = [this](auto signal, auto slot) {
        connect(&m_home->model(), signal, this, slot, Qt::QueuedConnection);
    };
    on(&HomeModel::openRequested, &MainWindow::chooseFilesToOpen);
    on(&HomeModel::newProjectRequested, &MainWindow::startProject);
    on(&HomeModel::editRequested, &MainWindow::editProject);
    on(&HomeModel::titleRequested, [this](const QString& path) { showGame(path); });
    on(&HomeModel::removeRequested, [this](const QString& path) { m_games.remove(path); });
    on(&HomeModel::continueRequested, [this] {
        m_games.lastGame().isEmpty() ? showWorkspace()
                                     : showGame(m_games.lastGame(), GameOpener::Start::WhereLeft);
    });
}

void MainWindow::refreshHome() {
    if (!m_home)
        return;
    // The default project is made by asking for it.
    m_home->model().listFiles();
    m_home->model().refresh({.openEditors = m_workspace       ? m_workspace->editorCount()
                                            : m_remembersTabs ? OpenTabs::storedCount(settings())
                                                              : 0,
                             .lastGame = m_games.lastGame(),
                             .games = m_games.shelf().files(),
                             .projects = m_project.recent()});
}

void MainWindow::showHome() {
    if (!m_home)
        createHome();
    refreshHome();
    turnTo(m_home);
    if (m_menuPage)
        deleteOnceNoDialogIsOpen(std::exchange(m_menuPage, nullptr));
}

void MainWindow::showPage(QWidget* page, const QString& manualPage) {
    m_menuManualPage = manualPage;
    turnTo(page);
    if (QWidget* old = std::exchange(m_menuPage, page))
        deleteOnceNoDialogIsOpen(old);
}

void MainWindow::showWorkspace() {
    workspace().refreshProject();
    turnTo(m_workspace);
}

void MainWindow::showHelp() {
    auto* manual = findChild<Manual*>();
    if (!manual)
        manual = new Manual(m_catalog.manualPages(), this);
    manual->showPage(currentWidget() == m_workspace  ? m_workspace->manualPage()
                     : currentWidget() == m_menuPage ? m_menuManualPage
                                                     : QString());
    manual->show();
    manual->activateWindow();
}

void MainWindow::makeSureOfAPage() {
    if (!hasPage())
        showHome();
}

void MainWindow::showGame(const QString& path, GameOpener::Start start) {
    reportingErrors(this, tr("This game cannot be played."), [&] { m_games.open(path, start); });
    makeSureOfAPage();
}

Project MainWindow::projectInFront() {
    // The tab of another project's chapters may still be open.
    const Editor* editor = editorInFront();
    return editor && isProjectPath(editor->document().path()) ? Project::open(editor->document().path())
                                                              : project();
}

void MainWindow::playProject() {
    reportingErrors(this, tr("This game cannot be played."), [this] {
        if (offerToSaveAll(workspace()))
            m_games.open(projectInFront().root());
    });
}

void MainWindow::shareProject(Sharing how) {
    reportingErrors(
        this, how == Sharing::Export ? tr("The game was not exported.") : tr("The game was not shared."),
        [&] {
            if (m_workspace && !offerToSaveAll(*m_workspace))
                return;
            if (const QString toMend =
                    askToShare(this, m_catalog, Versions(profile().folder()), projectInFront(), how);
                !toMend.isEmpty())
                edit(toMend);
        });
}

void MainWindow::editProject(const QString& path) {
    reportingErrors(this, tr("The project cannot be opened."), [&] {
        if (Project::open(path).root() != m_project.recent().value(0))
            openProject(path);
        workspace().refreshProject();
        edit(project().manifestPath());
    });
}

void MainWindow::startProject() {
    reportingErrors(this, tr("The project was not made."), [this] {
        if (const auto made = askForNewProject(this))
            editProject(made->root());
    });
}

void MainWindow::openFeedback(const QString& path) {
    makeSureOfAPage();
    // Runs belong to the project that their game was shared from.
    const QString game = readRuns(path).gameId;
    const auto isOfThatGame = [&](const QString& root) {
        try {
            return Project::open(root).manifest().id == game;
        } catch (const FileError&) {
            return false;
        }
    };
    const QStringList recent = m_project.recent();
    if (const auto root = std::ranges::find_if(recent, isOfThatGame);
        root != recent.end() && root != recent.begin() && !isAtOrUnder(path, recent.first()))
        openProject(*root);
    const QString stage = showFeedback(this, m_catalog.types(), project(), path);
    if (m_workspace)
        m_workspace->refreshProject();
    if (!stage.isEmpty())
        edit(stage);
}

void MainWindow::chooseFilesToOpen() {
    for (const QString& path : askForFilesToOpen(this, m_catalog.types(), m_catalog.editors(),
                                                 userFolder(QStandardPaths::DownloadLocation)))
        open(path);
}

void MainWindow::playFile(const QString& path) {
    play([&] { return m_catalog.sessionFor({.content = path}); });
}

void MainWindow::edit(const QString& path) {
    editFile(SourceFile(absolutePathOf(path)));
}

void MainWindow::editChart(const QString& path, int chart) {
    edit(path);
    if (Editor* editor = editorInFront())
        editor->showChart(chart);
}

void MainWindow::editFile(const SourceFile& file) {
    reportingErrors(this, Versions(profile().folder()).cannotOpenHeadline(file.path()),
                    [&] { openEditor(file); });
    makeSureOfAPage();
}

void MainWindow::openEditor(const SourceFile& file) {
    const DocumentPointer open = workspace().documents().find(file.path());
    const FileType* type =
        open ? &m_workspace->documents().typeOf(*open) : chooseTypeOf(m_catalog, file, this);
    if (!type)
        return;
    const EditorKind& kind = m_catalog.requireEditorFor(*type, file.path());
    if (!kind.importer || kind.id() == type->id()) {
        if (m_workspace->open(kind.id(), file))
            turnTo(m_workspace);
        return;
    }
    type->verify(file);
    if (Editor* editor = m_workspace->blankEditor(kind.id())) {
        turnTo(m_workspace);
        kind.importer->fill(*editor, file.path());
    }
}

void MainWindow::create(const QString& typeId) {
    if (workspace().create(typeId))
        turnTo(m_workspace);
}

void MainWindow::open(const QString& path) {
    if (isGameFilePath(path))
        return showGame(path);
    reportingErrors(this, Versions(profile().folder()).cannotOpenHeadline(path), [&] {
        const SourceFile file(absolutePathOf(path));
        const auto isA = [&](const char* id) {
            return m_catalog.types().withId(id)->match(file) == FileType::Match::Yes;
        };
        if (isProjectPath(path))
            openProject(path);
        else if (isA(zipTypeId))
            openZip(path);
        else if (isA(sentRunsTypeId) || isA(feedbackTypeId))
            openFeedback(absolutePathOf(path));
        else if (isA(replayTypeId))
            playFile(path);
        else
            openEditor(file);
    });
    makeSureOfAPage();
}

void MainWindow::openProject(const QString& path) {
    m_project.switchTo(path);
    if (m_workspace)
        m_workspace->refreshProject();
    if (m_workspace && m_workspace->editorCount() > 0)
        m_workspace->notices().post("project switch",
                                    tr("Your project is now %1. Open tabs still save to their own files.")
                                        .arg(QDir::toNativeSeparators(project().root())));
    if (!m_workspace || currentWidget() != m_workspace)
        showHome();
    m_project.claim(this);
}

void MainWindow::openZip(const QString& path) {
    makeSureOfAPage();
    const auto unpacked = askToUnpack(this, path, m_catalog.games(), [this] { return project(); });
    if (!unpacked)
        return;
    const GameModule* game = unpacked->game;
    if (!game || !game->pack)
        return openProject(unpacked->folder);
    game->pack->adopt(*this, unpacked->folder);
    if (m_workspace && currentWidget() == m_workspace) {
        m_workspace->refreshProject();
        m_workspace->notices().post("unpacked",
                                    game->pack->news.arg(QDir::toNativeSeparators(unpacked->folder)));
    } else {
        showPage(game->createMenu(*this), game->manualPage);
    }
}

void MainWindow::reportOnStarting() {
    if (finishInterruptedRenames(this, m_catalog.types(), profile().folder()))
        refreshHome();
    for (const UnsavedWork& work : askAboutUnsavedWork(this, profile().folder())) {
        if (workspace().restore(work))
            turnTo(m_workspace);
    }
    m_project.claim(this);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_workspace && m_workspace->hasUnsavedWork())
        turnTo(m_workspace);
    const auto tabs = m_workspace && m_remembersTabs ? std::optional(OpenTabs(*m_workspace)) : std::nullopt;
    if (m_workspace && !m_workspace->closeAll()) {
        event->ignore();
        return;
    }
    if (tabs)
        tabs->store(settings());
    // A second close would store no tabs over them.
    m_remembersTabs = false;
    GameWindow::closeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const auto control = screenControlOf(settings(), keyInputOf(*event));
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Escape && currentWidget() == m_menuPage)
        showHome();
    else if (event->matches(QKeySequence::Open) && !isPlaying())
        chooseFilesToOpen();
    else if (control == ScreenControl::Help)
        showHelp();
    else if (control == ScreenControl::Mute && currentWidget() == m_home)
        toggleMute();
    else
        GameWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        // Queued, so that a question does not hold up the program the file came from.
        if (url.isLocalFile())
            QMetaObject::invokeMethod(
                this, [this, url] { open(url.toLocalFile()); }, Qt::QueuedConnection);
    }
    event->acceptProposedAction();
}

} // namespace tricade
