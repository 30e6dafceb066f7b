#pragma once

#include "games/interloper/content/saved_games.h"
#include "games/interloper/scene/board_scene.h"
#include "games/interloper/scene/ending.h"
#include "games/interloper/scene/hints.h"
#include "games/interloper/scene/hud.h"
#include "games/interloper/scene/shot_lesson.h"

namespace tricade::interloper {

/// One game on screen: it turns keys, clicks and touches into moves, and keeps the display up to date.
class Session : public GameSession {
public:
    /// `puzzle` must be playable; `setup` is where it came from. With a `script`, it plays those moves
    /// itself.
    Session(const GameContext& context, Puzzle puzzle, GameSetup setup,
            std::optional<std::vector<Move>> script = {});
    Q_DISABLE_COPY_MOVE(Session)

    /// The map that the puzzle was read from, for its pictures and sound. It is passed over if its board is
    /// of another size.
    void setMap(const tilemap::Map& map);
    /// Offered after a win.
    void setSequel(std::optional<Sequel> sequel) { m_sequel = std::move(sequel); }

    /// Makes what the end card shows of a win, from the stars' picture, which may be null.
    void setWinDetails(std::function<QWidget*(QWidget*)> create) { m_createWinDetails = std::move(create); }
    /// Before the first move: the puzzle's board is a position after that many turns.
    void beginAfterTurn(int turns);
    /// Takes up a game after those moves, which must be legal.
    void resumeAfter(std::vector<Move> moves);
    /// Called after each turn and undo, and when the player ends the game.
    void setObserver(std::function<void(const Session&)> observer) { m_observer = std::move(observer); }
    /// The game is saved there after each turn, until it is over.
    void setSaveSlot(SaveSlot slot) { m_saveSlot = std::move(slot); }

    const Game& game() const { return m_attempt.game(); }
    const MoveChooser& chooser() const { return m_chooser; }
    const BoardView& view() const { return m_scene.view(); }
    const Look& look() const { return m_scene.look(); }
    bool isAnimating() const { return m_scene.isAnimating(); }
    bool isThinking() const { return m_hints.isSearching(); }
    QString lastSound() const { return m_scene.lastSound(); }

    void start(Instant now) override;
    void advance(Instant now) override;
    void draw(DrawList& list) override;
    bool isMoving() const override;
    bool key(const KeyInput& input) override;
    void pointer(const PointerInput& input) override;
    void renameKeys() override { m_isDisplayStale = true; }
    void pause(Instant now) override;
    void resume(Instant now) override;
    bool canEndEarly() const override;
    void endEarly(Instant now) override;
    std::optional<Ending> ending() const override;
    QWidget* createEndingDetails() override;
    QWidget* createPauseDetails() override;
    void abandon() override;
    bool wantsRestart() const override { return m_wantsRestart; }
    bool wantsLeave() const override { return m_wantsLeave; }
    Tutorial tutorial() const override;
    std::optional<ScoreTable> scoreTable() const override;
    Replay replay() const override { return m_attempt.replay(); }
    RunTrail trail() const override;
    KeptFiles keepContent(const ContentStore& store) const override;

private:
    bool isDefeatShown() const { return m_scene.showsAftermath(); }
    void notePosition();
    void sketchDisplay();
    void sketchShotLesson();
    void showNotice(const QString& notice);
    void refreshScores();

    void play(const Move& move);
    void animate(double seconds);
    void finishAnimation();
    void checkForEnd();

    void press(Button button);
    void hover(std::optional<QPoint> cell);
    void choose(QPoint cell, bool byTouch);
    void acknowledge(bool accepted);
    void moveCursor(Button button, bool isRepeat);
    void askForHint();
    void showHint();
    void goBackTo(std::size_t moves);
    void pointAtNextMob();

    GameContext m_context;
    Attempt m_attempt;
    /// The map's cell that is the board's first.
    QPoint m_firstCell;
    std::optional<std::vector<Move>> m_script;
    std::optional<Sequel> m_sequel;
    MoveChooser m_chooser{game()};
    Hints m_hints;
    ShotLesson m_shotLesson{m_context.settings};
    std::function<QWidget*(QWidget*)> m_createWinDetails;
    std::optional<SaveSlot> m_saveSlot;

    BoardScene m_scene;
    bool m_showsForecast;
    Sketch m_display;
    Sketch m_defeatCard;
    bool m_isDisplayStale = true;
    bool m_showsShotLesson = false;
    std::optional<QPoint> m_pointedCell;
    std::optional<MobRange> m_pointedMob;
    QString m_rulesName;
    QString m_ruleDifferences;
    QString m_scores;
    QString m_notice;
    std::function<void(const Session&)> m_observer;

    Instant m_lastFrame;
    /// In seconds of play.
    double m_time = 0;
    double m_lastInput = 0;
    double m_stillSince = 0;
    std::optional<double> m_endedAt;
    bool m_usesTouch = false;
    std::optional<PadModel> m_padInUse;
    bool m_wantsRestart = false;
    bool m_wantsLeave = false;
    bool m_hasEndedEarly = false;
};

} // namespace tricade::interloper
