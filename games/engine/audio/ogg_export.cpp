#include "games/engine/audio/ogg_export.h"

#include "games/core/file_error.h"
#include "games/core/tr.h"
#include "games/engine/audio/decoder.h"

#include <QSaveFile>

#include <sndfile.h>

#include <algorithm>

namespace tricade {
namespace {

/// About 190 kbit/s, at which a second encoding is hard to hear.
constexpr double vorbisQuality = 0.6;
constexpr std::int64_t exportBlockFrames = 4096;

using SoundFile = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

SoundFile openVorbis(QSaveFile& file, int sampleRate) {
    SF_INFO info{.samplerate = sampleRate, .channels = 2, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    static SF_VIRTUAL_IO io{
        [](void* to) -> sf_count_t { return static_cast<QSaveFile*>(to)->size(); },
        [](sf_count_t, int, void* to) -> sf_count_t { return static_cast<QSaveFile*>(to)->pos(); },
        [](void*, sf_count_t, void*) -> sf_count_t { return 0; },
        [](const void* bytes, sf_count_t count, void* to) -> sf_count_t {
            return static_cast<QSaveFile*>(to)->write(static_cast<const char*>(bytes), count);
        },
        [](void* to) -> sf_count_t { return static_cast<QSaveFile*>(to)->pos(); }};
    SoundFile sound(sf_open_virtual(&io, SFM_WRITE, &info, &file), sf_close);
    double quality = vorbisQuality;
    if (sound)
        sf_command(sound.get(), SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    return sound;
}

} // namespace

bool exportOgg(const QString& source, const MusicCut& cut, const QString& path, WorkProgress& progress) {
    constexpr int slowestRate = 8000;
    constexpr int fastestRate = 192'000;
    Decoder decoder(source);
    if (decoder.sampleRate() < slowestRate || decoder.sampleRate() > fastestRate)
        throw FileError(
            source,
            Tr::tr("has a sample rate of %1 Hz, which Ogg Vorbis cannot hold").arg(decoder.sampleRate()));
    const auto framesOf = [&](Micros time) { return framesIn(time, decoder.sampleRate()); };
    const std::int64_t length =
        std::min(decoder.frameCount(), framesOf(cut.until.value_or(decoder.duration()))) - framesOf(cut.from);
    if (length <= 0)
        throw FileError(source, Tr::tr("has no sound in the part that is to be kept"));
    if (cut.from > Micros())
        decoder.seek(framesOf(cut.from));

    QSaveFile file(path);
    const auto failure = [&] {
        return FileError(path, Tr::tr("cannot be written: %1").arg(file.errorString()));
    };
    SoundFile sound = file.open(QIODevice::WriteOnly) ? openVorbis(file, decoder.sampleRate())
                                                      : SoundFile(nullptr, sf_close);
    if (!sound)
        throw failure();
    const std::int64_t fadeIn = framesOf(cut.fadeIn);
    const std::int64_t fadeOut = framesOf(cut.fadeOut);
    for (std::int64_t frame = -framesOf(cut.leadIn); frame < length;) {
        if (progress.cancelled)
            return false;
        progress.done = static_cast<double>(std::max<std::int64_t>(0, frame)) / static_cast<double>(length);
        Samples block(std::min(exportBlockFrames, frame < 0 ? -frame : length - frame));
        if (frame >= 0)
            decoder.read(block);
        for (AudioFrame& sample : block) {
            const float gain =
                frame < 0 ? 0 : fadeInGain(frame, fadeIn) * fadeInGain(length - 1 - frame, fadeOut);
            sample = {sample.left * gain, sample.right * gain};
            ++frame;
        }
        if (sf_writef_float(sound.get(), &block.front().left, std::ssize(block)) != std::ssize(block))
            throw failure();
    }
    sound.reset();
    if (!file.commit())
        throw failure();
    return true;
}

} // namespace tricade
