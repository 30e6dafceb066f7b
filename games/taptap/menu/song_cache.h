#pragma once

#include "games/taptap/menu/song_entry.h"

#include <QHash>

#include <memory>

namespace tricade::taptap {

/// By path.
using SongEntries = QHash<QString, std::shared_ptr<const SongEntry>>;

/// Nothing for a cache that is damaged or from another version, since a scan makes it anew.
std::optional<SongEntries> parseSongCache(const QByteArray& bytes);
QByteArray serializeSongCache(const SongEntries& entries);

} // namespace tricade::taptap
