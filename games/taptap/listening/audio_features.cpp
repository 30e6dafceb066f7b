#include "games/taptap/listening/audio_features.h"

#include "games/engine/audio/decoder.h"

#include <kiss_fftr.h>

#include <algorithm>
#include <numbers>

namespace tricade::taptap {
namespace {

/// Sound is thinned to about this rate: onsets need nothing above half of it.
constexpr double listeningRate = 22'050;
constexpr int windowSamples = 512;
constexpr int hopSamples = 128;
/// A sound rises fastest, in decibels, when it has come this far into the window.
constexpr double samplesToSteepestRise = 215;

/// Turns a window of samples into a frame of the spectrogram.
class BandAnalyser {
public:
    BandAnalyser()
        : m_fft(kiss_fftr_alloc(windowSamples, 0, nullptr, nullptr), [](void* fft) { kiss_fftr_free(fft); }) {
        for (int i = 0; i < windowSamples; ++i)
            m_window[i] = static_cast<float>(1 - std::cos(2 * std::numbers::pi * (i + 0.5) / windowSamples)) /
                          windowSamples * 2;
        // Evenly spaced in pitch, where the bins are fine enough for that.
        m_edges[0] = 1;
        for (int band = 1; band <= Spectrogram::bandCount; ++band) {
            const double edge = 3 * std::pow(windowSamples / 6.0, 1.0 * band / Spectrogram::bandCount);
            m_edges[band] = std::max(m_edges[band - 1] + 1, static_cast<int>(edge) - 2);
        }
    }

    Spectrogram::Frame analyse(const float* samples) {
        constexpr float decibelRange = 100;
        for (int i = 0; i < windowSamples; ++i)
            m_input[i] = samples[i] * m_window[i];
        kiss_fftr(m_fft.get(), m_input.data(), m_bins.data());
        Spectrogram::Frame frame{};
        for (int band = 0; band < Spectrogram::bandCount; ++band) {
            float power = 1e-12F;
            for (int bin = m_edges[band]; bin < m_edges[band + 1]; ++bin)
                power += m_bins[bin].r * m_bins[bin].r + m_bins[bin].i * m_bins[bin].i;
            const float decibels = 10 / std::numbers::ln10_v<float> * std::log(power) + decibelRange;
            frame[band] =
                static_cast<std::uint8_t>(std::clamp(decibels * Spectrogram::stepsPerDecibel, 0.0F, 255.0F));
        }
        return frame;
    }

private:
    std::unique_ptr<kiss_fftr_state, void (*)(void*)> m_fft;
    std::array<float, windowSamples> m_window{};
    std::array<float, windowSamples> m_input{};
    std::array<kiss_fft_cpx, windowSamples / 2 + 1> m_bins{};
    std::array<int, Spectrogram::bandCount + 1> m_edges{};
};

} // namespace

std::optional<AudioFeatures> listenTo(const QString& path, const std::function<bool(double)>& goOn) {
    Decoder decoder(path);
    const int thinning = std::max(1, static_cast<int>(std::lround(decoder.sampleRate() / listeningRate)));
    const double rate = 1.0 * decoder.sampleRate() / thinning;
    AudioFeatures features{.encoderDelay = toSeconds(decoder.encoderDelay()),
                           .waveform = Waveform(rate),
                           .spectrogram = {.framesPerSecond = rate / hopSamples,
                                           .firstSeconds = (hopSamples - samplesToSteepestRise) / rate}};
    BandAnalyser analyser;
    constexpr int overlap = windowSamples - hopSamples;
    constexpr int batchSamples = 64 * hopSamples;
    Samples frames(static_cast<std::size_t>(batchSamples) * thinning);
    std::vector<float> mono(overlap + batchSamples);
    const float gain = 0.5F / static_cast<float>(thinning);
    std::int64_t done = 0;
    while (const std::size_t count = decoder.read(frames)) {
        const int samples = static_cast<int>(count) / thinning;
        const AudioFrame* frame = frames.data();
        for (float& sample : std::span(mono).subspan(overlap, samples)) {
            float sum = 0;
            for (const AudioFrame* end = frame + thinning; frame != end; ++frame)
                sum += frame->left + frame->right;
            sample = sum * gain;
        }
        for (int at = 0; at + Waveform::blockSamples <= samples; at += Waveform::blockSamples)
            features.waveform.addBlock(std::span(mono).subspan(overlap + at, Waveform::blockSamples));
        for (int at = 0; at + hopSamples <= samples; at += hopSamples)
            features.spectrogram.frames.push_back(analyser.analyse(&mono[at]));
        std::copy(mono.end() - overlap, mono.end(), mono.begin());
        done += static_cast<std::int64_t>(count);
        if (goOn &&
            !goOn(static_cast<double>(done) / static_cast<double>(std::max(done, decoder.frameCount()))))
            return std::nullopt;
    }
    features.seconds = static_cast<double>(done) / decoder.sampleRate();
    features.waveform.finish();
    features.onsets = findOnsets(features.spectrogram);
    return features;
}

} // namespace tricade::taptap
