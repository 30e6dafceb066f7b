#pragma once

#include "games/taptap/menu/song_entry.h"

#include <QObject>
#include <QTimer>

namespace tricade {
class Audio;
}

namespace tricade::taptap {

/// Plays a part of the chosen song, once the list has rested on it.
class SongPreview : public QObject {
    Q_OBJECT

public:
    explicit SongPreview(Audio& audio);

    /// Null for silence.
    void setSong(const SongEntry* song);
    /// It is silent while the song screen is out of sight.
    void setActive(bool isActive);

signals:
    void failed(const QString& message);

private:
    void restart();
    void play();
    void stop();

    Audio& m_audio;
    QString m_music;
    double m_from = 0;
    double m_seconds = 0;
    bool m_isActive = false;
    bool m_isPlaying = false;
    QTimer m_timer;
};

} // namespace tricade::taptap
