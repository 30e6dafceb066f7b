#pragma once

#include <QStringList>

namespace tricade {

/// In the encodingOf() the bytes, without a byte order mark. Line ends of every kind become "\n".
QString decodeText(QByteArrayView bytes);

/// Only the ASCII letters, which is enough to look for a keyword whatever the encoding.
QString asciiOf(QByteArrayView bytes);

/// As many as suit a message, one to a line, and then how many more there are.
QString firstLinesOf(const QStringList& lines);

} // namespace tricade
