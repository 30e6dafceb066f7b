#include "games/engine/audio/decoder.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/tr.h"

#include <sndfile.h>

#include <algorithm>

namespace tricade {
namespace {

constexpr std::chrono::hours longestSound(24);
constexpr int lowestSampleRate = 1'000;
constexpr int highestSampleRate = 768'000;

QFile& fileOf(void* file) {
    return *static_cast<QFile*>(file);
}

sf_count_t seekFile(sf_count_t offset, int whence, void* data) {
    QFile& file = fileOf(data);
    const qint64 target = offset + (whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0);
    return target >= 0 && file.seek(std::min(target, file.size())) ? file.pos() : -1;
}

/// libsndfile reads through QFile so that embedded files play too.
SF_VIRTUAL_IO throughQFile() {
    return {.get_filelen = [](void* file) -> sf_count_t { return fileOf(file).size(); },
            .seek = seekFile,
            .read = [](void* into, sf_count_t size, void* file) -> sf_count_t {
                return std::max<qint64>(0, fileOf(file).read(static_cast<char*>(into), size));
            },
            .write = nullptr,
            .tell = [](void* file) -> sf_count_t { return fileOf(file).pos(); }};
}

/// A floating-point file can hold anything, and one NaN would silence the whole mix.
float audible(float sample) {
    return std::isfinite(sample) ? std::clamp(sample, -4.0F, 4.0F) : 0;
}

} // namespace

Decoder::Decoder(const QString& path) : m_file(path), m_handle(nullptr, sf_close) {
    requireFile(path);
    if (!m_file.open(QIODevice::ReadOnly))
        throw FileError(path, m_file.errorString());
    SF_VIRTUAL_IO io = throughQFile();
    SF_INFO info{};
    m_handle.reset(sf_open_virtual(&io, SFM_READ, &info, &m_file));
    if (!m_handle)
        throw FileError(path, Tr::tr("is damaged, or is not Ogg, MP3, WAV, FLAC or Opus sound"));
    if (info.samplerate < lowestSampleRate || info.samplerate > highestSampleRate)
        throw FileError(path,
                        Tr::tr("has a sample rate of %1 Hz, which cannot be played").arg(info.samplerate));
    m_sampleRate = info.samplerate;
    m_channels = info.channels;
    const std::int64_t mostFrames = framesIn(longestSound, m_sampleRate);
    // A cut-off Ogg file reports the largest count there is.
    if (info.frames > mostFrames && info.frames != SF_COUNT_MAX)
        throw FileError(path, Tr::tr("is longer than the limit of %1 hours").arg(longestSound.count()));
    m_frameCount = std::min<std::int64_t>(info.frames, mostFrames);
}

void Decoder::seek(std::int64_t frame) {
    m_pastEnd = sf_seek(m_handle.get(), frame, SEEK_SET) < 0;
}

std::size_t Decoder::read(std::span<AudioFrame> frames) {
    if (m_pastEnd)
        return 0;
    m_interleaved.resize(frames.size() * m_channels);
    const auto count = static_cast<std::size_t>(
        std::max<sf_count_t>(0, sf_readf_float(m_handle.get(), m_interleaved.data(), std::ssize(frames))));
    const int rightChannel = std::min(1, m_channels - 1);
    for (std::size_t i = 0; i < count; ++i) {
        frames[i] = {audible(m_interleaved[i * m_channels]),
                     audible(m_interleaved[i * m_channels + rightChannel])};
    }
    return count;
}

} // namespace tricade
