#include "games/knight/scene/narrator.h"

#include "games/core/built_in_text.h"
#include "games/core/tr.h"
#include "games/knight/scene/props.h"

namespace tricade::knight {
namespace {

const QString* wordsOnScreen(const Snapshot& snapshot) {
    if (const auto& playing = snapshot.state.sequence) {
        const QList<SequenceStep>& steps = snapshot.level.things[playing->thing].steps;
        return playing->step < steps.size() ? &steps[playing->step].text : nullptr;
    }
    const Thing* sign = signBeingRead(snapshot);
    return sign ? &sign->text : nullptr;
}

} // namespace

QString Narrator::news(const Snapshot& snapshot) {
    QStringList parts;
    if (const int hearts = snapshot.state.hearts(); std::exchange(m_hearts, hearts) != hearts)
        parts << Tr::tr("Hearts: %1.").arg(hearts);
    if (const int score = snapshot.state.score(); std::exchange(m_score, score) != score)
        parts << Tr::tr("Score: %1.").arg(score);
    if (const QString* words = wordsOnScreen(snapshot); std::exchange(m_words, words) != words && words)
        parts << shownText(*words);
    return parts.join(' ');
}

} // namespace tricade::knight
