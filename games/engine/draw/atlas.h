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
    /// Drops each rectangle into the lowest gap that is wide enough.
    class Skyline {
    public:
        explicit Skyline(const QRect& area = {}) : m_area(area), m_heights(area.width() / columnWidth) {}
        std::optional<QPoint> take(QSize size);

    private:
        static constexpr int columnWidth = 8;

        QRect m_area;
        std::vector<int> m_heights;
    };

    struct Spot {
        QOpenGLTexture* texture;
        QPoint corner;
    };

    Spot reserve(QSize size, bool isText);
    QOpenGLTexture* addTexture(QSize size);
    /// The foot of the first page, which is just large enough for one game: without a GPU it is main memory.
    QRect textBand() const { return {0, m_pageSide / 2, m_pageSide, m_pageSide / 8}; }

    RasterCache& m_rasters;
    QHash<RasterKey, Entry> m_entries;
    std::vector<std::unique_ptr<QOpenGLTexture>> m_textures;
    QOpenGLTexture* m_openPage = nullptr;
    Skyline m_artSpace;
    /// Scores and times keep changing, so text has a band of the first page that is emptied by itself.
    Skyline m_textSpace;
    bool m_textBandFull = false;
    qint64 m_texels = 0;
    int m_pageSide = 0;
    double m_scale = 0;
};

} // namespace tricade
