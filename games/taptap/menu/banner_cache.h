#pragma once

#include <QCache>
#include <QImage>
#include <QObject>
#include <QSet>

namespace tricade::taptap {

/// Banners at the sizes that they are shown in. They are read on other threads, and take a bounded amount of
/// memory.
class BannerCache : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype mostBytes = 32LL * 1024 * 1024;

    /// Null until it has been read; loaded() then follows. Ours stands in for one that cannot be.
    QImage banner(const QString& path, QSize pixels);
    /// Whether it has been read, and could not be shown.
    bool isUnusable(const QString& path) const;
    qsizetype bytesKept() const { return m_kept.totalCost(); }

signals:
    void loaded();

private:
    /// The file's stamp, so that a picture that is replaced is read again, and the width.
    using Key = std::pair<QString, int>;

    QCache<Key, QImage> m_kept{mostBytes};
    QSet<Key> m_loading;
    QSet<QString> m_unusable;
};

} // namespace tricade::taptap
