#include "games/knight/menu/campaign_map.h"

#include "games/engine/draw/software_renderer.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/choice_page.h"
#include "games/knight/scene/backdrop.h"
#include "games/knight/scene/words.h"

#include <QPainter>
#include <QPainterPath>

namespace tricade::knight {
namespace {

constexpr int mapHeight = 262;
constexpr int stopSide = 46;
/// Over how many pixels one region fades into the next.
constexpr int regionFade = 70;

class StopButton : public CardButton {
public:
    StopButton(const CampaignMap::Stop& stop, int number, QWidget* parent)
        : CardButton(parent), m_won(stop.won), m_medal(stop.medal) {
        setText(QString::number(number));
        setObjectName(stop.title);
        setAccessibleName(stop.title);
        setAccessibleDescription(stop.won ? Tr::tr("You Won") : QString());
        setToolTip(plainToolTip(stop.title));

        setCursor(Qt::PointingHandCursor);

        resize(stopSide, stopSide);
        connect(this, &QAbstractButton::clicked, this, stop.start);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(hasFocus() || underMouse() ? QColor(Qt::white)
                            : m_won                    ? theme::night
                                                       : theme::dimText,
                            2.5));
        painter.setBrush(m_medal ? medalColour(*m_medal) : m_won ? theme::teal : theme::night);
        painter.drawEllipse(rect().adjusted(4, 4, -4, -4));
        painter.setPen(m_medal ? theme::night : theme::text);
        painter.setFont(theme::font(Typeface::Bold, 16));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    bool m_won;
    std::optional<int> m_medal;
};

} // namespace

CampaignMap::CampaignMap(std::vector<Stop> stops, int current)
    : m_stops(std::move(stops)), m_current(current) {
    setObjectName("campaignMap");
    setFixedHeight(mapHeight);
    setMinimumWidth(static_cast<int>(m_stops.size()) * (stopSide + 8));
    for (const Stop& stop : m_stops)
        m_buttons.push_back(new StopButton(stop, static_cast<int>(m_buttons.size()) + 1, this));
}

QPointF CampaignMap::placeOf(int stop) const {
    constexpr std::array heights{0.68, 0.42, 0.64, 0.36};
    return {(stop + 0.65) * width() / (static_cast<double>(m_stops.size()) + 0.3),
            heights[stop % heights.size()] * height()};
}

void CampaignMap::resizeEvent(QResizeEvent* /*event*/) {
    m_scenery = {};
    for (int stop = 0; QAbstractButton * button : m_buttons)
        button->move(placeOf(stop++).toPoint() - button->rect().center());
}

QImage CampaignMap::sceneryImage() {
    const double scale = height() / viewUnits.height();
    QImage whole(size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    whole.setDevicePixelRatio(devicePixelRatioF());
    whole.fill(theme::night);
    RasterCache rasters;
    for (int stop = 0; stop < std::ssize(m_stops); ++stop) {
        if (stop > 0 && m_stops[stop].region == m_stops[stop - 1].region)
            continue;
        const double left =
            stop == 0 ? -regionFade : (placeOf(stop - 1).x() + placeOf(stop).x() - regionFade) / 2;
        DrawList list;
        list.begin(viewUnits);
        drawBackdrop(list, m_stops[stop].region, 0, 0, (width() - left) / scale);
        QImage part = whole;
        QPainter painter(&part);
        painter.fillRect(rect(), list.background());
        paintSprites(painter, list, QTransform(scale, 0, 0, scale, left, 0), rasters);
        QLinearGradient fade(left, 0, left + regionFade, 0);
        fade.setStops({{0, Qt::transparent}, {1, Qt::black}});
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(rect(), fade);
        QPainter(&whole).drawImage(0, 0, part);
    }
    return whole;
}

void CampaignMap::paintEvent(QPaintEvent* /*event*/) {
    if (m_scenery.isNull())
        m_scenery = sceneryImage();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(rect(), 12, 12);
    painter.setClipPath(frame);
    painter.drawImage(0, 0, m_scenery);
    painter.fillRect(rect(), QColor(5, 14, 20, 60));

    for (int stop = 1; stop < std::ssize(m_stops); ++stop) {
        const QPointF bend((placeOf(stop).x() - placeOf(stop - 1).x()) * 0.6, 0);
        QPainterPath road(placeOf(stop - 1));
        road.cubicTo(placeOf(stop - 1) + bend, placeOf(stop) - bend, placeOf(stop));
        painter.strokePath(road, QPen(m_stops[stop - 1].won ? theme::amber : theme::dimText, 3.5, Qt::DotLine,
                                      Qt::RoundCap));
    }
    painter.setFont(theme::font(Typeface::Bold, 12));
    for (int stop = 0; stop < std::ssize(m_stops); ++stop) {
        // Neighbours lie at different heights, so a name has the room of two stops.
        const double room = std::min(124.0, 2.0 * width() / static_cast<double>(m_stops.size()) - 18);
        const double middle = std::min(std::max(placeOf(stop).x(), room / 2), width() - room / 2 - 4);
        const QRectF label(middle - room / 2, placeOf(stop).y() + stopSide / 2.0, room, 50);
        constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
        painter.setPen(theme::text);
        QPainterPath plate;
        plate.addRoundedRect(painter.boundingRect(label, flags, m_stops[stop].title).adjusted(-5, -1, 5, 1),
                             6, 6);
        painter.fillPath(plate, QColor(5, 14, 20, 215));
        painter.drawText(label, flags, m_stops[stop].title);
    }
    painter.translate(placeOf(m_current) - QPointF(0, stopSide / 2.0 - 5));
    painter.scale(0.85, 0.85);
    artOf(ThingKind::Start).paint(painter);
}

} // namespace tricade::knight
