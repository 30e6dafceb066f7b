#pragma once

#include <QImage>

#include <vector>

namespace tricade {

/// Where a picture has something to show. Without a GPU every pixel drawn costs, seen or not.
struct Ink {
    /// Strips that hold every pixel that is not transparent; of a small picture, the whole.
    std::vector<QRect> inked;
    /// Strips in which every pixel is opaque.
    std::vector<QRect> opaque;
    bool isLarge = false;

    /// `image` is premultiplied.
    static Ink of(const QImage& image);
};

/// Which pixels of a frame are already hidden, as it is gone through from front to back.
class Coverage {
public:
    /// Nothing is hidden. It allocates only when the size grows.
    void reset(QSize pixels);
    void cover(const QRect& area);

    /// Calls `use` with side-by-side parts of the strip that hold all that is not hidden of it.
    template <class Use>
    void forEachVisiblePart(const QRect& strip, Use use) const {
        const QRect area = strip & QRect({}, m_size);
        QRect run;
        for (int word = area.left() / wordBits; !area.isEmpty() && word <= area.right() / wordBits; ++word) {
            const Word hidden = hiddenThroughout(word, area.top(), area.bottom());
            for (int bit = 0; bit < wordBits; bit += grain) {
                const QRect block = QRect(word * wordBits + bit, area.top(), grain, area.height()) & area;
                if (!block.isEmpty() && (hidden >> bit & grainMask) != grainMask)
                    run |= block;
                else if (!run.isNull())
                    use(std::exchange(run, {}));
            }
        }
        if (!run.isNull())
            use(run);
    }

private:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;
    static constexpr int grain = 16;
    static constexpr Word grainMask = (Word{1} << grain) - 1;

    Word hiddenThroughout(int word, int top, int bottom) const;

    QSize m_size;
    /// A bit for each pixel, in columns of words.
    std::vector<Word> m_bits;
};

} // namespace tricade
