#include "editors/chart/song_panel.h"

#include "editors/common/editor.h"
#include "games/engine/audio/decoder.h"
#include "games/engine/look/plain_text.h"
#include "games/taptap/song/song_folder.h"

#include <QFileDialog>
#include <QPushButton>
#include <QStandardPaths>

namespace tricade::taptap {
namespace {

/// The entry that is in force on a tick.
BeatValue tempoInForce(const BeatValues& bpms, Ticks tick) {
    const auto after = std::ranges::upper_bound(bpms, tick, {}, &BeatValue::tick);
    return bpms.empty() ? BeatValue{0, bpmWhenUnstated} : after == bpms.begin() ? *after : *std::prev(after);
}

void setOrClear(BeatValues& values, Ticks tick, double value) {
    setValueAt(values, tick, value);
    std::erase(values, BeatValue{tick, 0});
}

} // namespace

SongPanel::SongPanel(ChartCursor& cursor, const Transport& transport)
    : m_cursor(cursor), m_document(cursor.document()) {
    connect(&cursor, &ChartCursor::chartSwitched, this, &SongPanel::rebuild);
    connect(&m_document, &Document::changed, this, &Inspector::refresh);
    connect(&cursor, &ChartCursor::changed, this, [this, &transport] {
        // The playing song moves the cursor all the time, and must not wipe what is being typed.
        if (!transport.isPlaying() || !isAncestorOf(window()->focusWidget()))
            refresh();
    });
    rebuild();
}

void SongPanel::rebuild() {
    clear();
    addSongFields();
    addTimingFields();
    if (m_cursor.chart())
        addChartFields();
}

template <class Value>
Inspector::Binding<Value> SongPanel::songField(const QString& label, Value SongDetails::*member) {
    return {[=, this] { return m_document.song().details.*member; },
            [=, this](const Value& value) {
                m_document.editOutline(
                    tr("Change %1").arg(label), [&](Song& song) { song.details.*member = value; }, label);
            }};
}

template <class Value>
Inspector::Binding<Value> SongPanel::chartField(const QString& label, Value Chart::*member) {
    // By index, so that text typed just before another chart is chosen still goes to its own.
    const int index = m_cursor.chartIndex();
    const auto exists = [=, this] { return index < std::ssize(m_document.song().charts); };
    return {[=, this] { return exists() ? m_document.song().charts[index].*member : Value(); },
            [=, this](const Value& value) {
                if (exists())
                    m_document.editOutline(
                        tr("Change %1").arg(label), [&](Song& song) { song.charts[index].*member = value; },
                        label + QString::number(index));
            }};
}

void SongPanel::addSongFields() {
    addHeading(tr("Song"));
    addText(tr("Title"), songField(tr("Title"), &SongDetails::title));
    addText(tr("Artist"), songField(tr("Artist"), &SongDetails::artist));
    auto* music = new QPushButton;
    music->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(music, &QPushButton::clicked, this, &SongPanel::chooseMusic);
    addWidget(tr("Music"), music, [this, music] {
        const QString name = QFileInfo(m_document.song().details.music).fileName();
        music->setText(name.isEmpty()
                           ? tr("Choose…")
                           : withoutMnemonics(music->fontMetrics().elidedText(name, Qt::ElideMiddle, 120)));
    });
    addNumber(tr("Preview from"), {.high = 1e5, .unit = tr(" s")},
              songField(tr("Preview"), &SongDetails::sampleStart));
}

void SongPanel::editTiming(const QString& label, const std::function<void(TimingData&)>& change) {
    const bool own = m_cursor.chart() && m_cursor.chart()->timing;
    m_document.editOutline(
        tr("Change %1").arg(label),
        [&](Song& song) { change(own ? *song.charts[m_cursor.chartIndex()].timing : song.timing); },
        QString("%1 %2 %3").arg(label).arg(m_cursor.chartIndex()).arg(m_cursor.tick()));
}

void SongPanel::addTimingFields() {
    addHeading(m_cursor.chart() && m_cursor.chart()->timing ? tr("This chart's timing") : tr("Timing"));
    addNumber(tr("First beat at"), {-1e4, 1e4, tr(" s"), 3, 0.005},
              {[this] { return 0 - m_cursor.timingData().offset; },
               [this](double seconds) {
                   editTiming(tr("First Beat"), [&](TimingData& timing) { timing.offset = -seconds; });
               }});
    const auto tempo = [this] { return tempoInForce(m_cursor.timingData().bpms, m_cursor.tick()); };
    addNumber(tr("Tempo"), {1, 9999, tr(" BPM"), 3},
              {[=] { return tempo().value; },
               [=, this](double bpm) {
                   editTiming(tr("Tempo"),
                              [&](TimingData& timing) { setValueAt(timing.bpms, tempo().tick, bpm); });
               }});
    addToggle(tr("Tempo changes here"), {[=, this] { return tempo().tick == m_cursor.tick(); },
                                         [=, this](bool on) {
                                             if (m_cursor.tick() > 0)
                                                 editTiming(tr("Tempo"), [&](TimingData& timing) {
                                                     setOrClear(timing.bpms, m_cursor.tick(),
                                                                on ? tempo().value : 0);
                                                 });
                                             refresh();
                                         }});
    addNumber(tr("Stop here"), {0, 1e3, tr(" s"), 3, 0.05},
              {[this] { return valueOn(m_cursor.timingData().stops, m_cursor.tick()); },
               [this](double seconds) {
                   editTiming(tr("Stop"), [&](TimingData& timing) {
                       setOrClear(timing.stops, m_cursor.tick(), seconds);
                   });
               }});
}

void SongPanel::addChartFields() {
    addHeading(tr("Chart"));
    QStringList names;
    for (const auto& difficulty : difficultyNames)
        names << displayName(difficulty.value);
    const Binding<Difficulty> difficulty = chartField(tr("Difficulty"), &Chart::difficulty);
    addChoice(tr("Difficulty"), names,
              {[=] { return static_cast<int>(difficulty.get()); },
               [=](int index) { difficulty.set(static_cast<Difficulty>(index)); }});
    addInteger(tr("Meter"), {1, 999}, chartField(tr("Meter"), &Chart::meter));
    addText(tr("Description"), chartField(tr("Description"), &Chart::description));
}

void SongPanel::chooseMusic() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Choose the Music"), QStandardPaths::writableLocation(QStandardPaths::MusicLocation),
        tr("Sound (%1);;All files (*)").arg(audioPatterns().join(' ')));
    if (!path.isEmpty())
        reportingErrors(this, tr("This music cannot be used."), [&] { setMusic(path); });
}

void SongPanel::setMusic(const QString& path) {
    const Decoder refusesBadFiles(path);
    m_document.editOutline(tr("Change Music"), [&](Song& song) {
        song.details.music = path;
        if (song.details.title.isEmpty())
            song.details.title = QFileInfo(path).completeBaseName();
    });
}

} // namespace tricade::taptap
