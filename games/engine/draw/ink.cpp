#include "games/engine/draw/ink.h"

#include <algorithm>

namespace tricade {
namespace {

constexpr int inkCell = 16;

template <class Test>
bool everyPixel(const QImage& image, const QRect& area, Test test) {
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y)) + area.left();
        if (!std::all_of(row, row + area.width(), test))
            return false;
    }
    return true;
}

template <class Test>
std::vector<QRect> stripsOfCells(const QImage& image, Test test) {
    std::vector<QRect> strips;
    for (int y = 0; y < image.height(); y += inkCell) {
        QRect run;
        for (int x = 0; x < image.width() + inkCell; x += inkCell) {
            const QRect cell = QRect(x, y, inkCell, inkCell) & image.rect();
            if (!cell.isEmpty() && test(cell))
                run |= cell;
            else if (!run.isNull())
                strips.push_back(std::exchange(run, {}));
        }
    }
    return strips;
}

} // namespace

Ink Ink::of(const QImage& image) {
    const auto isOpaque = [&](const QRect& area) {
        return everyPixel(image, area, [](QRgb pixel) { return qAlpha(pixel) == 255; });
    };
    // Smoothing spreads a pixel to its neighbours.
    const auto hasInk = [&](const QRect& area) {
        return !everyPixel(image, area.adjusted(-1, -1, 1, 1) & image.rect(),
                           [](QRgb pixel) { return pixel == 0; });
    };
    const bool isLarge = image.width() * image.height() >= 256 * 256;
    return {isLarge ? stripsOfCells(image, hasInk) : std::vector{image.rect()},
            isOpaque(image.rect()) ? std::vector{image.rect()} : stripsOfCells(image, isOpaque), isLarge};
}

void Coverage::reset(QSize pixels) {
    m_size = pixels;
    m_bits.assign(static_cast<std::size_t>(pixels.width() / wordBits + 1) * pixels.height(), 0);
}

void Coverage::cover(const QRect& area) {
    const QRect within = area & QRect({}, m_size);
    for (int word = within.left() / wordBits; !within.isEmpty() && word <= within.right() / wordBits;
         ++word) {
        const int first = std::max(0, within.left() - word * wordBits);
        const int last = std::min(wordBits - 1, within.right() - word * wordBits);
        const Word mask = ~Word{0} << first & ~Word{0} >> (wordBits - 1 - last);
        Word* column = &m_bits[static_cast<std::size_t>(word) * m_size.height()];
        for (int y = within.top(); y <= within.bottom(); ++y)
            column[y] |= mask;
    }
}

Coverage::Word Coverage::hiddenThroughout(int word, int top, int bottom) const {
    const Word* column = &m_bits[static_cast<std::size_t>(word) * m_size.height()];
    Word hidden = ~Word{0};
    for (int y = top; y <= bottom && hidden != 0; ++y)
        hidden &= column[y];
    return hidden;
}

} // namespace tricade
