#pragma once

#include "games/core/outcome.h"
#include "games/core/random.h"
#include "games/knight/rules/controls.h"
#include "games/knight/rules/tuning.h"

// Everything that changes during play, as plain values: a copy is a snapshot.
namespace tricade::knight {

struct Body {
    /// The middle of its lower edge.
    Vec feet;
    /// A tick ago, for drawing between ticks.
    Vec was;
    Vec velocity;
    int facing = 1;
    bool grounded = false;

    bool operator==(const Body&) const = default;
};

struct Knight : Body {
    Stance stance = Stance::Idle;
    Ticks stanceAge = 0;
    int hearts = 0;
    int score = 0;

    bool crouching = false;
    bool climbing = false;
    /// In a jump of her own, whose height follows the key.
    bool jumping = false;
    bool dashedInAir = false;
    bool jumpedInAir = false;
    bool sliding = false;
    /// The swing is a down-thrust.
    bool thrusting = false;
    /// The swing has worked a lever already.
    bool struckLever = false;
    /// Of the dash: -1, 0 or 1 each way.
    QPoint dashWay;
    /// The side of the wall that she last touched in the air.
    int wallSide = 0;
    /// How many swings she has begun, so that one swing strikes an enemy once.
    int swings = 0;
    /// The moving platform under her, or -1.
    int platform = -1;

    // Each counts down to 0.
    Ticks swingLeft = 0;
    Ticks dashLeft = 0;
    Ticks dashRest = 0;
    Ticks stunLeft = 0;
    Ticks safeLeft = 0;
    Ticks ledgeGrace = 0;
    Ticks wallGrace = 0;
    Ticks kickLeft = 0;
    Ticks jumpMemory = 0;
    Ticks attackMemory = 0;

    bool isAlive() const { return hearts > 0; }
    Box box() const { return boxOn(feet, crouching ? crouchingSize : standingSize); }
    bool operator==(const Knight&) const = default;
};

struct Enemy : Body {
    int species = 0;
    /// The thing it was placed as or came from; -1 for another enemy's offspring.
    int origin = -1;
    int health = 1;
    int state = 0;
    Ticks stateAge = 0;
    Vec home;
    /// Where it was, and where the knight was, when this state began.
    Vec from;
    Vec target;
    Length speed = 0;
    Length range = 0;
    /// For each knight, the last swing that struck it.
    std::array<int, mostPlayers> struckBy{};
    Ticks flinch = 0;
    bool wasHit = false;
    bool blocked = false;
    bool hasHurt = false;

    bool operator==(const Enemy&) const = default;
};

struct Shot {
    Vec centre;
    Vec velocity;
    bool falls = false;
    int damage = 1;
    Ticks age = 0;

    Box box() const { return boxOn(centre + Vec{0, shotSize.y / 2}, shotSize); }
    bool operator==(const Shot&) const = default;
};

struct Crumble {
    QPoint cell;
    Ticks age = 0;

    bool operator==(const Crumble&) const = default;
};

struct Spawning {
    int spawner = 0;
    Ticks age = 0;
    Ticks sinceWave = 0;
    int waves = 0;
    int alive = 0;

    bool operator==(const Spawning&) const = default;
};

struct Crate : Body {
    Vec size;
    /// The moving platform under it, or -1.
    int platform = -1;

    Box box() const { return boxOn(feet, size); }
    bool operator==(const Crate&) const = default;
};

/// A platform that waits or falls. Any other needs no state, since the clock says where it is.
struct Lift {
    /// The middle of its top, now and a tick ago.
    Vec top;
    Vec was;
    Ticks travelled = 0;
    /// Since it was stepped on, if it is one that falls.
    Ticks failing = 0;
    bool running = false;

    bool operator==(const Lift&) const = default;
};

struct Gate {
    /// How many of its wires are on, or for a counter how often one has come on.
    int inputs = 0;
    /// What they come to, before any delay.
    bool result = false;

    bool operator==(const Gate&) const = default;
};

/// When it runs out, a timed switch goes off, or a gate takes a new value.
struct Timer {
    int thing = 0;
    Ticks left = 0;
    bool on = false;

    bool operator==(const Timer&) const = default;
};

struct PlayingSequence {
    int thing = 0;
    int step = 0;
    Ticks age = 0;
    /// Where the camera looks, from the knight.
    Vec look;

    bool operator==(const PlayingSequence&) const = default;
};

/// Help that a player may turn on and off during a run.
struct Assists {
    bool endlessHearts = false;
    /// She can jump in the air as often as she likes.
    bool endlessJumps = false;

    bool operator==(const Assists&) const = default;
};

struct State {
    /// Counts every step; replays are timed by it.
    Ticks tick = 0;
    /// Stands still in a freeze or a sequence.
    Ticks clock = 0;
    Outcome outcome = Outcome::Playing;
    std::uint64_t seed = 1;
    Random random;

    int players = 1;
    std::array<Knight, mostPlayers> knights;
    std::vector<Enemy> enemies;
    std::vector<Shot> shots;
    std::vector<Crumble> crumbles;
    std::vector<Spawning> spawnings;
    std::vector<Crate> crates;
    std::vector<Lift> lifts;
    std::vector<Gate> gates;
    std::vector<Timer> timers;
    /// For each thing: taken, set off, woken, broken, found or on. For one that changes each time it is set
    /// off: not as it started.
    std::vector<bool> used;
    /// Doors and blocks that will shut as soon as nobody is in them.
    std::vector<int> closingDoors;
    std::optional<PlayingSequence> sequence;

    /// The view's top left corner.
    Vec camera;
    Vec cameraWas;
    /// How far the view leads the knight.
    Length lead = 0;
    /// How far a self-scrolling level moves this tick.
    Length scroll = 0;
    /// Whether any button has been pressed yet.
    bool begun = false;
    bool bossBeaten = false;
    Ticks freeze = 0;
    /// By KeyColour.
    std::array<int, keyColourNames.size()> keys{};
    /// How many hidden areas have been found.
    int secrets = 0;
    Abilities granted;
    /// Those that she has used in this run, for the designer's marks and the jump arcs.
    Abilities exercised;
    Assists assists;
    /// The pick-up last taken and when, for the hint on how to use it; -1 for none.
    int pickup = -1;
    Ticks pickedUpAt = 0;
    /// The thing to return to after a fall; -1 for the start.
    int checkpoint = -1;

    std::span<Knight> playing() { return {knights.data(), static_cast<std::size_t>(players)}; }
    std::span<const Knight> playing() const { return {knights.data(), static_cast<std::size_t>(players)}; }
    int& keysOf(KeyColour colour) { return keys[static_cast<std::size_t>(colour)]; }
    int keysOf(KeyColour colour) const { return keys[static_cast<std::size_t>(colour)]; }
    int score() const { return knights[0].score + knights[1].score; }
    int hearts() const { return knights[0].hearts + knights[1].hearts; }
    Box view() const { return {camera.x, camera.y, camera.x + viewWidth, camera.y + viewHeight}; }
    bool operator==(const State&) const = default;
};

/// Something that a tick did, for sound and sparks. The rules never read these.
struct Event {
    enum class Kind {
        Jump,
        Land,
        Swing,
        Dash,
        Spring,
        Strike,
        Glance,
        Kill,
        Hurt,
        Gem,
        Heart,
        Key,
        Door,
        Checkpoint,
        Crumble,
        Shoot,
        Spawn,
        Switch,
        Splash,
        Discovery,
        /// She is set down again after a fall.
        Return
    };

    Kind kind;
    Vec at;
    /// Points won or lost.
    int points = 0;
};

using Events = std::vector<Event>;

} // namespace tricade::knight
