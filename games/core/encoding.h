#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace tricade {

/// How bytes stand for text.
struct Encoding {
    /// As ICU knows it.
    QByteArray name = "UTF-8";
    /// Nothing in the bytes says so, and the user has not.
    bool isGuess = false;

    /// "Japanese (Shift-JIS)"
    QString label() const;
    /// Line ends and a byte order mark stay in the text, so that encoding it gives the bytes back.
    QString decode(QByteArrayView bytes) const;
    /// Nothing if it lacks one of the letters.
    std::optional<QByteArray> encode(const QString& text) const;
    /// The same for a changed copy of `original`. Words that are still there keep their very bytes, even
    /// those that this encoding cannot read, so a wrong guess spoils nothing. Nothing if there are new
    /// letters, which would be spoilt.
    std::optional<QByteArray> encodeEdited(const QString& text, const QByteArray& original) const;

    /// That changed copy with the words of `original` read in another encoding. New words stay as they are.
    QString rereadEdited(const QString& text, const QByteArray& original, const Encoding& other) const;

    bool operator==(const Encoding&) const = default;
};

/// What Western text is in, if not Unicode: Windows' code page in files, and that of DOS in a zip's names.
enum class WesternCodePage { Windows, Dos };

/// What a byte order mark or an XML declaration says, or else UTF-8 if the bytes are that, or else a guess.
Encoding encodingOf(QByteArrayView bytes, WesternCodePage western = WesternCodePage::Windows);
/// Nothing unless encodingOf() has to guess.
std::optional<Encoding> guessedEncodingOf(QByteArrayView bytes);

/// Those that a user can choose in place of a guess.
std::vector<Encoding> encodingChoices();

} // namespace tricade
