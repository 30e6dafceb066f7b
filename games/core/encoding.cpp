#include "games/core/encoding.h"

#include "games/core/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>
#include <QStringEncoder>
#include <QXmlStreamReader>

#include <uchardet.h>

#include <algorithm>
#include <array>
#include <memory>

namespace tricade {
namespace {

struct CodePage {
    const char* name;
    const char* label;
    /// What uchardet calls it.
    const char* detectedAs = nullptr;
};

/// uchardet tells scripts apart well, but takes "Señorita" for Nordic and "Noël" for Czech. So no Latin code
/// page has a name of uchardet's here: they all read as Western until the user chooses.
constexpr std::array<CodePage, 20> codePages{{
    {"windows-1252", QT_TRANSLATE_NOOP("Tricade", "Western (Windows-1252)")},
    {"IBM850", QT_TRANSLATE_NOOP("Tricade", "Western (DOS 850)")},
    {"windows-31j", QT_TRANSLATE_NOOP("Tricade", "Japanese (Shift-JIS)"), "SHIFT_JIS"},
    {"EUC-JP", QT_TRANSLATE_NOOP("Tricade", "Japanese (EUC-JP)"), "EUC-JP"},
    {"windows-949", QT_TRANSLATE_NOOP("Tricade", "Korean (949)"), "UHC"},
    {"GB18030", QT_TRANSLATE_NOOP("Tricade", "Simplified Chinese (GBK)"), "GB18030"},
    {"Big5", QT_TRANSLATE_NOOP("Tricade", "Traditional Chinese (Big5)"), "BIG5"},
    {"windows-1251", QT_TRANSLATE_NOOP("Tricade", "Cyrillic (Windows-1251)"), "WINDOWS-1251"},
    {"IBM866", QT_TRANSLATE_NOOP("Tricade", "Cyrillic (DOS 866)"), "IBM866"},
    {"KOI8-R", QT_TRANSLATE_NOOP("Tricade", "Cyrillic (KOI8-R)"), "KOI8-R"},
    {"windows-1250", QT_TRANSLATE_NOOP("Tricade", "Central European (Windows-1250)")},
    {"IBM852", QT_TRANSLATE_NOOP("Tricade", "Central European (DOS 852)")},
    {"windows-1257", QT_TRANSLATE_NOOP("Tricade", "Baltic (Windows-1257)")},
    {"windows-1254", QT_TRANSLATE_NOOP("Tricade", "Turkish (Windows-1254)")},
    {"windows-1253", QT_TRANSLATE_NOOP("Tricade", "Greek (Windows-1253)"), "WINDOWS-1253"},
    {"windows-1255", QT_TRANSLATE_NOOP("Tricade", "Hebrew (Windows-1255)"), "WINDOWS-1255"},
    {"windows-1256", QT_TRANSLATE_NOOP("Tricade", "Arabic (Windows-1256)"), "WINDOWS-1256"},
    {"windows-874", QT_TRANSLATE_NOOP("Tricade", "Thai (Windows-874)"), "TIS-620"},
    {"windows-1258", QT_TRANSLATE_NOOP("Tricade", "Vietnamese (Windows-1258)")},
    {"UTF-8", QT_TRANSLATE_NOOP("Tricade", "Unicode (UTF-8)"), "UTF-8"},
}};

/// uchardet may name a code page's close relative, which a title is too short to tell from it.
constexpr std::array<std::pair<const char*, const char*>, 2> closeRelatives{
    {{"MAC-CYRILLIC", "WINDOWS-1251"}, {"ISO-8859-7", "WINDOWS-1253"}}};

Encoding guessEncoding(QByteArrayView bytes, WesternCodePage western) {
    constexpr qsizetype mostBytesWeighed = 256 * 1024LL;
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), std::min(bytes.size(), mostBytesWeighed));
    uchardet_data_end(detector.get());
    QByteArrayView detected = uchardet_get_charset(detector.get());
    for (const auto& [relative, name] : closeRelatives)
        detected = detected == relative ? name : detected;
    const auto* page = std::ranges::find_if(
        codePages, [&](const CodePage& each) { return each.detectedAs && detected == each.detectedAs; });
    if (page == codePages.end())
        page = &codePages[western == WesternCodePage::Windows ? 0 : 1];
    return {page->name, true};
}

/// What an XML declaration names. Nothing if that is Unicode, which is told anyway, or does not fit the
/// bytes.
std::optional<Encoding> declaredEncodingOf(QByteArrayView bytes) {
    const QByteArrayView head = bytes.first(std::min<qsizetype>(bytes.size(), 200)).trimmed();
    if (!head.startsWith("<?xml"))
        return std::nullopt;
    QXmlStreamReader reader(QString::fromLatin1(head));
    reader.readNext();
    const Encoding declared{reader.documentEncoding().toLatin1()};
    const bool isUnicode = declared.name.isEmpty() || declared.name.toUpper().startsWith("UTF");
    return !isUnicode && declared.encode(declared.decode(bytes)) == bytes.toByteArray()
               ? std::optional(declared)
               : std::nullopt;
}

/// A word that starts beyond ASCII. It ends at a space or a sign that no encoding uses within a letter.
const QRegularExpression& foreignWord() {
    static const QRegularExpression word(R"([^\x00-\x7F][^\x00-\x2F:-?]*)");
    return word;
}

/// The bytes that a text's foreign words were read from.
class OriginalWords {
public:
    OriginalWords(const QByteArray& original, Encoding encoding) : m_encoding(std::move(encoding)) {
        const QString bytesAsText = QString::fromLatin1(original);
        for (const auto& match : foreignWord().globalMatch(bytesAsText)) {
            const QByteArray bytes = match.capturedView().toLatin1();
            const QString word = m_encoding.decode(bytes);
            m_known[word] << bytes;
            m_letters.unite({word.begin(), word.end()});
        }
    }

    /// Nothing for a word with a new letter in it.
    std::optional<QByteArray> take(const QString& word) {
        if (QByteArrayList& queue = m_known[word]; !queue.isEmpty())
            return queue.size() > 1 ? queue.takeFirst() : queue.first();
        const auto isOld = [this](QChar letter) {
            return letter.unicode() < 0x80 || m_letters.contains(letter);
        };
        return std::ranges::all_of(word, isOld) ? m_encoding.encode(word) : std::nullopt;
    }

private:
    Encoding m_encoding;
    /// Different invalid bytes decode to the same text, so a word keeps the bytes of each of its occurrences.
    QHash<QString, QByteArrayList> m_known;
    QSet<QChar> m_letters;
};

} // namespace

QString Encoding::label() const {
    const auto* page =
        std::ranges::find_if(codePages, [&](const CodePage& each) { return name == each.name; });
    return page == codePages.end() ? QString::fromLatin1(name) : Tr::tr(page->label);
}

QString Encoding::decode(QByteArrayView bytes) const {
    QStringDecoder decoder(name.constData(),
                           QStringConverter::Flag::ConvertInitialBom | QStringConverter::Flag::Stateless);
    QString text = decoder.isValid() ? QString(decoder(bytes)) : QString::fromLatin1(bytes);
    // ICU marks some bad bytes with this control character, which nobody would see.
    if (!bytes.contains('\x1A'))
        text.replace(u'\x1A', QChar::ReplacementCharacter);
    return text;
}

std::optional<QByteArray> Encoding::encode(const QString& text) const {
    QStringEncoder encoder(name.constData());
    if (!encoder.isValid())
        return std::nullopt;
    const QByteArray bytes = encoder(text);
    return decode(bytes) == text ? std::optional(bytes) : std::nullopt;
}

std::optional<QByteArray> Encoding::encodeEdited(const QString& text, const QByteArray& original) const {
    OriginalWords words(original, *this);
    QByteArray edited;
    qsizetype done = 0;
    for (const auto& word : foreignWord().globalMatch(text)) {
        const auto bytes = words.take(word.captured());
        if (!bytes)
            return std::nullopt;
        edited += QStringView(text).sliced(done, word.capturedStart() - done).toLatin1() + *bytes;
        done = word.capturedEnd();
    }
    return edited + QStringView(text).sliced(done).toLatin1();
}

QString Encoding::rereadEdited(const QString& text, const QByteArray& original, const Encoding& other) const {
    OriginalWords words(original, *this);
    QString reread;
    qsizetype done = 0;
    for (const auto& word : foreignWord().globalMatch(text)) {
        if (const auto bytes = words.take(word.captured())) {
            reread += text.sliced(done, word.capturedStart() - done) + other.decode(*bytes);
            done = word.capturedEnd();
        }
    }
    return reread + text.sliced(done);
}

Encoding encodingOf(QByteArrayView bytes, WesternCodePage western) {
    // Qt tells UTF-16 and UTF-32 without a mark by the first letter, which is ASCII in all our formats.
    const char* firstLetter = std::ranges::find_if(bytes, [](char byte) { return byte != 0; });
    const auto unicode =
        QStringConverter::encodingForData(bytes, firstLetter == bytes.end() ? 0 : *firstLetter);
    if (unicode && unicode != QStringConverter::Utf8)
        return {QStringConverter::nameForEncoding(*unicode)};
    if (const auto declared = declaredEncodingOf(bytes))
        return *declared;
    if (bytes.isValidUtf8())
        return {};
    return guessEncoding(bytes, western);
}

std::optional<Encoding> guessedEncodingOf(QByteArrayView bytes) {
    const Encoding encoding = encodingOf(bytes);
    return encoding.isGuess ? std::optional(encoding) : std::nullopt;
}

std::vector<Encoding> encodingChoices() {
    std::vector<Encoding> choices;
    choices.reserve(codePages.size());
    for (const CodePage& page : codePages)
        choices.push_back({page.name});
    return choices;
}

} // namespace tricade
