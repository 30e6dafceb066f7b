#include "games/taptap/scene/field.h"

#include "games/taptap/rules/classic_rules.h"
#include "games/taptap/rules/song_rules.h"
#include "games/taptap/scene/dance_floor.h"

namespace tricade::taptap {
namespace {

constexpr double receptorMargin = 112;
constexpr double pressGlowSeconds = 0.15;
constexpr double burstSeconds = 0.28;
/// Scroll factors can fold any number of notes into view; a frame looks at no more than this in a lane.
constexpr std::size_t mostNotesInView = 160;
/// Long enough for a missed arrow to leave the view at the slowest speed.
constexpr Micros lookBack = std::chrono::seconds(2);

} // namespace

double FieldPlace::y(double distance) const {
    return reverse ? stageSize.height() - receptorMargin - distance : receptorMargin + distance;
}

double FieldPlace::reach() {
    return stageSize.height() - receptorMargin + arrowSize / 2;
}

QRectF FieldPlace::strip() const {
    const double half = std::round(width() / 2) + 8;
    return {centreX - half, 0, 2 * half, stageSize.height()};
}

std::vector<FieldPlace> fieldPlacesOf(const Match& match, const Preferences& preferences) {
    constexpr double apart = 464;
    std::vector<FieldPlace> places;
    places.reserve(match.playerCount());
    for (int player = 0; player < match.playerCount(); ++player)
        places.push_back({stageSize.width() / 2 + (player - (match.playerCount() - 1) / 2.0) * apart,
                          preferences.reverse, match.rules(player).laneCount(),
                          preferences.fieldSize / 100.0});
    return places;
}

double beatOf(const Match& match, int player, Micros time) {
    return match.isClassic() ? toSeconds(time - ClassicRules::travel) * 2 + 11
                             : match.chart(player).timing.beatAt(toSeconds(time));
}

double secondsSince(const Match& match, Micros then, Micros now) {
    return std::max(0.0, toSeconds(now - then) / match.options().rate);
}

void drawLanes(DrawList& list, const FieldPlace& place) {
    const QRectF strip = place.strip();
    // Opaque, so that what lies behind need not be drawn.
    list.fill(strip, QColor(3, 5, 12), QColor(9, 9, 24));
    for (const double x : {strip.left() - 2, strip.right()})
        list.fill({x, 0, 2, strip.height()}, QColor(0x6E, 0x7F, 0xD5, 170), QColor(0xFF, 0x3D, 0x9A, 90));
}

Field::Field(const Match& match, int player, const Preferences& preferences, std::optional<double> shownTempo)
    : m_player(player), m_place(fieldPlacesOf(match, preferences)[player]), m_skin(preferences.skin),
      m_cover(preferences.laneCover / 100.0), m_constantSpeed(preferences.speedMode == SpeedMode::Constant) {
    if (match.isClassic())
        return;
    const TimedChart& chart = match.chart(player);
    const double bpm = m_constantSpeed ? 60
                       : preferences.speedMode == SpeedMode::Maximum
                           ? shownTempo.value_or(chart.timing.bpmRange(chart.endTick).second)
                           : chart.timing.mainBpm(chart.endTick);
    m_pixelsPerUnit = arrowSize * m_place.size *
                      (preferences.speedMode == SpeedMode::Multiple
                           ? preferences.speedMultiple / 100.0
                           : preferences.scrollSpeed / (bpm * match.options().rate));
}

void Field::draw(DrawList& list, const Match& match, Micros now, Micros shown) const {
    drawReceptors(list, match, now, beatOf(match, m_player, shown));
    if (match.isClassic())
        drawClassicArrows(list, match, shown);
    for (int lane = 0; lane < m_place.laneCount && !match.isClassic(); ++lane)
        drawSongLane(list, match, lane, shown);
    drawBursts(list, match, now);
    if (m_cover > 0)
        drawCover(list);
}

void Field::drawCover(DrawList& list) const {
    const double end = stageSize.height() - receptorMargin;
    const double edge = std::round(m_place.y(end * (1 - m_cover)));
    const QRectF strip = m_place.strip();
    list.fill(QRectF(strip.left(), edge, strip.width(), m_place.y(end) - edge).normalized(),
              QColor(0x12, 0x16, 0x30));
    list.fill({strip.left(), edge - 1, strip.width(), 2}, QColor(0x6E, 0x7F, 0xD5));
}

void Field::drawReceptors(DrawList& list, const Match& match, Micros now, double beat) const {
    const int grey = qRound(120 + 75 * beatPulse(beat, list.settings()));
    for (int lane = 0; lane < m_place.laneCount; ++lane) {
        const QPointF centre(m_place.laneX(lane), m_place.y(0));
        const double glow =
            m_pressedAt[lane] ? 1 - secondsSince(match, *m_pressedAt[lane], now) / pressGlowSeconds : 0;
        const bool held = match.rules(m_player).isHeld(lane);
        drawReceptor(list, centre, lookIn(lane, held ? Qt::white : QColor(grey, grey + 10, grey + 40)),
                     1 - 0.12 * std::max(0.0, glow));
        drawFlash(list, centre, lookIn(lane, QColor(0x9A, 0xC4, 0xFF), std::sqrt(std::max(0.0, glow)) * 0.8),
                  1.25);
    }
}

void Field::drawClassicArrows(DrawList& list, const Match& match, Micros shown) const {
    constexpr std::array laneDivisions{12, 8, 64, 4};
    const auto& rules = static_cast<const ClassicRules&>(match.rules(m_player));
    for (int lane = 0; lane < m_place.laneCount; ++lane) {
        for (int index = 0; rules.arrowTime(lane, index) - shown < ClassicRules::travel; ++index) {
            const double toGo =
                toSeconds(rules.arrowTime(lane, index) - shown) / toSeconds(ClassicRules::travel);
            drawNote(list, {m_place.laneX(lane), m_place.y(toGo * FieldPlace::reach())},
                     lookIn(lane, colorOfDivision(laneDivisions[lane], list.settings().palette)));
        }
    }
}

void Field::drawSongLane(DrawList& list, const Match& match, int lane, Micros shown) const {
    const auto& rules = static_cast<const SongRules&>(match.rules(m_player));
    const Timing& timing = match.chart(m_player).timing;
    const std::vector<TimedNote>& notes = match.chart(m_player).lanes[lane];
    const double beat = timing.beatAt(toSeconds(shown));
    const double origin = timing.scrolledBeat(beat);
    const double scale = m_pixelsPerUnit * (m_constantSpeed ? 1 : timing.speedAt(toSeconds(shown)));
    const auto distanceTo = [&](Micros time, Ticks tick) {
        return scale *
               (m_constantSpeed ? toSeconds(time - shown) : timing.scrolledBeat(toBeats(tick)) - origin);
    };

    const auto indexAt = [&](Micros time, Micros TimedNote::*key) -> std::size_t {
        return std::ranges::lower_bound(notes, time, {}, key) - notes.begin();
    };
    const std::size_t next = indexAt(shown, &TimedNote::time);
    const std::size_t first =
        std::max(indexAt(shown - lookBack, &TimedNote::reach), next - std::min(next, mostNotesInView));
    // The farthest first, so that the next arrow lies on top.
    for (std::size_t index = std::min(notes.size(), next + mostNotesInView); index-- > first;) {
        const TimedNote& note = notes[index];
        const NoteState state = rules.stateOf(lane, index);
        const bool holding = state == NoteState::Holding && note.time <= shown;
        const double head = holding ? 0 : distanceTo(note.time, note.tick);
        const double end = holding && note.endTime <= shown ? 0 : distanceTo(note.endTime, note.endTick);
        if (state == NoteState::Gone || std::min(head, end) > FieldPlace::reach() ||
            std::max(head, end) < -receptorMargin - arrowSize)
            continue;
        const double grip = holding ? rules.grip(lane, shown) : 1;
        const bool dimmed = state == NoteState::Passed || (!note.judged && note.type != NoteType::Fake);
        const NoteLook look{note.type,
                            lane,
                            colorOfDivision(divisionOf(note.tick), list.settings().palette),
                            dimmed ? 0.35 : 0.45 + 0.55 * grip,
                            beat,
                            m_skin,
                            m_place.size};
        const QPointF centre(m_place.laneX(lane), m_place.y(head));
        if (isLong(note.type))
            drawTail(list, centre, m_place.y(end), look);
        drawNote(list, centre, look);
        if (holding)
            list.stretch(Art::glow(), QRectF(-70, -70, 140, 140).translated(centre),
                         {.tint = colorOf(Judgement::Held),
                          .opacity = 0.7 * grip,
                          .scale = m_place.size,
                          .additive = true});
    }
}

void Field::drawBursts(DrawList& list, const Match& match, Micros now) const {
    static const Art burst = stageArt("burst");
    const std::vector<Verdict>& verdicts = match.rules(m_player).verdicts();
    unsigned lanesLeft = laneBit(m_place.laneCount) - 1;
    for (auto verdict = verdicts.rbegin(); verdict != verdicts.rend() && lanesLeft != 0; ++verdict) {
        const double age = secondsSince(match, verdict->time, now) / burstSeconds;
        if (age >= 1)
            break;
        const bool mine = verdict->judgement == Judgement::Mine;
        if (!verdict->error && verdict->judgement != Judgement::Held && !mine)
            continue;
        for (int lane = 0; lane < m_place.laneCount; ++lane) {
            if ((verdict->lanes & lanesLeft & laneBit(lane)) == 0)
                continue;
            const QPointF centre(m_place.laneX(lane), m_place.y(0));
            const QColor color =
                colorOf(verdict->judgement).darker(list.settings().reducedFlashing ? 300 : 100);
            if (mine)
                list.drawAt(Art::glow(), centre,
                            {.tint = color,
                             .opacity = 1 - age,
                             .scale = (3 + 0.25 * age) * m_place.size,
                             .additive = true});
            else
                drawFlash(list, centre, lookIn(lane, color, 1 - age), 1.35 + 0.25 * age);
            list.drawAt(burst, centre,
                        {.tint = color,
                         .opacity = 1 - age,
                         .scale = (1.05 + 0.75 * std::sqrt(age)) * m_place.size,
                         .additive = true});
        }
        lanesLeft &= ~verdict->lanes;
    }
}

} // namespace tricade::taptap
