#include "games/engine/screen/game_screen.h"

#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/engine/controls/keyboard_layout.h"
#include "games/engine/controls/pad_router.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/screen/cards.h"
#include "games/engine/screen/overlay.h"
#include "games/engine/screen/stage.h"
#include "games/engine/user_settings.h"

#include <QAction>
#include <QKeyEvent>
#include <QScreen>

namespace tricade {

GameScreen::GameScreen(Audio& audio, UserSettings& settings, ScoreKeeper* scores, QWidget* parent)
    : QWidget(parent), m_audio(audio), m_settings(settings), m_scores(scores),
      m_input(*this, m_cards, settings),
      m_stage(new Stage([this]() -> const DrawList& { return frame(); }, this)), m_list(settings.player()) {
    setObjectName("gameScreen");
    setAccessibleName(tr("Game"));
    setFocusPolicy(Qt::ClickFocus);
    m_stage->installEventFilter(&m_input);
    createActions();
    m_overlay = new Overlay(m_stage, {m_actions.tutorial, m_actions.restart, m_actions.mute,
                                      m_actions.fullScreen, m_actions.pause});
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, m_stage, &Stage::requestFrame);
    connect(m_stage, &Stage::framePresented, this, &GameScreen::scheduleFrame, Qt::QueuedConnection);
    connect(&m_input, &InputRouter::sessionTookInput, this, [this] {
        m_stage->requestFrame();
        checkSession();
    });
    connect(&m_audio, &Audio::deviceLost, this, [this] { pause(tr("The sound device was lost.")); });
    connect(&settings.keyboard(), &KeyboardLayout::changed, this, &GameScreen::renameKeys);
}

GameScreen::~GameScreen() {
    // The stage calls back into this screen, so it must go first.
    m_phase = Phase::Empty;
    delete m_stage;
}

void GameScreen::createActions() {
    const auto make = [this](const char* name, const QString& text, const char* icon, auto slot) {
        auto* action = new QAction(themeIcon(icon), text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    m_actions.resume = make("resume", tr("Resume"), "play-fill", &GameScreen::resume);
    m_actions.pause = make("pause", tr("Pause"), "pause-fill", [this] { pause(); });
    m_actions.restart = make("restart", tr("Restart"), "arrow-counterclockwise", &GameScreen::restart);
    m_actions.tutorial = make("tutorial", tr("How to Play"), "info-lg", &GameScreen::showTutorial);
    m_actions.mute = make("mute", {}, "volume-up-fill", &GameScreen::muteRequested);
    m_actions.fullScreen =
        make("fullScreen", tr("Full Screen"), "fullscreen", &GameScreen::fullScreenRequested);
    m_actions.settings = make("settings", tr("Settings"), "gear-fill", &GameScreen::settingsRequested);
    m_actions.leave = make("leave", {}, "house-fill", &GameScreen::leaveRequested);
    m_actions.endEarly = make("endEarly", tr("End Game"), "stop-fill", [this] {
        if (m_phase != Phase::Paused)
            return;
        resume();
        m_session->endEarly(steadyNow());
        checkSession();
    });
    showMuted(m_audio.isMuted());
}

bool GameScreen::event(QEvent* event) {
    if (event->type() == PadEvent::eventType) {
        event->setAccepted(m_input.handlePad(static_cast<PadEvent*>(event)->input));
        return true;
    }
    switch (event->type()) {
    case QEvent::Resize:
        m_stage->setGeometry(rect());
        m_cards.centre();
        break;
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        if (m_phase == Phase::Running && !m_runFinished)
            pause();
        break;
    case QEvent::ShortcutOverride:
        // While a game is up its keys are its own, whatever an editor's menus make of them.
        if (m_session &&
            !(static_cast<QKeyEvent*>(event)->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (m_input.handleKey(*static_cast<QKeyEvent*>(event)))
            return true;
        break;
    default: break;
    }
    return QWidget::event(event);
}

QWidget* GameScreen::view() const {
    return m_stage;
}

void GameScreen::play(SessionFactory factory, Mode mode) {
    m_onwardLabel.clear();
    begin(std::move(factory), mode, false);
}

void GameScreen::begin(SessionFactory factory, Mode mode, bool keepsArt) {
    auto session = factory({m_audio, m_settings, mode == Mode::Play ? m_scores : nullptr,
                            [this](const QString& news) { m_announcer.say(news); }});
    stop();
    m_factory = std::move(factory);
    m_session = std::move(session);
    m_mode = mode;
    m_runFinished = false;
    m_actions.leave->setText(mode == Mode::Test ? tr("Back to the Editor") : tr("Leave"));
    if (!keepsArt)
        m_stage->prepareArt();
    // The session's first news needs the focus.
    setFocus();
    mentionLimits();
    try {
        m_session->start(steadyNow());
    } catch (const FileError&) {
        stop();
        throw;
    }
    m_started = true;
    setPhase(Phase::Running);
}

void GameScreen::stop() {
    if (m_started && !std::exchange(m_runFinished, true))
        emit runFinished(m_session->replay());
    m_started = false;
    setPhase(Phase::Empty);
    m_session.reset();
    m_input.forgetHeldInput();
    m_audio.stopMusic();
}

void GameScreen::restart() {
    if (m_session)
        m_session->abandon();
    carryOnWith(m_factory, true);
}

void GameScreen::carryOnWith(SessionFactory factory, bool keepsArt) {
    if (!m_session)
        return;
    try {
        begin(std::move(factory), m_mode, keepsArt);
    } catch (const FileError& error) {
        emit leaveRequested();
        showError(window(), tr("The game cannot go on."), error.message());
    }
}

void GameScreen::mentionLimits() {
    const auto mention = [this](const QString& message) {
        qWarning("%s", qPrintable(message));
        showNotice(message);
    };
    if (!m_stage->usesOpenGl() && !std::exchange(m_mentionedSoftware, true))
        mention(tr("OpenGL is not available, so the games are drawn without it and may be slower."));
    if (!m_audio.hasDevice() && !std::exchange(m_mentionedSilence, true))
        mention(tr("No sound device was found, so the games play silently."));
}

void GameScreen::suspendSession() {
    m_input.releaseHeldInput();
    m_session->pause(steadyNow());
}

void GameScreen::pause(const QString& reason) {
    if (m_phase != Phase::Running && m_phase != Phase::Tutorial)
        return;
    if (m_phase == Phase::Running)
        suspendSession();
    QList<QAction*> choices{m_actions.resume, m_actions.restart,    m_actions.tutorial,
                            m_actions.mute,   m_actions.fullScreen, m_actions.settings};
    if (m_session->canEndEarly() && !m_runFinished)
        choices << m_actions.endEarly;
    setPhase(Phase::Paused,
             createPauseCard(reason, m_session->createPauseDetails(), choices << m_actions.leave));
}

void GameScreen::resume() {
    if (m_phase != Phase::Paused && m_phase != Phase::Tutorial)
        return;
    if (m_phase == Phase::Tutorial && m_phaseBeforeTutorial == Phase::Paused) {
        pause();
        return;
    }
    setPhase(Phase::Running);
    m_session->resume(steadyNow());
}

void GameScreen::showTutorial() {
    if (m_phase != Phase::Running && m_phase != Phase::Paused)
        return;
    if (m_phase == Phase::Running)
        suspendSession();
    m_phaseBeforeTutorial = m_phase;
    setPhase(Phase::Tutorial, createTutorialCard(m_session->tutorial()));
}

void GameScreen::renameKeys() {
    if (!m_started)
        return;
    m_session->renameKeys();
    m_stage->requestFrame();
    if (m_phase == Phase::Tutorial)
        setPhase(Phase::Tutorial, createTutorialCard(m_session->tutorial()));
}

void GameScreen::setPhase(Phase phase, QFrame* card) {
    m_phase = phase;
    m_input.cancelSwipe();
    if (phase != Phase::Empty && (m_cards.card() || card))
        setFocus();
    m_cards.clear();
    // A click beside a card must leave the keys with it.
    setFocusPolicy(card ? Qt::NoFocus : Qt::ClickFocus);
    m_overlay->setButtonsVisible(phase == Phase::Running);
    m_stage->setLive(phase == Phase::Running);
    emit phaseChanged(phase);
    if (!card)
        return;
    m_cards.show(card);
    if (phase == Phase::Paused)
        card->setFocus();
    else
        m_announcer.say(card->accessibleDescription());
    if (phase == Phase::Ended)
        m_cards.focusWhenCalm();
}

void GameScreen::checkSession() {
    if (m_phase != Phase::Running)
        return;
    // A scene that draws its own ending may take it back, by an undo.
    if (!m_session->ending())
        m_runFinished = false;
    else if (!m_runFinished)
        finishRun();
    if (m_phase == Phase::Running && m_session->wantsRestart())
        restart();
    else if (m_phase == Phase::Running && m_session->wantsLeave())
        emit leaveRequested();
}

Replay GameScreen::withContentKept(Replay replay) {
    try {
        replay.setup.kept = m_session->keepContent(ContentStore(m_scores->folder()));
    } catch (const FileError& error) {
        showNotice(tr("The replay will play only while its file stays as it is. %1").arg(error.message()));
    }
    return replay;
}

void GameScreen::finishRun() {
    m_runFinished = true;
    const Ending ending = *m_session->ending();
    const Replay replay = m_session->replay();
    const auto table = m_session->scoreTable();
    const bool isRecorded = table && m_mode == Mode::Play && m_scores;
    const auto before = isRecorded ? std::optional(m_scores->scores(*table)) : std::nullopt;
    if (isRecorded && ending.score)
        m_scores->record(*table, *ending.score, ending.outcome, withContentKept(replay));
    if (!ending.drawnByScene) {
        QList<QAction*> choices{m_actions.restart, m_actions.leave};
        const bool leadsOnward =
            (ending.outcome == Outcome::Won || !m_onwardNeedsWin) && !m_onwardLabel.isEmpty();
        if (leadsOnward || ending.sequel) {
            choices.prepend(new QAction(leadsOnward ? m_onwardLabel : ending.sequel->label));
            choices.first()->setObjectName("sequel");
            connect(choices.first(), &QAction::triggered, this, [this, leadsOnward, next = ending.sequel] {
                leadsOnward ? emit onwardRequested() : carryOnWith(next->factory);
            });
        }
        QWidget* results = m_session->createResults(before.value_or(Scores()));
        setPhase(Phase::Ended,
                 results ? createResultsScreen(ending.headline, results, choices)
                         : createEndCard(ending, table, before, m_session->createEndingDetails(), choices));
        if (leadsOnward || ending.sequel)
            choices.first()->setParent(m_cards.card());
    }
    emit runFinished(replay);
}

const DrawList& GameScreen::frame() {
    m_lastFrame = steadyNow();
    if (!m_session) {
        m_list.begin(size());
        return m_list;
    }
    if (m_phase == Phase::Running || m_phase == Phase::Ended)
        m_session->advance(m_lastFrame);
    m_list.begin(m_session->viewSize(size()));
    m_session->draw(m_list);
    return m_list;
}

void GameScreen::scheduleFrame() {
    checkSession();
    if (m_phase != Phase::Running || !m_session->isMoving())
        return;
    // A little short of the refresh, so that vertical sync sets the pace where there is one.
    const Micros interval =
        m_frameInterval.value_or(fromSeconds(0.85 / std::max(30.0, screen()->refreshRate())));
    const auto wait = std::chrono::floor<std::chrono::milliseconds>(m_lastFrame + interval - steadyNow());
    m_frameTimer.start(std::max(wait, std::chrono::milliseconds(0)));
}

void GameScreen::showMuted(bool muted) {
    m_actions.mute->setText(muted ? tr("Turn Sound On") : tr("Mute"));
    m_actions.mute->setIcon(
        themeIcon(muted ? "volume-mute-fill" : "volume-up-fill", muted ? theme::pumpkin : theme::text));
}

void GameScreen::showNotice(const QString& message) {
    m_overlay->showNotice(message);
    m_announcer.say(message);
}

} // namespace tricade
