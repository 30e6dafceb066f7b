#include "games/engine/audio/decoder.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/engine/audio/formats/mp3.h"
#include "games/engine/audio/formats/ogg.h"
#include "games/engine/audio/formats/wave.h"

#include <algorithm>

namespace tricade {
namespace {

constexpr std::chrono::hours longestSound(24);
constexpr int lowestSampleRate = 1'000;
constexpr int highestSampleRate = 768'000;

/// Taggers put ID3 tags in front of any format, and a cover picture in one can look like sound.
FilePart withoutId3Tags(FilePart file) {
    constexpr int headerSize = 10;
    constexpr unsigned hasFooter = 0x10;
    for (QByteArray head; (head = file.head(headerSize)).startsWith("ID3") && head.size() == headerSize;) {
        qint64 size = 0;
        for (const char sevenBits : head.last(4))
            size = size * 128 + static_cast<uchar>(sevenBits) % 128;
        file =
            file.from(size + ((static_cast<uchar>(head[5]) & hasFooter) != 0 ? 2 : 1) * qint64{headerSize});
    }
    return file;
}

/// The name of a common format that cannot be played. mpg123 would search it for frames, and might find some.
const char* unplayableFormatOf(const QByteArray& head) {
    if (head.mid(4, 4) == "ftyp")
        return "M4A (AAC)";
    if (head.startsWith("ADIF") ||
        QByteArrayList{"fff0", "fff1", "fff8", "fff9"}.contains(head.left(2).toHex()))
        return "AAC";
    if (head.startsWith("\x30\x26\xB2\x75"))
        return "WMA";
    return head.startsWith("\x1A\x45\xDF\xA3") ? "WebM" : nullptr;
}

std::unique_ptr<SoundStream> openAnyFormat(const FilePart& file, const QString& path) {
    const QByteArray head = file.head(64 * 1024LL);
    if (const char* format = unplayableFormatOf(head))
        throw FileError(path, Tr::tr("is %1 sound, which cannot be played. Convert it to Ogg Vorbis or MP3 "
                                     "first, for instance with Audacity.")
                                  .arg(format));
    if (head.contains(QByteArrayView("OggS\0\2", 6)))
        return openOgg(file);
    // libsndfile would take an MP3 too, and complain about it on standard error.
    const bool startsAsMp3 = head.startsWith('\xFF');
    auto wave = startsAsMp3 ? nullptr : openWave(file);
    return wave ? std::move(wave) : openMp3(file);
}

/// A floating-point file can hold anything, and one NaN would silence the whole mix.
float audible(float sample) {
    return std::isfinite(sample) ? std::clamp(sample, -4.0F, 4.0F) : 0;
}

} // namespace

Decoder::Decoder(const QString& path) {
    m_stream = openAnyFormat(withoutId3Tags(FilePart(openFile(path))), path);
    if (!m_stream || frameCount() < 0)
        throw FileError(path, Tr::tr("is damaged, or is not Ogg, MP3, WAV, FLAC or Opus sound"));
    if (sampleRate() < lowestSampleRate || sampleRate() > highestSampleRate)
        throw FileError(path, Tr::tr("has a sample rate of %1 Hz, which cannot be played").arg(sampleRate()));
    if (frameCount() > framesIn(longestSound, sampleRate()))
        throw FileError(path, Tr::tr("is longer than the limit of %1 hours").arg(longestSound.count()));
}

void Decoder::seek(std::int64_t frame) {
    m_pastEnd = frame < 0 || frame >= frameCount() || !m_stream->seek(frame);
}

std::size_t Decoder::read(std::span<AudioFrame> frames) {
    const std::size_t count = m_pastEnd ? 0 : m_stream->read(frames);
    for (AudioFrame& frame : frames.first(count))
        frame = {audible(frame.left), audible(frame.right)};
    return count;
}

} // namespace tricade
