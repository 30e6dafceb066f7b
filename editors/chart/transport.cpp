#include "editors/chart/transport.h"

#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/taptap/scene/preferences.h"
#include "games/taptap/scene/skin.h"
#include "games/taptap/solver/step_rows.h"

namespace tricade::taptap {
namespace {

constexpr std::chrono::milliseconds followInterval{16};
/// Ticks are scheduled only this far ahead, so that an edit during play costs the same on any chart.
constexpr std::chrono::seconds tickHorizon{30};
/// At an absurd tempo, or in a loop of an instant, more would only be noise.
constexpr std::size_t mostTicks = 2000;
constexpr std::chrono::milliseconds shortestLoop{50};

} // namespace

Transport::Transport(Audio& audio, const UserSettings& settings, ChartCursor& cursor, QObject* parent)
    : QObject(parent), m_audio(audio), m_settings(settings), m_cursor(cursor) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(followInterval);
    connect(&m_timer, &QTimer::timeout, this, &Transport::follow);
    connect(&cursor, &ChartCursor::changed, this, &Transport::followCursor);
    connect(&cursor, &ChartCursor::chartSwitched, this, &Transport::scheduleTicks);
    connect(&cursor, &ChartCursor::trialChanged, this, &Transport::scheduleTicks);
    connect(&cursor.document(), &Document::changed, this, &Transport::scheduleTicks);
}

Transport::~Transport() {
    if (isPlaying())
        m_audio.stopMusic();
}

std::optional<MusicSpan> Transport::wantedLoop() const {
    const std::optional<TickSpan> passage = m_cursor.selectedPassage();
    if (!m_looping || !passage || m_cursor.isMarking())
        return std::nullopt;
    const MusicSpan loop{fromSeconds(m_cursor.timing().secondsAt(passage->start)),
                         fromSeconds(m_cursor.timing().secondsAt(passage->end))};
    return loop.until - loop.from >= shortestLoop ? std::optional(loop) : std::nullopt;
}

void Transport::play() {
    m_stopSeconds.reset();
    m_loop = wantedLoop();
    const TickSpan selection = m_cursor.target();
    m_followedTick = m_loop && m_cursor.tick() >= selection.end - 1 ? selection.start : m_cursor.tick();
    m_cursor.moveTo(m_followedTick);
    m_soundOffset = Preferences::load(m_settings).soundOffset;
    const QString music = m_cursor.document().musicFile(m_cursor.chart());
    m_audio.playMusic(music, {.from = fromSeconds(m_cursor.timing().secondsAt(m_followedTick)),
                              .loopedPart = m_loop,
                              .rate = m_rate,
                              .buffering = Buffering::Deep});
    m_timer.start();
    scheduleTicks();
    emit changed();
}

void Transport::playPreview() {
    stop();
    const SongDetails& details = m_cursor.document().song().details;
    m_cursor.clearSelection();
    m_cursor.moveTo(toTicks(m_cursor.timing().beatAt(details.sampleStart)));
    play();
    if (details.sampleLength > 0)
        m_stopSeconds = details.sampleStart + details.sampleLength;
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

double Transport::seconds() const {
    if (!isPlaying())
        return m_cursor.timing().secondsAt(m_cursor.tick());
    const Micros heard = m_audio.songTime() - fromSeconds(toSeconds(m_soundOffset) * m_rate);
    const bool hasLooped = m_loop && heard >= m_loop->until;
    return toSeconds(hasLooped ? m_loop->from + (heard - m_loop->from) % (m_loop->until - m_loop->from)
                               : heard);
}

double Transport::beat() const {
    return isPlaying() ? m_cursor.timing().beatAt(seconds()) : toBeats(m_cursor.tick());
}

void Transport::setLooping(bool on) {
    m_looping = on;
    followCursor();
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
    m_followedTick = std::clamp(toTicks(beat()), 0, lastTick - ticksPerMeasure);
    m_cursor.moveTo(m_followedTick);
    if ((m_stopSeconds && seconds() >= *m_stopSeconds) ||
        (!m_loop && m_followedTick > m_cursor.endTick() + ticksPerMeasure))
        stop();
    else if (m_audio.songTime() > m_ticksUntil - tickHorizon / 2)
        scheduleTicks();
}

void Transport::followCursor() {
    if (m_cursor.tick() != m_followedTick || m_loop != wantedLoop())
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
    const Micros now = m_audio.songTime();
    m_ticksUntil = now + tickHorizon;
    std::vector<Tick> ticks;
    // Those of a part of the music, which is heard that much later.
    const auto addPart = [&](MusicSpan part, Micros later) {
        const auto add = [&](double seconds, const char* sound, float gain) {
            if (const Micros time = fromSeconds(seconds);
                time >= part.from && time < part.until && ticks.size() < mostTicks)
                ticks.push_back({time + later, sound, gain});
        };
        const auto ticksOf = [&](const Timing& timing) {
            return TickSpan{toTicks(timing.beatAt(toSeconds(part.from))) - 1,
                            toTicks(timing.beatAt(toSeconds(part.until))) + 1};
        };
        const Timing& timing = m_cursor.timing();
        const std::optional<Timing>& trial = m_cursor.trialTiming();
        for (const StepRow& row :
             stepRowsOf(m_noteTicks && !trial ? notesIn(m_cursor.notes(), ticksOf(timing)) : Notes(), timing))
            add(row.seconds, clapSound, 0.6F);
        const Timing& beats = trial ? *trial : timing;
        const TickSpan span =
            m_beatTicks || trial || !m_cursor.document().musicFacts().seconds ? ticksOf(beats) : TickSpan();
        for (Ticks tick = span.start - span.start % ticksPerBeat; tick < span.end && ticks.size() < mostTicks;
             tick += ticksPerBeat)
            add(beats.secondsAt(tick), beatSound, tick % ticksPerMeasure == 0 ? 0.7F : 0.35F);
    };
    addPart({now, m_loop ? std::min(m_loop->until, m_ticksUntil) : m_ticksUntil}, {});
    if (m_loop) {
        const Micros length = m_loop->until - m_loop->from;
        for (auto round = std::max<std::int64_t>(1, (now - m_loop->from) / length);
             m_loop->from + round * length < m_ticksUntil; ++round)
            addPart({std::max(m_loop->from, now - round * length),
                     std::min(m_loop->until, m_ticksUntil - round * length)},
                    round * length);
    }
    std::ranges::stable_sort(ticks, {}, &Tick::time);
    m_audio.setTicks(ticks);
}

} // namespace tricade::taptap
