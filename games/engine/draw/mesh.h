#pragma once

#include "games/engine/draw/atlas.h"

#include <array>

namespace tricade {

/// A frame as triangles, without what is transparent or hidden of its large pictures.
/// Its memory is kept from frame to frame.
class Mesh {
public:
    struct Vertex {
        float x, y, u, v;
        std::array<std::uint8_t, 4> color;
    };
    /// Without a GPU, the last two are much cheaper than the first.
    enum class Shading {
        Tinted,
        /// Untinted, and pixel for pixel or all but.
        Copy,
        /// A colour with no picture.
        Flat
    };

    /// One draw call.
    struct Batch {
        QOpenGLTexture* texture;
        Shading shading;
        /// A copy that needs no blending either.
        bool isOpaque;
        int vertexCount;
        double pixels;
    };

    void build(const DrawList& list, QSize windowPixels, Atlas& atlas);

    /// Back to front.
    const std::vector<Vertex>& vertices() const { return m_vertices; }
    const std::vector<Batch>& batches() const { return m_batches; }

private:
    struct Placed;

    void addSprite(const Placed& placed, const QRectF& view);
    void findVisibleParts(const Ink& ink, QPoint corner);
    void addPart(const Placed& placed, const QRectF& texels);
    void joinBatches(double leastCheapPixels);

    Coverage m_coverage;
    std::vector<QRect> m_parts;
    std::vector<Vertex> m_vertices;
    std::vector<Batch> m_batches;
};

} // namespace tricade
