#include "app/window/main_window.h"

#include "app/catalog/catalog.h"
#include "app/catalog/music_files.h"
#include "app/help/manual.h"
#include "app/home/home_screen.h"
#include "app/settings/settings_dialog.h"
#include "app/sharing/relink.h"
#include "app/window/sharing_dialogs.h"
#include "editors/common/notice_bar.h"
#include "editors/common/recovery.h"
#include "editors/common/workspace.h"
#include "games/core/files.h"
#include "games/engine/controls/shared_controls.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/screen/game_screen.h"
#include "games/project/links.h"
#include "games/project/versions.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/menu/song_screen.h"

#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace tricade {

MainWindow::MainWindow() {
    setObjectName("mainWindow");
    setWindowTitle("Tricade");
    setWindowIcon(QPixmap::fromImage(Art::svg(":/art/shell/leaf.svg").fitted({128, 128})));
    setAcceptDrops(true);
    // The editors would otherwise force their least size on every page.
    setMinimumSize(800, 480);
    const QSettings settings;
    resize(settings.value("windowSize", QSize(1280, 720)).toSize().boundedTo(screen()->availableSize()));
    if (settings.value("maximized").toBool())
        setWindowState(Qt::WindowMaximized);
    m_audio.setMuted(settings.value("muted").toBool());
    applyVolumes(m_audio, m_settings.player());
    connect(
        &m_profile, &Profile::trouble, this,
        [this](const QString& message) {
            showError(this, tr("There is trouble with your scores."), message);
        },
        Qt::QueuedConnection);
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
    }
    return *m_game;
}

Workspace& MainWindow::workspace() {
    if (!m_workspace) {
        m_workspace =
            new Workspace(editorKinds(), {m_audio, m_settings, [this] { return project(); },
                                          [this]() -> GameScreen& { return gameScreen(); }, relink});
        addWidget(m_workspace);
        connect(m_workspace, &Workspace::homeRequested, this, &MainWindow::showHome);
        connect(m_workspace, &Workspace::settingsRequested, this, &MainWindow::showSettings);
        connect(m_workspace, &Workspace::helpRequested, this, &MainWindow::showHelp);
        connect(m_workspace, &Workspace::openRequested, this, &MainWindow::open);
        connect(m_workspace, &Workspace::packRequested, this, [this] {
            reportingErrors(this, tr("The project was not packed."),
                            [this] { askToPack(*m_workspace, project()); });
        });
        connect(m_workspace, &Workspace::openProjectRequested, this, [this] {
            reportingErrors(this, tr("The project cannot be opened."), [this] {
                if (const QString folder = m_project.choose(this); !folder.isEmpty())
                    openProject(folder);
            });
        });
    }
    return *m_workspace;
}

void MainWindow::turnTo(QWidget* page) {
    if (m_workspace && page != m_workspace)
        m_workspace->stopTest();
    if (m_game && page != m_game && currentWidget() == m_game) {
        m_game->stop();
        m_recordPath.clear();
    }
    if (indexOf(page) < 0)
        addWidget(page);
    setCurrentWidget(page);
    m_hasPage = true;
    const Editor* editor = page == m_workspace ? m_workspace->currentEditor() : nullptr;
    (editor ? editor->centralWidget() : page)->setFocus();
}

void MainWindow::showHome() {
    if (!m_home)
        m_home = new HomeScreen(*this);
    m_home->refresh(m_workspace ? m_workspace->editorCount() : 0);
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
    if (SettingsDialog(m_audio, m_settings, m_pads, session ? session->replay().game : QString(), this)
            .exec() == SettingsDialog::restartWanted)
        m_wantsRestart = close();
}

void MainWindow::showHelp() {
    auto* manual = findChild<Manual*>();
    if (!manual)
        manual = new Manual(this);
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
        turnTo(&gameScreen());
        m_game->play(std::move(factory));
    });
    if (!started)
        leaveGame();
    makeSureOfAPage();
}

void MainWindow::playFile(const QString& path) {
    play([&] { return sessionFor({.content = path}); });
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
    reportingErrors(this, cannotOpenHeadline(path), [&] { openEditor(path); });
    makeSureOfAPage();
}

void MainWindow::openEditor(const FileFacts& file) {
    if (isMusicFile(file.path()))
        return openDraft(workspace(), file.path(), [this] { turnTo(m_workspace); });
    const auto editorId = chooseEditorFor(file, this);
    if (editorId && workspace().open(*editorId, file.path()))
        turnTo(m_workspace);
}

void MainWindow::create(const QString& editorId) {
    if (workspace().create(editorId))
        turnTo(m_workspace);
}

void MainWindow::open(const QString& path) {
    reportingErrors(this, cannotOpenHeadline(path), [&] {
        if (const FileFacts file(path); isProjectPath(path))
            openProject(path);
        else if (extensionOf(path) == "zip")
            openZip(path);
        else if (file.isReplay())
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
    const auto unpacked = askToUnpack(this, m_settings, path, [this] { return project(); });
    if (!unpacked)
        return;
    if (unpacked->isProject) {
        openProject(unpacked->folder);
    } else if (m_workspace && currentWidget() == m_workspace) {
        m_workspace->refreshProject();
        m_workspace->notices().post("unpacked", tr("The songs are in %1, and in Tap-Tap's list.")
                                                    .arg(QDir::toNativeSeparators(unpacked->folder)));
    } else {
        const Game& game = *std::ranges::find_if(
            games(), [](const Game& each) { return each.content.front().editor.shelf == Shelf::Songs; });
        QStringList songs = filesUnder(unpacked->folder);
        songs.removeIf([](const QString& file) { return !taptap::simfileFormatOf(file); });
        // The last, because an .ssc hides the .sm beside it.
        if (!songs.isEmpty())
            taptap::SongScreen::rememberSong(m_settings, songs.last());
        showPage(game.createMenu(*this), game.manualPage);
    }
}

void MainWindow::reportOnStarting() {
    offerUnsavedWork();
    m_project.claim(this);
}

void MainWindow::offerUnsavedWork() {
    QStringList faults;
    const std::vector<UnsavedWork> found = findUnsavedWork(&faults);
    if (!faults.isEmpty())
        showError(this, tr("Some unsaved work from an earlier run cannot be read. It stays where it is."),
                  faults.join('\n'));
    QStringList titles;
    for (const UnsavedWork& work : found)
        titles << work.title;
    if (titles.isEmpty())
        return;
    const auto answer =
        ask(this, tr("Tricade was stopped before these were saved. Open them as they were?"),
            titles.join('\n') + "\n\n" + tr("Cancel keeps them until the next start."),
            QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Open);
    if (answer == QMessageBox::Discard &&
        ask(this, tr("Discard these changes for good?"), titles.join('\n'),
            QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Discard)
        return;
    for (const UnsavedWork& work : found) {
        if (answer == QMessageBox::Discard)
            discardUnsavedWork(work);
        else if (answer == QMessageBox::Open && workspace().restore(work))
            turnTo(m_workspace);
    }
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
    QSettings().setValue("muted", m_audio.isMuted());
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
    if (m_workspace && !m_workspace->closeAll()) {
        event->ignore();
        return;
    }
    if (m_game)
        m_game->stop();
    QSettings settings;
    settings.setValue("maximized", isMaximized());
    if (windowState() == Qt::WindowNoState)
        settings.setValue("windowSize", size());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const auto control = screenControlOf(m_settings, {.key = static_cast<Qt::Key>(event->key())});
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Escape && currentWidget() == m_menuPage)
        showHome();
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
