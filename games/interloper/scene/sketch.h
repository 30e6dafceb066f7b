#pragma once

#include "games/engine/draw/draw_list.h"

#include <variant>

namespace tricade::interloper {

/// Pictures and words that are laid out once and drawn in many frames, which then allocate nothing.
class Sketch {
public:
    void clear() { m_strokes.clear(); }
    void draw(Art art, const QRectF& area, const SpriteStyle& style = {}) {
        m_strokes.emplace_back(Picture{art, area, style});
    }
    void fill(const QRectF& area, const QColor& colour, const std::optional<QColor>& bottom = {}) {
        draw({}, area, {.tint = colour, .bottomTint = bottom});
    }
    void text(const QString& text, QPointF at, const TextStyle& style) {
        m_strokes.emplace_back(Words{text, at, style});
    }

    void addTo(DrawList& list) const {
        for (const auto& stroke : m_strokes) {
            if (const Words* words = std::get_if<Words>(&stroke))
                list.text(words->text, words->at, words->style);
            else if (const auto& picture = std::get<Picture>(stroke); picture.art.isNull())
                list.fill(picture.area, picture.style.tint, picture.style.bottomTint);
            else
                list.draw(picture.art, picture.area, picture.style);
        }
    }

private:
    struct Picture {
        Art art;
        QRectF area;
        SpriteStyle style;
    };
    struct Words {
        QString text;
        QPointF at;
        TextStyle style;
    };

    std::vector<std::variant<Picture, Words>> m_strokes;
};

} // namespace tricade::interloper
