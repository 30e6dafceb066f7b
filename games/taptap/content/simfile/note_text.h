#pragma once

#include "games/taptap/content/note.h"

#include <QString>

namespace tricade::taptap {

inline constexpr std::size_t mostNotes = 2'000'000;

/// The notes of a chart with that many lanes, from its field as written. Throws FileError past the limits.
Notes parseNotes(QStringView field, int laneCount, const QString& file);
/// How many notes parseNotes() would give, without storing them. Throws FileError past the same limits.
std::size_t countNotes(QStringView field, int laneCount, const QString& file);

/// The field for `notes`. Each measure that is the same in the field `before` keeps its text from there.
QString formatNotes(const Notes& notes, int laneCount, QStringView before, const QString& lineEnd);

} // namespace tricade::taptap
