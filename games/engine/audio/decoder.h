#pragma once

#include "games/engine/audio/formats/sound_stream.h"

#include <QString>

#include <memory>

namespace tricade {

/// Streams an Ogg, MP3, WAV, FLAC or Opus file at the file's own sample rate. Mono plays on both sides.
class Decoder final : public SoundSource {
public:
    /// Throws FileError.
    explicit Decoder(const QString& path);

    int sampleRate() const { return m_stream->facts.sampleRate; }
    std::int64_t frameCount() const { return m_stream->facts.frameCount; }
    Micros duration() const { return durationOfFrames(frameCount(), sampleRate()); }
    Codec codec() const { return m_stream->facts.codec; }
    bool isCutOff() const { return m_stream->facts.isCutOff; }
    /// How much later an MP3 sounds here and in StepMania than in a gapless player.
    Micros encoderDelay() const { return durationOfFrames(m_stream->facts.encoderDelay, sampleRate()); }

    /// Past the end, nothing more is read.
    void seek(std::int64_t frame);
    std::size_t read(std::span<AudioFrame> frames) override;

private:
    std::unique_ptr<SoundStream> m_stream;
    bool m_pastEnd = false;
};

} // namespace tricade
