#pragma once

#include <QRectF>

#include <functional>

class QPainter;

namespace tricade::tiling {

/// The pixels that `paint` would touch, found without drawing anything.
QRectF paintedArea(const std::function<void(QPainter&)>& paint);

} // namespace tricade::tiling
