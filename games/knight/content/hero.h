#pragma once

#include "games/core/files.h"
#include "games/core/json.h"
#include "games/knight/content/units.h"

#include <QJsonObject>
#include <QMap>
#include <QSize>

namespace tricade::knight {

inline constexpr JsonFormat heroFormat{"tricade-hero", 1};
/// Of a hero, a scenery or a skin.
inline constexpr qint64 largestLookFile = mebibyte;

enum class Stance { Idle, Crouch, Run, Jump, Fall, Attack, Hurt, Dash, Climb, Slide, Thrust };
/// Also the names of her animations.
inline constexpr EnumNames<Stance, 11> stanceNames{{{Stance::Idle, "idle"},
                                                    {Stance::Crouch, "crouch"},
                                                    {Stance::Run, "run"},
                                                    {Stance::Jump, "jump"},
                                                    {Stance::Fall, "fall"},
                                                    {Stance::Attack, "attack"},
                                                    {Stance::Hurt, "hurt"},
                                                    {Stance::Dash, "dash"},
                                                    {Stance::Climb, "climb"},
                                                    {Stance::Slide, "slide"},
                                                    {Stance::Thrust, "thrust"}}};

/// In units a second; gravity, while rising, in units a second each second.
struct HeroMovement {
    int run = 250;
    int jump = 660;
    int gravity = 1896;
    int dash = 640;

    bool operator==(const HeroMovement&) const = default;
};

/// Within these no step crosses a whole cell, and the highest jump is one that Reach can count.
inline constexpr HeroMovement leastMovement{60, 200, 600, 100};
inline constexpr HeroMovement mostMovement{600, 1000, 6000, 1200};

/// A run of a sheet's frames, which count from 0 along its rows.
struct Clip {
    int first = 0;
    int frames = 1;
    /// Frames a second.
    double rate = 8;
    bool loops = true;

    /// From 0 to `frames` - 1.
    int frameAt(double seconds) const;
    bool operator==(const Clip&) const = default;
};

inline constexpr int mostClipFrames = 256;
inline constexpr double slowestClip = 0.5;
inline constexpr double fastestClip = 60;
inline constexpr double smallestHeroScale = 0.05;
inline constexpr double largestHeroScale = 16;

/// Who the player is. As it starts, it is the knight.
struct Hero {
    QString title;
    /// Absolute; empty for the knight's own art.
    QString sheet;
    QSize frameSize{32, 32};
    /// Units to one of the sheet's pixels.
    double scale = 2;
    /// How many of a frame's pixels lie below the feet.
    int belowFeet = 0;
    bool facesLeft = false;
    QMap<Stance, Clip> clips;
    HeroMovement movement;
    /// Top-level fields of the file that this version does not know; they are saved again.
    QJsonObject unknown;

    /// A stance without a clip borrows that of a like one.
    Clip clipFor(Stance stance) const;
    bool operator==(const Hero&) const = default;
};

/// Throws FileError, naming the field.
Hero parseHero(QByteArrayView bytes, const QString& path);
QByteArray serializeHero(const Hero& hero, const QString& path);

} // namespace tricade::knight
