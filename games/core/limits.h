#pragma once

#include "games/core/tr.h"

#include <QByteArrayView>
#include <QSize>

#include <algorithm>
#include <optional>

// Limits that several readers share. docs/files.md lists them all.
namespace tricade {

inline constexpr int longestImageSide = 32'768;
inline constexpr qint64 mostImagePixels = 8192LL * 8192;

/// Why an image of that size is refused; nothing if it is not.
inline std::optional<QString> imageExcess(QSize size) {
    if (std::max(size.width(), size.height()) <= longestImageSide &&
        qint64{size.width()} * size.height() <= mostImagePixels)
        return std::nullopt;
    return Tr::tr("is %1 × %2 pixels, over the limit for an image of %3 pixels in all and %4 on a side")
        .arg(size.width())
        .arg(size.height())
        .arg(mostImagePixels)
        .arg(longestImageSide);
}

/// Tells how much a parser would allocate, before it does. A short text is not searched at all.
inline bool occursMoreThan(QByteArrayView text, char letter, qsizetype limit) {
    return text.size() > limit && std::count(text.begin(), text.end(), letter) > limit;
}

} // namespace tricade
