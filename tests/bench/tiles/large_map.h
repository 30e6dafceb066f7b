#pragma once

#include "games/core/random.h"
#include "games/tilemap/map.h"

#include <QDir>
#include <QImage>

#include <vector>

namespace tricade::bench {

/// One layer in which every cell is a random one of 256 tiles: the hardest case for compression and drawing.
inline tilemap::Map largeMap(const QString& folder, int side, tilemap::CellEncoding encoding) {
    Random random(1);
    QImage sheet(512, 512, QImage::Format_RGB32);
    for (int pixel = 0; pixel < 512 * 512; ++pixel)
        sheet.setPixel(pixel % 512, pixel / 512, static_cast<QRgb>(random.next()) | 0xFF000000U);
    const QString path = QDir(folder).filePath("sheet.png");
    sheet.save(path);
    tilemap::Layer layer{.name = "Ground", .encoding = encoding};
    std::vector<tilemap::Gid> row(side);
    for (int y = 0; y < side; ++y) {
        for (tilemap::Gid& gid : row)
            gid = random.between(1, 256);
        layer.cells.writeRow({0, y}, row);
    }
    tilemap::Map map{.size = {side, side}};
    map.addTileset({.name = "sheet", .sheet = {.path = path, .size = sheet.size()}});
    map.addLayer(layer);
    return map;
}

} // namespace tricade::bench
