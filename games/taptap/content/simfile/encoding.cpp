#include "games/taptap/content/simfile/encoding.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace tricade::taptap {
namespace {

std::optional<QString> decodeCleanly(QByteArrayView bytes, Encoding encoding) {
    const QString text = decode(bytes, encoding);
    // ICU marks a bad byte with either of these.
    const bool damaged =
        text.contains(QChar::ReplacementCharacter) || text.count('\x1A') > bytes.count('\x1A');
    return damaged ? std::nullopt : std::optional(text);
}

bool isKana(QChar letter) {
    return letter.unicode() >= 0x3041 && letter.unicode() <= 0x30FF;
}

bool isHalfWidthKana(QChar letter) {
    return letter.unicode() >= 0xFF61 && letter.unicode() <= 0xFF9F;
}

/// The text from its first letter beyond ASCII, as far as is worth weighing letter by letter.
QString sampleOf(const QString& text) {
    constexpr qsizetype sampleLength = 16'384;
    return text.mid(std::ranges::find_if(text, [](QChar letter) { return letter.unicode() > 0x7F; }) -
                        text.begin(),
                    sampleLength);
}

/// An accent or a curly quote and the letter after it read as one kanji, but seldom as a run of common ones.
bool looksJapanese(const QString& text) {
    const auto isCommonKanji = [](QChar letter) {
        const auto bytes =
            letter.script() == QChar::Script_Han ? encode(letter, Encoding::ShiftJis) : std::nullopt;
        return bytes && static_cast<uchar>(bytes->front()) <= 0x98;
    };
    const auto isSymbol = [](QChar letter) { return letter.unicode() >= 0x2000 && !letter.isLetter(); };
    const auto isWidePair = [&](QChar a, QChar b) { return isCommonKanji(a) && isCommonKanji(b); };
    const auto count = [&](auto test) { return std::ranges::count_if(text, test); };
    const bool hasPair = std::ranges::adjacent_find(text, isWidePair) != text.end();
    return count(isKana) + count(isSymbol) + (hasPair ? count(isCommonKanji) : 0) > count(isHalfWidthKana);
}

bool looksKorean(const QString& text) {
    // The common syllables have two high bytes, which Western text hardly ever puts in a row of four.
    const auto isCommonSyllable = [](QChar letter) {
        const auto bytes =
            letter.script() == QChar::Script_Hangul ? encode(letter, Encoding::Korean) : std::nullopt;
        return bytes && static_cast<uchar>(bytes->front()) >= 0xB0 &&
               static_cast<uchar>(bytes->back()) >= 0xA1;
    };
    const auto isPair = [&](QChar a, QChar b) { return isCommonSyllable(a) && isCommonSyllable(b); };
    return std::ranges::adjacent_find(text, isPair) != text.end();
}

} // namespace

Encoding guessEncoding(QByteArrayView bytes) {
    switch (QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)) {
    case QStringConverter::Utf16LE: return Encoding::Utf16LE;
    case QStringConverter::Utf16BE: return Encoding::Utf16BE;
    case QStringConverter::Utf32LE: return Encoding::Utf32LE;
    case QStringConverter::Utf32BE: return Encoding::Utf32BE;
    default: break;
    }
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return bytes[0] == 0 ? Encoding::Utf16BE : Encoding::Utf16LE;
    if (bytes.isValidUtf8())
        return Encoding::Utf8;
    if (const auto text = decodeCleanly(bytes, Encoding::ShiftJis); text && looksJapanese(sampleOf(*text)))
        return Encoding::ShiftJis;
    if (const auto text = decodeCleanly(bytes, Encoding::Korean); text && looksKorean(sampleOf(*text)))
        return Encoding::Korean;
    return Encoding::Windows1252;
}

QString decode(QByteArrayView bytes, Encoding encoding) {
    QStringDecoder decoder(nameOf(encodingNames, encoding).toLatin1().constData(),
                           QStringConverter::Flag::ConvertInitialBom);
    // A Qt built without ICU knows only Unicode.
    return decoder.isValid() ? QString(decoder(bytes)) : QString::fromLatin1(bytes);
}

std::optional<QByteArray> encode(const QString& text, Encoding encoding) {
    QStringEncoder encoder(nameOf(encodingNames, encoding).toLatin1().constData());
    const QByteArray bytes = encoder.isValid() ? QByteArray(encoder(text)) : text.toLatin1();
    return decode(bytes, encoding) == text ? std::optional(bytes) : std::nullopt;
}

} // namespace tricade::taptap
