#include "games/taptap/scene/match_view.h"

#include "games/core/tr.h"
#include "games/engine/draw/steady_text.h"
#include "games/taptap/scene/banner.h"
#include "games/taptap/scene/controls.h"
#include "games/taptap/scene/dance_floor.h"
#include "games/taptap/scene/feedback.h"
#include "games/taptap/scene/lettering.h"

namespace tricade::taptap {
namespace {

constexpr int comboForFullLights = 40;
constexpr double cardGap = 26;

} // namespace

MatchView::MatchView(const SessionSetup& setup, const Match& match, const Preferences& preferences,
                     const Bindings& keys)
    : m_setup(setup), m_match(match), m_preferences(preferences), m_keys(keys) {
    layOutFields();
    writeCaptions();
    if (!setup.song)
        return;
    if (const auto banner = findBanner(*setup.song, setup.file))
        m_banner = bannerArt(*banner);
    if (preferences.backgroundBrightness == 0)
        return;
    constexpr int laneShade = 222;
    constexpr int panelShade = 175;
    QList<std::pair<QRectF, int>> shades;
    for (std::size_t player = 0; player < m_fields.size(); ++player)
        shades << std::pair(m_fields[player].place().strip(), laneShade)
               << std::pair(m_scoreboards[player].area().adjusted(0, 0, 0, m_fields.size() > 1 ? 66 : 0),
                            panelShade);
    if (m_fields.size() == 1)
        shades << std::pair(panelBeside(m_fields.front().place(), -1, cardGap).adjusted(-10, -10, 10, 10),
                            panelShade);
    m_background.emplace(backgroundsOf(*setup.song, setup.file), preferences.backgroundBrightness / 100.0,
                         shades);
    m_background->prepare(toSeconds(match.options().from.value_or(Micros())));
}

void MatchView::layOutFields() {
    m_fields.clear();
    m_scoreboards.clear();
    for (int player = 0; player < m_match.playerCount(); ++player) {
        const auto shown =
            m_setup.song ? m_setup.song->shownTempos(m_setup.chartOf(m_match, player)) : std::nullopt;
        m_fields.emplace_back(m_match, player, m_preferences,
                              shown ? std::optional(shown->second) : std::nullopt);
        m_scoreboards.emplace_back(m_match, player, m_fields.back().place());
    }
}

void MatchView::showPress(const LaneEvent& event) {
    if (event.pressed && event.player < std::ssize(m_fields))
        m_fields[event.player].notePress(static_cast<int>(event.button), event.time);
}

void MatchView::writeCaptions() {
    m_captions = {m_setup.title(), m_setup.modeLine()};
    for (int player = 0; player < m_match.playerCount(); ++player)
        m_captions.charts << m_setup.chartLabel(m_match, player);
    m_captions.keys << laneKeyNames(m_keys, 0) << laneKeyNames(m_keys, 1);
    const int laneCount = m_match.rules(0).laneCount();
    for (int lane = 0; lane < laneCount; ++lane) {
        QStringList& names = m_captions.keysOfLanes.emplace_back();
        // A single is played with either player's keys.
        for (const int side : laneCount > padLanes ? QList{lane / padLanes} : QList{1, 0}) {
            for (const Trigger& key : m_keys.keys(lane % padLanes, side))
                names << m_keys.nameOf(key);
        }
    }
}

void MatchView::draw(DrawList& list, const Frame& frame) {
    const Micros shown =
        frame.now + fromSeconds(toSeconds(m_preferences.pictureOffset) * m_match.options().rate);
    if (!m_background || !m_background->draw(list, toSeconds(shown))) {
        drawDanceFloor(list, beatOf(m_match, 0, shown),
                       std::min(1.0, 1.0 * m_match.rules(0).tally().combo / comboForFullLights));
        for (const Field& field : m_fields)
            drawLanes(list, field.place());
    }
    for (int player = 0; const Field& field : m_fields) {
        const auto feedback = [&](FeedbackLayer layer) {
            if (!frame.count)
                drawFeedback(list, m_match, player, field.place(), m_preferences, layer, frame.now);
        };
        feedback(FeedbackLayer::BehindArrows);
        if (field.place().laneCount > padLanes && showsKeys(frame))
            drawKeyCaps(list, 1);
        if (frame.isWaiting)
            field.drawReceptors(list, m_match, frame.now, 0);
        else
            field.draw(list, m_match, frame.now, shown);
        feedback(FeedbackLayer::OverArrows);
        m_scoreboards[player].draw(list, m_match, m_record, frame.now);
        if (m_match.rules(player++).tally().outcome == Outcome::Lost)
            list.text(Tr::tr("Game over"), {field.place().centreX, stageSize.height() / 2},
                      {.face = Typeface::Title,
                       .size = 56,
                       .color = theme::pumpkin,
                       .align = Qt::AlignCenter,
                       .shadow = true});
    }
    drawSongCard(list, frame);
    if (frame.isWaiting)
        drawWelcome(list);
    drawStatus(list, frame);
}

void MatchView::drawClock(DrawList& list, Micros now, QPointF at, Qt::Alignment align, double size) const {
    if (m_match.isClassic())
        return;
    const TimedChart& chart = m_match.chart(0);
    const double rate = m_match.options().rate;
    const double bpm = chart.timing.bpmAt(std::max(0, toTicks(chart.timing.beatAt(toSeconds(now))))) * rate;
    const Micros end = std::max(chart.end, m_match.chart(m_match.playerCount() - 1).end);
    const TextStyle style{.face = Typeface::Bold,
                          .size = size,
                          .color = theme::text,
                          .align = align | Qt::AlignTop,
                          .shadow = true};
    list.text(
        steadyText([](double tempo) { return Tr::tr("%1 BPM").arg(tempo, 0, 'f', 0); }, std::round(bpm)), at,
        style);
    list.text(steadyText([](double seconds) { return Tr::tr("%1 left").arg(minutesText(seconds)); },
                         std::ceil(toSeconds(end - now) / rate)),
              at + QPointF(0, size * 1.4), style);
}

void MatchView::drawSongCard(DrawList& list, const Frame& frame) const {
    const bool listsKeys = showsKeys(frame) && m_fields.front().place().laneCount == padLanes;
    QPointF at;
    double width = 0;
    const auto line = [&](const QString& text, TextStyle style) {
        style.shadow = true;
        style.maxWidth = width;
        list.text(text, at, style);
        at.ry() += text.isEmpty() ? 0 : style.size * 1.4;
    };
    const auto chartLine = [&](int player) {
        const QColor color =
            m_setup.song ? colorOf(m_setup.chartOf(m_match, player).difficulty) : theme::amber;
        line(m_captions.charts[player], {.face = Typeface::Bold, .size = 19, .color = color});
    };
    if (m_fields.size() > 1) {
        list.text(
            m_captions.title, {16, 10},
            {.face = Typeface::Bold, .size = 21, .color = theme::text, .shadow = true, .maxWidth = 190});
        drawClock(list, frame.now, {stageSize.width() / 2, 16}, Qt::AlignHCenter, 15);
        for (int player = 0; player < 2; ++player) {
            const QRectF board = m_scoreboards[player].area().adjusted(10, 0, -10, 0);
            at = board.bottomLeft() + QPointF(0, 8);
            width = board.width();
            chartLine(player);
            line(listsKeys ? m_captions.keys[player] : QString(), {.size = 15, .color = theme::text});
        }
        return;
    }
    const QRectF panel = panelBeside(m_fields.front().place(), -1, cardGap);
    at = panel.topLeft();
    width = panel.width();
    if (!m_banner.isNull()) {
        const QRectF place(at, QSizeF(bannerShape).scaled(width, width, Qt::KeepAspectRatio));
        list.draw(m_banner, place);
        at.ry() += place.height() + 8;
    }
    line(m_captions.title, {.face = Typeface::Bold, .size = 23, .color = theme::text});
    line(m_setup.song ? m_setup.song->details.artist : QString(), {.size = 16, .color = theme::dimText});
    chartLine(0);
    line(m_captions.modes, {.size = 15, .color = theme::dimText});
    if (m_setup.loop)
        line(steadyText([](int lap) { return Tr::tr("Lap %1").arg(lap); }, frame.lap),
             {.size = 16, .color = theme::amber});
    if (frame.lastLap)
        line(steadyText([](const QString& score) { return Tr::tr("Last lap %1").arg(score); },
                        steadyScore(shownScore(*frame.lastLap, 0), scoreUnit(m_match.options().scoring))),
             {.size = 16, .color = theme::amber});
    if (m_setup.raisesRate && m_match.options().rate < 1)
        line(steadyText([](double mark) { return Tr::tr("%1% makes it faster").arg(mark); }, passMark),
             {.size = 16, .color = theme::amber});
    at.ry() += 8;
    for (const QString& keys : m_captions.keys)
        line(listsKeys ? keys : QString(), {.size = 15, .color = theme::text});
    drawClock(list, frame.now, panel.bottomLeft() - QPointF(0, 62), Qt::AlignLeft, 21);
}

bool MatchView::showsKeys(const Frame& frame) const {
    return !m_setup.isWatched() && !frame.isWaiting && m_match.rules(0).verdicts().empty();
}

void MatchView::drawKeyCaps(DrawList& list, int rows) const {
    const FieldPlace& place = m_fields.front().place();
    for (int lane = 0; lane < place.laneCount; ++lane) {
        const QStringList& names = m_captions.keysOfLanes[lane];
        for (int rank = 0; rank < std::min<qsizetype>(rows, names.size()); ++rank) {
            const double side = std::min(44.0, laneWidth * place.size - 6);
            const QPointF centre(place.laneX(lane), place.y(84 + rank * 52));
            const QRectF cap(centre - QPointF(side, side) / 2, QSizeF(side, side));
            list.fill(cap, QColor(0x3A, 0x46, 0x78), QColor(0x22, 0x2A, 0x50));
            list.outline(cap, QColor(0x8F, 0x9E, 0xE8), 1.5);
            list.text(names[rank], centre,
                      {.face = Typeface::Bold, .size = 22, .align = Qt::AlignCenter, .maxWidth = side - 4});
        }
    }
}

void MatchView::drawWelcome(DrawList& list) const {
    // The third row has D under another arrow, which would look like a misprint.
    drawKeyCaps(list, 2);
    const FieldPlace& place = m_fields.front().place();
    QPointF at(place.centreX, place.y(370) - 60);
    const auto line = [&](const QString& text, double size, const QColor& color,
                          Typeface face = Typeface::Body) {
        list.text(text, at,
                  {.face = face,
                   .size = size,
                   .color = color,
                   .align = Qt::AlignCenter,
                   .shadow = true,
                   .maxWidth = std::max(360.0, place.width())});
        at.ry() += 34;
    };
    line(Tr::tr("Press each arrow as it lines up"), 21, theme::text, Typeface::Bold);
    line(Tr::tr("Use either row of keys, a pad or touch."), 17, theme::text);
    line(Tr::tr("This first game cannot be lost."), 17, theme::text);
    at.ry() += 14;
    line(Tr::tr("Press one of them to begin"), 23, theme::icterine, Typeface::Bold);
}

void MatchView::drawStatus(DrawList& list, const Frame& frame) const {
    const QPointF middle(stageSize.width() / 2, stageSize.height() / 2);
    list.text(frame.musicTrouble, {middle.x(), stageSize.height() - 20},
              {.size = 17, .color = theme::text, .align = Qt::AlignCenter, .shadow = true, .maxWidth = 1200});
    // Beyond the targets, where it hides no arrow.
    for (const Field& field : m_fields) {
        if (frame.count)
            list.text(steadyNumber(*frame.count), {field.place().centreX, field.place().y(-84)},
                      {.face = Typeface::Bold,
                       .size = 56,
                       .color = theme::icterine,
                       .bottomColor = theme::pumpkin,
                       .align = Qt::AlignCenter,
                       .shadow = true});
    }
}

} // namespace tricade::taptap
