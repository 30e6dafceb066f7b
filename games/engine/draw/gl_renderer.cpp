#include "games/engine/draw/gl_renderer.h"

#include <cstddef>

namespace tricade {
namespace {

enum VertexAttribute { PositionAttribute, TexelAttribute, ColorAttribute };

/// Premultiplied. Light is added by leaving the alpha at zero, so both blends fit in one batch.
std::array<std::uint8_t, 4> vertexColor(const Sprite& sprite, double down) {
    const QRgb top = qPremultiply(sprite.top);
    const QRgb bottom = qPremultiply(sprite.bottom);
    const auto mix = [&](int (*channel)(QRgb)) {
        return static_cast<std::uint8_t>(qRound(channel(top) + (channel(bottom) - channel(top)) * down));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue), sprite.additive ? std::uint8_t{0} : mix(qAlpha)};
}

} // namespace

GlRenderer::GlRenderer(RasterCache& rasters) : m_atlas(rasters) {
    initializeOpenGLFunctions();
    m_program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/sprite.vert");
    m_program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/sprite.frag");
    m_program.bindAttributeLocation("position", PositionAttribute);
    m_program.bindAttributeLocation("texel", TexelAttribute);
    m_program.bindAttributeLocation("color", ColorAttribute);
    m_program.link();
    m_vertexArray.create();
    m_buffer.create();
    m_buffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
}

void GlRenderer::render(const DrawList& list, QSize windowPixels) {
    const QRectF view = fitView(list.viewSize(), windowPixels);
    const double scale = view.height() / list.viewSize().height();
    const QTransform toPixels(scale, 0, 0, scale, view.left(), view.top());
    m_atlas.beginFrame(scale, windowPixels);
    m_vertices.clear();
    m_batches.clear();
    for (const Sprite& sprite : list.sprites())
        addSprite(sprite, toPixels, view);

    const QColor& background = list.background();
    glClearColor(background.redF(), background.greenF(), background.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    const QRect clip = view.toRect();
    glEnable(GL_SCISSOR_TEST);
    glScissor(clip.left(), windowPixels.height() - clip.top() - clip.height(), clip.width(), clip.height());
    drawBatches(windowPixels);
    glDisable(GL_SCISSOR_TEST);
}

void GlRenderer::addSprite(const Sprite& sprite, const QTransform& toPixels, const QRectF& view) {
    const Atlas::Entry& entry = m_atlas.entry(RasterKey::of(sprite, toPixels.m11()));
    const QTransform place = placeRaster(sprite, entry.area.size(), toPixels);
    const double textureWidth = entry.texture->width();
    const double textureHeight = entry.texture->height();
    const auto vertexAt = [&](QPointF unit) {
        const QPointF pixel = place.map(unit);
        return Vertex{static_cast<float>(pixel.x()), static_cast<float>(pixel.y()),
                      static_cast<float>((entry.area.x() + unit.x() * entry.area.width()) / textureWidth),
                      static_cast<float>((entry.area.y() + unit.y() * entry.area.height()) / textureHeight),
                      vertexColor(sprite, unit.y())};
    };
    for (const QRectF& part : entry.inked) {
        if (!place.mapRect(part).intersects(view))
            continue;
        const Vertex topLeft = vertexAt(part.topLeft());
        const Vertex bottomRight = vertexAt(part.bottomRight());
        m_vertices.insert(m_vertices.end(), {topLeft, vertexAt(part.topRight()), bottomRight, topLeft,
                                             bottomRight, vertexAt(part.bottomLeft())});
        if (m_batches.empty() || m_batches.back().texture != entry.texture)
            m_batches.push_back({entry.texture, 0});
        m_batches.back().vertexCount += 6;
    }
}

void GlRenderer::drawBatches(QSize windowPixels) {
    const QOpenGLVertexArrayObject::Binder bound(&m_vertexArray);
    m_program.bind();
    m_program.setUniformValue("windowSize", QSizeF(windowPixels));
    m_buffer.bind();
    m_buffer.allocate(m_vertices.data(), static_cast<int>(m_vertices.size() * sizeof(Vertex)));
    m_program.setAttributeBuffer(PositionAttribute, GL_FLOAT, offsetof(Vertex, x), 2, sizeof(Vertex));
    m_program.setAttributeBuffer(TexelAttribute, GL_FLOAT, offsetof(Vertex, u), 2, sizeof(Vertex));
    m_program.setAttributeBuffer(ColorAttribute, GL_UNSIGNED_BYTE, offsetof(Vertex, color), 4,
                                 sizeof(Vertex));
    for (const int attribute : {PositionAttribute, TexelAttribute, ColorAttribute})
        m_program.enableAttributeArray(attribute);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    int first = 0;
    for (const Batch& batch : m_batches) {
        batch.texture->bind();
        glDrawArrays(GL_TRIANGLES, first, batch.vertexCount);
        first += batch.vertexCount;
    }
}

} // namespace tricade
