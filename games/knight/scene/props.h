#pragma once

#include "games/knight/scene/look_art.h"

#include <algorithm>

namespace tricade::knight {

/// The things in view that are not enemies: pick-ups, doors, platforms and the rest.
void drawThings(DrawList& list, const Snapshot& snapshot, const SkinArt& skin);

/// Water, which goes over those who are in it.
void drawWaters(DrawList& list, const Snapshot& snapshot);

/// A skin's own key is tinted.
void drawKey(DrawList& list, KeyColour colour, QPointF centre, const SkinArt& skin, double seconds = 0);
/// Null for a door that shows none.
Art lockOf(const Thing& door, const SkinArt& skin);

/// The sign that a knight stands at, if any.
const Thing* signBeingRead(const Snapshot& snapshot);

/// Calls `draw` with the place of each stone of a platform whose top is that of `place`.
template <class Draw>
void forEachStone(const QRectF& place, const SkinArt& skin, Draw draw) {
    const QSizeF stone = skin.isOwn(SkinPart::Platform) ? skin.frame(SkinPart::Platform).size()
                                                        : QSizeF(cellUnits, cellUnits / 2.0);
    const int stones = std::clamp(qRound(place.width() / stone.width()), 1, 256);
    const double width = place.width() / stones;
    for (int index = 0; index < stones; ++index)
        draw(QRectF(place.left() + index * width, place.top(), width, stone.height()));
}

/// It tells a platform that falls, or waits for her, from one that does not.
QColor tintOf(const Thing& platform);
void drawPlatform(DrawList& list, const QRectF& place, const SkinArt& skin, double seconds = 0,
                  const QColor& tint = Qt::white);

} // namespace tricade::knight
