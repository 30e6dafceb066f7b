#include "editors/chart/panels/timing_panel.h"

#include "editors/chart/timing_edit.h"
#include "editors/common/editor.h"
#include "games/engine/look/plain_text.h"

#include <QLabel>
#include <QPushButton>

namespace tricade::taptap {
namespace {

constexpr std::size_t fewestTaps = 4;

void setOrClear(BeatValues& values, Ticks tick, double value) {
    setValueAt(values, tick, value);
    std::erase(values, BeatValue{tick, 0});
}

/// The entry on that tick, made if need be.
template <class Entry>
Entry& entryOn(std::vector<Entry>& entries, Entry fresh) {
    const auto at = std::ranges::lower_bound(entries, fresh.tick, {}, &Entry::tick);
    return at != entries.end() && at->tick == fresh.tick ? *at : *entries.insert(at, std::move(fresh));
}

/// The change on that tick, or one that would change nothing.
SpeedChange speedOn(const TimingData& timing, Ticks tick) {
    const auto after = std::ranges::upper_bound(timing.speeds, tick, {}, &SpeedChange::tick);
    const SpeedChange last = after == timing.speeds.begin() ? SpeedChange{tick} : *std::prev(after);
    return last.tick == tick ? last : SpeedChange{tick, last.ratio};
}

} // namespace

TimingPanel::TimingPanel(ChartCursor& cursor, TimingEditor& timingEditor, const Transport& transport,
                         Drafter& drafter)
    : m_cursor(cursor), m_timingEditor(timingEditor), m_drafter(drafter), m_transport(transport),
      m_message(plainLabel({})), m_offers(new TempoOffers(cursor, timingEditor, drafter)) {
    m_tapTimer.setSingleShot(true);
    m_tapTimer.setInterval(std::chrono::seconds(2));
    connect(&m_tapTimer, &QTimer::timeout, this, &TimingPanel::finishTapping);
    connect(&cursor, &ChartCursor::changed, this, [this] {
        // The playing song moves the cursor all the time, and must not wipe what is being typed.
        if (!m_transport.isPlaying() || !isAncestorOf(window()->focusWidget()))
            refresh();
    });
    addTempoFields();
    addEventFields();
}

void TimingPanel::edit(const QString& label, const std::function<void(TimingData&)>& change) {
    m_timingEditor.edit(tr("Change %1").arg(label), change,
                        QString("%1 %2 %3").arg(label).arg(m_cursor.chartIndex()).arg(m_cursor.tick()));
}

void TimingPanel::addTempoFields() {
    addButton(tr("Find the Tempo"),
              [this] { reportingErrors(this, tr("No tempo was found."), [this] { findTempo(); }); });
    addWidget({}, m_offers)->hide();
    m_message->setWordWrap(true);
    m_message->setProperty("dim", true);
    addWidget({}, m_message)->hide();
    addChoice(tr("Notes keep"), {tr("Their beats"), tr("Their times")},
              {[this] { return static_cast<int>(m_timingEditor.keep); },
               [this](int index) { m_timingEditor.keep = static_cast<TimingEditor::Keep>(index); }});
    // Subtracted from 0, since a negated offset of 0 would be -0.
    addNumber(tr("First beat at"), {-1e4, 1e4, tr(" s"), 3, 0.005},
              {[this] { return 0 - m_cursor.timingData().offset; },
               [this](double seconds) {
                   edit(tr("First Beat"), [&](TimingData& timing) { timing.offset = -seconds; });
               }});
    const auto tempo = [this] {
        return valueInForce(m_cursor.timingData().bpms, m_cursor.tick(), m_cursor.timing().bpmAt(0));
    };
    addNumber(tr("Tempo"), {1, 9999, tr(" BPM"), 3},
              {[=] { return tempo().value; },
               [=, this](double bpm) {
                   edit(tr("Tempo"), [&](TimingData& timing) { setValueAt(timing.bpms, tempo().tick, bpm); });
               }});
    addOwnTimingFields();
    addHeading(tr("At the cursor"));
    addToggle(tr("Tempo changes here"), {[=, this] { return tempo().tick == m_cursor.tick(); },
                                         [=, this](bool on) {
                                             if (m_cursor.tick() > 0)
                                                 edit(tr("Tempo"), [&](TimingData& timing) {
                                                     setOrClear(timing.bpms, m_cursor.tick(),
                                                                on ? tempo().value : 0);
                                                 });
                                             refresh();
                                         }});
}

void TimingPanel::addOwnTimingFields() {
    using Reach = TimingEditor::Reach;
    const auto hasOwn = [this] { return m_cursor.chart() && m_cursor.chart()->timing; };
    addToggle(tr("This chart has its own timing"),
              {hasOwn, [this](bool own) { m_timingEditor.setOwnTiming(own); }});
    QWidget* alone =
        addToggle(tr("Its first beat moves alone"),
                  {[this] { return m_timingEditor.resyncs == Reach::ThisChart; },
                   [this](bool on) { m_timingEditor.resyncs = on ? Reach::ThisChart : Reach::AllCharts; }});
    alone->setToolTip(tr("Otherwise a change of the first beat moves every chart of this music."));
    connect(&m_cursor, &ChartCursor::changed, alone, [=] { alone->setVisible(hasOwn()); });
    alone->setVisible(hasOwn());
}

void TimingPanel::addLength(const QString& label, const Range& range, BeatValues TimingData::*member) {
    addNumber(label, range,
              {[=, this] { return valueOn(m_cursor.timingData().*member, m_cursor.tick()); },
               [=, this](double length) {
                   edit(label,
                        [&](TimingData& timing) { setOrClear(timing.*member, m_cursor.tick(), length); });
               }});
}

void TimingPanel::addEventFields() {
    addLength(tr("Stop"), {0, 1e3, tr(" s"), 3, 0.05}, &TimingData::stops);
    addLength(tr("Delay"), {0, 1e3, tr(" s"), 3, 0.05}, &TimingData::delays);
    addLength(tr("Warp"), {0, 1e4, tr(" beats"), 3, 0.25}, &TimingData::warps);
    addLength(tr("Fakes for"), {0, 1e4, tr(" beats"), 3, 0.25}, &TimingData::fakes);
    // A scroll or speed that only repeats the one before it is taken out.
    addNumber(tr("Scroll"), {-100, 100, tr(" ×"), 3, 0.25},
              {[this] { return valueInForce(m_cursor.timingData().scrolls, m_cursor.tick(), 1).value; },
               [this](double factor) {
                   edit(tr("Scroll"), [&, tick = m_cursor.tick()](TimingData& timing) {
                       setValueAt(timing.scrolls, tick, factor);
                       if (valueInForce(timing.scrolls, tick - 1, 1).value == factor)
                           std::erase(timing.scrolls, BeatValue{tick, factor});
                   });
               }});
    const auto speedField = [this](double SpeedChange::*member) -> Binding<double> {
        return {[=, this] { return speedOn(m_cursor.timingData(), m_cursor.tick()).*member; },
                [=, this](double value) {
                    edit(tr("Speed"), [&, tick = m_cursor.tick()](TimingData& timing) {
                        entryOn(timing.speeds, speedOn(timing, tick)).*member = value;
                        std::erase(timing.speeds, SpeedChange{tick, speedOn(timing, tick - 1).ratio});
                    });
                }};
    };
    addNumber(tr("Speed"), {-100, 100, tr(" ×"), 3, 0.25}, speedField(&SpeedChange::ratio));
    addNumber(tr("Reached in"), {0, 1e4, {}, 3, 1}, speedField(&SpeedChange::length));
    addChoice(
        tr("Counted in"), {tr("Beats"), tr("Seconds")},
        {[this] { return static_cast<int>(speedOn(m_cursor.timingData(), m_cursor.tick()).lengthInSeconds); },
         [this](int index) {
             edit(tr("Speed"), [&, tick = m_cursor.tick()](TimingData& timing) {
                 entryOn(timing.speeds, speedOn(timing, tick)).lengthInSeconds = index == 1;
             });
         }});
    addText(tr("Label"), {[this] {
                              const auto& labels = m_cursor.timingData().labels;
                              const auto label = std::ranges::find(labels, m_cursor.tick(), &Label::tick);
                              return label == labels.end() ? QString() : label->text;
                          },
                          [this](QString text) {
                              // These separate one label from the next in the file.
                              text = text.replace(',', ' ').replace('=', ' ').simplified();
                              edit(tr("Label"), [&, tick = m_cursor.tick()](TimingData& timing) {
                                  entryOn(timing.labels, {tick, {}}).text = text;
                                  std::erase(timing.labels, Label{tick, {}});
                              });
                          }});
}

void TimingPanel::findTempo() {
    if (const auto finding = m_drafter.findTempo())
        m_offers->offer(*finding);
    ensureVisible(0, 0);
}

void TimingPanel::tap() {
    m_taps.push_back(std::chrono::duration<double>(steadyNow().time_since_epoch()).count() *
                     (m_transport.isPlaying() ? m_transport.rate() : 1));
    m_message->setText(m_taps.size() < fewestTaps
                           ? tr("Keep tapping…")
                           : tr("%L1 BPM. Stop tapping to use it.").arg(tempoOfTaps(m_taps).bpm, 0, 'f', 1));
    m_message->show();
    m_tapTimer.start();
}

void TimingPanel::finishTapping() {
    m_message->hide();
    const std::vector<double> taps = std::exchange(m_taps, {});
    const double bpm = taps.size() < fewestTaps ? 0 : std::round(tempoOfTaps(taps).bpm * 10) / 10;
    if (bpm >= 1 && bpm <= 9999)
        m_timingEditor.edit(tr("Tap the Tempo"), [&](TimingData& timing) {
            setValueAt(timing.bpms, valueInForce(timing.bpms, m_cursor.tick(), 0).tick, bpm);
        });
}

} // namespace tricade::taptap
