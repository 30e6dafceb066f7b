#include "games/knight/scene/narrator.h"

#include "games/core/built_in_text.h"
#include "games/core/tr.h"
#include "games/knight/rules/step.h"
#include "games/knight/scene/props.h"
#include "games/knight/scene/words.h"

namespace tricade::knight {
namespace {

const QString* wordsOnScreen(const Snapshot& snapshot) {
    if (snapshot.state.sequence) {
        const SequenceStep* step = stepBeingPlayed(snapshot.state, snapshot.level);
        return step ? &step->text : nullptr;
    }
    const Thing* sign = signBeingRead(snapshot);
    return sign ? &sign->text : nullptr;
}

} // namespace

QString Narrator::news(const Snapshot& snapshot, const Cast& cast) {
    QStringList parts;
    if (const int hearts = snapshot.state.hearts(); std::exchange(m_hearts, hearts) != hearts)
        parts << Tr::tr("Hearts: %1.").arg(hearts);
    if (const int score = snapshot.state.score(); std::exchange(m_score, score) != score)
        parts << Tr::tr("Score: %1.").arg(score);
    if (const int secrets = snapshot.state.secrets; std::exchange(m_secrets, secrets) != secrets)
        parts << Tr::tr("A hidden area.");
    if (const int pickup = snapshot.state.pickup; std::exchange(m_pickup, pickup) != pickup)
        parts << howToUse(snapshot.level.things[pickup].grants);
    if (const QString* words = wordsOnScreen(snapshot); std::exchange(m_words, words) != words && words) {
        if (const SequenceStep* step = stepBeingPlayed(snapshot.state, snapshot.level);
            step && !step->speaker.isEmpty())
            parts << cast.nameOf(step->speaker) + ':';
        parts << shownText(*words);
    }
    return parts.join(' ');
}

} // namespace tricade::knight
