#pragma once

#include "games/taptap/content/simfile/simfile.h"

// Dance With Intensity's format, which came before StepMania's. No song is saved in it.
namespace tricade::taptap {

inline constexpr qint64 largestDwi = 256 * 1024LL;

bool isDwi(const QString& path);

/// The .sm file that says the same. Throws FileError.
SimfileSource smOfDwi(const SimfileSource& dwi, const QString& file);

/// The file with its music called that, in UTF-8.
QByteArray dwiWithMusic(const QByteArray& bytes, const QString& music);

} // namespace tricade::taptap
