#include "games/taptap/content/simfile/tags.h"

#include <QStringList>

#include <charconv>
#include <cmath>

namespace tricade::taptap {
namespace {

bool startsItsLine(QStringView text, qsizetype index) {
    while (index > 0 && (text[index - 1] == u' ' || text[index - 1] == u'\t'))
        --index;
    return index == 0 || isLineEnd(text[index - 1]);
}

qsizetype findTagStart(QStringView text, qsizetype index) {
    while (index < text.size() && text[index] != u'#')
        index = std::max(index + 1, skipComment(text, index));
    return index;
}

/// Reads the tag whose `#` is at `start`.
Tag readTag(QStringView text, qsizetype start) {
    Tag tag;
    qsizetype fieldStart = start + 1;
    qsizetype index = fieldStart;
    while (index < text.size()) {
        const QChar letter = text[index];
        if (letter == u';' || (letter == u'#' && startsItsLine(text, index)))
            break;
        if (letter == u':') {
            tag.fields.push_back(text.sliced(fieldStart, index - fieldStart));
            fieldStart = index + 1;
        }
        index = std::max(index + (letter == u'\\' ? 2 : 1), skipComment(text, index));
    }
    index = std::min(index, text.size());
    const bool closed = index < text.size() && text[index] == u';';
    while (!closed && index > fieldStart && text[index - 1].isSpace())
        --index;
    tag.fields.push_back(text.sliced(fieldStart, index - fieldStart));
    tag.text = text.sliced(start, index - start + (closed ? 1 : 0));
    tag.name = unescaped(tag.fields.front()).trimmed().toUpper();
    tag.fields.erase(tag.fields.begin());
    return tag;
}

} // namespace

QString Tag::value() const {
    QStringList plain;
    for (const QStringView field : fields)
        plain << unescaped(field);
    return plain.join(':').trimmed();
}

TaggedText splitIntoTags(QStringView text) {
    TaggedText result;
    qsizetype done = 0;
    for (qsizetype start = findTagStart(text, 0); start < text.size(); start = findTagStart(text, done)) {
        Tag tag = readTag(text, start);
        tag.lead = text.sliced(done, start - done);
        done = start + tag.text.size();
        result.tags.push_back(std::move(tag));
    }
    result.trailer = text.sliced(done);
    return result;
}

QString unescaped(QStringView field) {
    QString plain;
    plain.reserve(field.size());
    for (qsizetype index = 0; index < field.size(); ++index) {
        index = skipComment(field, index);
        if (index < field.size() && field[index] == u'\\')
            ++index;
        if (index < field.size())
            plain += field[index];
    }
    return plain.replace("\r\n", "\n").replace('\r', '\n');
}

QString escaped(const QString& text) {
    QString result;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar letter = text[index];
        const bool inSlashes = letter == u'/' && (QStringView(text).sliced(index + 1).startsWith(u'/') ||
                                                  QStringView(text).first(index).endsWith(u'/'));
        const bool opensTag = letter == u'#' && index > 0 && startsItsLine(text, index);
        if (letter == u'\\' || letter == u':' || letter == u';' || inSlashes || opensTag)
            result += u'\\';
        result += letter;
    }
    return result;
}

std::optional<double> leadingNumber(QStringView text) {
    constexpr qsizetype longestNumber = 64;
    text = text.trimmed();
    const QByteArray digits = text.mid(text.startsWith(u'+') ? 1 : 0, longestNumber).toLatin1();
    double number = 0;
    const auto result = std::from_chars(digits.constData(), digits.constData() + digits.size(), number);
    return result.ec == std::errc() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace tricade::taptap
