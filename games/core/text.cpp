#include "games/core/text.h"

#include "games/core/tr.h"

#include <QStringDecoder>

namespace tricade {
namespace {

QString fromWindows1252(QByteArrayView bytes) {
    // Only 0x80 to 0x9F differ from Latin-1.
    constexpr QStringView upperControls = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xA0)
            letter = upperControls[letter.unicode() - 0x80];
    }
    return text;
}

QStringConverter::Encoding unicodeEncodingOf(QByteArrayView bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

} // namespace

QString decodeText(QByteArrayView bytes) {
    QStringDecoder decoder(unicodeEncodingOf(bytes), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError())
        text = fromWindows1252(bytes);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

QString firstLinesOf(const QStringList& lines) {
    constexpr qsizetype mostShown = 10;
    QStringList shown = lines.mid(0, mostShown);
    if (lines.size() > mostShown)
        shown << Tr::tr("…and %1 more").arg(lines.size() - mostShown);
    return shown.join('\n');
}

} // namespace tricade
