#include "games/tilemap/map_report.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/limits.h"
#include "games/core/tr.h"
#include "games/tilemap/image_files.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/sheet_columns.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

namespace tricade::tilemap {
namespace {

void findMissingFiles(const Map& map, Problems& problems) {
    QSet<QString> reported;
    const auto report = [&](const QString& path, const QString& message) {
        if (!reported.contains(path))
            problems.push_back({.severity = Severity::Error,
                                .message = message,
                                .kind = ProblemKind::UnusableFile,
                                .file = path});
        reported << path;
    };
    for (const Tileset& tileset : map.tilesets) {
        if (!tileset.failure.isEmpty())
            report(tileset.source,
                   Tr::tr("A tileset cannot be used; its cells are kept. %1").arg(tileset.failure));
    }
    for (const Layer& layer : map.layers) {
        for (const MapObject& object : layer.objects) {
            if (const auto& link = object.templateLink; link && !link->failure.isEmpty())
                report(link->path, Tr::tr("A template cannot be used. %1").arg(link->failure));
        }
    }
    for (const QString& path : filesUsedBy(map)) {
        if (!isFile(path))
            report(path, Tr::tr("The file %1 is missing.").arg(QDir::toNativeSeparators(path)));
    }
}

void findUnusableImages(const Map& map, Problems& problems) {
    QSet<QString> checked;
    const auto check = [&](const Image& image, const QString& owner) {
        if (image.isNull() || isBuiltIn(image.path) || checked.contains(image.path))
            return;
        const bool hasFile = isFile(image.path);
        if (hasFile)
            checked << image.path;
        if (const auto excess = imageExcess(image.size)) {
            problems.push_back({Severity::Error, FileError(image.path, *excess).message()});
        } else if (hasFile && !canBeDecoded(image)) {
            problems.push_back(
                {.severity = Severity::Error,
                 .message = Tr::tr("The image %1 is damaged, or in a format that cannot be read. "
                                   "Save it as a PNG.")
                                .arg(QDir::toNativeSeparators(image.path)),
                 .kind = ProblemKind::UnusableFile,
                 .file = image.path});
        } else if (!hasFile && !image.embedded.isEmpty() && !canBeDecoded(image)) {
            problems.push_back(
                {Severity::Error,
                 Tr::tr("An image stored in \"%1\" is damaged, or in a format that cannot be read.")
                     .arg(owner)});
        }
    };
    for (const Tileset& tileset : map.tilesets)
        forEachImage(tileset, [&](const Image& image) { check(image, tileset.name); });
    for (const Layer& layer : map.layers)
        check(layer.image, layer.name);
}

void findChangedColumns(const Map& map, Problems& problems) {
    for (const Tileset& tileset : map.tilesets) {
        if (const auto change = columnChange(tileset))
            problems.push_back(
                {Severity::Warning,
                 *change + ' ' +
                     Tr::tr("Tiles keep their old numbers until they are renumbered in a map's editor.")});
    }
}

/// Whether each gid up to the last tileset's last tile is accounted for, as a tile or by another problem.
std::vector<char> knownGids(const Map& map) {
    constexpr std::size_t mostChecked = 1U << 24U;
    std::vector<char> known{1};
    for (const Tileset& tileset : map.tilesets) {
        const bool unreadable =
            !tileset.failure.isEmpty() || (!tileset.isCollection() && tileset.columns() == 0);
        const std::size_t first = std::min<std::size_t>(tileset.firstGid, mostChecked);
        known.resize(first, 0);
        known.resize(unreadable ? mostChecked : std::min(mostChecked, first + tileset.idRange()), unreadable);
        for (const int id : tileset.tileIds()) {
            if (first + id < known.size())
                known[first + id] = 1;
        }
    }
    return known;
}

void findUnknownTiles(const Map& map, Problems& problems) {
    const std::vector<char> known = knownGids(map);
    for (const Layer& layer : map.layers) {
        int count = 0;
        QPoint first;
        layer.cells.forEachBlock([&](QRect area, std::span<const Gid> cells) {
            for (int index = 0; index < std::ssize(cells); ++index) {
                const Gid gid = withoutFlags(cells[index]);
                if ((gid >= known.size() || !known[gid]) && count++ == 0)
                    first = area.topLeft() + QPoint(index % area.width(), index / area.width());
            }
        });
        if (count > 0) {
            const QString message =
                Tr::tr("Layer \"%1\" has cells whose tile is in no tileset (%2), such as (%3, %4).");
            problems.push_back({Severity::Warning,
                                message.arg(layer.name, QString::number(count), QString::number(first.x()),
                                            QString::number(first.y())),
                                QPointF(first)});
        }
    }
}

} // namespace

QString gameOf(const Map& map) {
    return gameOf(map.properties);
}

QString gameOf(const Properties& mapProperties) {
    return mapProperties.text(gameProperty).trimmed().toLower();
}

QJsonObject mapInfo(const Map& map) {
    int tileLayers = 0;
    qint64 cells = 0;
    qint64 objects = 0;
    for (const Layer& layer : map.layers) {
        tileLayers += layer.kind == LayerKind::Tiles ? 1 : 0;
        cells += layer.cells.count();
        objects += layer.objects.size();
    }
    return {{"kind", "map"},
            {"game", map.properties.text(gameProperty)},
            {"width", map.size.width()},
            {"height", map.size.height()},
            {"infinite", map.infinite},
            {"tile_layers", tileLayers},
            {"nonempty_cells", cells},
            {"objects", objects}};
}

Problems mapProblems(const Map& map) {
    Problems problems;
    findMissingFiles(map, problems);
    findUnusableImages(map, problems);
    findChangedColumns(map, problems);
    findUnknownTiles(map, problems);
    for (const QString& loss : map.losses)
        problems.push_back({Severity::Warning, loss});
    return problems;
}

} // namespace tricade::tilemap
