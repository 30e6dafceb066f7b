#pragma once

#include <QImage>
#include <QString>

namespace tricade::test {

/// A picture of the window is kept at half its width and height.
constexpr QSize referenceSize(640, 360);

/// Says where two pictures of that size differ most; empty if they are alike.
///
/// They are alike if, in every square of 8 × 8 pixels, the means of red, green and blue each agree to within
/// 8 of 255. That passes over how edges and letters are smoothed, and catches a missing icon or word.
QString differenceBetween(const QImage& actual, const QImage& reference);

} // namespace tricade::test
