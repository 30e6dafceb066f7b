#include "games/taptap/menu/song_list_view.h"

#include "games/engine/look/icons.h"
#include "games/taptap/scene/lettering.h"
#include "games/taptap/scene/skin.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScroller>
#include <QStyledItemDelegate>

namespace tricade::taptap {

class SongListView::RowPainter : public QStyledItemDelegate {
public:
    RowPainter(const SongListModel& model, const PlayChoices& choices, BannerCache& banners, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_choices(choices), m_banners(banners) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {200, qRound(rowHeight * scale)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const SongListModel::Row row = *m_model.rowAt(index.row());
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(option.rect.topLeft());
        painter->scale(scale, scale);
        const double indent = row.song && row.group ? 18 : 1;
        const QRectF area(indent, 2, option.rect.width() / scale - indent - 5, rowHeight - 4);
        const QColor fill = row.kind == ListPlace::Kind::Group ? QColor(0x24, 0x2C, 0x5C) : theme::panel;
        painter->setPen(
            isChosen ? QPen(option.state.testFlag(QStyle::State_HasFocus) ? theme::icterine : theme::teal, 2)
                     : QPen(Qt::NoPen));
        painter->setBrush(isChosen ? fill.lighter(150) : fill);
        painter->drawRoundedRect(area, 8, 8);
        const QColor ink = isChosen ? theme::icterine : theme::text;
        if (row.song)
            paintSong(*painter, area, *row.song, ink);
        else if (row.group)
            paintHeading(*painter, area, *row.group, ink);
        else
            paintCommand(*painter, area, row.kind, index.data().toString(), ink);
        painter->restore();
    }

    double scale = 1;

private:
    static constexpr double rowHeight = 52;

    void paintIcon(QPainter& painter, QPointF centre, const QString& name, const QColor& color,
                   double side) const {
        const int pixels = qRound(side * scale);
        painter.drawPixmap(QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)).toRect(),
                           themeIcon(name, color).pixmap(pixels));
    }

    /// Gives what is left of the row.
    QRectF paintThumbnail(QPainter& painter, const QRectF& area, const QString& path) const {
        const QRectF place(area.left() + 5, area.top() + 4, 128, 40);
        const QSize pixels = (place.size() * scale * painter.device()->devicePixelRatioF()).toSize();
        if (const QImage banner = m_banners.banner(path, pixels); banner.isNull())
            paintPlate(painter, place, theme::night, 3);
        else
            painter.drawImage(place, banner);
        return area.adjusted(143, 0, -10, 0);
    }

    void paintCommand(QPainter& painter, const QRectF& area, ListPlace::Kind kind, const QString& title,
                      const QColor& ink) const {
        const bool isFilter = kind == ListPlace::Kind::Filter;
        paintIcon(painter, {area.left() + 69, area.center().y()}, isFilter ? "funnel-fill" : "shuffle",
                  theme::amber, 22);
        const QRectF words = area.adjusted(143, 0, -12, 0);
        const double taken = letter(painter, words, title, {Typeface::Bold, 16, ink});
        if (isFilter)
            letter(painter, words.adjusted(taken + 12, 0, 0, 0), m_model.filter().text(),
                   {Typeface::Body, 14, m_model.filter().isNarrowing() ? theme::amber : theme::dimText,
                    Qt::AlignRight});
    }

    void paintHeading(QPainter& painter, const QRectF& area, const SongGroup& group,
                      const QColor& ink) const {
        if (group.banner.isEmpty())
            paintIcon(painter, {area.left() + 69, area.center().y()},
                      group.isPack() ? "folder-fill" : group.icon, theme::amber, 24);
        else
            paintThumbnail(painter, area, group.banner);
        paintIcon(painter, {area.right() - 20, area.center().y()},
                  m_model.isOpen(group) ? "chevron-down" : "chevron-right", theme::dimText, 16);
        const QRectF words = area.adjusted(143, 0, -38, 0);
        const double taken = letter(painter, words, QLocale().toString(qint64(group.songs.size())),
                                    {Typeface::Body, 14, theme::dimText, Qt::AlignRight});
        letter(painter, words.adjusted(0, 0, -taken - 10, 0), group.title, {Typeface::Bold, 20, ink});
    }

    void paintSong(QPainter& painter, const QRectF& area, const SongEntry& song, const QColor& ink) const {
        QRectF words = paintThumbnail(painter, area, song.banner);
        if (!song.charts.empty() && !song.isClassic()) {
            const ChartSummary& chart = song.charts[m_choices.rowWanted(song)];
            const Standing standing = m_choices.standingOn(song, chart);
            const double width = chart.style == Style::Double ? 56 : 36;
            const QRectF meter(words.right() - 10 - width, area.top() + 8, width, area.height() - 16);
            paintPlate(painter, {words.right() - 3, area.top() + 6, 7, area.height() - 12},
                       colorOf(standing.lamp), 3);
            paintPlate(painter, meter, theme::night, 6);
            letter(painter, meter,
                   (chart.style == Style::Double ? Tr::tr("DP", "double play, before a meter") : QString()) +
                       QString::number(chart.meter),
                   {Typeface::Bold, 17, colorOf(chart.difficulty), Qt::AlignHCenter});
            words.setRight(meter.left() - 8);
            words.setRight(words.right() - 6 -
                           letter(painter, words, standing.grade,
                                  {Typeface::Bold, standing.grade.size() > 2 ? 13.0 : 19.0,
                                   colorOfGrade(standing.grade), Qt::AlignRight}));
        }
        if (m_choices.isFavourite(song)) {
            paintIcon(painter, {words.right() - 8, area.center().y()}, "heart-fill", heartColor, 15);
            words.setRight(words.right() - 22);
        }
        letter(painter, words.adjusted(0, 4, 0, -22), song.title, {Typeface::Bold, 16, ink});
        letter(painter, words.adjusted(0, 26, 0, -4), song.error.isEmpty() ? song.artist : song.error,
               {Typeface::Body, 13, song.error.isEmpty() ? theme::dimText : theme::danger});
    }

    const SongListModel& m_model;
    const PlayChoices& m_choices;
    BannerCache& m_banners;
};

SongListView::SongListView(SongListModel& model, const PlayChoices& choices, BannerCache& banners)
    : m_painter(new RowPainter(model, choices, banners, this)) {
    setObjectName("songList");
    setAccessibleName(Tr::tr("Songs"));
    setModel(&model);
    setItemDelegate(m_painter);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setStyleSheet("QListView { background: transparent; }");
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
    connect(&banners, &BannerCache::loaded, viewport(), qOverload<>(&QWidget::update));
    connect(&choices, &PlayChoices::changed, viewport(), qOverload<>(&QWidget::update));
}

void SongListView::setScale(double scale) {
    if (std::exchange(m_painter->scale, scale) == scale)
        return;
    // Turning this off and on makes the view measure its rows again.
    setUniformItemSizes(false);
    setUniformItemSizes(true);
    scheduleDelayedItemsLayout();
}

void SongListView::goTo(int row) {
    setCurrentIndex(model()->index(row, 0));
    scrollTo(currentIndex(), PositionAtCenter);
}

QModelIndex SongListView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const int count = model()->rowCount();
    if (action != MoveUp && action != MoveDown)
        return QListView::moveCursor(action, modifiers);
    return model()->index((currentIndex().row() + (action == MoveUp ? count - 1 : 1)) % std::max(1, count),
                          0);
}

void SongListView::keyPressEvent(QKeyEvent* event) {
    QListView::keyPressEvent(event);
    if (event->isAccepted())
        scrollTo(currentIndex(), PositionAtCenter);
}

} // namespace tricade::taptap
