#pragma once

#include <QStringList>

namespace tricade {

/// Text as editors save it: UTF-8, UTF-16 or UTF-32 with a byte order mark, UTF-8 or UTF-16 without one,
/// else Windows-1252. Line ends of every kind become "\n".
QString decodeText(QByteArrayView bytes);

/// As many as suit a message, one to a line, and then how many more there are.
QString firstLinesOf(const QStringList& lines);

} // namespace tricade
