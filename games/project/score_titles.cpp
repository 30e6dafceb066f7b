#include "games/project/score_titles.h"

#include "games/core/files.h"
#include "games/core/json.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace tricade {
namespace {

struct ScoreWord {
    QByteArray context;
    QByteArray source;
    QByteArray comment;
    /// What follows it in every language.
    QString suffix;

    QString shown() const {
        return QCoreApplication::translate(context, source,
                                           comment.isEmpty() ? nullptr : comment.constData()) +
               suffix;
    }
};

/// By how each is spelled in every language. scripts/translations.py writes the list.
QHash<QString, ScoreWord> readScoreWords() {
    constexpr auto path = ":/i18n/score-words.json";
    QHash<QString, ScoreWord> words;
    for (const JsonFields& fields :
         JsonFields(parseJsonObject(readFile(path), path), path).objects("words")) {
        const ScoreWord word{fields.text("context").toUtf8(), fields.text("source").toUtf8(),
                             fields.text("comment").toUtf8(), fields.text("suffix")};
        for (const auto& spelling : fields.array("spellings"))
            words.insert(spelling.toString() + word.suffix, word);
    }
    return words;
}

/// Those with a figure in them: "Hard 9", "75% speed" and "standard, 3 changed".
QList<std::pair<QRegularExpression, ScoreWord>> patternsOf(const QHash<QString, ScoreWord>& words) {
    QList<std::pair<QRegularExpression, ScoreWord>> patterns;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const QString pattern =
            QRegularExpression::escape(word.key())
                .replace(R"(\%1)",
                         word.key().contains("%2") ? R"((?<first>\S+))" : R"((?<first>(?:\S+ )?\d+))")
                .replace(R"(\%2)", R"((?<second>\d+))");
        if (word.key().contains("%1"))
            patterns.emplace_back(QRegularExpression(QRegularExpression::anchoredPattern(pattern)), *word);
    }
    return patterns;
}

QString translatedPart(const QString& part) {
    static const QHash<QString, ScoreWord> words = readScoreWords();
    static const auto patterns = patternsOf(words);
    if (words.contains(part))
        return words[part].shown();
    for (const auto& [pattern, word] : patterns) {
        if (const auto match = pattern.match(part); match.hasMatch())
            return word.shown()
                .replace("%2", match.captured("second"))
                .replace("%1", translatedPart(match.captured("first")));
    }
    return part;
}

} // namespace

QString inPresentLanguage(const QString& storedTitle) {
    QStringList parts = storedTitle.split(" · ");
    std::ranges::transform(parts, parts.begin(), translatedPart);
    return parts.join(" · ");
}

} // namespace tricade
