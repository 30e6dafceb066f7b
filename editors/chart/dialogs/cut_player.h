#pragma once

#include "games/engine/audio/ogg_export.h"

#include <QTimer>

namespace tricade {
class Audio;
}

namespace tricade::taptap {

enum class CutEnd { Start, End };

/// That end of the cut, with its fade and a few seconds beside it. `cut.until` is set.
MusicCut partToHear(MusicCut cut, CutEnd end);

/// Plays an end of a cut. It is written out first, so what is heard is what the song will get.
class CutPlayer : public QObject {
    Q_OBJECT
public:
    CutPlayer(Audio& audio, QString music);
    ~CutPlayer() override;

    /// Throws FileError.
    void play(QWidget* dialogParent, const MusicCut& cut, CutEnd end);
    void stop();
    /// Nothing if it is not playing.
    std::optional<CutEnd> playedEnd() const { return m_end; }
    /// Where it is in the uncut music.
    std::optional<double> seconds() const;

signals:
    /// It has started or stopped.
    void changed();
    void moved();

private:
    Audio& m_audio;
    QString m_music;
    MusicCut m_part;
    std::optional<CutEnd> m_end;
    QTimer m_timer;
};

} // namespace tricade::taptap
