#pragma once

#include "games/knight/content/abilities.h"
#include "games/knight/content/path.h"
#include "games/knight/content/sequence.h"

namespace tricade::knight {

/// The values are part of a level's hash, so a new kind goes at the end, among the toys.
enum class ThingKind {
    Start,
    Checkpoint,
    Exit,
    Heart,
    Gem,
    Key,
    Door,
    Sign,
    Platform,
    Enemy,
    Spawner,
    Trigger,
    Sequence,
    Pickup,
    Switch,
    Gate,
    Block,
    Breakable,
    Crate,
    Conveyor,
    Ice,
    Wind,
    Water,
    Secret,
    Room,
    Character,
    Waypoint,
    Pit
};
/// The later names are long, so that a "crate" or "water" in a map from another game stays scenery.
inline constexpr EnumNames<ThingKind, 28> thingNames{{{ThingKind::Start, "start"},
                                                      {ThingKind::Checkpoint, "checkpoint"},
                                                      {ThingKind::Exit, "exit"},
                                                      {ThingKind::Heart, "heart"},
                                                      {ThingKind::Gem, "gem"},
                                                      {ThingKind::Key, "key"},
                                                      {ThingKind::Door, "door"},
                                                      {ThingKind::Sign, "sign"},
                                                      {ThingKind::Platform, "platform"},
                                                      {ThingKind::Enemy, "enemy"},
                                                      {ThingKind::Spawner, "spawner"},
                                                      {ThingKind::Trigger, "trigger"},
                                                      {ThingKind::Sequence, "sequence"},
                                                      {ThingKind::Pickup, "move-pickup"},
                                                      {ThingKind::Switch, "wire-switch"},
                                                      {ThingKind::Gate, "wire-gate"},
                                                      {ThingKind::Block, "switched-block"},
                                                      {ThingKind::Breakable, "breakable-block"},
                                                      {ThingKind::Crate, "pushable-crate"},
                                                      {ThingKind::Conveyor, "conveyor-belt"},
                                                      {ThingKind::Ice, "ice-block"},
                                                      {ThingKind::Wind, "wind-area"},
                                                      {ThingKind::Water, "water-area"},
                                                      {ThingKind::Secret, "hidden-area"},
                                                      {ThingKind::Room, "camera-room"},
                                                      {ThingKind::Character, "story-character"},
                                                      {ThingKind::Waypoint, "route-mark"},
                                                      {ThingKind::Pit, "pit-area"}}};

/// Move pick-ups and all the kinds after them, rooms and other markers included.
constexpr bool isToy(ThingKind kind) {
    return kind >= ThingKind::Pickup;
}

/// It stops bodies, at least at times, and never moves.
constexpr bool isFixedSolid(ThingKind kind) {
    using enum ThingKind;
    return kind == Door || kind == Block || kind == Breakable || kind == Conveyor || kind == Ice;
}

enum class KeyColour { Gold, Red, Green, Blue };
inline constexpr EnumNames<KeyColour, 4> keyColourNames{{{KeyColour::Gold, "gold"},
                                                         {KeyColour::Red, "red"},
                                                         {KeyColour::Green, "green"},
                                                         {KeyColour::Blue, "blue"}}};

/// A button stays down once it is stepped on, a plate only under her or a crate, and a lever is struck.
enum class SwitchKind { Button, Plate, Lever };
inline constexpr EnumNames<SwitchKind, 3> switchNames{
    {{SwitchKind::Button, "button"}, {SwitchKind::Plate, "plate"}, {SwitchKind::Lever, "lever"}}};

enum class GateKind { AllOf, AnyOf, Delay, Counter };
inline constexpr EnumNames<GateKind, 4> gateNames{{{GateKind::AllOf, "all-of"},
                                                   {GateKind::AnyOf, "any-of"},
                                                   {GateKind::Delay, "delay"},
                                                   {GateKind::Counter, "counter"}}};

struct GateRule {
    GateKind kind = GateKind::AllOf;
    /// How many wires must be on, or for a counter how often one must come on.
    int needed = 1;
    bool inverts = false;
};

enum class PlatformStart { AtOnce, Ridden, SetOff };
inline constexpr EnumNames<PlatformStart, 3> platformStartNames{{{PlatformStart::AtOnce, "at-once"},
                                                                 {PlatformStart::Ridden, "ridden"},
                                                                 {PlatformStart::SetOff, "set-off"}}};

struct SpawnPlan {
    /// Each wave draws one of these, with even odds. Indices into Level::species.
    std::vector<int> species;
    Ticks every = ticksPerSecond;
    int waveSize = 1;
    /// 0 for no end.
    int waves = 0;
    /// Enemies enter at the view's right edge, at the spawner's heights, wherever the knight is.
    bool atEdge = false;
    bool onlyWhileScrolling = false;
    /// The next wave waits until the last is beaten.
    bool waitsForLastWave = false;
    /// Every so often it draws two other species from a growing share of its list, and gets faster. 0 for
    /// never.
    Ticks changesEvery = 0;
};

/// An object of the level. Which of the later fields count depends on its kind.
struct Thing {
    ThingKind kind = ThingKind::Gem;
    int objectId = 0;
    Box box;
    /// Where its wires lead. Indices into things.
    std::vector<int> targets;
    /// Something sets it off, so it does not start by itself or open to a key.
    bool isWired = false;
    /// A loop of gates sets it off again and again, whatever she does.
    bool blinks = false;

    QString text;
    /// A door or block is open, and wind or water is off, until it is set off.
    bool startsOpen = false;
    /// It is a tile object, which the map draws.
    bool hasPicture = false;
    /// A toy that is not drawn still works, so that tiles can stand for it.
    bool isHidden = false;
    /// Of the middle of a platform's top, or of an enemy's feet.
    Path path;
    Length speed = 0;
    int species = 0;
    int facing = -1;
    SpawnPlan plan;
    QList<SequenceStep> steps;

    /// How long a switch stays on, a gate delays, or a platform stops at its ends.
    Ticks duration = 0;
    /// Of wind or a conveyor, a tick.
    Vec push;
    KeyColour colour = KeyColour::Gold;
    Ability grants = Ability::DoubleJump;
    /// Those of one who starts at this checkpoint.
    Abilities moves;
    SwitchKind switchKind = SwitchKind::Button;
    GateRule gate;
    PlatformStart start = PlatformStart::AtOnce;
    bool falls = false;
    /// Its place among a state's gates, crates or lifts; -1 if it has none.
    int slot = -1;

    /// A plate without a timer: she cannot both keep it down and go on.
    bool needsACrate() const {
        return kind == ThingKind::Switch && switchKind == SwitchKind::Plate && duration == 0;
    }
};

} // namespace tricade::knight
