#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace tricade::taptap {

/// One `#NAME:field:field;`, as views into the text it was found in.
struct Tag {
    /// Comments, white space and stray text since the tag before.
    QStringView lead;
    /// From the `#` to the `;`, if it has one.
    QStringView text;
    /// In capitals.
    QString name;
    /// With their comments and backslashes still in them.
    std::vector<QStringView> fields;

    /// All the fields as plain text, joined by colons and trimmed.
    QString value() const;
};

struct TaggedText {
    std::vector<Tag> tags;
    /// What follows the last tag.
    QStringView trailer;
};

TaggedText splitIntoTags(QStringView text);

/// A field without its comments and backslashes, and with "\n" for every line end.
QString unescaped(QStringView field);
QString escaped(const QString& text);

constexpr bool isLineEnd(QChar letter) {
    return letter == u'\n' || letter == u'\r';
}

/// Where the comment that starts at `index` ends, or `index` if none starts there.
constexpr qsizetype skipComment(QStringView text, qsizetype index) {
    if (text[index] == u'/' && index + 1 < text.size() && text[index + 1] == u'/') {
        while (index < text.size() && !isLineEnd(text[index]))
            ++index;
    }
    return index;
}

/// The number that the text starts with, whatever the locale.
std::optional<double> leadingNumber(QStringView text);

} // namespace tricade::taptap
