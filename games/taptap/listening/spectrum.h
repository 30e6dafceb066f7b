#pragma once

#include "games/taptap/listening/chromagram.h"
#include "games/taptap/listening/onsets.h"
#include "games/taptap/listening/pitch_spectrogram.h"

#include <functional>
#include <memory>
#include <span>

struct kiss_fftr_state;

// Turn mono sound, as it is decoded, into frames.
namespace tricade::taptap {

/// A short-time Fourier transform. Its first window ends one hop into the sound.
class Stft {
public:
    Stft(int windowSamples, int hopSamples);

    /// Calls `use` with the power of each bin, for every window that these samples complete.
    void add(std::span<const float> samples, const std::function<void(std::span<const float>)>& use);

private:
    std::unique_ptr<kiss_fftr_state, void (*)(void*)> m_fft;
    std::size_t m_hop;
    std::vector<float> m_window;
    std::vector<float> m_waiting;
};

class BandAnalyser {
public:
    explicit BandAnalyser(double sampleRate);

    void add(std::span<const float> samples);

    Spectrogram result;

private:
    Stft m_stft;
    std::array<int, Spectrogram::bandCount + 1> m_edges{};
};

class PitchAnalyser {
public:
    explicit PitchAnalyser(double sampleRate);

    void add(std::span<const float> samples);

    PitchSpectrogram result;

private:
    /// The part of a bin's power that goes to a semitone.
    struct Share {
        int bin = 0;
        int pitch = 0;
        float weight = 0;
    };

    Stft m_stft;
    std::vector<Share> m_shares;
};

class ChromaAnalyser {
public:
    explicit ChromaAnalyser(double sampleRate);

    void add(std::span<const float> samples);

    Chromagram result;

private:
    struct Bin {
        int index = 0;
        int part = 0;
        int note = 0;
    };

    Stft m_stft;
    std::vector<Bin> m_bins;
};

} // namespace tricade::taptap
