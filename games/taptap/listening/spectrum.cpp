#include "games/taptap/listening/spectrum.h"

#include <kiss_fftr.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace tricade::taptap {
namespace {

constexpr int bandWindow = 512;
constexpr int bandHop = 128;
/// A sound rises fastest, in decibels, when it has come this far into the window.
constexpr double samplesToSteepestRise = 215;

constexpr int pitchWindow = 1024;
constexpr int pitchHop = 256;

constexpr int chromaWindow = 2048;
constexpr int chromaHop = 512;
/// A note is told from drums and noise by how far it stands above this many bins on either side.
constexpr int peakReach = 4;

} // namespace

Stft::Stft(int windowSamples, int hopSamples)
    : m_fft(kiss_fftr_alloc(windowSamples, 0, nullptr, nullptr), [](void* fft) { kiss_fftr_free(fft); }),
      m_hop(hopSamples), m_window(windowSamples), m_waiting(windowSamples - hopSamples) {
    for (int i = 0; i < windowSamples; ++i)
        m_window[i] = static_cast<float>((1 - std::cos(2 * std::numbers::pi * (i + 0.5) / windowSamples)) /
                                         windowSamples * 2);
}

void Stft::add(std::span<const float> samples, const std::function<void(std::span<const float>)>& use) {
    m_waiting.insert(m_waiting.end(), samples.begin(), samples.end());
    std::vector<float> input(m_window.size());
    std::vector<kiss_fft_cpx> bins(m_window.size() / 2 + 1);
    std::vector<float> powers(bins.size());
    auto start = m_waiting.begin();
    for (; m_waiting.end() - start >= std::ssize(m_window); start += static_cast<std::ptrdiff_t>(m_hop)) {
        std::transform(m_window.begin(), m_window.end(), start, input.begin(), std::multiplies());
        kiss_fftr(m_fft.get(), input.data(), bins.data());
        std::ranges::transform(bins, powers.begin(),
                               [](kiss_fft_cpx bin) { return bin.r * bin.r + bin.i * bin.i; });
        use(powers);
    }
    m_waiting.erase(m_waiting.begin(), start);
}

BandAnalyser::BandAnalyser(double sampleRate)
    : result{.framesPerSecond = sampleRate / bandHop,
             .firstSeconds = (bandHop - samplesToSteepestRise) / sampleRate},
      m_stft(bandWindow, bandHop) {
    // Evenly spaced in pitch, where the bins are fine enough for that.
    m_edges[0] = 1;
    for (int band = 1; band <= Spectrogram::bandCount; ++band) {
        const double edge = 3 * std::pow(bandWindow / 6.0, 1.0 * band / Spectrogram::bandCount);
        m_edges[band] = std::max(m_edges[band - 1] + 1, static_cast<int>(edge) - 2);
    }
}

void BandAnalyser::add(std::span<const float> samples) {
    m_stft.add(samples, [this](std::span<const float> powers) {
        constexpr float decibelRange = 100;
        Spectrogram::Frame& frame = result.frames.emplace_back();
        for (int band = 0; band < Spectrogram::bandCount; ++band) {
            const float power =
                std::accumulate(powers.begin() + m_edges[band], powers.begin() + m_edges[band + 1], 1e-12F);
            const float decibels = 10 / std::numbers::ln10_v<float> * std::log(power) + decibelRange;
            frame[band] =
                static_cast<std::uint8_t>(std::clamp(decibels * Spectrogram::stepsPerDecibel, 0.0F, 255.0F));
        }
    });
}

PitchAnalyser::PitchAnalyser(double sampleRate)
    : result{.framesPerSecond = sampleRate / pitchHop,
             .firstSeconds = (pitchHop - pitchWindow / 2.0) / sampleRate},
      m_stft(pitchWindow, pitchHop) {
    for (int pitch = 0; pitch < PitchSpectrogram::pitchCount; ++pitch) {
        const double middle =
            PitchSpectrogram::lowestHertz * std::exp2(pitch / 12.0) * pitchWindow / sampleRate;
        const double reach = std::max(1.0, middle * (std::exp2(1 / 12.0) - 1));
        for (int bin = static_cast<int>(middle - reach) + 1; bin < middle + reach && bin <= pitchWindow / 2;
             ++bin)
            m_shares.push_back({bin, pitch, static_cast<float>(1 - std::abs(bin - middle) / reach)});
    }
}

void PitchAnalyser::add(std::span<const float> samples) {
    m_stft.add(samples, [this](std::span<const float> powers) {
        PitchSpectrogram::Frame& frame = result.frames.emplace_back();
        for (const Share& share : m_shares)
            frame[share.pitch] += share.weight * powers[share.bin];
        std::ranges::transform(frame, frame.begin(), [](float power) { return std::sqrt(power); });
    });
}

ChromaAnalyser::ChromaAnalyser(double sampleRate)
    : result{.framesPerSecond = sampleRate / chromaHop,
             .firstSeconds = (chromaHop - chromaWindow / 2.0) / sampleRate},
      m_stft(chromaWindow, chromaHop) {
    for (int bin = peakReach; bin + peakReach <= chromaWindow / 2; ++bin) {
        const double octaves = std::log2(bin * sampleRate / chromaWindow / 55);
        if (octaves >= -0.3 && octaves < 5.3)
            m_bins.push_back({bin, octaves < 2 ? 0 : 1,
                              static_cast<int>(std::lround((octaves + 1) * Chromagram::noteCount) %
                                               Chromagram::noteCount)});
    }
}

void ChromaAnalyser::add(std::span<const float> samples) {
    std::vector<float> loudness(m_bins.empty() ? 0 : m_bins.back().index + peakReach + 1);
    m_stft.add(samples, [&](std::span<const float> powers) {
        std::ranges::transform(powers.first(loudness.size()), loudness.begin(),
                               [](float power) { return std::sqrt(std::sqrt(power)); });
        Chromagram::Frame& frame = result.frames.emplace_back();
        for (const Bin& bin : m_bins) {
            const auto here = loudness.begin() + bin.index;
            const float around =
                std::accumulate(here - peakReach, here + peakReach + 1, 0.0F) / (2 * peakReach + 1);
            frame[bin.part][bin.note] += std::max(0.0F, *here - 1.1F * around);
        }
    });
}

} // namespace tricade::taptap
