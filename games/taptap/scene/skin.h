#pragma once

#include "games/engine/draw/draw_list.h"
#include "games/taptap/content/song.h"
#include "games/taptap/rules/performance.h"
#include "games/taptap/rules/tally.h"
#include "games/taptap/scene/preferences.h"

// How notes look, in the game and in the chart editor.
namespace tricade::taptap {

inline constexpr double arrowSize = 88;
inline constexpr double laneWidth = 92;

inline constexpr QColor earlyColor{0x8C, 0xC4, 0xFF};
inline constexpr QColor heartColor{0xFF, 0x5C, 0x8A};
/// The bars of a graph, unless they stand out.
inline constexpr QColor graphColor{0x6A, 0x5C, 0xE0};

inline constexpr auto clapSound = ":/sounds/taptap/clap.ogg";
inline constexpr auto beatSound = ":/sounds/taptap/beat.ogg";

/// A file of art/taptap, by its name without ".svg".
Art stageArt(const QString& name, const QString& element = {});

/// By its place in the beat.
QColor colorOfDivision(int division, Palette palette);
QColor colorOf(Judgement judgement);
QColor colorOf(Difficulty difficulty);
QColor colorOf(Lamp lamp);
QColor colorOfGrade(const QString& grade);
/// "+12.5 ms"
QString signedMillis(Micros time);
QString displayName(Lamp lamp);
QString displayName(Turn turn);
QString displayName(Judgement judgement);
QString displayName(ClassicLevel level);
QString displayName(Scoring scoring);

/// Degrees by which an arrow that points up is turned for the lane.
double laneRotation(int lane);

struct NoteLook {
    NoteType type = NoteType::Tap;
    int lane = 0;
    QColor color;
    double opacity = 1;
    /// Mines turn with it.
    double beat = 0;
    NoteSkin skin = NoteSkin::Arrow;
    /// 1 for the usual.
    double size = 1;
};

void drawNote(DrawList& list, QPointF centre, const NoteLook& look);
/// The body and end of a hold or roll, cut to the view. `endY` may lie above or below the head.
void drawTail(DrawList& list, QPointF head, double endY, const NoteLook& look);
/// `squeeze` animates its size.
void drawReceptor(DrawList& list, QPointF centre, const NoteLook& look, double squeeze = 1);
/// A light in the skin's shape, which is added to what lies beneath.
void drawFlash(DrawList& list, QPointF centre, const NoteLook& look, double scale);

/// A picture made of sprites, for a tutorial.
Art composedArt(const QString& name, QSizeF size, Palette palette,
                const std::function<void(DrawList&)>& draw);

} // namespace tricade::taptap
