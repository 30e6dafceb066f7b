#include "app/help/manual_search.h"

#include <QRegularExpression>

#include <algorithm>

namespace tricade {

QString manualText(const QString& page) {
    return QString::fromUtf8(readFile(":/docs/" + page + ".md"));
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped("[^\\w -]");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

QList<ManualHit> searchManual(const std::vector<ManualPage>& pages, const QStringList& words) {
    static const QRegularExpression headingMark("^#+ ", QRegularExpression::MultilineOption);
    std::multimap<std::pair<qsizetype, qsizetype>, ManualHit, std::greater<>> bestFirst;
    for (const ManualPage& page : pages) {
        for (const QString& section : manualText(page.file).split(headingMark, Qt::SkipEmptyParts)) {
            const QString heading = section.section('\n', 0, 0).trimmed();
            std::pair<qsizetype, qsizetype> rank;
            for (const QString& word : words) {
                rank.first += heading.count(word, Qt::CaseInsensitive);
                rank.second += section.count(word, Qt::CaseInsensitive);
            }
            if (std::ranges::all_of(
                    words, [&](const QString& word) { return section.contains(word, Qt::CaseInsensitive); }))
                bestFirst.emplace(rank, ManualHit{page.file + '#' + anchorOf(heading), heading, page.title});
        }
    }
    QList<ManualHit> hits;
    for (const auto& [rank, hit] : bestFirst)
        hits << hit;
    return hits;
}

} // namespace tricade
