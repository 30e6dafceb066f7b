#pragma once

#include <QMargins>
#include <QRect>
#include <QSize>

#include <optional>

namespace tricade {

/// Where the window opens on a screen whose free part is `available`: with room for its frame, centred, and
/// at first most of a large screen.
inline QRect firstWindowPlace(const QRect& available, std::optional<QSize> stored) {
    // The frame is not known until the window is shown.
    constexpr QMargins frame(4, 36, 4, 8);
    const QRect room = available.marginsRemoved(frame);
    const QSize wanted = stored.value_or((available.size() * 0.8).expandedTo({1280, 720}));
    QRect place({}, wanted.boundedTo(room.size()));
    place.moveCenter(room.center());
    return place;
}

} // namespace tricade
