#include "games/taptap/listening/audio_features.h"

#include "games/engine/audio/decoder.h"
#include "games/taptap/listening/spectrum.h"

#include <algorithm>
#include <future>

namespace tricade::taptap {
namespace {

/// Sound is thinned to about this rate: onsets need nothing above half of it.
constexpr double listeningRate = 22'050;
constexpr int batchSamples = 2048 * Waveform::blockSamples;

std::vector<float> thinnedToMono(std::span<const AudioFrame> frames, int thinning) {
    std::vector<float> mono(frames.size() / thinning);
    const float gain = 0.5F / static_cast<float>(thinning);
    const AudioFrame* frame = frames.data();
    for (float& sample : mono) {
        float sum = 0;
        for (const AudioFrame* end = frame + thinning; frame != end; ++frame)
            sum += frame->left + frame->right;
        sample = sum * gain;
    }
    return mono;
}

std::vector<float> halved(std::span<const float> samples) {
    std::vector<float> half(samples.size() / 2);
    for (std::size_t at = 0; at < half.size(); ++at)
        half[at] = (samples[2 * at] + samples[2 * at + 1]) / 2;
    return half;
}

} // namespace

std::optional<AudioFeatures> listenTo(const QString& path, const std::function<bool(double)>& goOn) {
    Decoder decoder(path);
    const int thinning = std::max(1, static_cast<int>(std::lround(decoder.sampleRate() / listeningRate)));
    const double rate = 1.0 * decoder.sampleRate() / thinning;
    AudioFeatures features{.encoderDelay = toSeconds(decoder.encoderDelay()), .waveform = Waveform(rate)};
    BandAnalyser bands(rate);
    // Notes lie lower than the hiss that onsets are found by, so half the rate does for them.
    PitchAnalyser pitches(rate / 2);
    ChromaAnalyser chroma(rate / 2);
    const auto analyse = [&](const std::vector<float>& mono) {
        for (std::size_t at = 0; at + Waveform::blockSamples <= mono.size(); at += Waveform::blockSamples)
            features.waveform.addBlock(std::span(mono).subspan(at, Waveform::blockSamples));
        bands.add(mono);
        const std::vector<float> low = halved(mono);
        pitches.add(low);
        chroma.add(low);
    };
    Samples frames(static_cast<std::size_t>(batchSamples) * thinning);
    std::int64_t done = 0;
    // One batch is analysed while the next is decoded, which takes about as long.
    std::future<void> analysing = std::async(std::launch::deferred, [] {});
    while (const std::size_t count = decoder.read(frames)) {
        std::vector<float> mono = thinnedToMono(std::span(frames).first(count), thinning);
        analysing.get();
        analysing = std::async(std::launch::async, analyse, std::move(mono));
        done += static_cast<std::int64_t>(count);
        if (goOn &&
            !goOn(static_cast<double>(done) / static_cast<double>(std::max(done, decoder.frameCount()))))
            return std::nullopt;
    }
    analysing.get();
    features.seconds = static_cast<double>(done) / decoder.sampleRate();
    features.waveform.finish();
    features.spectrogram = std::move(bands.result);
    features.pitches = std::move(pitches.result);
    features.chromagram = std::move(chroma.result);
    features.onsets = findOnsets(features.spectrogram);
    return features;
}

} // namespace tricade::taptap
