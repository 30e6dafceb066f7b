#pragma once

#include "games/core/zip/zip_reader.h"

namespace tricade {

inline constexpr auto gameFileExtension = "tcgame";

/// A path that leads into a game file as if that were a folder: "Gift.tcgame/levels/One.tmx". The functions
/// of files.h follow such paths, so a game is played without being unpacked.
struct PackedPath {
    QString gameFile;
    std::shared_ptr<const ZipReader> zip;
    /// Within the game file; empty for its top.
    QString name;

    /// Nothing for any other path. Throws FileError if the game file is refused. For any thread.
    static std::optional<PackedPath> of(const QString& path);
    /// Before a game file is replaced, moved or removed, which Windows refuses while it is open.
    static void closeUnused();
};

} // namespace tricade
