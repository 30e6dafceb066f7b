#include "games/interloper/scene/shot_lesson.h"

#include "games/core/tr.h"
#include "games/engine/user_settings.h"

namespace tricade::interloper {
namespace {

QString settingFor(const TurnReport& turn) {
    return turn.exchange == Exchange::PickUp ? "interloper/knows-pick-up" : "interloper/knows-drop";
}

} // namespace

QString ShotLesson::wordsFor(const Game& game, const MoveChooser& chooser, const Look& look) const {
    const TurnReport& turn = chooser.preview();
    if (!chooser.destination() || turn.shots.empty() || m_settings.stored().value(settingFor(turn)).toBool())
        return {};
    const Colour fired = turn.shots.front().colour;
    if (turn.exchange != Exchange::PickUp)
        return Tr::tr("A stop on a blank costs you %1, and what you spend comes out as a %1 mob.")
            .arg(look.nameOf(fired));
    return (game.rules().firing == Firing::OneLargeMob
                ? Tr::tr("Taking %1 fires its opposite: a %2 mob, as large as what you take.")
                : Tr::tr("Taking %1 fires its opposite: a %2 mob."))
        .arg(look.nameOf(opposite(fired)), look.nameOf(fired));
}

void ShotLesson::notePlayed(const TurnReport& turn) {
    if (!turn.shots.empty() && !m_settings.stored().value(settingFor(turn)).toBool())
        m_settings.stored().setValue(settingFor(turn), true);
}

} // namespace tricade::interloper
