#pragma once

#include <QByteArray>
#include <QRect>
#include <QString>

#include <optional>

namespace tricade::knight {

/// Which pixels of one frame are solid. The origin is between the figure's feet, and it faces right.
class Mask {
public:
    Mask() = default;
    explicit Mask(const QRect& bounds);

    /// "LEFT TOP WIDTH HEIGHT BITS": the bits row by row, highest first, in base64.
    static std::optional<Mask> fromText(const QString& text);
    QString toText() const;

    const QRect& bounds() const { return m_bounds; }
    bool at(int x, int y) const {
        if (!m_bounds.contains(x, y))
            return false;
        const int index = indexOf(x, y);
        return (m_bits[index / 8] & (0x80 >> (index % 8))) != 0;
    }
    void set(int x, int y);

    bool operator==(const Mask&) const = default;

private:
    int indexOf(int x, int y) const { return (y - m_bounds.top()) * m_bounds.width() + x - m_bounds.left(); }

    QRect m_bounds;
    QByteArray m_bits;
};

} // namespace tricade::knight
