#pragma once

#include "games/engine/draw/atlas.h"

#include <QOpenGLBuffer>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <array>

namespace tricade {

/// Draws a draw list with OpenGL, one call for each run of sprites that share a texture.
/// Needs its context to be current, also when it is made and destroyed.
class GlRenderer : private QOpenGLFunctions {
public:
    explicit GlRenderer(RasterCache& rasters);

    bool isUsable() const { return m_program.isLinked(); }
    void render(const DrawList& list, QSize windowPixels);
    void forgetArt() { m_atlas.clear(); }
    int lastDrawCalls() const { return static_cast<int>(m_batches.size()); }

private:
    struct Vertex {
        float x, y, u, v;
        std::array<std::uint8_t, 4> color;
    };
    struct Batch {
        QOpenGLTexture* texture;
        int vertexCount;
    };

    void addSprite(const Sprite& sprite, const QTransform& toPixels, const QRectF& view);
    void drawBatches(QSize windowPixels);

    Atlas m_atlas;
    QOpenGLShaderProgram m_program;
    QOpenGLVertexArrayObject m_vertexArray;
    QOpenGLBuffer m_buffer;
    std::vector<Vertex> m_vertices;
    std::vector<Batch> m_batches;
};

} // namespace tricade
