#pragma once

#include <QImage>

namespace tricade {

/// The middle of a game's cover as a rounded square, or Tricade's leaf for a null cover.
QImage gameIcon(const QImage& cover, int side);

/// The Windows player with that cover as its icon. Its own icon is stored as plain bitmaps of 16, 32, 48 and
/// 256 pixels, which are written over where they lie. Nothing if one of them is not there.
std::optional<QByteArray> withWindowsIcon(QByteArray program, const QImage& cover);

} // namespace tricade
