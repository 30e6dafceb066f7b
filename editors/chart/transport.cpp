#include "editors/chart/transport.h"

#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/taptap/scene/preferences.h"
#include "games/taptap/scene/skin.h"

namespace tricade::taptap {
namespace {

constexpr std::chrono::milliseconds followInterval{16};
/// Ticks are scheduled only this far ahead, so that an edit during play costs the same on any chart.
constexpr Ticks tickHorizon = 32 * ticksPerMeasure;

} // namespace

Transport::Transport(Audio& audio, const UserSettings& settings, ChartCursor& cursor, QObject* parent)
    : QObject(parent), m_audio(audio), m_settings(settings), m_cursor(cursor) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(followInterval);
    connect(&m_timer, &QTimer::timeout, this, &Transport::follow);
    connect(&cursor, &ChartCursor::changed, this, &Transport::followCursor);
    connect(&cursor, &ChartCursor::chartSwitched, this, &Transport::scheduleTicks);
    connect(&cursor.document(), &Document::changed, this, &Transport::scheduleTicks);
}

Transport::~Transport() {
    if (isPlaying())
        m_audio.stopMusic();
}

void Transport::play() {
    m_followedTick = m_cursor.tick();
    m_soundOffset = Preferences::load(m_settings).soundOffset;
    const QString music = m_cursor.document().musicFile(m_cursor.chart());
    m_audio.playMusic(music, {.from = fromSeconds(m_cursor.timing().secondsAt(m_followedTick)),
                              .rate = m_rate,
                              .buffering = Buffering::Deep});
    m_timer.start();
    scheduleTicks();
    emit changed();
}

void Transport::stop() {
    if (!isPlaying())
        return;
    const Ticks reached = m_cursor.snapped(toBeats(m_cursor.tick()));
    m_timer.stop();
    m_audio.stopMusic();
    m_cursor.moveTo(reached);
    emit changed();
}

double Transport::beat() const {
    if (!isPlaying())
        return toBeats(m_cursor.tick());
    return m_cursor.timing().beatAt(toSeconds(m_audio.songTime()) - toSeconds(m_soundOffset) * m_rate);
}

void Transport::setRate(double rate) {
    m_rate = std::clamp(rate, slowestRate, fastestRate);
    restart();
    emit changed();
}

void Transport::setNoteTicks(bool on) {
    m_noteTicks = on;
    scheduleTicks();
}

void Transport::setBeatTicks(bool on) {
    m_beatTicks = on;
    scheduleTicks();
}

void Transport::follow() {
    const auto& loop = m_cursor.selection();
    if (m_looping && loop && !m_cursor.isMarking() && loop->end - loop->start > 1 &&
        toTicks(beat()) >= loop->end - 1) {
        m_followedTick = loop->start;
        m_cursor.moveTo(loop->start);
        return restart();
    }
    m_followedTick = std::clamp(toTicks(beat()), 0, lastTick - ticksPerMeasure);
    m_cursor.moveTo(m_followedTick);
    if (m_followedTick > m_cursor.endTick() + ticksPerMeasure)
        stop();
    else if (m_followedTick > m_ticksUntil - tickHorizon / 2)
        scheduleTicks();
}

void Transport::followCursor() {
    if (m_cursor.tick() != m_followedTick)
        restart();
}

void Transport::restart() {
    try {
        if (isPlaying())
            play();
    } catch (const FileError&) {
        // The problem list says what is wrong with the music.
        stop();
    }
}

void Transport::scheduleTicks() {
    if (!isPlaying())
        return;
    const TickSpan span{m_cursor.tick(), m_cursor.tick() + tickHorizon};
    m_ticksUntil = span.end;
    std::vector<Tick> ticks;
    const auto add = [&](Ticks tick, const char* sound, float gain) {
        ticks.push_back({fromSeconds(m_cursor.timing().secondsAt(tick)), sound, gain});
    };
    Ticks lastRow = -1;
    for (const Note& note : m_noteTicks ? notesIn(m_cursor.notes(), span) : Notes()) {
        if (isStep(note.type) && std::exchange(lastRow, note.tick) != note.tick)
            add(note.tick, clapSound, 0.6F);
    }
    const bool silent = !m_cursor.document().musicFacts().seconds;
    for (Ticks tick = span.start - span.start % ticksPerBeat; (m_beatTicks || silent) && tick < span.end;
         tick += ticksPerBeat)
        add(tick, beatSound, tick % ticksPerMeasure == 0 ? 0.7F : 0.35F);
    std::ranges::stable_sort(ticks, {}, &Tick::time);
    m_audio.setTicks(ticks);
}

} // namespace tricade::taptap
