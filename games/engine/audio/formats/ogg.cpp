#include "games/engine/audio/formats/ogg.h"

#include "games/engine/audio/formats/chain.h"
#include "games/engine/audio/resampler.h"

#include <QScopeGuard>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <opusfile.h>
#include <vorbis/vorbisfile.h>

#include <algorithm>

namespace tricade {
namespace {

/// Plays silence in place of damaged pages, so that what follows them keeps its time.
class OggStream : public SoundStream {
public:
    bool seek(std::int64_t frame) final {
        m_position = frame;
        m_silence = 0;
        m_isPastGap = false;
        m_waiting = {};
        return seekTo(frame);
    }

    std::size_t read(std::span<AudioFrame> frames) final {
        std::size_t done = 0;
        while (done < frames.size() && (!m_waiting.empty() || refill())) {
            const std::size_t count =
                std::min(frames.size() - done, m_silence > 0 ? m_silence : m_waiting.size());
            if (m_silence > 0) {
                std::ranges::fill(frames.subspan(done, count), AudioFrame{});
                m_silence -= count;
            } else {
                std::ranges::copy(m_waiting.first(count), frames.subspan(done).begin());
                m_waiting = m_waiting.subspan(count);
            }
            done += count;
        }
        return done;
    }

protected:
    /// How many frames it has put there; 0 at the end, and nothing at a gap in the pages.
    virtual std::optional<int> decode(std::span<AudioFrame> frames) = 0;
    /// Of the next frame to be decoded.
    virtual std::int64_t tell() = 0;
    virtual bool seekTo(std::int64_t frame) = 0;

private:
    bool refill() {
        std::optional<int> count = decode(m_block);
        for (; !count; count = decode(m_block))
            m_isPastGap = true;
        m_waiting = std::span(m_block).first(*count);
        m_position += *count;
        // Only after a gap, since some encoders are a little out in what their pages say.
        if (const std::int64_t stated = std::min(tell(), facts.frameCount);
            m_isPastGap && stated > m_position) {
            m_silence = static_cast<std::size_t>(stated - std::exchange(m_position, stated));
            m_isPastGap = false;
        }
        return *count > 0;
    }

    std::array<AudioFrame, 2048> m_block;
    std::span<AudioFrame> m_waiting;
    /// Comes before what is waiting.
    std::size_t m_silence = 0;
    std::int64_t m_position = 0;
    bool m_isPastGap = false;
};

int seekOggFile(void* file, ogg_int64_t offset, int whence) {
    return FilePart::at(file).seek(offset, whence) < 0 ? -1 : 0;
}

class VorbisStream final : public OggStream {
public:
    explicit VorbisStream(FilePart file) : m_file(std::move(file)) {}
    ~VorbisStream() override { ov_clear(&m_vorbis); }

    bool open() {
        const ov_callbacks io{.read_func = [](void* into, size_t size, size_t count, void* file) -> size_t {
                                  // vorbisfile takes the end of the file for an error if errno is set.
                                  const qint64 bytes = FilePart::at(file).read(
                                      into, static_cast<qint64>(size) * static_cast<qint64>(count));
                                  errno = 0;
                                  return bytes / size;
                              },
                              .seek_func = seekOggFile,
                              .tell_func = [](void* file) -> long { return FilePart::at(file).position(); }};
        if (ov_open_callbacks(&m_file, &m_vorbis, nullptr, 0, io) != 0)
            return false;
        facts = {static_cast<int>(ov_info(&m_vorbis, -1)->rate), ov_pcm_total(&m_vorbis, -1)};
        facts.codec = Codec::Vorbis;
        return true;
    }

private:
    std::optional<int> decode(std::span<AudioFrame> frames) override {
        float** channels = nullptr;
        const long count = ov_read_float(&m_vorbis, &channels, static_cast<int>(frames.size()), nullptr);
        if (count == OV_HOLE)
            return std::nullopt;
        const int right = count > 0 && ov_info(&m_vorbis, -1)->channels > 1 ? 1 : 0;
        for (long i = 0; i < count; ++i)
            frames[i] = {channels[0][i], channels[right][i]};
        return static_cast<int>(std::max(0L, count));
    }

    std::int64_t tell() override { return ov_pcm_tell(&m_vorbis); }
    bool seekTo(std::int64_t frame) override { return ov_pcm_seek(&m_vorbis, frame) == 0; }

    FilePart m_file;
    OggVorbis_File m_vorbis{};
};

class OpusStream final : public OggStream {
public:
    explicit OpusStream(FilePart file) : m_file(std::move(file)) {}

    bool open() {
        constexpr int opusRate = 48'000;
        const OpusFileCallbacks io{
            .read = [](void* file, unsigned char* into,
                       int size) { return static_cast<int>(FilePart::at(file).read(into, size)); },
            .seek = [](void* file, opus_int64 offset,
                       int whence) { return seekOggFile(file, offset, whence); },
            .tell = [](void* file) -> opus_int64 { return FilePart::at(file).position(); }};
        m_opus.reset(op_open_callbacks(&m_file, &io, nullptr, 0, nullptr));
        if (m_opus)
            facts = {opusRate, op_pcm_total(m_opus.get(), -1)};
        return m_opus != nullptr;
    }

private:
    std::optional<int> decode(std::span<AudioFrame> frames) override {
        const int count =
            op_read_float_stereo(m_opus.get(), interleaved(frames), 2 * static_cast<int>(frames.size()));
        return count == OP_HOLE ? std::nullopt : std::optional(std::max(0, count));
    }

    std::int64_t tell() override { return op_pcm_tell(m_opus.get()); }
    bool seekTo(std::int64_t frame) override { return op_pcm_seek(m_opus.get(), frame) == 0; }

    FilePart m_file;
    std::unique_ptr<OggOpusFile, void (*)(OggOpusFile*)> m_opus{nullptr, op_free};
};

std::unique_ptr<SoundStream> openOggLink(const FilePart& link) {
    if (auto vorbis = std::make_unique<VorbisStream>(link); vorbis->open())
        return vorbis;
    auto opus = std::make_unique<OpusStream>(link);
    return opus->open() ? std::move(opus) : nullptr;
}

struct OggLinks {
    std::vector<FilePart> parts;
    bool isCutOff = false;
};

/// The libraries find a chain's links by their serial numbers, which joined files often share. This goes by
/// the pages that begin a stream, and so also leaves out tags and junk around them.
OggLinks findOggLinks(FilePart file) {
    constexpr long blockSize = 64 * 1024L;
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    const auto clear = qScopeGuard([&] { ogg_sync_clear(&sync); });
    OggLinks links;
    qint64 offset = 0;
    qint64 linkStart = 0;
    bool isAtLinkStart = false;
    while (const qint64 count = file.read(ogg_sync_buffer(&sync, blockSize), blockSize)) {
        ogg_sync_wrote(&sync, static_cast<long>(count));
        ogg_page page;
        while (const long size = ogg_sync_pageseek(&sync, &page)) {
            offset += std::abs(size);
            if (size < 0)
                continue;
            const bool begins = ogg_page_bos(&page) != 0;
            if (!std::exchange(isAtLinkStart, begins) && begins) {
                if (links.parts.size() == mostChainedStreams)
                    return links;
                linkStart = offset - size;
                links.parts.push_back(file);
            }
            if (!links.parts.empty())
                links.parts.back() = file.between(linkStart, offset);
            links.isCutOff = ogg_page_eos(&page) == 0;
        }
    }
    return links;
}

} // namespace

std::unique_ptr<SoundStream> openOgg(const FilePart& file) {
    const OggLinks links = findOggLinks(file);
    auto stream = openChain(links.parts.size(),
                            [parts = links.parts](std::size_t index) { return openOggLink(parts[index]); });
    if (stream)
        stream->facts.isCutOff = links.isCutOff;
    return stream;
}

} // namespace tricade
