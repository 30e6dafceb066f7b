#include "games/taptap/scene/match_view.h"

#include "games/core/files.h"
#include "games/engine/draw/steady_text.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/scene/banner.h"
#include "games/taptap/scene/controls.h"
#include "games/taptap/scene/dance_floor.h"
#include "games/taptap/scene/skin.h"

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

std::vector<double> fieldCentres(const Match& match) {
    const double middle = stageSize.width() / 2;
    return match.playerCount() == 1 ? std::vector{middle} : std::vector{middle - 232, middle + 232};
}

MatchView::MatchView(const SessionSetup& setup, const Match& match, const Preferences& preferences,
                     const Bindings& keys)
    : m_setup(setup), m_match(match), m_preferences(preferences), m_keys(keys) {
    layOutFields();
    writeCaptions();
    if (const auto banner = setup.song ? findBanner(*setup.song, setup.file) : std::nullopt) {
        if (const QImage image = loadBanner(*banner, bannerShape); !image.isNull())
            m_banner = Art::image(fileStamp(*banner), image);
    }
}

void MatchView::layOutFields() {
    m_fields.clear();
    for (const double centre : fieldCentres(m_match))
        m_fields.emplace_back(m_match, static_cast<int>(m_fields.size()), centre, m_preferences);
}

void MatchView::showPress(const LaneEvent& event) {
    if (event.pressed && event.player < std::ssize(m_fields))
        m_fields[event.player].notePress(static_cast<int>(event.button), event.time);
}

void MatchView::writeCaptions() {
    m_captions = {m_setup.title()};
    m_captions.modes = modeLine(m_setup);
    m_captions.allKeys =
        Tr::tr("%1  ·  %2  ·  a pad or touch").arg(laneKeyNames(m_keys, 1), laneKeyNames(m_keys, 0));
    for (int player = 0; player < m_match.playerCount(); ++player) {
        m_captions.charts << m_setup.chartLabel(m_match, player);
        m_captions.chartsAndKeys << m_setup.chartLabel(m_match, player) + "  ·  " +
                                        laneKeyNames(m_keys, player);
    }
}

void MatchView::draw(DrawList& list, const Frame& frame) const {
    const Micros shown =
        frame.now + fromSeconds(toSeconds(m_preferences.pictureOffset) * m_match.options().rate);
    drawDanceFloor(list, beatOf(m_match, 0, shown),
                   std::min(1.0, 1.0 * m_match.rules(0).tally().combo / comboForFullLights));
    for (int player = 0; const Field& field : m_fields) {
        field.draw(list, m_match, frame.now, shown);
        drawFeedback(list, m_match, player, field.place(), frame.now);
        drawScoreboard(list, m_match, player, field.place(), m_record);
        if (m_fields.size() > 1) {
            list.text(m_captions.chartsAndKeys[player], {field.place().centreX, field.place().y(-66)},
                      {.size = 15, .color = theme::dimText, .align = Qt::AlignCenter});
        }
        ++player;
    }
    drawSongCard(list, frame);
    drawStatus(list, frame);
}

void MatchView::drawSongCard(DrawList& list, const Frame& frame) const {
    if (m_fields.size() > 1) {
        list.text(m_captions.title, {16, 10},
                  {.face = Typeface::Title, .size = 24, .color = theme::text, .maxWidth = 190});
        return;
    }
    constexpr double width = 240;
    QPointF at(178, 150);
    if (!m_banner.isNull()) {
        const QRectF place(at, QSizeF(bannerShape).scaled(width, width, Qt::KeepAspectRatio));
        list.draw(m_banner, place);
        at.ry() += place.height() + 8;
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
        line(steadyText([](int lap) { return Tr::tr("Lap %1").arg(lap); }, frame.lap),
             {.size = 15, .color = theme::amber});
    if (frame.lastLap)
        line(steadyText([](const QString& score) { return Tr::tr("Last lap %1").arg(score); },
                        steadyScore(shownScore(*frame.lastLap, 0), scoreUnit(m_match.options().scoring))),
             {.size = 15, .color = theme::amber});
}

void MatchView::drawStatus(DrawList& list, const Frame& frame) const {
    const QPointF middle(stageSize.width() / 2, stageSize.height() / 2);
    if (!m_match.isClassic()) {
        const Micros from = m_match.options().from.value_or(Micros::zero());
        const double done =
            toSeconds(frame.now - from) / std::max(1.0, toSeconds(m_match.chart(0).end - from));
        list.fill({0, 0, stageSize.width(), 4}, QColor(0x1F, 0x27, 0x40));
        list.fill({0, 0, stageSize.width() * std::clamp(done, 0.0, 1.0), 4}, theme::icterine, theme::pumpkin);
    }
    const TextStyle notice{
        .size = 17, .color = theme::text, .align = Qt::AlignCenter, .shadow = true, .maxWidth = 1200};
    list.text(frame.musicTrouble, {middle.x(), stageSize.height() - 20}, notice);
    if (frame.countdown) {
        const int count = 1 + static_cast<int>(toSeconds(*frame.countdown) / 0.4);
        list.text(steadyNumber(std::min(3, count)), middle - QPointF(0, 120),
                  {.face = Typeface::Bold,
                   .size = 96,
                   .color = theme::icterine,
                   .bottomColor = theme::pumpkin,
                   .align = Qt::AlignCenter,
                   .shadow = true});
    } else if (m_fields.size() == 1 && !m_setup.isWatched() && m_match.rules(0).verdicts().empty()) {
        list.text(Tr::tr("Press each arrow as it lines up"), middle - QPointF(0, 64), notice);
        list.text(m_captions.allKeys, middle - QPointF(0, 38),
                  {.size = 15, .color = theme::dimText, .align = Qt::AlignCenter, .shadow = true});
    }
}

} // namespace tricade::taptap
