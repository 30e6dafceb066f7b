#pragma once

#include "games/taptap/content/song.h"

#include <QJsonObject>

namespace tricade::taptap {

/// What `tricade info` prints for a song.
QJsonObject songInfo(const Song& song);

} // namespace tricade::taptap
