#include "editors/level/level_document.h"

#include "games/knight/content/level_problems.h"
#include "games/tilemap/map_report.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>
#include <QThreadPool>

#include <algorithm>

namespace tricade::knight {
namespace {

/// Up to these, making a level takes a few milliseconds at most.
constexpr qsizetype mostObjectsBuiltAtOnce = 1000;
constexpr qint64 mostCellsBuiltAtOnce = 512 * 512;

} // namespace

LevelDocument::LevelDocument(const QString& path, tilemap::Map map, const QString& home, DocumentStore* store)
    : MapDocument(path, std::move(map), store), m_home(home), m_enemies(home) {
    connect(this, &MapDocument::mapChanged, this, [this] {
        m_level.reset();
        ++m_revision;
        followLook();
    });
    followLook();
}

std::shared_ptr<const Level> LevelDocument::level() const {
    if (!m_level)
        m_level = std::make_shared<const Level>(buildLevel(map(), m_enemies));
    return m_level;
}

bool LevelDocument::isLarge() const {
    qsizetype objects = 0;
    for (const tilemap::Layer& layer : map().layers)
        objects += layer.objects.size();
    const QSize cells = map().bounds().size();
    return objects > mostObjectsBuiltAtOnce || qint64{cells.width()} * cells.height() > mostCellsBuiltAtOnce;
}

std::shared_ptr<const Level> LevelDocument::recentLevel() const {
    return m_level || !isLarge() ? level() : recentBuild().level;
}

const LevelDocument::Build& LevelDocument::recentBuild() const {
    if (!m_recent)
        m_recent = {m_revision, level(), findProblems(map(), *level())};
    if (m_recent->revision != m_revision && !m_building.valid()) {
        auto build = [self = const_cast<LevelDocument*>(this), revision = m_revision, map = map(),
                      enemies = m_enemies]() mutable {
            const auto announce = qScopeGuard(
                [self] { QMetaObject::invokeMethod(self, &LevelDocument::takeBuild, Qt::QueuedConnection); });
            auto level = std::make_shared<const Level>(buildLevel(map, enemies));
            return Build{revision, level, findProblems(map, *level)};
        };
        m_building = std::async(std::launch::async, std::move(build));
    }
    return *m_recent;
}

void LevelDocument::takeBuild() {
    // Even freeing a large level takes milliseconds.
    QThreadPool::globalInstance()->start([old = std::exchange(m_recent, m_building.get())] {});
    if (m_recent->revision == m_revision && !m_level)
        m_level = m_recent->level;
    emit levelRebuilt();
    emit problemsChanged();
}

LoadedLevel LevelDocument::playable() const {
    return loadLevel(map(), path(), EnemyLibrary(m_home));
}

void LevelDocument::followLook() {
    const tilemap::Properties& properties = map().properties;
    const QStringList sources{properties.file(heroProperty),
                              properties.file(skinProperty),
                              sceneryFileOf(map()),
                              tilemap::gameOf(map()),
                              QString::number(map().tileSize.width()),
                              QString::number(map().tileSize.height())};
    if (std::exchange(m_lookSources, sources) == sources)
        return;
    Problems listedElsewhere;
    m_look = readLook(map(), listedElsewhere);
    emit partsChanged();
}

void LevelDocument::rereadFiles() {
    const EnemyLibrary fresh(m_home);
    QStringList stamps = filesUnder(fresh.folders().first()) + m_lookSources.first(3) + filesOf(m_look.hero) +
                         filesOf(m_look.skin) + filesOf(m_look.scenery.value_or(Scenery()));
    std::ranges::transform(stamps, stamps.begin(), fileStamp);
    if (std::exchange(m_fileStamps, stamps) == stamps)
        return;
    m_enemies = fresh;
    m_lookSources.clear();
    emit mapChanged();
}

QString LevelDocument::title() const {
    const QString title = map().properties.text("title").trimmed();
    return title.isEmpty() || hasOwnFile() ? MapDocument::title() : title;
}

Problems LevelDocument::problems() const {
    return isLarge() ? recentBuild().problems : findProblems(map(), *level());
}

void LevelDocument::movedFrom(const QString& oldPath) {
    MapDocument::movedFrom(oldPath);
    m_home = path();
    rereadFiles();
}

} // namespace tricade::knight
