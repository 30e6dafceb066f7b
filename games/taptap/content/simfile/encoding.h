#pragma once

#include "games/core/enum_names.h"

#include <QByteArray>

namespace tricade::taptap {

enum class Encoding { Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE, ShiftJis, Korean, Windows1252 };

/// Each name is also the one that ICU knows the encoding by.
inline constexpr EnumNames<Encoding, 8> encodingNames{{{Encoding::Utf8, "UTF-8"},
                                                       {Encoding::Utf16LE, "UTF-16LE"},
                                                       {Encoding::Utf16BE, "UTF-16BE"},
                                                       {Encoding::Utf32LE, "UTF-32LE"},
                                                       {Encoding::Utf32BE, "UTF-32BE"},
                                                       {Encoding::ShiftJis, "Shift_JIS"},
                                                       {Encoding::Korean, "windows-949"},
                                                       {Encoding::Windows1252, "windows-1252"}}};

/// Simfiles do not declare theirs. Some encoding fits any bytes.
Encoding guessEncoding(QByteArrayView bytes);

/// Line ends and a byte order mark stay in the text, so that encoding it gives the bytes back.
QString decode(QByteArrayView bytes, Encoding encoding);

/// Nothing if the encoding lacks one of the letters.
std::optional<QByteArray> encode(const QString& text, Encoding encoding);

} // namespace tricade::taptap
