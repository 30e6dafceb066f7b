#include "games/taptap/menu/song_list.h"

#include "games/core/files.h"
#include "games/project/project.h"
#include "games/taptap/scene/banner.h"
#include "games/taptap/scene/skin.h"

#include <QFutureWatcher>
#include <QPainter>
#include <QScroller>
#include <QStyledItemDelegate>
#include <QtConcurrentRun>

#include <limits>

namespace tricade::taptap {
namespace {

constexpr int bannersKept = 64;
/// A fast scroll passes hundreds of rows; only those that stay in view ask again.
constexpr int mostBannersLoading = 4;
constexpr int songRowHeight = 56;
constexpr QSize thumbnailSize{128, 40};
constexpr int leastWidthForThumbnails = 320;
constexpr int mostMetersShown = 5;

std::shared_ptr<const SongEntry> classicEntry() {
    const QString title = Tr::tr("Classic");
    return std::make_shared<const SongEntry>(
        SongEntry{.title = title,
                  .artist = Tr::tr("The original game, without end"),
                  .searchText = searchForm(title),
                  .slowestBpm = 120,
                  .fastestBpm = 120,
                  .charts = {{0, Difficulty::Easy}, {1, Difficulty::Medium}, {2, Difficulty::Hard}}});
}

bool comesFirst(const SongEntry& a, const SongEntry& b, SongOrder order) {
    const auto byText = [](const QString& x, const QString& y) {
        return x.compare(y, Qt::CaseInsensitive) <=> 0;
    };
    const auto hardest = [](const SongEntry& entry) {
        return entry.charts.empty() ? std::numeric_limits<int>::max() : entry.charts.back().meter;
    };
    std::partial_ordering ranking = std::partial_ordering::equivalent;
    switch (order) {
    case SongOrder::Pack:
        ranking = isBuiltIn(a.path) != isBuiltIn(b.path) ? isBuiltIn(b.path) <=> isBuiltIn(a.path)
                                                         : byText(a.pack, b.pack);
        break;
    case SongOrder::Artist: ranking = byText(a.artist, b.artist); break;
    case SongOrder::Tempo: ranking = a.fastestBpm <=> b.fastestBpm; break;
    case SongOrder::Length: ranking = a.seconds() <=> b.seconds(); break;
    case SongOrder::Meter: ranking = hardest(a) <=> hardest(b); break;
    case SongOrder::Title: break;
    }
    if (std::is_eq(ranking))
        ranking = byText(a.title, b.title);
    return std::is_eq(ranking) ? a.path < b.path : std::is_lt(ranking);
}

class SongRowPainter : public QStyledItemDelegate {
public:
    SongRowPainter(SongListModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {200, songRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto entry = m_model.entryAt(index.row());
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const QRect row = option.rect.adjusted(1, 2, -5, -2);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(
            chosen ? QPen(option.state.testFlag(QStyle::State_HasFocus) ? theme::icterine : theme::teal, 2)
                   : QPen(Qt::NoPen));
        painter->setBrush(chosen ? theme::raised : theme::panel);
        painter->drawRoundedRect(row, 8, 8);
        const bool roomy = row.width() >= leastWidthForThumbnails;
        if (roomy)
            paintThumbnail(*painter, {row.topLeft() + QPoint(6, 6), thumbnailSize}, *entry);

        const QRect words = row.adjusted(roomy ? thumbnailSize.width() + 16 : 10, 6, -10, -6);
        const auto line = [&](const QString& text, const QFont& font, const QColor& color,
                              Qt::Alignment align, int room) {
            painter->setFont(font);
            painter->setPen(color);
            painter->drawText(words, align, painter->fontMetrics().elidedText(text, Qt::ElideRight, room));
        };
        const int metersWidth = entry->isClassic() ? 0 : paintMeters(*painter, words, *entry);
        const QStringList about = entry->isClassic() || isBuiltIn(entry->path)
                                      ? QStringList{entry->artist}
                                      : QStringList{entry->pack, entry->artist};
        line(entry->title, theme::font(Typeface::Bold, 15), chosen ? theme::icterine : theme::text,
             Qt::AlignTop, words.width());
        line(entry->error.isEmpty() ? about.join(" · ") : entry->error, theme::font(Typeface::Body, 12),
             entry->error.isEmpty() ? theme::dimText : theme::danger, Qt::AlignBottom,
             words.width() - metersWidth);
        painter->restore();
    }

private:
    void paintThumbnail(QPainter& painter, const QRect& place, const SongEntry& entry) const {
        if (const QImage banner = m_model.bannerOf(entry); !banner.isNull())
            return painter.drawImage(place,
                                     banner.scaled(place.size() * painter.device()->devicePixelRatioF(),
                                                   Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::night);
        painter.drawRoundedRect(place, 3, 3);
    }

    /// Gives the width they take.
    static int paintMeters(QPainter& painter, const QRect& words, const SongEntry& entry) {
        constexpr int step = 20;
        const int count = std::min<int>(mostMetersShown, std::ssize(entry.charts));
        painter.setFont(theme::font(Typeface::Bold, 12));
        for (int fromEnd = 1; fromEnd <= count; ++fromEnd) {
            const ChartSummary& chart = entry.charts[entry.charts.size() - fromEnd];
            painter.setPen(colorOf(chart.difficulty));
            painter.drawText(QRect(words.right() - fromEnd * step, words.top(), step, words.height()),
                             Qt::AlignRight | Qt::AlignBottom, QString::number(chart.meter));
        }
        return count * step + 4;
    }

    SongListModel& m_model;
};

} // namespace

QString tempoText(const SongEntry& entry) {
    if (entry.hidesTempo)
        return Tr::tr("%1 BPM").arg("???");
    const QString slowest = QString::number(entry.slowestBpm, 'f', 0);
    const QString fastest = QString::number(entry.fastestBpm, 'f', 0);
    return Tr::tr("%1 BPM").arg(slowest == fastest ? slowest : slowest + "–" + fastest);
}

SongListModel::SongListModel(const Library& library, QObject* parent)
    : QAbstractListModel(parent), m_library(library), m_banners(bannersKept) {}

void SongListModel::show(const QString& search, SongOrder order) {
    const QStringList words = searchForm(search).split(' ', Qt::SkipEmptyParts);
    beginResetModel();
    m_rows.assign(m_library.entries().begin(), m_library.entries().end());
    m_rows.insert(m_rows.begin(), classicEntry());
    std::erase_if(m_rows, [&](const auto& entry) {
        return !std::ranges::all_of(words,
                                    [&](const QString& word) { return entry->searchText.contains(word); });
    });
    const bool hasClassic = !m_rows.empty() && m_rows.front()->isClassic();
    std::sort(m_rows.begin() + (hasClassic ? 1 : 0), m_rows.end(),
              [order](const auto& a, const auto& b) { return comesFirst(*a, *b, order); });
    endResetModel();
}

std::shared_ptr<const SongEntry> SongListModel::entryAt(int row) const {
    return row >= 0 && row < rowCount() ? m_rows[row] : nullptr;
}

int SongListModel::rowOf(const QString& path) const {
    const auto row = std::ranges::find(m_rows, path, &SongEntry::path);
    return row == m_rows.end() ? -1 : static_cast<int>(row - m_rows.begin());
}

QImage SongListModel::bannerOf(const SongEntry& entry) {
    if (entry.banner.isEmpty())
        return plainBanner();
    const QString stamp = fileStamp(entry.banner);
    if (const QImage* banner = m_banners.object(stamp); banner && !banner->isNull())
        return *banner;
    if (m_banners.contains(stamp))
        return plainBanner();
    if (m_bannersLoading.size() < mostBannersLoading && !m_bannersLoading.contains(stamp)) {
        m_bannersLoading << stamp;
        auto* watcher = new QFutureWatcher<QImage>(this);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, stamp] {
            m_banners.insert(stamp, new QImage(watcher->result()));
            m_bannersLoading.remove(stamp);
            watcher->deleteLater();
            emit bannerLoaded();
        });
        watcher->setFuture(QtConcurrent::run(loadBanner, entry.banner, bannerShape));
    }
    return {};
}

int SongListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant SongListModel::data(const QModelIndex& index, int role) const {
    const auto entry = entryAt(index.row());
    return entry && (role == Qt::DisplayRole || role == Qt::AccessibleTextRole) ? entry->title : QVariant();
}

QListView* createSongListView(SongListModel& model) {
    auto* view = new QListView;
    view->setObjectName("songList");
    view->setAccessibleName(Tr::tr("Songs"));
    view->setModel(&model);
    view->setItemDelegate(new SongRowPainter(model, view));
    view->setUniformItemSizes(true);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setStyleSheet("QListView { background: transparent; }");
    QScroller::grabGesture(view->viewport(), QScroller::TouchGesture);
    QObject::connect(&model, &SongListModel::bannerLoaded, view->viewport(), qOverload<>(&QWidget::update));
    return view;
}

} // namespace tricade::taptap
