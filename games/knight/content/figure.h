#pragma once

#include "games/core/json.h"
#include "games/knight/content/mask.h"
#include "games/knight/content/units.h"

#include <QSize>

namespace tricade::knight {

inline constexpr int largestFrame = 1024;
inline constexpr int mostFrames = 256;

struct Animation {
    QString name;
    Ticks ticksPerFrame = 10;
    bool loops = true;
    /// One for each frame; never empty.
    QList<Mask> masks{Mask()};

    int frameAt(Ticks age) const;
    bool operator==(const Animation&) const = default;
};

/// What the rules know of a character's art: its frames and their masks, but no pixels.
struct Figure {
    /// One of builtInFigures(), or else empty.
    QString builtIn;
    /// The absolute path of the user's sprite sheet, with an animation in each row, facing right.
    QString sheet;
    /// In the art's own pixels.
    QSize frameSize{32, 32};
    /// Never empty.
    QList<Animation> animations{Animation()};

    /// The first, if there is none of that name.
    int indexOf(const QString& animation) const;
    bool operator==(const Figure&) const = default;
};

/// Those that an enemy can use.
QStringList builtInFigures();
/// Also "knight" and "sword". The name must be one that exists.
const Figure& builtInFigure(const QString& name);

/// Reads `frame_width`, `frame_height` and `animations`. Throws FileError.
Figure readFrames(const JsonFields& fields);
QJsonObject writeFrames(const Figure& figure);

} // namespace tricade::knight
