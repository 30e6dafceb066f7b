#include "games/knight/content/mask.h"

#include <QStringList>

#include <array>

namespace tricade::knight {

Mask::Mask(const QRect& bounds) : m_bounds(bounds), m_bits((bounds.width() * bounds.height() + 7) / 8, 0) {}

std::optional<Mask> Mask::fromText(const QString& text) {
    constexpr int farthest = 1024;
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    std::array<int, 4> numbers{};
    for (int index = 0; int& number : numbers) {
        bool isNumber = false;
        number = words.value(index).toInt(&isNumber);
        if (!isNumber || number > farthest || number < (index < 2 ? -farthest : 0))
            return std::nullopt;
        ++index;
    }
    Mask mask({numbers[0], numbers[1], numbers[2], numbers[3]});
    const QByteArray bits = QByteArray::fromBase64(words.value(4).toLatin1());
    if (bits.size() != mask.m_bits.size())
        return std::nullopt;
    mask.m_bits = bits;
    return mask;
}

QString Mask::toText() const {
    return QString("%1 %2 %3 %4 ")
               .arg(m_bounds.x())
               .arg(m_bounds.y())
               .arg(m_bounds.width())
               .arg(m_bounds.height()) +
           QString::fromLatin1(m_bits.toBase64());
}

void Mask::set(int x, int y) {
    const int index = indexOf(x, y);
    m_bits[index / 8] = static_cast<char>(m_bits[index / 8] | (0x80 >> (index % 8)));
}

} // namespace tricade::knight
