#pragma once

#include "games/core/enum_names.h"

#include <QPoint>

namespace tricade::knight {

/// One timed step of a scene that plays by itself.
struct SequenceStep {
    enum class Kind { Move, Camera, Say, Wait };

    Kind kind = Kind::Wait;
    double seconds = 1;
    /// In cells. Move: how far the knight walks. Camera: where it looks, from the knight.
    QPoint offset;
    QString text;
    /// The name of who says it; empty for a line that nobody speaks.
    QString speaker;

    bool operator==(const SequenceStep&) const = default;
};

inline constexpr EnumNames<SequenceStep::Kind, 4> stepNames{{{SequenceStep::Kind::Move, "move"},
                                                             {SequenceStep::Kind::Camera, "camera"},
                                                             {SequenceStep::Kind::Say, "say"},
                                                             {SequenceStep::Kind::Wait, "wait"}}};

inline constexpr double longestStep = 60;
inline constexpr int farthestStep = 999;

/// The speaker who needs no character.
inline constexpr auto heroSpeaker = "hero";

/// A character's name as a step spells it, where a colon would end it.
QString speakerName(const QString& name);

struct ParsedSteps {
    QList<SequenceStep> steps;
    QStringList badLines;
};

/// A line for each step: "move SECONDS CELLS", "camera SECONDS RIGHT DOWN", "say SECONDS TEXT", "speak
/// SECONDS NAME: TEXT", "wait SECONDS".
ParsedSteps parseSteps(const QString& text);
QString writeSteps(const QList<SequenceStep>& steps);

} // namespace tricade::knight
