#pragma once

#include "games/engine/game_session.h"
#include "games/engine/play_clock.h"
#include "games/knight/scene/assists.h"
#include "games/knight/scene/gestures.h"
#include "games/knight/scene/hud.h"
#include "games/knight/scene/key_map.h"
#include "games/knight/scene/level_scene.h"
#include "games/knight/scene/line_pacer.h"
#include "games/knight/scene/narrator.h"
#include "games/knight/scene/soundtrack.h"

namespace tricade::knight {

/// A GameSetup with its level loaded: all that a session starts from.
struct SessionSetup {
    LoadedLevel level;
    Script script;
    /// The script plays to its end, and the player only watches.
    bool watches = false;
    /// The script plays unseen up to here, and then the player takes over.
    Ticks takeOverAt = 0;
    /// Two players each play for the higher score.
    bool rivals = false;
    /// If set, each run draws its seed from it.
    std::function<std::uint64_t()> drawSeed;

    /// For saved progress. The checkpoint is an object id.
    std::function<void(int checkpoint)> onCheckpoint;
    std::function<void()> onWin;
    /// When a secret or a move is found, at each checkpoint, and at the end.
    std::function<void(const State&)> onFinds;
    /// What to offer after a win.
    std::optional<Sequel> next;
};

SessionFactory sessionFactory(SessionSetup setup);
/// Throws FileError.
SessionFactory watchReplay(const Replay& replay);

class KnightSession : public GameSession {
public:
    KnightSession(SessionSetup setup, const GameContext& context);

    const State& state() const { return m_run.state(); }

    QSizeF viewSize(QSizeF /*windowPixels*/) const override { return viewUnits; }
    void start(Instant now) override;
    void advance(Instant now) override;
    void draw(DrawList& list) override;
    bool key(const KeyInput& input) override;
    void pointer(const PointerInput& input) override;
    void renameKeys() override;
    void pause(Instant now) override;
    void resume(Instant now) override;
    std::optional<Ending> ending() const override;
    QWidget* createEndingDetails() override;
    QWidget* createPauseDetails() override;
    Tutorial tutorial() const override;
    std::optional<ScoreTable> scoreTable() const override;
    Replay replay() const override;
    RunTrail trail() const override;
    std::optional<int> checkpoint() const override;
    KeptFiles keepContent(const ContentStore& store) const override;

private:
    Snapshot snapshot() const;
    void begin(Instant now);
    void take(Input input, Instant when);
    void paceSequence();
    void react();
    void playSound(Sound sound);
    void takeHelp();
    void loadRecords(const ScoreKeeper& scores, const ScoreTable& table);

    SessionSetup m_setup;
    Audio& m_audio;
    UserSettings& m_settings;
    std::function<void(const QString&)> m_announce;
    Soundtrack m_soundtrack;
    /// The help that is on now, and all that has been on during this run, which marks its score.
    Help m_help;
    Help m_helpUsed;
    QString m_helpNote;
    Run m_run;
    std::optional<Run> m_ghost;
    bool m_showsGhost = true;
    Scores m_scores;
    /// In a time trial that she has won before.
    std::optional<Ticks> m_bestTime;
    QString m_bestTimeText;
    QString m_scenePrompt;

    LevelScene m_scene;
    Narrator m_narrator;
    KeyMap m_keys;
    Gestures m_gestures;
    LinePacer m_pacer;
    Events m_events;

    /// The rules wait for the first key, so that the time limit does.
    bool m_waiting = true;
    Micros m_lastInputTime{};
    Opening m_opening;
    PlayClock m_playClock;
    PlayClock m_sceneClock;
    double m_seconds = 0;
    double m_blend = 1;
    std::optional<double> m_overSince;
    /// Shown while waiting, with her idle animation running.
    State m_idleState;
};

} // namespace tricade::knight
