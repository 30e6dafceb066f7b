#pragma once

#include "games/engine/audio/sound.h"

#include <QFile>

#include <memory>

struct sf_private_tag;

namespace tricade {

/// Streams an Ogg, MP3, WAV, FLAC or Opus file at the file's own sample rate. Mono plays on both sides.
class Decoder final : public SoundSource {
public:
    /// Throws FileError.
    explicit Decoder(const QString& path);

    int sampleRate() const { return m_sampleRate; }
    /// Only an estimate for an MP3 with no length header.
    std::int64_t frameCount() const { return m_frameCount; }
    Micros duration() const { return durationOfFrames(m_frameCount, m_sampleRate); }

    /// Past the end, nothing more is read.
    void seek(std::int64_t frame);
    std::size_t read(std::span<AudioFrame> frames) override;

private:
    QFile m_file;
    std::unique_ptr<sf_private_tag, int (*)(sf_private_tag*)> m_handle;
    int m_sampleRate = 0;
    int m_channels = 0;
    std::int64_t m_frameCount = 0;
    bool m_pastEnd = false;
    std::vector<float> m_interleaved;
};

} // namespace tricade
