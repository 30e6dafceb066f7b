#include "games/taptap/menu/banner_cache.h"

#include "games/core/files.h"
#include "games/taptap/scene/banner.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace tricade::taptap {

QImage BannerCache::banner(const QString& path, QSize pixels) {
    // A fast scroll passes hundreds of rows; only those that stay in view ask again.
    constexpr int mostLoading = 2;
    const QString stamp = path.isEmpty() ? QString() : fileStamp(path);
    const Key key(m_unusable.contains(stamp) ? QString() : stamp, pixels.width());
    if (const QImage* kept = m_kept.object(key))
        return *kept;
    if (key.first.isEmpty()) {
        QImage ours = plainBanner(pixels);
        m_kept.insert(key, new QImage(ours), ours.sizeInBytes());
        return ours;
    }
    if (m_loading.size() < mostLoading && !m_loading.contains(key) && !pixels.isEmpty()) {
        m_loading << key;
        auto* watcher = new QFutureWatcher<QImage>(this);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, key, watcher] {
            const QImage image = watcher->result();
            watcher->deleteLater();
            m_loading.remove(key);
            if (image.isNull())
                m_unusable << key.first;
            else
                m_kept.insert(key, new QImage(image), std::min(mostBytes, image.sizeInBytes()));
            emit loaded();
        });
        watcher->setFuture(QtConcurrent::run(loadBanner, path, pixels));
    }
    return {};
}

bool BannerCache::isUnusable(const QString& path) const {
    return !m_unusable.isEmpty() && m_unusable.contains(fileStamp(path));
}

} // namespace tricade::taptap
