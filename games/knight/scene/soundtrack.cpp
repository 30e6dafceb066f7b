#include "games/knight/scene/soundtrack.h"

#include "games/engine/audio/audio.h"

namespace tricade::knight {
namespace {

QString builtInMusicOf(const Settings& settings) {
    const bool hurried = settings.goal == Goal::Boss || settings.scroll != 0;
    return ":/sounds/knight/music-" + (hurried ? QString("chase") : nameOf(regionNames, settings.region)) +
           ".ogg";
}

} // namespace

const QString& ownMusicFor(const State& state, const Level& level) {
    const LevelLook& look = level.look;
    const auto isBoss = [&](const Enemy& enemy) { return level.species[enemy.species].kind.boss; };
    if (!look.bossMusic.isEmpty() && std::ranges::any_of(state.enemies, isBoss))
        return look.bossMusic;
    return state.bossBeaten && !look.victoryMusic.isEmpty() ? look.victoryMusic : look.music;
}

void Soundtrack::follow(const State& state, const Level& level) {
    const QString& wanted = ownMusicFor(state, level);
    if (m_playing == wanted)
        return;
    m_playing = wanted;
    if (wanted.isEmpty() || !m_audio.loopMusic(wanted))
        m_audio.loopMusic(builtInMusicOf(level.settings));
}

} // namespace tricade::knight
