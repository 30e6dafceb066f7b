#include "games/knight/menu/campaign_map.h"

#include "games/engine/draw/software_renderer.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/choice_card.h"
#include "games/knight/scene/backdrop.h"
#include "games/knight/scene/records.h"
#include "games/knight/scene/toys.h"

#include <QPainter>
#include <QPainterPath>
#include <QToolButton>

namespace tricade::knight {
namespace {

constexpr int mapHeight = 330;
constexpr int labelLine = 17;
constexpr int stopSide = 46;
/// Over how many pixels one region fades into the next.
constexpr int regionFade = 70;
/// Up to as many stops as fit this closely are all shown. More are paged, with room for their names.
constexpr int closestStops = stopSide + 8;
constexpr int pagedStopWidth = 88;
constexpr int pageButtonWidth = 40;

QString tallyText(CampaignMap::Tally tally) {
    return QString("%1/%2").arg(tally.found).arg(tally.all);
}

/// What its label shows in pictures, in words.
QString recordsText(const CampaignMap::Stop& stop) {
    QStringList lines;
    if (stop.won)
        lines << Tr::tr("You Won");
    if (stop.gems.all > 0)
        lines << Tr::tr("Gems: %1 of %2").arg(stop.gems.found).arg(stop.gems.all);
    if (stop.secrets.all > 0)
        lines << Tr::tr("Secrets: %1 of %2").arg(stop.secrets.found).arg(stop.secrets.all);
    if (stop.bestTime)
        lines << Tr::tr("Best time: %1").arg(timeText(*stop.bestTime));
    return lines.join('\n');
}

/// Centred in `line`, each after its picture.
void paintTallies(QPainter& painter, const QRectF& line, const CampaignMap::Stop& stop) {
    constexpr int icon = 13;
    constexpr int gap = 5;
    QVarLengthArray<std::pair<Art, CampaignMap::Tally>, 2> shown;
    double width = -gap;
    for (const auto& [art, tally] : {std::pair(artOf(Prop::Gem), stop.gems),
                                     std::pair(iconOf({.kind = ThingKind::Secret}), stop.secrets)}) {
        if (tally.all == 0)
            continue;
        shown.emplace_back(art, tally);
        width += icon + 2 + painter.fontMetrics().horizontalAdvance(tallyText(tally)) + gap;
    }
    double left = line.center().x() - width / 2;
    for (const auto& [art, tally] : shown) {
        painter.drawImage(QRectF(left, line.center().y() - icon / 2.0, icon, icon),
                          art.fitted(QSize(icon, icon) * painter.device()->devicePixelRatioF()));
        left += icon + 2;
        painter.setPen(tally.found == tally.all ? theme::icterine : theme::text);
        painter.drawText(QRectF(left, line.top(), line.width(), line.height()), Qt::AlignVCenter,
                         tallyText(tally));
        left += painter.fontMetrics().horizontalAdvance(tallyText(tally)) + gap;
    }
}

/// At the top of `room`. Records are shown once there are any.
void paintLabel(QPainter& painter, const QRectF& room, const CampaignMap::Stop& stop) {
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    constexpr double talliesWidth = 96;
    painter.setFont(theme::font(Typeface::Bold, 12));
    const QRectF title = painter.boundingRect(room, flags, stop.title);
    const bool hasTallies =
        stop.gems.all + stop.secrets.all > 0 && (stop.won || stop.gems.found + stop.secrets.found > 0);
    QRectF line(room.center().x() - talliesWidth / 2, title.bottom(), talliesWidth, labelLine);
    const int lines = int{hasTallies} + int{stop.bestTime.has_value()};
    QPainterPath plate;
    plate.addRoundedRect(
        (lines == 0 ? title : title | line.adjusted(0, 0, 0, (lines - 1) * labelLine)).adjusted(-5, -1, 5, 1),
        6, 6);
    painter.fillPath(plate, QColor(5, 14, 20, 215));
    painter.setPen(theme::text);
    painter.drawText(room, flags, stop.title);
    painter.setFont(theme::font(Typeface::Body, 11));
    if (hasTallies) {
        paintTallies(painter, line, stop);
        line.translate(0, labelLine);
    }
    painter.setPen(theme::amber);
    if (stop.bestTime)
        painter.drawText(line, Qt::AlignCenter, timeText(*stop.bestTime));
}

} // namespace

class StopButton : public CardButton {
public:
    StopButton(int number, QWidget* parent) : CardButton(parent) {
        setText(QString::number(number));
        setCursor(Qt::PointingHandCursor);
        resize(stopSide, stopSide);
    }

    void setStop(const CampaignMap::Stop& stop) {
        m_won = stop.won;
        m_medal = stop.medal;
        setObjectName(stop.title);
        setAccessibleName(stop.title);
        setAccessibleDescription(recordsText(stop));
        setToolTip(plainToolTip((stop.title + '\n' + recordsText(stop)).trimmed()));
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
        painter.setFont(theme::font(Typeface::Bold, text().size() > 3 ? 12 : 16));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    bool m_won = false;
    std::optional<int> m_medal;
};

CampaignMap::CampaignMap(std::vector<Stop> stops, int current)
    : m_stops(std::move(stops)), m_current(current), m_anchor(current),
      m_earlier(addPageButton("earlierLevels", "chevron-left", tr("Earlier Levels"), -1)),
      m_later(addPageButton("laterLevels", "chevron-right", tr("Later Levels"), 1)) {
    setObjectName("campaignMap");
    setFixedHeight(mapHeight);
}

QToolButton* CampaignMap::addPageButton(const QString& name, const QString& icon, const QString& text,
                                        int pages) {
    auto* button = new QToolButton(this);
    button->setObjectName(name);
    button->setIcon(themeIcon(icon));
    button->setToolTip(text);
    button->setAccessibleName(text);
    button->setProperty("overGame", true);
    button->setAutoRepeat(true);
    button->resize(pageButtonWidth - 6, 64);
    connect(button, &QToolButton::clicked, this, [this, pages] {
        // The ends join up, which is the short way across a long campaign.
        const int wanted = m_first + pages * m_perPage;
        showPageOf(wanted < 0 ? stopCount() - 1 : wanted < stopCount() ? wanted : 0);
    });
    return button;
}

void CampaignMap::setStop(int index, const Stop& stop) {
    const bool isNewRegion = std::exchange(m_stops[index], stop).scenery != stop.scenery;
    if (index < m_first || index >= pageEnd())
        return;
    m_buttons[index - m_first]->setStop(stop);
    if (isNewRegion)
        m_scenery = {};
    update();
}

void CampaignMap::showPageOf(int stop) {
    const bool hadFocus = hasFocus() || std::ranges::any_of(m_buttons, &QWidget::hasFocus);
    m_anchor = stop;
    m_first = stop / m_perPage * m_perPage;
    m_scenery = {};
    qDeleteAll(std::exchange(m_buttons, {}));
    QWidget* previous = m_earlier;
    for (int index = m_first; index < pageEnd(); ++index) {
        StopButton* button = m_buttons.emplace_back(new StopButton(index + 1, this));
        button->setStop(m_stops[index]);
        button->move(placeOf(index).toPoint() - button->rect().center());
        button->show();
        connect(button, &QAbstractButton::clicked, this, [this, index] { emit stopChosen(index); });
        setTabOrder(std::exchange(previous, button), button);
        if (index == m_current && hadFocus)
            button->setFocus();
        emit stopShown(index);
    }
    update();
}

QPointF CampaignMap::placeOf(int stop) const {
    constexpr std::array heights{0.68, 0.29, 0.66, 0.25};
    const int margin = isPaged() ? pageButtonWidth : 0;
    return {margin + (stop - m_first + 0.65) * (width() - 2 * margin) / (m_perPage + 0.3),
            heights[stop % heights.size()] * height()};
}

void CampaignMap::resizeEvent(QResizeEvent* /*event*/) {
    m_perPage =
        std::max(1, stopCount() * closestStops <= width() ? stopCount()
                                                          : (width() - 2 * pageButtonWidth) / pagedStopWidth);
    const int top = (height() - m_earlier->height()) / 2;
    m_earlier->move(6, top);
    m_later->move(width() - pageButtonWidth, top);
    m_earlier->setVisible(isPaged());
    m_later->setVisible(isPaged());
    showPageOf(m_anchor);
}

QImage CampaignMap::sceneryImage() {
    const double scale = height() / viewUnits.height();
    QImage whole(size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    whole.setDevicePixelRatio(devicePixelRatioF());
    whole.fill(theme::night);
    RasterCache rasters;
    for (int stop = m_first, shown = m_first; stop < pageEnd(); ++stop) {
        // A narrower strip of scenery would only be a smear.
        if (stop > m_first && (m_stops[stop].scenery == m_stops[shown].scenery ||
                               placeOf(stop).x() - placeOf(shown).x() < width() / 4.0))
            continue;
        shown = stop;
        const double left =
            stop == m_first ? -regionFade : (placeOf(stop - 1).x() + placeOf(stop).x() - regionFade) / 2;
        DrawList list;
        list.begin(viewUnits);
        Backdrop(m_stops[stop].scenery).draw(list, {}, 0, (width() - left) / scale);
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

    // The road runs on past the page's first and last stops.
    for (int stop = std::max(1, m_first); stop < std::min(pageEnd() + 1, stopCount()); ++stop) {
        const QPointF bend((placeOf(stop).x() - placeOf(stop - 1).x()) * 0.6, 0);
        QPainterPath road(placeOf(stop - 1));
        road.cubicTo(placeOf(stop - 1) + bend, placeOf(stop) - bend, placeOf(stop));
        painter.strokePath(road, QPen(m_stops[stop - 1].won ? theme::amber : theme::dimText, 3.5, Qt::DotLine,
                                      Qt::RoundCap));
    }
    for (int stop = m_first; stop < pageEnd(); ++stop) {
        // Neighbours lie at different heights, so a name has the room of two stops.
        const double room = std::min(124.0, 2.0 * width() / m_perPage - 18);
        const double middle = std::min(std::max(placeOf(stop).x(), room / 2), width() - room / 2 - 4);
        paintLabel(painter, {middle - room / 2, placeOf(stop).y() + stopSide / 2.0, room, 50}, m_stops[stop]);
    }
    if (m_current < m_first || m_current >= pageEnd())
        return;
    painter.translate(placeOf(m_current) - QPointF(0, stopSide / 2.0 - 5));
    painter.scale(0.85, 0.85);
    knightArt().frame({}).paint(painter);
}

} // namespace tricade::knight
