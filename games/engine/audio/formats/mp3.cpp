#include "games/engine/audio/formats/mp3.h"

#include "games/engine/audio/formats/chain.h"

#include <QtEndian>

#include <mpg123.h>

#include <algorithm>

namespace tricade {
namespace {

/// What any MP3 decoder adds in front, and a gapless one takes off again.
constexpr int mp3DecoderDelay = 529;

/// The first frame of most MP3s holds no sound, but facts about the rest.
struct Mp3Header {
    /// "Xing", for a variable bit rate. A constant one has "Info".
    bool isXing = false;
    /// The MPEG frames after this one; 0 if it does not say.
    qint64 frames = 0;
    int encoderDelay = 0;
};

/// `body` is what follows the frame's first four bytes.
std::optional<Mp3Header> readMp3Header(QByteArrayView body, const mpg123_frameinfo& frame) {
    const bool isMono = frame.mode == MPG123_M_MONO;
    const int sideInfo = frame.version == MPG123_1_0 ? (isMono ? 17 : 32) : (isMono ? 9 : 17);
    if (frame.layer != 3 || body.size() < sideInfo + 12)
        return std::nullopt;
    const QByteArrayView tag = body.sliced(sideInfo);
    if (!tag.startsWith("Xing") && !tag.startsWith("Info"))
        return std::nullopt;
    const auto flags = qFromBigEndian<quint32>(tag.data() + 4);
    Mp3Header header{tag.startsWith("Xing"), (flags & 1U) != 0 ? qFromBigEndian<quint32>(tag.data() + 8) : 0};
    // After the fields that the flags announce, the encoder gives its name and, 21 bytes on, its delay.
    qsizetype encoder = 8;
    for (const auto& [flag, length] : {std::pair(1U, 4), {2U, 4}, {4U, 100}, {8U, 4}})
        encoder += (flags & flag) != 0 ? length : 0;
    if (tag.size() >= encoder + 24 && tag[encoder] != 0)
        header.encoderDelay = qFromBigEndian<quint16>(tag.data() + encoder + 21) / 16;
    return header;
}

/// mpg123, reading a part of a file.
class Mp3Reader {
public:
    explicit Mp3Reader(FilePart file) : m_file(std::move(file)) {
        constexpr long anyAmountOfJunk = -1;
        // A frame may lean on the bytes of many before it, which must be decoded after a seek.
        constexpr long framesBeforeSeek = 12;
        mpg123_param(handle(), MPG123_FLAGS,
                     MPG123_QUIET | MPG123_FORCE_STEREO | MPG123_FORCE_FLOAT | MPG123_IGNORE_INFOFRAME |
                         MPG123_SKIP_ID3V2,
                     0);
        mpg123_param(handle(), MPG123_RESYNC_LIMIT, anyAmountOfJunk, 0);
        mpg123_param(handle(), MPG123_PREFRAMES, framesBeforeSeek, 0);
        mpg123_format_none(handle());
        mpg123_format2(handle(), 0, MPG123_STEREO, MPG123_ENC_FLOAT_32);
        mpg123_replace_reader_handle(
            handle(),
            [](void* part, void* into, std::size_t size) -> mpg123_ssize_t {
                return FilePart::at(part).read(into, static_cast<qint64>(size));
            },
            [](void* part, off_t offset, int whence) -> off_t {
                return FilePart::at(part).seek(offset, whence);
            },
            nullptr);
        mpg123_open_handle(handle(), &m_file);
    }

    mpg123_handle* handle() const { return m_handle.get(); }

    /// Goes on to the next MPEG frame without decoding it; nothing at the end.
    std::optional<mpg123_frameinfo> nextFrame() const {
        mpg123_frameinfo frame{};
        const int result = mpg123_framebyframe_next(handle());
        const bool isFound = result == MPG123_OK || result == MPG123_NEW_FORMAT;
        return isFound && mpg123_info(handle(), &frame) == MPG123_OK ? std::optional(frame) : std::nullopt;
    }

private:
    FilePart m_file;
    std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)> m_handle{mpg123_new(nullptr, nullptr),
                                                                      mpg123_delete};
};

/// Files that were joined may change their format on the way, and junk may hold what looks like a frame.
/// The parts have one format each, and leave out any frame that stands alone, as StepMania's decoder does.
std::vector<FilePart> findMp3Parts(const FilePart& file) {
    struct Run {
        qint64 start = 0;
        qint64 end = 0;
        std::pair<long, int> format;
        int frames = 0;
    };
    std::vector<FilePart> parts;
    Run part;
    Run run;
    const auto finishRun = [&] {
        if (run.frames < 2) {
            part = {};
            return;
        }
        if (part.format != run.format) {
            part = run;
            parts.push_back(file);
        }
        parts.back() = file.between(part.start, run.end);
    };
    const Mp3Reader reader(file);
    while (const auto frame = parts.size() < mostChainedStreams ? reader.nextFrame() : std::nullopt) {
        const qint64 start = mpg123_framepos(reader.handle());
        if (const std::pair format(frame->rate, frame->layer); start != run.end || format != run.format) {
            finishRun();
            run = {.start = start, .format = format};
        }
        run.end = start + frame->framesize;
        ++run.frames;
    }
    finishRun();
    return parts;
}

class Mp3Stream final : public SoundStream {
public:
    explicit Mp3Stream(FilePart file) : m_reader(std::move(file)) {}

    bool open(bool startsFile) {
        mpg123_handle* handle = m_reader.handle();
        const auto first = m_reader.nextFrame();
        unsigned char* body = nullptr;
        std::size_t bodySize = 0;
        if (!first || mpg123_framedata(handle, nullptr, &body, &bodySize) != MPG123_OK)
            return false;
        const auto header =
            startsFile ? readMp3Header({body, static_cast<qsizetype>(bodySize)}, *first) : std::nullopt;
        const int frameLength = mpg123_spf(handle);
        if (mpg123_scan(handle) != MPG123_OK)
            return false;
        const std::int64_t length = mpg123_length(handle);
        // StepMania trims nothing. It skips a Xing frame, and plays an Info frame as silence. It overlooks a
        // tag in a frame with a checksum.
        m_skipped = header && header->isXing && (first->flags & MPG123_CRC) == 0 ? frameLength : 0;
        facts = {static_cast<int>(first->rate), length - m_skipped};
        facts.codec = Codec::Mp3;
        if (header && header->frames > 0) {
            // Encoders differ on whether this frame counts.
            facts.isCutOff = length < (header->frames - 1) * frameLength;
            facts.encoderDelay = frameLength - m_skipped + header->encoderDelay + mp3DecoderDelay;
        }
        return facts.frameCount > 0 && seek(0);
    }

    bool seek(std::int64_t frame) override {
        return mpg123_seek(m_reader.handle(), frame + m_skipped, SEEK_SET) >= 0;
    }

    std::size_t read(std::span<AudioFrame> frames) override {
        std::size_t done = 0;
        int result = MPG123_OK;
        while (done < frames.size() && (result == MPG123_OK || result == MPG123_NEW_FORMAT)) {
            std::size_t bytes = 0;
            result = mpg123_read(m_reader.handle(), &frames[done], frames.subspan(done).size_bytes(), &bytes);
            done += bytes / sizeof(AudioFrame);
        }
        return done;
    }

private:
    Mp3Reader m_reader;
    int m_skipped = 0;
};

} // namespace

std::unique_ptr<SoundStream> openMp3(const FilePart& file) {
    const std::vector<FilePart> parts = findMp3Parts(file);
    return openChain(parts.size(), [parts](std::size_t index) -> std::unique_ptr<SoundStream> {
        auto stream = std::make_unique<Mp3Stream>(parts[index]);
        return stream->open(index == 0) ? std::move(stream) : nullptr;
    });
}

} // namespace tricade
