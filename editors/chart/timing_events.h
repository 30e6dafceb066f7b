#pragma once

#include "games/taptap/content/timing_data.h"

#include <QColor>

namespace tricade::taptap {

/// One entry of a timing's lists, as the editor shows it.
struct TimingEvent {
    enum class Kind { Tempo, Stop, Delay, Warp, Fake, Scroll, Speed, Label };

    Ticks tick = 0;
    Kind kind = Kind::Tempo;
    QString text;

    QColor color() const;
    bool operator==(const TimingEvent&) const = default;
};

/// In order.
std::vector<TimingEvent> timingEventsOf(const TimingData& timing);

/// The first tempo stays.
void removeEvent(TimingData& timing, const TimingEvent& event);

} // namespace tricade::taptap
