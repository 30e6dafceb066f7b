#include "games/core/text.h"

#include "games/core/encoding.h"
#include "games/core/tr.h"

namespace tricade {

QString decodeText(QByteArrayView bytes) {
    QString text = encodingOf(bytes).decode(bytes);
    if (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

QString asciiOf(QByteArrayView bytes) {
    return QString::fromLatin1(bytes).removeIf(
        [](QChar byte) { return byte.isNull() || byte.unicode() > 0x7F; });
}

QString firstLinesOf(const QStringList& lines) {
    constexpr qsizetype mostShown = 10;
    QStringList shown = lines.mid(0, mostShown);
    if (lines.size() > mostShown)
        shown << Tr::tr("…and %1 more").arg(lines.size() - mostShown);
    return shown.join('\n');
}

} // namespace tricade
