#include "games/engine/audio/formats/wave.h"

#include <sndfile.h>

#include <algorithm>

namespace tricade {
namespace {

class WaveStream final : public SoundStream {
public:
    explicit WaveStream(FilePart file) : m_file(std::move(file)), m_handle(nullptr, sf_close) {}

    bool open() {
        if (!start() || (m_info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_MPEG_LAYER_III)
            return false;
        facts = {m_info.samplerate, m_info.frames, promisesMoreData()};
        // A FLAC file's length is only what its header says, if it says any.
        const bool isFlac = (m_info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC;
        if (!isFlac || (m_info.frames != SF_COUNT_MAX && seek(m_info.frames - 1) && seek(0)))
            return true;
        if (!start())
            return false;
        facts.frameCount = 0;
        Samples block(outputRate);
        while (const std::size_t count = read(block))
            facts.frameCount += static_cast<std::int64_t>(count);
        facts.isCutOff = m_info.frames != SF_COUNT_MAX && facts.frameCount < m_info.frames;
        return start();
    }

    bool seek(std::int64_t frame) override { return sf_seek(m_handle.get(), frame, SEEK_SET) >= 0; }

    std::size_t read(std::span<AudioFrame> frames) override {
        const int channels = m_info.channels;
        m_interleaved.resize(frames.size() * channels);
        const auto count = static_cast<std::size_t>(std::max<sf_count_t>(
            0, sf_readf_float(m_handle.get(), m_interleaved.data(), std::ssize(frames))));
        const int right = std::min(1, channels - 1);
        for (std::size_t i = 0; i < count; ++i)
            frames[i] = {m_interleaved[i * channels], m_interleaved[i * channels + right]};
        return count;
    }

private:
    bool start() {
        SF_VIRTUAL_IO io{.get_filelen = [](void* file) -> sf_count_t { return FilePart::at(file).size(); },
                         .seek = [](sf_count_t offset, int whence, void* file) -> sf_count_t {
                             return FilePart::at(file).seek(offset, whence);
                         },
                         .read = [](void* into, sf_count_t size, void* file) -> sf_count_t {
                             return FilePart::at(file).read(into, size);
                         },
                         .tell = [](void* file) -> sf_count_t { return FilePart::at(file).position(); }};
        m_info = {};
        m_file.seek(0, SEEK_SET);
        m_handle.reset(sf_open_virtual(&io, SFM_READ, &m_info, &m_file));
        return m_handle != nullptr;
    }

    /// libsndfile shortens a WAV file's data to what is there, without a word.
    bool promisesMoreData() const {
        // A program that cannot go back to write the length puts a huge one.
        constexpr unsigned unknownLength = 0x7FFF'0000;
        SF_CHUNK_INFO data{.id = "data", .id_size = 4};
        const SF_CHUNK_ITERATOR* chunk = sf_get_chunk_iterator(m_handle.get(), &data);
        return chunk && sf_get_chunk_size(chunk, &data) == SF_ERR_NO_ERROR && data.datalen > m_file.size() &&
               data.datalen < unknownLength;
    }

    FilePart m_file;
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> m_handle;
    SF_INFO m_info{};
    std::vector<float> m_interleaved;
};

} // namespace

std::unique_ptr<SoundStream> openWave(const FilePart& file) {
    auto stream = std::make_unique<WaveStream>(file);
    return stream->open() ? std::move(stream) : nullptr;
}

} // namespace tricade
