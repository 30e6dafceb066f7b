#pragma once

#include "games/engine/draw/mesh.h"

#include <QOpenGLBuffer>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace tricade {

/// Draws a draw list with OpenGL. Needs its context to be current, also when it is made and destroyed.
class GlRenderer : private QOpenGLFunctions {
public:
    explicit GlRenderer(RasterCache& rasters);

    bool isUsable() const { return m_tinting.isLinked() && m_copying.isLinked() && m_filling.isLinked(); }
    void render(const DrawList& list, QSize windowPixels);
    void forgetArt() { m_atlas.clear(); }
    int lastDrawCalls() const { return static_cast<int>(m_mesh.batches().size()); }

private:
    void drawMesh(QSize windowPixels);

    Atlas m_atlas;
    Mesh m_mesh;
    QOpenGLShaderProgram m_tinting;
    QOpenGLShaderProgram m_copying;
    QOpenGLShaderProgram m_filling;
    QOpenGLVertexArrayObject m_vertexArray;
    QOpenGLBuffer m_buffer;
};

} // namespace tricade
