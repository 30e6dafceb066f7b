#pragma once

#include "editors/tiling/editing/stamp.h"
#include "games/tilemap/images/tile_images.h"

#include <QSet>
#include <QWidget>

namespace tricade::tiling {

/// Pictures in rows, chosen with the pointer or the arrow keys. It scales to the width that it is given.
class SwatchGrid : public QWidget {
    Q_OBJECT
public:
    struct Content {
        int count = 0;
        int columns = 1;
        /// Asked only for what is in view.
        std::function<QImage(int)> picture;
        std::function<QString(int)> name;
        /// Whether a drag chooses a block.
        bool choosesBlocks = false;
    };

    explicit SwatchGrid(QWidget* parent = nullptr);

    void setContent(Content content);
    void setMarked(QSet<int> indices);
    const QSet<int>& marked() const { return m_marked; }
    int columns() const { return m_content.columns; }
    /// The indices within a block, row by row.
    QList<int> indicesIn(QRect block) const;
    QRect areaOf(int index) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    /// In columns and rows.
    void chosen(QRect block);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rows() const { return (m_content.count + columns() - 1) / columns(); }
    int sideFor(int width) const;
    QPoint placeAt(QPoint position) const;

    Content m_content;
    QSet<int> m_marked;
    QPoint m_cursor;
    std::optional<QPoint> m_dragStart;
};

/// A tileset's tiles as they lie on its sheet; index n is the tile `tileIds()[n]`.
SwatchGrid::Content swatchesOf(const Tileset& tileset, TileImages& images);

} // namespace tricade::tiling
