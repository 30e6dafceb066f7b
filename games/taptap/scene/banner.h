#pragma once

#include "games/engine/draw/art.h"

#include <QImage>

namespace tricade::taptap {

inline constexpr QSize bannerShape{512, 160};

// These are safe on any thread, and give a null image for a picture that cannot be read.

/// Of that size, with round corners. The picture is whole, over a blur of itself where its shape is another.
QImage loadBanner(const QString& path, QSize size);
/// Cut to fill that size.
QImage loadBackground(const QString& path, QSize size);

/// Why a picture cannot be shown; nothing if it can. The answer is kept while the file stays the same.
std::optional<QString> troubleWithPicture(const QString& path);

/// For a song that has none, or none that can be read.
QImage plainBanner(QSize size);
/// The song's own, or else the plain one.
QImage bannerOrPlain(const QString& path, QSize size);
/// The same as art. The file is read whenever that is rasterised, and so takes no memory between games.
Art bannerArt(const QString& path);

} // namespace tricade::taptap
