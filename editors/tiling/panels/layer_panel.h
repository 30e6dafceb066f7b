#pragma once

#include "editors/tiling/edit_state.h"

#include <QWidget>

class QToolBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace tricade::tiling {

/// The layers, front first, each with an eye and a lock. A double click renames one.
class LayerPanel : public QWidget {
    Q_OBJECT
public:
    explicit LayerPanel(EditState& state, QWidget* parent = nullptr);

    /// For the editor's layer commands.
    QToolBar* toolBar() const { return m_toolBar; }
    QSize sizeHint() const override { return {260, 120}; }

signals:
    void layerClicked();

private:
    struct Row {
        int id;
        int depth;
        LayerKind kind;
        QString name;
        bool visible;
        bool locked;

        bool operator==(const Row&) const = default;
    };

    void refresh();
    void markCurrent();
    void click(const QTreeWidgetItem* item, int column);
    void editLayer(const QString& text, const QTreeWidgetItem* item,
                   const std::function<void(Layer&)>& change);

    EditState& m_state;
    QTreeWidget* m_tree;
    QToolBar* m_toolBar;
    QList<Row> m_rows;
};

QString iconOf(LayerKind kind);

} // namespace tricade::tiling
