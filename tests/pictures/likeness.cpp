#include "tests/pictures/likeness.h"

#include <algorithm>
#include <cstdlib>

namespace tricade::test {
namespace {

constexpr int squareSide = 8;
constexpr int tolerance = 8;

int meanDifference(const QImage& first, const QImage& second, QPoint corner) {
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int y = corner.y(); y < corner.y() + squareSide; ++y) {
        for (int x = corner.x(); x < corner.x() + squareSide; ++x) {
            const QRgb one = first.pixel(x, y);
            const QRgb other = second.pixel(x, y);
            red += qRed(one) - qRed(other);
            green += qGreen(one) - qGreen(other);
            blue += qBlue(one) - qBlue(other);
        }
    }
    return std::max({std::abs(red), std::abs(green), std::abs(blue)}) / (squareSide * squareSide);
}

} // namespace

QString differenceBetween(const QImage& actual, const QImage& reference) {
    if (actual.size() != referenceSize || reference.size() != referenceSize)
        return "a picture is missing or has another size";
    int unlike = 0;
    int worst = 0;
    QPoint worstCorner;
    for (int y = 0; y < referenceSize.height(); y += squareSide) {
        for (int x = 0; x < referenceSize.width(); x += squareSide) {
            const int difference = meanDifference(actual, reference, {x, y});
            unlike += difference > tolerance ? 1 : 0;
            if (difference > worst) {
                worst = difference;
                worstCorner = {x, y};
            }
        }
    }
    if (unlike == 0)
        return {};
    return QString("%1 squares differ, most at %2, %3 by %4")
        .arg(unlike)
        .arg(worstCorner.x())
        .arg(worstCorner.y())
        .arg(worst);
}

} // namespace tricade::test
