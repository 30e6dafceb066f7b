#include "games/taptap/scene/soundtrack.h"

#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/taptap/content/packs.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/scene/skin.h"

namespace tricade::taptap {
namespace {

constexpr auto classicMusic = ":/sounds/taptap/classic.ogg";
/// Classic's arrows line up a quarter of a second after each half second, so its first beat comes then.
constexpr std::chrono::milliseconds classicFirstBeat{250};
constexpr double leadInSeconds = 2;
/// So that a key pressed while the device is still opening comes before the start.
constexpr std::chrono::milliseconds shortestLeadIn{100};

} // namespace

Soundtrack::Soundtrack(Audio& audio, const SessionSetup& setup, const Match& match,
                       const Preferences& preferences, std::optional<Micros> correction)
    : m_audio(audio), m_assistTick(preferences.assistTick) {
    const Options& options = match.options();
    // Recorded and perfect inputs are already free of anybody's lateness.
    if (!setup.replay && !options.autoplay)
        m_shift = -fromSeconds(toSeconds(preferences.soundOffset) * options.rate);
    if (match.isClassic()) {
        m_music = classicMusic;
        m_shift += classicFirstBeat;
        m_from = -classicFirstBeat - shortestLeadIn;
        return;
    }
    const Song& song = *setup.song;
    const PackSync usual = preferences.packBias ? PackSync::InTheGroove : PackSync::Null;
    // A measured correction already includes the pack's bias.
    m_bias = correction.value_or(packBiasOf(song, setup.file, usual));
    m_shift -= m_bias;
    m_trouble = musicStandInNote(song, setup.file, &song.charts[*options.chart]).value_or(QString());
    m_music = findMusic(song, setup.file, &song.charts[*options.chart]).value_or(QString());
    if (m_music.isEmpty()) {
        m_trouble = song.details.music.isEmpty()
                        ? Tr::tr("This song has no music.")
                        : Tr::tr("The music file \"%1\" is missing.").arg(song.details.music);
    }
    const Micros leadIn = fromSeconds(leadInSeconds * options.rate);
    m_from = options.from ? *options.from - leadIn : -shortestLeadIn;
    for (int player = 0; player < match.playerCount(); ++player) {
        if (const auto& rows = match.chart(player).rows; !rows.empty())
            m_from = std::min(m_from, rows.front().time - leadIn);
    }
}

void Soundtrack::addCountIn(const Match& match) {
    const TimedChart& chart = match.chart(0);
    if (chart.rows.empty())
        return;
    const Micros beat = fromSeconds(std::clamp(60 / chart.timing.bpmAt(chart.rows.front().tick), 0.2, 1.0));
    for (int toGo = 4; toGo >= 0; --toGo)
        m_countIn.push_back(chart.rows.front().time - toGo * beat);
    m_from = std::min(m_from, m_countIn.front() - fromSeconds(leadInSeconds));
}

std::optional<int> Soundtrack::countAt(Micros time) const {
    const auto next = std::ranges::upper_bound(m_countIn, time);
    return next == m_countIn.begin() || next == m_countIn.end()
               ? std::nullopt
               : std::optional(static_cast<int>(m_countIn.end() - next));
}

void Soundtrack::start(const Match& match) {
    const MusicOptions options{.from = m_from,
                               .loop = match.isClassic(),
                               .rate = match.options().rate,
                               .buffering = Buffering::Deep};
    try {
        m_audio.playMusic(m_music, options);
    } catch (const FileError& error) {
        m_trouble = error.message();
        m_music.clear();
        m_audio.playMusic({}, options);
    }
    if (!std::exchange(m_started, true) && !m_trouble.isEmpty())
        qWarning("%s", qPrintable(m_trouble));
    std::vector<Tick> ticks;
    for (std::size_t beat = 0; beat + 1 < m_countIn.size(); ++beat)
        ticks.push_back({m_countIn[beat] + m_bias, beatSound, 0.8F});
    // With no music, the ticks give the rhythm.
    if (!match.isClassic() && (m_assistTick || m_music.isEmpty())) {
        const QString sound = clapSound;
        for (const Row& row : match.chart(0).rows)
            ticks.push_back({row.time + m_bias, sound, 0.7F});
    }
    if (!ticks.empty())
        m_audio.setTicks(ticks);
}

Micros Soundtrack::timeAt(Instant instant) const {
    return (m_started ? m_audio.songTime(instant) : m_from) + m_shift;
}

} // namespace tricade::taptap
