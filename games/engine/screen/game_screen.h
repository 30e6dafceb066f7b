#pragma once

#include "games/engine/game_session.h"
#include "games/engine/screen/announcer.h"
#include "games/engine/screen/card_holder.h"
#include "games/engine/screen/input_router.h"

#include <QTimer>
#include <QWidget>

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
    /// Until the next play(), a win's end card leads to onwardRequested() by a button with that label; or, if
    /// `needsWin` is false, any end card.
    void offerOnward(const QString& label, bool needsWin) {
        m_onwardLabel = label;
        m_onwardNeedsWin = needsWin;
    }
    /// Ends the session, if any.
    void stop();
    void pause(const QString& reason = {});
    void resume();
    void restart();
    void showTutorial();

    Phase phase() const { return m_phase; }
    Mode mode() const { return m_mode; }
    /// The run has ended, although its scene may still be moving.
    bool isRunFinished() const { return m_runFinished; }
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
    void onwardRequested();
    void muteRequested();
    void fullScreenRequested();
    void settingsRequested();
    /// Once for each run, when it ends or is left.
    void runFinished(const tricade::Replay& replay);

protected:
    bool event(QEvent* event) override;

private:
    void createActions();
    void mentionLimits();
    void begin(SessionFactory factory, Mode mode, bool keepsArt);
    void carryOnWith(SessionFactory factory, bool keepsArt = false);
    void suspendSession();
    void renameKeys();
    void setPhase(Phase phase, QFrame* card = nullptr);
    Replay withContentKept(Replay replay);
    void finishRun();
    void checkSession();

    const DrawList& frame();
    void scheduleFrame();

    Audio& m_audio;
    UserSettings& m_settings;
    ScoreKeeper* m_scores;
    SessionFactory m_factory;
    std::unique_ptr<GameSession> m_session;
    QString m_onwardLabel;
    bool m_onwardNeedsWin = true;
    Mode m_mode = Mode::Play;
    Phase m_phase = Phase::Empty;
    Phase m_phaseBeforeTutorial = Phase::Running;
    bool m_started = false;
    bool m_mentionedSilence = false;
    bool m_mentionedSoftware = false;
    bool m_runFinished = false;

    CardHolder m_cards{*this};
    InputRouter m_input;
    Stage* m_stage;
    Announcer m_announcer{*this};
    Overlay* m_overlay = nullptr;
    struct {
        QAction *resume, *pause, *restart, *tutorial, *mute, *fullScreen, *settings, *endEarly, *leave;
    } m_actions{};

    DrawList m_list;
    QTimer m_frameTimer;
    std::optional<Micros> m_frameInterval;
    Instant m_lastFrame;
};

} // namespace tricade
