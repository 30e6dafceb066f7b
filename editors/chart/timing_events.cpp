#include "editors/chart/timing_events.h"

#include "editors/chart/analysis/tempo_map.h"
#include "games/engine/look/theme.h"

#include <QLocale>

#include <algorithm>

namespace tricade::taptap {
namespace {

using EventKind = TimingEvent::Kind;

constexpr std::array<std::pair<EventKind, BeatValues TimingData::*>, 6> valueLists{
    {{EventKind::Tempo, &TimingData::bpms},
     {EventKind::Stop, &TimingData::stops},
     {EventKind::Delay, &TimingData::delays},
     {EventKind::Warp, &TimingData::warps},
     {EventKind::Fake, &TimingData::fakes},
     {EventKind::Scroll, &TimingData::scrolls}}};

QString wordsFor(EventKind kind) {
    switch (kind) {
    case EventKind::Tempo: return Tr::tr("%1 BPM");
    case EventKind::Stop: return Tr::tr("Stop %1 s");
    case EventKind::Delay: return Tr::tr("Delay %1 s");
    case EventKind::Warp: return Tr::tr("Warp %1");
    case EventKind::Fake: return Tr::tr("Fake %1");
    case EventKind::Scroll: return Tr::tr("Scroll ×%1");
    case EventKind::Speed: return Tr::tr("Speed ×%1");
    case EventKind::Label: break;
    }
    return "%1";
}

} // namespace

QColor TimingEvent::color() const {
    switch (kind) {
    case Kind::Tempo: return theme::amber;
    case Kind::Stop:
    case Kind::Delay: return {0x7F, 0xE0, 0x8A};
    case Kind::Warp:
    case Kind::Fake: return {0xD9, 0x9C, 0xFF};
    case Kind::Scroll:
    case Kind::Speed: return {0x7F, 0xD4, 0xFF};
    case Kind::Label: break;
    }
    return text == doubtLabel ? theme::danger : theme::dimText;
}

std::vector<TimingEvent> timingEventsOf(const TimingData& timing) {
    std::vector<TimingEvent> events;
    const QLocale locale;
    const auto add = [&](Ticks tick, EventKind kind, double value) {
        // StepMania writes these into every file.
        if (tick > 0 || value != 1 || (kind != EventKind::Scroll && kind != EventKind::Speed))
            events.push_back({tick, kind, wordsFor(kind).arg(locale.toString(value))});
    };
    for (const auto& [kind, list] : valueLists) {
        for (const BeatValue& entry : timing.*list)
            add(entry.tick, kind, entry.value);
    }
    for (const SpeedChange& speed : timing.speeds)
        add(speed.tick, EventKind::Speed, speed.ratio);
    for (const Label& label : timing.labels)
        events.push_back({label.tick, EventKind::Label, label.text});
    std::ranges::stable_sort(events, {}, &TimingEvent::tick);
    return events;
}

void removeEvent(TimingData& timing, const TimingEvent& event) {
    const auto isIt = [&](const auto& entry) { return entry.tick == event.tick; };
    if (event.kind == EventKind::Speed)
        std::erase_if(timing.speeds, isIt);
    else if (event.kind == EventKind::Label)
        std::erase_if(timing.labels, isIt);
    else if (event.kind != EventKind::Tempo || event.tick > timing.bpms.front().tick)
        std::erase_if(
            timing.*std::ranges::find(valueLists, event.kind, [](const auto& each) { return each.first; })
                        ->second,
            isIt);
}

} // namespace tricade::taptap
