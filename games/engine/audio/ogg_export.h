#pragma once

#include "games/core/time.h"
#include "games/core/work_progress.h"

#include <QString>

#include <optional>

namespace tricade {

/// What is kept of a piece of music, and how it starts and ends.
struct MusicCut {
    Micros from{};
    /// Nothing for the end of the music.
    std::optional<Micros> until;
    Micros fadeIn{};
    Micros fadeOut{};
    /// Silence that is put in front.
    Micros leadIn{};

    /// How much later every sound comes after the cut.
    Micros delay() const { return leadIn - from; }
};

/// Writes the cut as a new Ogg Vorbis file, at the source's sample rate and with its time 0 as Decoder has
/// it. False if it was cancelled. Throws FileError.
bool exportOgg(const QString& source, const MusicCut& cut, const QString& path, WorkProgress& progress);

} // namespace tricade
