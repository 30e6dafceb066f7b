#pragma once

#include "games/engine/game_session.h"
#include "games/interloper/scene/hud.h"
#include "games/interloper/scene/particles.h"
#include "games/interloper/solver/background_solver.h"

namespace tricade::interloper {

/// Turns on a map, fewer being better; or depth, over all generated boards under one rule set.
ScoreTable scoreTableOf(const Puzzle& puzzle, bool isGenerated);

/// One game on screen. The rules decide each turn at once; the pictures then catch up.
class Session : public GameSession {
public:
    /// `puzzle` must be playable; `setup` is where it came from. With a `script`, it plays those moves
    /// itself.
    Session(const GameContext& context, Puzzle puzzle, GameSetup setup,
            std::optional<std::vector<Move>> script = {});
    Q_DISABLE_COPY_MOVE(Session)

    /// Offered after a win.
    void setSequel(std::optional<Sequel> sequel) { m_sequel = std::move(sequel); }

    /// Before the first move: the puzzle's board is a position after that many turns.
    void beginAfterTurn(int turns);
    /// Takes up a game after those moves, which must be legal.
    void resumeAfter(const std::vector<Move>& moves);
    /// Called after each turn and undo, and when the player ends the game. A FileError from it is shown.
    void setObserver(std::function<void(const Session&)> observer) { m_observer = std::move(observer); }
    /// Begun, and not over.
    bool isUnderWay() const { return !m_moves.empty() && !m_game.choices().empty() && !m_hasEndedEarly; }

    const Game& game() const { return m_game; }
    const MoveChooser& chooser() const { return m_chooser; }
    const BoardView& view() const { return m_view; }
    const Look& look() const { return m_look; }
    bool isAnimating() const { return m_animation.has_value(); }
    bool isThinking() const { return m_solver != nullptr; }

    /// The name of the last effect played; empty if none has been.
    QString lastSound() const { return m_lastSound; }

    void start(Instant now) override;
    void advance(Instant now) override;
    void draw(DrawList& list) override;
    bool isMoving() const override;
    bool key(const KeyInput& input) override;
    void pointer(const PointerInput& input) override;
    void pause(Instant /*now*/) override {}
    void resume(Instant now) override;
    bool canEndEarly() const override;
    void endEarly(Instant now) override;
    std::optional<Ending> ending() const override;
    QWidget* createEndingDetails() override;
    bool wantsRestart() const override { return m_wantsRestart; }
    bool wantsLeave() const override { return m_wantsLeave; }
    Tutorial tutorial() const override;
    std::optional<ScoreTable> scoreTable() const override;
    Replay replay() const override;

private:
    bool isGenerated() const { return m_setup.content.isEmpty(); }
    bool isDefeatShown() const { return m_game.defeat() && m_endedAt && !m_game.isRace(); }
    bool isAnimated() const;
    std::optional<int> stars() const;
    void notePosition();
    void sketchDisplay();

    void showNotice(const QString& notice);
    void play(const Move& move);
    void animate(double seconds);
    void finishAnimation();
    void mark(TurnAnimation::Phase phase);
    void markEnd();
    void millAbout();
    void updatePose();
    void refreshScores();
    void sound(const char* name);

    // session_input.cpp
    void press(Button button);
    void undo();
    void hover(std::optional<QPoint> cell);
    void choose(QPoint cell, bool byTouch);
    void acknowledge(bool accepted);
    void moveCursor(Button button, bool isRepeat);
    void askForHint();
    void showHint();

    GameContext m_context;
    Puzzle m_puzzle;
    GameSetup m_setup;
    std::optional<std::vector<Move>> m_script;
    std::optional<Sequel> m_sequel;
    Game m_game;
    int m_turnsBefore = 0;
    std::vector<Move> m_moves;
    MoveChooser m_chooser{m_game};

    Look m_look{preferredColours()};
    BoardView m_view;
    Sketch m_display;
    Sketch m_defeatCard;
    bool m_isDisplayStale = true;
    Particles m_particles;
    BoardPose m_pose;
    std::optional<TurnAnimation> m_animation;
    /// After a defeat the mobs go on moving here, and the game's own board stays as it ended.
    std::optional<Board> m_aftermath;
    std::optional<QPoint> m_pointedCell;
    QString m_scores;
    QString m_notice;
    const char* m_lastSound = "";
    std::function<void(const Session&)> m_observer;
    std::unique_ptr<BackgroundSolver> m_solver;
    /// What the last search found, for as long as the player follows it.
    std::optional<Solution> m_plan;
    bool m_showsForecast = prefersForecast();

    Instant m_lastFrame;
    /// In seconds of play.
    double m_time = 0;
    double m_lastInput = 0;
    double m_stillSince = 0;
    std::optional<double> m_endedAt;
    bool m_usesTouch = false;
    bool m_usesPad = false;
    bool m_wantsRestart = false;
    bool m_wantsLeave = false;
    bool m_hasEndedEarly = false;
};

} // namespace tricade::interloper
