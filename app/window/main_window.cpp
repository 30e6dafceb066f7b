#include "app/window/main_window.h"

#include "app/help/manual.h"
#include "app/home/home_model.h"
#include "app/home/home_screen.h"
#include "app/settings/settings_dialog.h"
#include "app/window/editor_choice.h"
#include "app/window/new_project_dialog.h"
#include "app/window/sharing_dialogs.h"
#include "app/window/unfinished_work.h"
#include "app/window/window_size.h"
#include "editors/common/file_actions.h"
#include "editors/common/notice_bar.h"
#include "editors/common/open_tabs.h"
#include "editors/common/workspace.h"
#include "games/core/files.h"
#include "games/engine/controls/key_upgrade.h"
#include "games/engine/controls/shared_controls.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/screen/game_screen.h"
#include "games/project/played_runs.h"
#include "games/project/shared_types.h"
#include "games/project/versions.h"

#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QStandardPaths>

#include <algorithm>

namespace tricade {

MainWindow::MainWindow(const std::vector<Module>& modules) : m_catalog(modules) {
    setObjectName("mainWindow");
    setWindowTitle("Tricade");
    setWindowIcon(QPixmap::fromImage(Art::svg(":/art/shell/leaf.svg").fitted({128, 128})));
    setAcceptDrops(true);
    // The editors would otherwise force their least size on every page.
    setMinimumSize(800, 480);
    const QSettings settings = m_settings.stored();
    const QSize stored = settings.value("windowSize").toSize();
    setGeometry(firstWindowPlace(screen()->availableGeometry(),
                                 stored.isEmpty() ? std::nullopt : std::optional(stored)));
    if (settings.value("maximized").toBool())
        setWindowState(Qt::WindowMaximized);
    m_audio.setMuted(settings.value("muted").toBool());
    applyVolumes(m_audio, m_settings.player());
    std::vector<Bindings*> bindings;
    for (const GameModule& game : m_catalog.games())
        bindings.push_back(&game.bindings(m_settings));
    upgradeBindings(m_settings, bindings);
    connect(
        &m_profile, &Profile::trouble, this,
        [this](const QString& message) {
            showError(this, tr("There is trouble with your scores."), message);
        },
        Qt::QueuedConnection);
    connect(&m_games, &GameOpener::shelfChanged, this, &MainWindow::refreshHome);
    connect(&m_games, &GameOpener::editRequested, this, &MainWindow::editProject);
    connect(&m_games, &GameOpener::shareRequested, this, [this](const QString& root) {
        if (reportingErrors(this, tr("The project cannot be opened."), [&] { m_project.switchTo(root); }))
            shareProject();
    });
}

MainWindow::~MainWindow() {
    // The pages use the audio and the profile, which as members would otherwise go first.
    if (m_workspace)
        m_workspace->stopTest();
    delete m_game;
    delete m_workspace;
    delete m_menuPage;
    delete m_home;
}

GameScreen& MainWindow::gameScreen() {
    if (!m_game) {
        m_game = new GameScreen(m_audio, m_settings, &m_profile, this);
        m_game->hide();
        m_pads.serve(*m_game);
        connect(m_game, &GameScreen::settingsRequested, this, &MainWindow::showSettings);
        connect(m_game, &GameScreen::leaveRequested, this, &MainWindow::leaveGame, Qt::QueuedConnection);
        connect(m_game, &GameScreen::muteRequested, this, &MainWindow::toggleMute);
        connect(m_game, &GameScreen::fullScreenRequested, this, &MainWindow::toggleFullScreen);
        connect(m_game, &GameScreen::runFinished, this, &MainWindow::writeRecording);
        connect(m_game, &GameScreen::runFinished, this, [this](const Replay& replay) {
            if (m_series && m_series->noteRun)
                m_series->noteRun(*m_game->session(), replay);
        });
        const auto goOn = [this] {
            if (const std::optional<StageSeries> series = m_series) {
                leaveGame();
                series->goOn();
            }
        };
        connect(m_game, &GameScreen::onwardRequested, this, goOn, Qt::QueuedConnection);
    }
    return *m_game;
}

Workspace& MainWindow::workspace() {
    if (!m_workspace) {
        m_workspace = new Workspace(m_catalog.editors(), {m_audio, m_settings, m_catalog.types(),
                                                          m_profile.folder(), [this] { return project(); },
                                                          [this]() -> GameScreen& { return gameScreen(); }});
        addWidget(m_workspace);
        connect(m_workspace, &Workspace::homeRequested, this, &MainWindow::showHome);
        connect(m_workspace, &Workspace::settingsRequested, this, &MainWindow::showSettings);
        connect(m_workspace, &Workspace::helpRequested, this, &MainWindow::showHelp);
        connect(m_workspace, &Workspace::openRequested, this, &MainWindow::open);
        connect(m_workspace, &Workspace::packRequested, this, [this] {
            reportingErrors(this, tr("The project was not packed."), [this] {
                if (offerToSaveAll(*m_workspace))
                    askToPack(this, m_catalog.types(), Versions(m_profile.folder()), project());
            });
        });
        connect(m_workspace, &Workspace::newProjectRequested, this, &MainWindow::startProject);
        connect(m_workspace, &Workspace::playRequested, this, &MainWindow::playProject);
        connect(m_workspace, &Workspace::shareRequested, this, &MainWindow::shareProject);
        connect(m_workspace, &Workspace::openProjectRequested, this, [this] {
            reportingErrors(this, tr("The project cannot be opened."), [this] {
                if (const QString folder = m_project.choose(this); !folder.isEmpty())
                    openProject(folder);
            });
        });
        if (m_remembersTabs)
            OpenTabs::restore(*m_workspace, m_settings);
    }
    return *m_workspace;
}

void MainWindow::turnTo(QWidget* page) {
    if (m_workspace && page != m_workspace)
        m_workspace->stopTest();
    if (m_game && page != m_game && currentWidget() == m_game) {
        m_game->stop();
        m_recordPath.clear();
        m_series.reset();
    }
    if (page == m_workspace)
        m_games.forgetLastGame();
    if (indexOf(page) < 0)
        addWidget(page);
    setCurrentWidget(page);
    m_hasPage = true;
    const Editor* editor = page == m_workspace ? m_workspace->currentEditor() : nullptr;
    (editor ? editor->centralWidget() : page)->setFocus();
}

void MainWindow::createHome() {
    m_home = new HomeScreen(*this, m_catalog);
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
                                            : m_remembersTabs ? OpenTabs::storedCount(m_settings)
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
        std::exchange(m_menuPage, nullptr)->deleteLater();
}

void MainWindow::showPage(QWidget* page, const QString& manualPage) {
    m_menuManualPage = manualPage;
    turnTo(page);
    if (QWidget* old = std::exchange(m_menuPage, page))
        old->deleteLater();
}

void MainWindow::showWorkspace() {
    workspace().refreshProject();
    turnTo(m_workspace);
}

void MainWindow::showSettings() {
    const GameSession* session = m_game ? m_game->session() : nullptr;
    if (SettingsDialog(m_catalog.games(), m_audio, m_settings, m_pads,
                       session ? session->replay().game : QString(), this)
            .exec() == SettingsDialog::restartWanted)
        m_wantsRestart = close();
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
    if (!m_hasPage)
        showHome();
}

void MainWindow::play(const std::function<SessionFactory()>& prepare) {
    const bool started = reportingErrors(this, tr("This cannot be played."), [&] {
        SessionFactory factory = prepare();
        if (m_hasPage && currentWidget() != m_game)
            m_pageBeforeGame = currentWidget();
        gameScreen().stop();
        m_series.reset();
        turnTo(&gameScreen());
        m_game->play(std::move(factory));
    });
    if (!started)
        leaveGame();
    makeSureOfAPage();
}

void MainWindow::playInSeries(const std::function<SessionFactory()>& prepare, StageSeries series) {
    play(prepare);
    if (!isPlaying())
        return;
    m_game->offerOnward(series.onwardLabel, series.needsWin);
    m_series = std::move(series);
}

void MainWindow::showGame(const QString& path, GameOpener::Start start) {
    reportingErrors(this, tr("This game cannot be played."), [&] { m_games.open(path, start); });
    makeSureOfAPage();
}

Project MainWindow::projectInFront() {
    // The tab of another project's chapters may still be open.
    const Editor* editor = currentWidget() == m_workspace ? m_workspace->currentEditor() : nullptr;
    return editor && isProjectPath(editor->document().path()) ? Project::open(editor->document().path())
                                                              : project();
}

void MainWindow::playProject() {
    reportingErrors(this, tr("This game cannot be played."), [this] {
        if (offerToSaveAll(workspace()))
            m_games.open(projectInFront().root());
    });
}

void MainWindow::shareProject() {
    reportingErrors(this, tr("The game was not shared."), [this] {
        if (m_workspace && !offerToSaveAll(*m_workspace))
            return;
        if (const QString toMend =
                askToShare(this, m_catalog, Versions(m_profile.folder()), projectInFront());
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
    for (const QString& path :
         askForFilesToOpen(this, m_catalog.types(), m_catalog.editors(),
                           QStandardPaths::writableLocation(QStandardPaths::DownloadLocation)))
        open(path);
}

void MainWindow::playFile(const QString& path) {
    play([&] { return m_catalog.sessionFor({.content = path}); });
}

bool MainWindow::isPlaying() const {
    return m_game && currentWidget() == m_game;
}

void MainWindow::leaveGame() {
    if (!isPlaying())
        return;
    if (m_pageBeforeGame && m_pageBeforeGame != m_home)
        turnTo(m_pageBeforeGame);
    else
        showHome();
}

void MainWindow::edit(const QString& path) {
    editFile(SourceFile(absolutePathOf(path)));
}

void MainWindow::editChart(const QString& path, int chart) {
    edit(path);
    if (Editor* editor = currentWidget() == m_workspace ? m_workspace->currentEditor() : nullptr)
        editor->showChart(chart);
}

void MainWindow::editFile(const SourceFile& file) {
    reportingErrors(this, Versions(m_profile.folder()).cannotOpenHeadline(file.path()),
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
    if (Editor* editor = m_workspace->create(kind.id())) {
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
    reportingErrors(this, Versions(m_profile.folder()).cannotOpenHeadline(path), [&] {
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
    if (finishInterruptedRenames(this, m_catalog.types(), m_profile.folder()))
        refreshHome();
    for (const UnsavedWork& work : askAboutUnsavedWork(this, m_profile.folder())) {
        if (workspace().restore(work))
            turnTo(m_workspace);
    }
    m_project.claim(this);
}

void MainWindow::recordTo(const QString& path) {
    m_recordPath = path;
    m_recordedAWholeRun = false;
}

void MainWindow::writeRecording(const Replay& replay) {
    const bool whole = m_game->session() && m_game->session()->ending();
    if (m_recordPath.isEmpty() || (m_recordedAWholeRun && !whole))
        return;
    m_recordedAWholeRun = whole;
    m_lostRecording =
        !reportingErrors(this, tr("The replay was not written."), [&] { writeReplay(replay, m_recordPath); });
}

void MainWindow::toggleMute() {
    m_audio.setMuted(!m_audio.isMuted());
    m_settings.stored().setValue("muted", m_audio.isMuted());
    if (m_game)
        m_game->showMuted(m_audio.isMuted());
    if (m_home)
        m_home->showMuted();
}

void MainWindow::toggleFullScreen() {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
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
        tabs->store(m_settings);
    // A second close would store no tabs over them.
    m_remembersTabs = false;
    if (m_game)
        m_game->stop();
    QSettings settings = m_settings.stored();
    settings.setValue("maximized", isMaximized());
    if (windowState() == Qt::WindowNoState)
        settings.setValue("windowSize", size());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const auto control = screenControlOf(m_settings, keyInputOf(*event));
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Escape && currentWidget() == m_menuPage)
        showHome();
    else if (event->matches(QKeySequence::Open) && !isPlaying())
        chooseFilesToOpen();
    else if (control == ScreenControl::Help)
        showHelp();
    else if (control == ScreenControl::FullScreen)
        toggleFullScreen();
    else if (control == ScreenControl::Mute && currentWidget() == m_home)
        toggleMute();
    else
        QStackedWidget::keyPressEvent(event);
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
