#include "games/taptap/scene/song_background.h"

#include "games/core/time.h"
#include "games/taptap/scene/banner.h"
#include "games/taptap/scene/dance_floor.h"

#include <QPainter>
#include <QThread>
#include <QUuid>
#include <QtConcurrentRun>

namespace tricade::taptap {
namespace {

constexpr QSize keptSize{1920, 1080};
constexpr int mostBackgroundsKept = 4;

} // namespace

SongBackground::SongBackground(std::vector<TimedPicture> pictures, double brightness,
                               QList<std::pair<QRectF, int>> shades)
    : m_pictures(std::move(pictures)), m_brightness(brightness), m_shades(std::move(shades)),
      m_sources(std::make_shared<decltype(m_sources)::element_type>()) {}

std::size_t SongBackground::indexAt(double seconds) const {
    return std::ranges::upper_bound(m_pictures.begin() + 1, m_pictures.end(), seconds, {},
                                    &TimedPicture::fromSeconds) -
           m_pictures.begin() - 1;
}

SongBackground::Loaded SongBackground::load(const QString& path) {
    if (path.isEmpty())
        return {};
    const auto known = std::ranges::find(m_loaded, path, &Loaded::path);
    if (known == m_loaded.end())
        m_loaded << Loaded{
            path, std::make_shared<QFuture<QImage>>(QtConcurrent::run(loadBackground, path, keptSize))};
    else
        std::rotate(known, known + 1, m_loaded.end());
    if (m_loaded.size() > mostBackgroundsKept)
        m_loaded.removeFirst();
    return m_loaded.last();
}

void SongBackground::prepare(double seconds) {
    constexpr std::chrono::milliseconds patience(400);
    const Loaded first = load(m_pictures[indexAt(seconds)].path);
    for (const Instant start = steadyNow();
         first.picture && !first.picture->isFinished() && steadyNow() - start < patience;)
        QThread::msleep(2);
}

void SongBackground::makeArt(const Loaded& loaded) {
    m_sources->insert(loaded.path, loaded.picture);
    if (m_arts.contains(loaded.path))
        return;
    const QRectF stage({}, stageSize);
    const auto paint = [stage, sources = std::weak_ptr(m_sources), path = loaded.path,
                        brightness = m_brightness, shades = m_shades](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(stage, Qt::black);
        painter.setOpacity(brightness);
        if (const auto all = sources.lock(); all && !all->value(path).expired())
            painter.drawImage(stage, all->value(path).lock()->result());
        painter.setOpacity(1);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const auto& [area, alpha] : shades) {
            const double radius = area.height() < stage.height() ? 12 : 0;
            painter.setBrush(QColor(3, 5, 12, alpha));
            painter.drawRoundedRect(area, radius, radius);
        }
    };
    m_arts[loaded.path] = Art::painted(QUuid::createUuid().toString(), stage, paint);
}

bool SongBackground::draw(DrawList& list, double seconds) {
    if (const std::size_t index = indexAt(seconds); std::exchange(m_index, index) != index) {
        m_coming = load(m_pictures[index].path);
        if (index + 1 < m_pictures.size())
            load(m_pictures[index + 1].path);
    }
    // Until it has been read, the one before it stays.
    if (m_coming.picture != m_shown.picture && (!m_coming.picture || m_coming.picture->isFinished())) {
        m_shown = m_coming;
        if (!picture().isNull())
            makeArt(m_shown);
    }
    if (picture().isNull())
        return false;
    list.draw(m_arts.value(m_shown.path), {{}, stageSize});
    return true;
}

QImage SongBackground::picture() const {
    return m_shown.picture ? m_shown.picture->result() : QImage();
}

} // namespace tricade::taptap
