#pragma once

#include "games/taptap/listening/chromagram.h"
#include "games/taptap/listening/onsets.h"
#include "games/taptap/listening/pitch_spectrogram.h"
#include "games/taptap/listening/waveform.h"

#include <QString>

#include <functional>
#include <optional>

namespace tricade::taptap {

/// All that is kept of a piece of music after one pass over it.
struct AudioFeatures {
    double seconds = 0;
    /// How much later it sounds than in a gapless MP3 player, in seconds.
    double encoderDelay = 0;
    Waveform waveform;
    Spectrogram spectrogram;
    PitchSpectrogram pitches;
    Chromagram chromagram;
    Onsets onsets;
};

/// `goOn` is told the share that is done; if it answers false, nothing is returned. Throws FileError.
std::optional<AudioFeatures> listenTo(const QString& path, const std::function<bool(double)>& goOn = {});

} // namespace tricade::taptap
