#pragma once

#include "games/engine/game_session.h"
#include "games/engine/screen/announcer.h"
#include "games/engine/screen/input_reader.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <map>

class QFrame;

namespace tricade {

class Overlay;
class Stage;

/// Runs any game session, and gives it what all games share: pause, restart, the tutorial, the end card,
/// mute and full screen. The window has one, which it also lends to editors for testing in place.
class GameScreen : public QWidget {
    Q_OBJECT
public:
    enum class Mode {
        Play,
        /// In an editor: Esc leaves, and scores are left alone.
        Test,
    };
    enum class Phase { Empty, Running, Paused, Tutorial, Ended };

    GameScreen(Audio& audio, UserSettings& settings, ScoreKeeper* scores, QWidget* parent = nullptr);
    ~GameScreen() override;

    /// Throws FileError if the session cannot be made or started.
    void play(SessionFactory factory, Mode mode = Mode::Play);
    /// Ends the session, if any.
    void stop();
    void pause(const QString& reason = {});

    Phase phase() const { return m_phase; }
    GameSession* session() const { return m_session.get(); }
    /// Where pointer events go during play.
    QWidget* view() const;

    /// The least time between frames. By default a little under the screen's own.
    void setFrameInterval(Micros interval) { m_frameInterval = interval; }
    /// The window owns mute, so that it holds for every screen; this shows its state.
    void showMuted(bool muted);
    /// Tells the player something without stopping the game.
    void showNotice(const QString& message);

signals:
    void phaseChanged(tricade::GameScreen::Phase phase);
    void leaveRequested();
    void muteRequested();
    void fullScreenRequested();
    void settingsRequested();
    /// Once for each run, when it ends or is left.
    void runFinished(const tricade::Replay& replay);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void createActions();
    void mentionLimits();
    void placeCard();
    void begin(SessionFactory factory, Mode mode, bool keepsArt);
    void restart();
    void carryOnWith(SessionFactory factory, bool keepsArt = false);
    void resume();
    void showTutorial();
    void suspendSession();
    void setPhase(Phase phase, QFrame* card = nullptr);
    void finishRun();
    void checkSession();

    const DrawList& frame();
    void scheduleFrame();

    bool handleKey(const QKeyEvent& event);
    bool handlePad(const KeyInput& input);
    bool handleInput(const KeyInput& input);
    bool handleScreenKey(const KeyInput& input);
    bool handlePointers(const QEvent& event);
    void handleCardPointer(const PointerInput& input);
    void releaseHeldInput();

    Audio& m_audio;
    UserSettings& m_settings;
    ScoreKeeper* m_scores;
    SessionFactory m_factory;
    std::unique_ptr<GameSession> m_session;
    Mode m_mode = Mode::Play;
    Phase m_phase = Phase::Empty;
    Phase m_phaseBeforeTutorial = Phase::Running;
    bool m_started = false;
    bool m_mentionedSilence = false;
    bool m_mentionedSoftware = false;
    bool m_runFinished = false;

    Stage* m_stage;
    Announcer m_announcer{*this};
    Overlay* m_overlay = nullptr;
    QPointer<QFrame> m_card;
    struct {
        QAction *resume, *pause, *restart, *tutorial, *mute, *fullScreen, *settings, *endEarly, *leave;
    } m_actions{};

    DrawList m_list;
    QTimer m_frameTimer;
    std::optional<Micros> m_frameInterval;
    Instant m_lastFrame;

    InputReader m_input;
    /// By scan code, because Shift can change what a key is called between its press and its release.
    std::map<quint32, Qt::Key> m_keyNames;
    std::map<InputSource, KeyInput> m_heldKeys;
    std::map<int, PointerInput> m_heldPointers;
    std::optional<QPointF> m_swipeStart;
};

} // namespace tricade
