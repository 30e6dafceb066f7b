#pragma once

#include <QImage>

namespace tricade::taptap {

inline constexpr QSize bannerShape{512, 160};

/// The picture cut to fill `size`, with round corners. Null if it cannot be read. Safe on any thread.
QImage loadBanner(const QString& path, QSize size);

/// For a song that has none.
QImage plainBanner();

} // namespace tricade::taptap
