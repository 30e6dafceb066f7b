#include "games/engine/draw/gl_renderer.h"

#include <cstddef>

namespace tricade {
namespace {

enum VertexAttribute { PositionAttribute, TexelAttribute, ColorAttribute };

void linkProgram(QOpenGLShaderProgram& program, const QString& fragmentShader) {
    program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/sprite.vert");
    program.addShaderFromSourceFile(QOpenGLShader::Fragment, fragmentShader);
    program.bindAttributeLocation("position", PositionAttribute);
    program.bindAttributeLocation("texel", TexelAttribute);
    program.bindAttributeLocation("color", ColorAttribute);
    program.link();
}

} // namespace

GlRenderer::GlRenderer(RasterCache& rasters) : m_atlas(rasters) {
    initializeOpenGLFunctions();
    linkProgram(m_tinting, ":/shaders/sprite.frag");
    linkProgram(m_copying, ":/shaders/copy.frag");
    linkProgram(m_filling, ":/shaders/flat.frag");
    m_vertexArray.create();
    m_buffer.create();
    m_buffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
}

void GlRenderer::render(const DrawList& list, QSize windowPixels) {
    m_mesh.build(list, windowPixels, m_atlas);
    const auto clearTo = [this](const QColor& colour) {
        glClearColor(colour.redF(), colour.greenF(), colour.blueF(), 1);
        glClear(GL_COLOR_BUFFER_BIT);
    };
    glViewport(0, 0, windowPixels.width(), windowPixels.height());
    clearTo(list.barColour());
    const QRect clip = fitView(list.viewSize(), windowPixels).toRect();
    glEnable(GL_SCISSOR_TEST);
    glScissor(clip.left(), windowPixels.height() - clip.top() - clip.height(), clip.width(), clip.height());
    if (list.background() != list.barColour())
        clearTo(list.background());
    drawMesh(windowPixels);
    glDisable(GL_SCISSOR_TEST);
}

void GlRenderer::drawMesh(QSize windowPixels) {
    using Vertex = Mesh::Vertex;
    const QOpenGLVertexArrayObject::Binder bound(&m_vertexArray);
    for (QOpenGLShaderProgram* program : {&m_copying, &m_filling, &m_tinting}) {
        program->bind();
        program->setUniformValue("windowSize", QSizeF(windowPixels));
    }
    m_buffer.bind();
    m_buffer.allocate(m_mesh.vertices().data(), static_cast<int>(m_mesh.vertices().size() * sizeof(Vertex)));
    m_tinting.setAttributeBuffer(PositionAttribute, GL_FLOAT, offsetof(Vertex, x), 2, sizeof(Vertex));
    m_tinting.setAttributeBuffer(TexelAttribute, GL_FLOAT, offsetof(Vertex, u), 2, sizeof(Vertex));
    m_tinting.setAttributeBuffer(ColorAttribute, GL_UNSIGNED_BYTE, offsetof(Vertex, color), 4,
                                 sizeof(Vertex));
    for (const int attribute : {PositionAttribute, TexelAttribute, ColorAttribute})
        m_tinting.enableAttributeArray(attribute);

    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    int first = 0;
    for (const Mesh::Batch& batch : m_mesh.batches()) {
        const bool isCopy = batch.shading == Mesh::Shading::Copy;
        (isCopy ? m_copying : batch.shading == Mesh::Shading::Flat ? m_filling : m_tinting).bind();
        if (batch.isOpaque)
            glDisable(GL_BLEND);
        else
            glEnable(GL_BLEND);
        batch.texture->bind();
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, isCopy ? GL_NEAREST : GL_LINEAR);
        glDrawArrays(GL_TRIANGLES, first, batch.vertexCount);
        first += batch.vertexCount;
    }
}

} // namespace tricade
