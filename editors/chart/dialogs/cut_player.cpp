#include "editors/chart/dialogs/cut_player.h"

#include "editors/chart/finishing/song_from_music.h"
#include "games/core/tr.h"
#include "games/engine/audio/audio.h"
#include "games/engine/menu/background_work.h"

namespace tricade::taptap {

MusicCut partToHear(MusicCut cut, CutEnd end) {
    constexpr std::chrono::seconds beside{5};
    const Micros fullFrom = cut.from + cut.fadeIn;
    const Micros fullUntil = cut.until.value_or(Micros::max()) - cut.fadeOut;
    if (fullUntil - fullFrom <= beside)
        return cut;
    if (end == CutEnd::Start)
        return {.from = cut.from, .until = fullFrom + beside, .fadeIn = cut.fadeIn, .leadIn = cut.leadIn};
    return {.from = fullUntil - beside, .until = cut.until, .fadeOut = cut.fadeOut};
}

CutPlayer::CutPlayer(Audio& audio, QString music) : m_audio(audio), m_music(std::move(music)) {
    m_timer.setInterval(std::chrono::milliseconds(30));
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_audio.songTime() - m_part.delay() >= m_part.until)
            stop();
        else
            emit moved();
    });
}

CutPlayer::~CutPlayer() {
    if (m_end)
        m_audio.stopMusic();
}

void CutPlayer::play(QWidget* dialogParent, const MusicCut& cut, CutEnd end) {
    stop();
    m_part = partToHear(cut, end);
    // A new file, since the audio thread may still have the last one open.
    const QString path = scratchPathFor("part.ogg");
    if (!runInBackground(
            dialogParent, Tr::tr("Writing the music…"),
            [&](WorkProgress& progress) { exportOgg(m_music, m_part, path, progress); },
            std::chrono::seconds(1)))
        return;
    m_audio.playMusic(path, {.buffering = Buffering::Deep});
    m_end = end;
    m_timer.start();
    emit changed();
}

void CutPlayer::stop() {
    if (!std::exchange(m_end, std::nullopt))
        return;
    m_timer.stop();
    m_audio.stopMusic();
    emit changed();
}

std::optional<double> CutPlayer::seconds() const {
    if (!m_end)
        return std::nullopt;
    return toSeconds(std::max(m_part.from, m_audio.songTime() - m_part.delay()));
}

} // namespace tricade::taptap
