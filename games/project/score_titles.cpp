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

    QString shown() const {
        return QCoreApplication::translate(context, source,
                                           comment.isEmpty() ? nullptr : comment.constData());
    }
};

/// By how each is spelled in every language. scripts/translations.py writes the list.
QHash<QString, ScoreWord> readScoreWords() {
    constexpr auto path = ":/i18n/score-words.json";
    QHash<QString, ScoreWord> words;
    for (const JsonFields& fields :
         JsonFields(parseJsonObject(readFile(path), path), path).objects("words")) {
        const ScoreWord word{fields.text("context").toUtf8(), fields.text("source").toUtf8(),
                             fields.text("comment", QString()).toUtf8()};
        for (const auto& spelling : fields.array("spellings"))
            words.insert(spelling.toString(), word);
    }
    return words;
}

QString translatedPart(const QString& part) {
    static const QHash<QString, ScoreWord> words = readScoreWords();
    if (words.contains(part))
        return words[part].shown();
    // "Hard 9" and "75% speed".
    static const QRegularExpression numbered(R"(^(\D*)(\d+)(\D*)$)");
    if (const auto match = numbered.match(part); match.hasMatch()) {
        if (const QString pattern = match.captured(1) + "%1" + match.captured(3); words.contains(pattern))
            return words[pattern].shown().arg(match.captured(2));
        if (const QString word = match.captured(1).trimmed();
            words.contains(word) && words[word].context != "Content")
            return words[word].shown() + ' ' + match.captured(2) + match.captured(3);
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
