// What a Session shows.
#include "games/taptap/scene/session.h"

#include "games/engine/draw/steady_text.h"
#include "games/taptap/scene/banner.h"
#include "games/taptap/scene/dance_floor.h"

namespace tricade::taptap {
namespace {

constexpr int comboForFullLights = 40;

QString modeLine(const SessionSetup& setup) {
    const Options& options = setup.options;
    QStringList modes;
    if (setup.replay)
        modes << Tr::tr("Replay");
    else if (options.autoplay)
        modes << Tr::tr("Autoplay");
    if (setup.song)
        modes << displayName(options.scoring);
    modes << setup.specialModes();
    if (options.mirror)
        modes << Tr::tr("Mirror");
    return modes.join(" · ");
}

} // namespace

void Session::writeCaptions() {
    m_captions = {m_setup.title()};
    m_captions.modes = modeLine(m_setup);
    m_captions.allKeys = Tr::tr("%1  ·  %2  ·  a pad or touch").arg(laneKeyNames(1), laneKeyNames(0));
    for (int player = 0; player < m_match.playerCount(); ++player) {
        m_captions.charts << chartLabel(player);
        m_captions.chartsAndKeys << chartLabel(player) + "  ·  " + laneKeyNames(player);
    }
}

void Session::draw(DrawList& list) {
    const Micros shown = m_now + fromSeconds(toSeconds(m_preferences.pictureOffset) * m_match.options().rate);
    drawDanceFloor(list, beatOf(m_match, 0, shown),
                   std::min(1.0, 1.0 * m_match.rules(0).tally().combo / comboForFullLights));
    for (int player = 0; const Field& field : m_fields) {
        field.draw(list, m_match, m_now, shown);
        drawFeedback(list, m_match, player, field.place(), m_now);
        drawScoreboard(list, m_match, player, field.place(), m_record);
        if (m_fields.size() > 1) {
            list.text(m_captions.chartsAndKeys[player], {field.place().centreX, field.place().y(-66)},
                      {.size = 15, .color = theme::dimText, .align = Qt::AlignCenter});
        }
        ++player;
    }
    drawSongCard(list);
    drawStatus(list);
}

void Session::drawSongCard(DrawList& list) const {
    if (m_fields.size() > 1) {
        list.text(m_captions.title, {16, 10},
                  {.face = Typeface::Title, .size = 24, .color = theme::text, .maxWidth = 190});
        return;
    }
    constexpr double width = 240;
    QPointF at(178, 150);
    if (!m_banner.isNull()) {
        const QRectF frame(at, QSizeF(bannerShape).scaled(width, width, Qt::KeepAspectRatio));
        list.draw(m_banner, frame);
        at.ry() += frame.height() + 8;
    }
    const auto line = [&](const QString& text, TextStyle style) {
        style.shadow = true;
        style.maxWidth = width;
        list.text(text, at, style);
        at.ry() += text.isEmpty() ? 0 : style.size * 1.4;
    };
    line(m_captions.title, {.face = Typeface::Title, .size = 28, .color = theme::text});
    QColor chartColor = theme::amber;
    if (const auto& song = m_setup.song) {
        line(song->details.artist, {.size = 16, .color = theme::dimText});
        chartColor = colorOf(song->charts[*m_match.options().chart].difficulty);
    }
    line(m_captions.charts[0], {.face = Typeface::Bold, .size = 17, .color = chartColor});
    line(m_captions.modes, {.size = 15, .color = theme::dimText});
    if (m_setup.loop)
        line(steadyText([](int lap) { return Tr::tr("Lap %1").arg(lap); }, m_lap),
             {.size = 15, .color = theme::amber});
    if (m_lastLap)
        line(steadyText([](const QString& score) { return Tr::tr("Last lap %1").arg(score); },
                        steadyScore(shownScore(*m_lastLap, 0), scoreUnit(m_match.options().scoring))),
             {.size = 15, .color = theme::amber});
}

void Session::drawStatus(DrawList& list) const {
    const QPointF middle(stageSize.width() / 2, stageSize.height() / 2);
    if (!m_match.isClassic()) {
        const Micros from = m_match.options().from.value_or(Micros::zero());
        const double done = toSeconds(m_now - from) / std::max(1.0, toSeconds(m_match.chart(0).end - from));
        list.fill({0, 0, stageSize.width(), 4}, QColor(0x1F, 0x27, 0x40));
        list.fill({0, 0, stageSize.width() * std::clamp(done, 0.0, 1.0), 4}, theme::icterine, theme::pumpkin);
    }
    const TextStyle notice{
        .size = 17, .color = theme::text, .align = Qt::AlignCenter, .shadow = true, .maxWidth = 1200};
    list.text(m_soundtrack.trouble(), {middle.x(), stageSize.height() - 20}, notice);
    if (m_countdownEnd) {
        const int count = 1 + static_cast<int>(toSeconds(*m_countdownEnd - m_frameInstant) / 0.4);
        list.text(steadyNumber(std::min(3, count)), middle - QPointF(0, 120),
                  {.face = Typeface::Bold,
                   .size = 96,
                   .color = theme::icterine,
                   .bottomColor = theme::pumpkin,
                   .align = Qt::AlignCenter,
                   .shadow = true});
    } else if (m_fields.size() == 1 && !isWatched() && m_match.rules(0).verdicts().empty()) {
        list.text(Tr::tr("Press each arrow as it lines up"), middle - QPointF(0, 64), notice);
        list.text(m_captions.allKeys, middle - QPointF(0, 38),
                  {.size = 15, .color = theme::dimText, .align = Qt::AlignCenter, .shadow = true});
    }
}

} // namespace tricade::taptap
