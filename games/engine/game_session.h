#pragma once

#include "games/core/run_trail.h"
#include "games/engine/draw/draw_list.h"
#include "games/engine/input.h"
#include "games/project/scores.h"

#include <functional>
#include <memory>

class QWidget;

namespace tricade {

class Audio;
class UserSettings;

/// A line of a two-column table: keys and what they do, or a figure and its value.
struct Caption {
    QString term;
    QString meaning;
};

struct Tutorial {
    /// One idea, with a picture of it.
    struct Lesson {
        Art picture;
        QString text;
    };

    QString title;
    /// Three or four fit side by side.
    std::vector<Lesson> lessons;
    std::vector<Caption> controls;
};

class GameSession;
struct GameContext;

/// Called again for each restart. May throw FileError.
using SessionFactory = std::function<std::unique_ptr<GameSession>(const GameContext&)>;

/// What the end card offers first: "Next Level".
struct Sequel {
    QString label;
    SessionFactory factory;
};

struct Ending {
    /// `Playing` if the player ended the game, or a replay ran out.
    Outcome outcome = Outcome::Lost;
    QString headline;
    /// What goes into the score table; nothing if the run does not count.
    std::optional<double> score;
    std::vector<Caption> figures;
    /// The scene draws its own end screen, so no card covers it.
    bool drawnByScene = false;
    std::optional<Sequel> sequel;
};

/// What the game screen lends to a session; it outlives the session.
struct GameContext {
    Audio& audio;
    UserSettings& settings;
    /// Null in an editor's test, which neither reads nor changes scores.
    ScoreKeeper* scores = nullptr;
    /// Has a screen reader say this, cutting short what it was saying.
    std::function<void(const QString&)> announce = [](const QString&) {};
};

/// One run of one game: it feeds input to the rules and turns their state into sprites.
/// The game screen supplies pause, restart, tutorial, end card, mute and full screen. Its buttons cover the
/// top right 230 × 50 pixels of the window.
class GameSession {
public:
    virtual ~GameSession() = default;

    /// The view's size in the session's own units. It is scaled to fit the window, and centred.
    virtual QSizeF viewSize(QSizeF /*windowPixels*/) const { return {1280, 720}; }

    /// Called once, after a first draw() has rasterised the art. May throw FileError.
    virtual void start(Instant now) = 0;
    /// Called before each frame, also after the ending, but not while paused.
    virtual void advance(Instant now) = 0;
    virtual void draw(DrawList& list) = 0;
    /// While this is false, frames stop until the next input.
    virtual bool isMoving() const { return true; }

    /// True if the game used the key or pad button. Esc, Help, Full Screen and Ctrl with Restart never
    /// arrive; Pause and Mute do, and work if unused. What is held at a pause is released just before it.
    virtual bool key(const KeyInput& input) = 0;
    virtual void pointer(const PointerInput& input) = 0;
    /// The user has switched the keyboard's layout, so text that names keys is out of date.
    virtual void renameKeys() {}

    virtual void pause(Instant now) = 0;
    virtual void resume(Instant now) = 0;

    /// True if the pause card should offer End Game, for a game that would otherwise go on for ever.
    virtual bool canEndEarly() const { return false; }
    virtual void endEarly(Instant /*now*/) {}

    /// Once there is one, the score is recorded and the end card appears. Hold it back while a last
    /// animation plays.
    virtual std::optional<Ending> ending() const = 0;
    /// More for the end card, such as graphs. The card takes ownership.
    virtual QWidget* createEndingDetails() { return nullptr; }
    /// A sheet that fills the screen in place of the end card, or null. Its actions become buttons, and its
    /// accessible description is read out. `before` is the score table as it stood. The screen takes
    /// ownership.
    virtual QWidget* createResults(const Scores& /*before*/) { return nullptr; }
    /// More for the pause card, such as a setting that is wanted in the middle of play. The card takes
    /// ownership.
    virtual QWidget* createPauseDetails() { return nullptr; }
    /// The player has asked for a new run in place of this one.
    virtual void abandon() {}
    /// Polled after each input: a scene asks for a new run by returning true.
    virtual bool wantsRestart() const { return false; }
    /// The same, for a Leave button on an ending that the scene draws.
    virtual bool wantsLeave() const { return false; }

    virtual Tutorial tutorial() const = 0;
    /// Nothing if runs are not scored, as when a replay is watched.
    virtual std::optional<ScoreTable> scoreTable() const = 0;
    /// The run so far, with its result, and with `end` set if it has not finished by itself.
    virtual Replay replay() const = 0;
    /// Where the player has been, in a game that has a map.
    virtual RunTrail trail() const { return {}; }
    /// The last place reached from which a later run could go on.
    virtual std::optional<int> checkpoint() const { return std::nullopt; }

    /// Copies what is being played into the store, so that the replay outlives any change to its files.
    /// May throw FileError.
    virtual KeptFiles keepContent(const ContentStore& /*store*/) const { return {}; }
};

} // namespace tricade
