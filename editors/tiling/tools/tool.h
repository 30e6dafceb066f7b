#pragma once

#include "editors/tiling/view/map_canvas.h"

#include <QCoreApplication>
#include <QKeySequence>

#include <memory>

namespace tricade::tiling {

struct Pointer {
    /// In pixels: the map's, and those of the current layer, which may be offset.
    QPointF onMap;
    QPointF onLayer;
    /// Of the current layer.
    QPoint cell;
    /// The one that is held, or has just been released.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;

    bool isLeft() const { return button == Qt::LeftButton; }
    bool isRight() const { return button == Qt::RightButton; }
    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

QPoint cellAt(QPointF pixels, QSize tileSize);
/// The way an arrow key points; nothing for another key.
std::optional<QPoint> arrowStep(Qt::Key key);

/// The ids of the tools that others switch to.
namespace tools {
inline constexpr auto stamp = "stamp";
inline constexpr auto terrain = "terrain";
inline constexpr auto selectObjects = "select-objects";
inline constexpr auto place = "place";
inline constexpr auto move = "move";
} // namespace tools

/// One way of working with the pointer. The canvas repaints after every event it is given.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)
public:
    struct Info {
        /// Not translated; also the object name of its action.
        QString id;
        QString name;
        QString icon;
        QKeySequence shortcut;
        QString hint;
        /// Choosing the tool turns to a layer of this kind.
        std::optional<LayerKind> layerKind;
        /// It paints with the stamp, so choosing a tile need not change tools.
        bool usesStamp = false;
    };

    Tool(Info info, EditState& state, MapCanvas& canvas)
        : m_info(std::move(info)), m_state(state), m_canvas(canvas) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    const Info& info() const { return m_info; }

    /// A move to the same place always comes first.
    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// Drops a drag or drawing that is under way.
    void cancel();

    /// These return whether they used the event.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }
    virtual bool key(Qt::Key /*key*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }
    /// Its preview and handles. The painter is in the viewport's coordinates; `view` is the current layer's.
    virtual void paint(QPainter& /*painter*/, const Viewport& /*view*/) {}

protected:
    virtual void pressed() {}
    virtual void dragged(const Pointer& /*previous*/) {}
    virtual void released() {}
    virtual void cancelled() {}

    EditState& state() const { return m_state; }
    MapCanvas& canvas() const { return m_canvas; }
    const Map& map() const { return m_state.map(); }
    /// Of the current layer; empty for another kind.
    const CellGrid& cells() const;

    const Pointer& pointer() const { return m_pointer; }
    /// Where the button went down; nothing between drags.
    const std::optional<Pointer>& start() const { return m_start; }
    /// The merge key of this drag.
    const QString& gesture() const { return m_gesture; }
    bool isPointerShown() const { return m_start || m_canvas.pointer(); }
    /// From where the drag began to the pointer, within the map.
    QRect draggedCells() const;

    /// To the grid if snapping is on; Ctrl does the opposite.
    QPointF snapped(QPointF pixels) const;
    QSizeF snapStep() const;
    /// The front-most object under a point of the map, on any layer that can be edited; 0 if none.
    int objectAt(QPointF onMap) const;
    /// How near, in the map's pixels, counts as on a handle or line.
    double reach() const { return 7 / m_canvas.zoom(); }

    /// Shows what painting this would do.
    void preview(QPainter& painter, const Viewport& view, const Patch& patch) const;
    void outlineCells(QPainter& painter, const Viewport& view, QRect area) const;
    void paintHandle(QPainter& painter, QPointF onMap) const;

private:
    Info m_info;
    EditState& m_state;
    MapCanvas& m_canvas;
    Pointer m_pointer;
    std::optional<Pointer> m_start;
    QString m_gesture;
};

using Tools = std::vector<std::unique_ptr<Tool>>;

Tools makePaintTools(EditState& state, MapCanvas& canvas);
Tools makeSelectTools(EditState& state, MapCanvas& canvas);
std::unique_ptr<Tool> makeObjectSelectTool(EditState& state, MapCanvas& canvas);
std::unique_ptr<Tool> makePathTool(EditState& state, MapCanvas& canvas);
Tools makeInsertTools(EditState& state, MapCanvas& canvas);

} // namespace tricade::tiling
