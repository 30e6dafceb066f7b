#include "games/taptap/scene/calibration.h"

#include "games/core/geometry.h"
#include "games/engine/audio/audio.h"
#include "games/engine/controls/shared_controls.h"
#include "games/taptap/scene/controls.h"
#include "games/taptap/scene/dance_floor.h"
#include "games/taptap/scene/field.h"

#include <QPushButton>

namespace tricade::taptap {
namespace {

/// Taps on the first beats of each part are only for finding the pulse.
constexpr int warmUpBeats = 2;
constexpr int calibrationBeats = 1000;

/// One fumbled tap does not move it.
Micros medianOf(std::vector<Micros> times) {
    std::ranges::sort(times);
    return std::chrono::round<std::chrono::milliseconds>(
        (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2);
}

} // namespace

void Calibration::start(Instant /*now*/) {
    m_audio.playMusic({}, {.from = -2 * beatLength, .buffering = Buffering::Deep});
    std::vector<Tick> ticks;
    for (int beat = 0; isListening() && beat < calibrationBeats; ++beat)
        ticks.push_back({beat * beatLength, clapSound});
    m_audio.setTicks(ticks);
    m_lastBeatTapped.reset();
    renameKeys();
}

void Calibration::renameKeys() {
    m_unmuteHint = Tr::tr("The sound is off. %1 turns it on.").arg(keysOf(m_settings, ScreenControl::Mute));
}

void Calibration::advance(Instant now) {
    m_now = m_audio.songTime(now);
}

bool Calibration::key(const KeyInput& input) {
    const bool used = input.key == Qt::Key_Space || bindings(m_settings).match(input);
    if (used && input.pressed && !input.repeat)
        tap(input.time);
    return used;
}

void Calibration::pointer(const PointerInput& input) {
    if (input.phase == PointerInput::Phase::Down)
        tap(input.time);
}

void Calibration::tap(Instant time) {
    const Micros heard = m_audio.songTime(time);
    // People tap a little early, and wireless sound can be very late, so a tap belongs to the beat before it
    // for longer than to the one after.
    const std::int64_t beat = floorDiv((heard + beatLength / 3).count(), beatLength.count());
    if (beat < warmUpBeats || ending() || std::exchange(m_lastBeatTapped, beat) == beat)
        return;
    const bool wasListening = isListening();
    (wasListening ? m_byEar : m_byEye).push_back(heard - beat * beatLength);
    if (wasListening && !isListening())
        start(time);
    else if (ending())
        m_audio.stopMusic();
}

void Calibration::pause(Instant /*now*/) {
    m_audio.pauseMusic();
}

void Calibration::resume(Instant /*now*/) {
    renameKeys();
    m_audio.resumeMusic();
}

void Calibration::draw(DrawList& list) {
    // The lights stand still, or they would give the beat away.
    drawDanceFloor(list, 0.6, 0);
    const FieldPlace place{stageSize.width() / 2};
    drawLanes(list, place);
    const double textX = isListening() ? place.centreX : 260;
    const auto say = [&](const QString& text, double y, TextStyle style) {
        style.align = Qt::AlignCenter;
        style.shadow = true;
        list.text(text, {textX, y}, style);
    };
    say(isListening() ? Tr::tr("Step 1 of 2") : Tr::tr("Step 2 of 2"), 180,
        {.size = 16, .color = theme::dimText});
    say(isListening() ? Tr::tr("Listen") : Tr::tr("Watch"), 222,
        {.face = Typeface::Title, .size = 56, .color = theme::icterine});
    say(isListening() ? Tr::tr("Tap Space on every click you hear.")
                      : Tr::tr("Tap Space as each arrow lines up."),
        276, {.size = 18, .color = theme::text});
    if (isListening() && m_audio.isMuted())
        say(m_unmuteHint, 356, {.size = 16, .color = theme::pumpkin});
    const auto taps = std::ssize(isListening() ? m_byEar : m_byEye);
    for (int index = 0; index < tapsNeeded; ++index)
        list.drawAt(Art::disc(), {textX + (index - (tapsNeeded - 1) / 2.0) * 22, 316},
                    {.tint = index < taps ? theme::amber : theme::slate, .scale = 0.45});
    if (!isListening())
        drawArrows(list);
}

void Calibration::drawArrows(DrawList& list) const {
    constexpr double pixelsPerSecond = 440;
    constexpr int upLane = 2;
    const FieldPlace place{stageSize.width() / 2};
    drawReceptor(list, {place.centreX, place.y(0)}, {.lane = upLane, .color = Qt::white});
    const std::int64_t first = std::max<std::int64_t>(m_now / beatLength, m_lastBeatTapped.value_or(-1) + 1);
    for (std::int64_t beat = first; beat < first + 4; ++beat)
        drawNote(list, {place.centreX, place.y(toSeconds(beat * beatLength - m_now) * pixelsPerSecond)},
                 {.lane = upLane, .color = colorOfDivision(4, list.settings().palette)});
}

std::optional<Ending> Calibration::ending() const {
    if (std::ssize(m_byEye) < tapsNeeded)
        return std::nullopt;
    return Ending{.outcome = Outcome::Won,
                  .headline = Tr::tr("Your Offsets"),
                  .figures = {{Tr::tr("Sound"), signedMillis(medianOf(m_byEar))},
                              {Tr::tr("Picture"), signedMillis(medianOf(m_byEye))}}};
}

QWidget* Calibration::createEndingDetails() {
    auto* button = new QPushButton(Tr::tr("Use These Offsets"));
    button->setObjectName("keepOffsets");
    button->setProperty("primary", true);
    button->setAutoDefault(true);
    QObject::connect(
        button, &QPushButton::clicked, button,
        [button, &settings = m_settings, sound = medianOf(m_byEar), picture = medianOf(m_byEye)] {
            Preferences preferences = Preferences::load(settings);
            preferences.soundOffset = sound;
            preferences.pictureOffset = picture;
            preferences.save(settings);
            button->setText(Tr::tr("These Offsets Are in Use"));
        });
    return button;
}

Tutorial Calibration::tutorial() const {
    return {
        .title = Tr::tr("Calibration"),
        .lessons = {{stageArt("speaker"),
                     Tr::tr("Speakers and headphones are late. Tap to the clicks by ear alone.")},
                    {stageArt("receptor"), Tr::tr("So are screens. Tap to the silent arrows by eye alone.")}},
        .controls = {{Tr::tr("Space, a lane's key or touch"), Tr::tr("Tap")}}};
}

} // namespace tricade::taptap
