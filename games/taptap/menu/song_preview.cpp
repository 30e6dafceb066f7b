#include "games/taptap/menu/song_preview.h"

#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"

#include <QFileInfo>

namespace tricade::taptap {

SongPreview::SongPreview(Audio& audio) : m_audio(audio) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { m_isPlaying ? stop() : play(); });
}

void SongPreview::setSong(const SongEntry* song) {
    if (const QString music = song ? song->music : QString(); std::exchange(m_music, music) == music)
        return;
    if (song) {
        m_from = std::clamp(song->previewStart, 0.0, std::max(0.0, song->seconds()));
        m_seconds = std::clamp(song->previewLength, 10.0, 30.0);
    }
    restart();
}

void SongPreview::setActive(bool isActive) {
    m_isActive = isActive;
    restart();
}

void SongPreview::restart() {
    constexpr std::chrono::milliseconds rest(300);
    stop();
    if (m_isActive && !m_music.isEmpty())
        m_timer.start(rest);
}

void SongPreview::play() {
    try {
        m_audio.playMusic(m_music, {.from = fromSeconds(m_from),
                                    .gain = 0.6F,
                                    .fadeIn = std::chrono::milliseconds(400),
                                    .buffering = Buffering::Deep});
        m_isPlaying = true;
        m_timer.start(qRound(1000 * m_seconds));
    } catch (const FileError& error) {
        emit failed(FileError(QFileInfo(error.file()).fileName(), error.detail()).message());
    }
}

void SongPreview::stop() {
    m_timer.stop();
    if (std::exchange(m_isPlaying, false))
        m_audio.stopMusic();
}

} // namespace tricade::taptap
