#include "app/common/game_window.h"

#include "app/common/window_size.h"
#include "app/settings/settings_dialog.h"
#include "games/core/system.h"
#include "games/engine/controls/key_upgrade.h"
#include "games/engine/controls/shared_controls.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/platform/keyboard.h"
#include "games/engine/screen/game_screen.h"

#include <QKeyEvent>
#include <QScreen>

namespace tricade {

GameWindow::GameWindow(std::vector<GameModule> games)
    : m_gameModules(std::move(games)), m_inputStamper(stampInputWhenItHappens()) {
    setWindowIcon(QPixmap::fromImage(Art::svg(":/art/shell/leaf.svg").fitted({128, 128})));
    // The editors would otherwise force their least size on every page. Large text may leave less room still.
    setMinimumSize(firstWindowPlace(screen()->availableGeometry(), QSize(800, 480)).size());
    const QSettings settings = m_settings.stored();
    const QSize stored = settings.value("windowSize").toSize();
    setGeometry(firstWindowPlace(screen()->availableGeometry(),
                                 stored.isEmpty() ? std::nullopt : std::optional(stored)));
    if (settings.value("maximized").toBool())
        setWindowState(Qt::WindowMaximized);
    m_audio.setMuted(settings.value("muted").toBool());
    applyVolumes(m_audio, m_settings.player());
    std::vector<Bindings*> bindings;
    bindings.reserve(m_gameModules.size());
    for (const GameModule& game : m_gameModules)
        bindings.push_back(&game.bindings(m_settings));
    upgradeBindings(m_settings, bindings);
    connect(
        &m_profile, &Profile::trouble, this,
        [this](const QString& message) {
            showError(this, tr("There is trouble with your scores."), message);
        },
        Qt::QueuedConnection);
    // There its view is a widget, for which Qt would close a window that is showing and open it again.
    if (thisSystem == System::Windows)
        gameScreen();
}

GameWindow::~GameWindow() {
    // It uses the audio and the profile, which as members would otherwise go first.
    delete m_game;
}

GameScreen& GameWindow::gameScreen() {
    if (!m_game) {
        m_game = new GameScreen(m_audio, m_settings, &m_profile, this);
        m_game->hide();
        m_pads.serve(*m_game);
        connect(m_game, &GameScreen::settingsRequested, this, &GameWindow::showSettings);
        connect(m_game, &GameScreen::leaveRequested, this, &GameWindow::leaveGame, Qt::QueuedConnection);
        connect(m_game, &GameScreen::muteRequested, this, &GameWindow::toggleMute);
        connect(m_game, &GameScreen::fullScreenRequested, this, &GameWindow::toggleFullScreen);
        connect(m_game, &GameScreen::runFinished, this, &GameWindow::writeRecording);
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

void GameWindow::turnTo(QWidget* page) {
    if (page != m_game && isPlaying()) {
        m_game->stop();
        m_recordPath.clear();
        m_series.reset();
    }
    if (indexOf(page) < 0)
        addWidget(page);
    setCurrentWidget(page);
    m_hasPage = true;
    page->setFocus();
}

void GameWindow::play(const std::function<SessionFactory()>& prepare) {
    const bool started = reportingErrors(this, tr("This cannot be played."), [&] {
        SessionFactory factory = prepare();
        if (m_hasPage && currentWidget() != m_game)
            m_pageBeforeGame = currentWidget();
        gameScreen().stop();
        m_series.reset();
        turnTo(&gameScreen());
        m_game->play(std::move(factory));
    });
    if (!started && (isPlaying() || !m_hasPage))
        goBackTo(m_pageBeforeGame);
}

void GameWindow::playInSeries(const std::function<SessionFactory()>& prepare, StageSeries series) {
    play(prepare);
    if (!isPlaying())
        return;
    m_game->offerOnward(series.onwardLabel, series.needsWin);
    m_series = std::move(series);
}

bool GameWindow::isPlaying() const {
    return m_game && currentWidget() == m_game;
}

void GameWindow::leaveGame() {
    if (isPlaying())
        goBackTo(m_pageBeforeGame);
}

void GameWindow::showSettings() {
    const GameSession* session = m_game ? m_game->session() : nullptr;
    if (SettingsDialog(m_gameModules, m_audio, m_settings, m_pads,
                       session ? session->replay().game : QString(), this)
            .exec() == SettingsDialog::restartWanted)
        m_wantsRestart = close();
}

void GameWindow::recordTo(const QString& path) {
    m_recordPath = path;
    m_recordedAWholeRun = false;
}

void GameWindow::writeRecording(const Replay& replay) {
    const bool whole = m_game->session() && m_game->session()->ending();
    if (m_recordPath.isEmpty() || (m_recordedAWholeRun && !whole))
        return;
    m_recordedAWholeRun = whole;
    m_lostRecording =
        !reportingErrors(this, tr("The replay was not written."), [&] { writeReplay(replay, m_recordPath); });
}

void GameWindow::toggleMute() {
    m_audio.setMuted(!m_audio.isMuted());
    m_settings.stored().setValue("muted", m_audio.isMuted());
    if (m_game)
        m_game->showMuted(m_audio.isMuted());
    emit muteChanged();
}

void GameWindow::toggleFullScreen() {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void GameWindow::closeEvent(QCloseEvent* /*event*/) {
    if (m_game)
        m_game->stop();
    QSettings settings = m_settings.stored();
    settings.setValue("maximized", isMaximized());
    if (windowState() == Qt::WindowNoState)
        settings.setValue("windowSize", size());
}

void GameWindow::keyPressEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() &&
        screenControlOf(m_settings, keyInputOf(*event)) == ScreenControl::FullScreen)
        toggleFullScreen();
    else
        QStackedWidget::keyPressEvent(event);
}

} // namespace tricade
