#pragma once

#include "games/interloper/scene/board_art.h"
#include "games/interloper/scene/board_view.h"
#include "games/interloper/scene/forecast.h"
#include "games/interloper/scene/particles.h"

namespace tricade {
class Audio;
}

namespace tricade::interloper {

/// The board as it is seen and heard. The rules decide each turn at once; the scene then catches up.
class BoardScene {
public:
    /// All of these but `colours` must outlive the scene.
    BoardScene(const Game& game, Audio& audio, const PlayerSettings& settings, ColourPair colours);

    /// The map that the game's puzzle was read from, for its pictures and sound.
    void setMap(const tilemap::Map& map);
    void startMusic();

    const BoardView& view() const { return m_view; }
    const Look& look() const { return m_look; }
    void setColours(ColourPair colours) { m_look = Look(colours); }
    /// As drawn, which lags the rules during a turn.
    const Player& player() const { return *m_pose.board->player; }

    /// False if the rules or the player's settings ask for moves to be shown at once.
    bool isAnimated() const;
    bool isAnimating() const { return m_animation.has_value(); }
    bool showsAftermath() const { return m_aftermath.has_value(); }

    /// Shows the game's position at once, for one that was not reached by a turn.
    void showPosition();
    void centreOnPlayer();
    /// Begins to show the turn that led from `before` to the game's position. `afterShot` is the board once
    /// the player had moved and before the mobs did.
    void showTurn(Board before, Board afterShot, TurnReport report);
    void showOutcome();
    /// After a defeat, lets the mobs take one more turn among themselves.
    void millAbout();

    /// True if a new part of the turn has begun.
    bool animate(double seconds);
    /// Moves the camera and the particles.
    void drift(double seconds);

    /// `chooser` is null while the player has no move to choose, and `range` unless a mob is pointed at.
    void draw(DrawList& list, double seconds, const MoveChooser* chooser, bool showsForecast,
              const MobRange* range);

    void sound(const char* name);
    /// The name of the last effect played; empty if none has been.
    QString lastSound() const { return m_lastSound; }

private:
    void mark(TurnAnimation::Phase phase);
    void updatePose();

    const Game& m_game;
    Audio& m_audio;
    const PlayerSettings& m_settings;
    Look m_look;
    std::optional<BoardArt> m_art;
    BoardView m_view;
    Particles m_particles;
    BoardPose m_pose;
    std::optional<TurnAnimation> m_animation;
    /// After a defeat the mobs go on moving here, and the game's own board stays as it ended.
    std::optional<Board> m_aftermath;
    const char* m_lastSound = "";
};

} // namespace tricade::interloper
