#pragma once

#include "games/taptap/menu/song_entry.h"

namespace tricade {
class UserSettings;
}

namespace tricade::taptap {

enum class SongOrder { Pack, Title, Artist, Tempo, Length, Meter };
/// "By pack" and the rest, in that order.
QStringList songOrderNames();

/// Both ends are included. 0 is no limit.
struct Bounds {
    int least = 0;
    int most = 0;

    bool admits(double value) const { return (least == 0 || value >= least) && (most == 0 || value <= most); }
    bool operator==(const Bounds&) const = default;
};

/// Which songs the list shows, and in what order.
struct SongFilter {
    SongOrder order = SongOrder::Pack;
    std::optional<Style> style;
    Bounds meter;
    /// Of the fastest that is shown, rounded.
    Bounds tempo;
    Bounds seconds;

    bool isNarrowing() const { return *this != SongFilter{order}; }
    bool admits(const ChartSummary& chart) const {
        return chart.style == style.value_or(chart.style) && meter.admits(chart.meter);
    }
    /// One chart must have both the style and the meter.
    bool admits(const SongEntry& song) const;
    /// "By pack · Doubles · Meter 8–12"
    QString text() const;

    static SongFilter load(const UserSettings& settings);
    void save(UserSettings& settings) const;
    bool operator==(const SongFilter&) const = default;
};

} // namespace tricade::taptap
