#pragma once

#include "games/core/time.h"
#include "games/taptap/content/song.h"
#include "games/taptap/listening/onsets.h"

#include <functional>

namespace tricade::taptap {

/// How a song's steps lie against its music. An error is by how much the music comes after the steps.
struct SyncFinding {
    struct Part {
        double fromSeconds = 0;
        double untilSeconds = 0;
        Micros error{};
    };

    /// Nothing if it cannot be told.
    std::optional<Micros> error;
    /// From 0 to 1; under a half when it cannot be told.
    double confidence = 0;
    /// The stretches of the song that give an answer by themselves, in order.
    std::vector<Part> parts;
    /// The parts disagree by more than one offset could mend.
    bool drifts = false;
};

/// The charts that go with the song's main music, which are those that a finding is about.
std::vector<int> chartsInSyncCheck(const Song& song);

SyncFinding checkSync(const Song& song, const Onsets& onsets);
/// Listens to the song's music. `goOn` is as for listenTo(). Throws FileError.
std::optional<SyncFinding> checkSync(const Song& song, const QString& simfile,
                                     const std::function<bool(double)>& goOn = {});

} // namespace tricade::taptap
