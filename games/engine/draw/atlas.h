#pragma once

#include "games/engine/draw/ink.h"
#include "games/engine/draw/raster_cache.h"

#include <QHash>
#include <QOpenGLTexture>

#include <memory>

namespace tricade {

/// Keeps rasters in a few OpenGL textures, so that a frame needs few draw calls. Needs a current context.
class Atlas {
public:
    struct Entry {
        QOpenGLTexture* texture = nullptr;
        QRect area;
        Ink ink;
    };

    explicit Atlas(RasterCache& rasters) : m_rasters(rasters) {}

    /// Entries stay valid until the next call, which makes room if the last frame ran out of it.
    void beginFrame(double scale, QSize windowPixels);
    const Entry& entry(const RasterKey& key);
    void clear();

private:
    /// Packs rectangles into rows.
    class Shelves {
    public:
        explicit Shelves(const QRect& area = {}) : m_area(area), m_top(area.top()) {}
        std::optional<QPoint> take(QSize size);

    private:
        QRect m_area;
        int m_top;
        std::vector<QRect> m_rowRemainders;
    };

    struct Spot {
        QOpenGLTexture* texture;
        QPoint corner;
    };

    Spot reserve(QSize size, bool isText);
    QOpenGLTexture* addTexture(QSize size);
    /// The first page is taller, so that one game's art and text fit on it together.
    QRect textBand() const { return {0, m_pageSide * 17 / 16, m_pageSide, m_pageSide * 3 / 16}; }

    RasterCache& m_rasters;
    QHash<RasterKey, Entry> m_entries;
    std::vector<std::unique_ptr<QOpenGLTexture>> m_textures;
    QOpenGLTexture* m_openPage = nullptr;
    Shelves m_artShelves;
    /// Scores and times keep changing, so text has a band of the first page that is emptied by itself.
    Shelves m_textShelves;
    bool m_textBandFull = false;
    qint64 m_texels = 0;
    int m_pageSide = 0;
    double m_scale = 0;
};

} // namespace tricade
