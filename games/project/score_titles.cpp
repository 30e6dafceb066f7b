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

QString translatedPart(const QString& part) {
    static const QHash<QString, ScoreWord> words = readScoreWords();
    if (words.contains(part))
        return words[part].shown();
    // "Hard 9", "75% speed" and "standard, 3 changed".
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (!word.key().contains("%1"))
            continue;
        const QString pattern = QRegularExpression::escape(word.key())
                                    .replace(R"(\%1)", R"((?<first>[\w-]+))")
                                    .replace(R"(\%2)", R"((?<second>\d+))");
        if (const auto match = QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(part);
            match.hasMatch())
            return word->shown()
                .replace("%1", match.captured("first"))
                .replace("%2", match.captured("second"));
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
