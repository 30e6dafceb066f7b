#include "editors/tiling/panels/layer_panel.h"

#include "games/engine/look/icons.h"

#include <QHeaderView>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tricade::tiling {
namespace {

enum LayerColumn { NameColumn, EyeColumn, LockColumn, LayerColumnCount };

int layerIdOf(const QTreeWidgetItem* item) {
    return item ? item->data(NameColumn, Qt::UserRole).toInt() : 0;
}

} // namespace

QString iconOf(LayerKind kind) {
    switch (kind) {
    case LayerKind::Tiles: return "grid-3x3";
    case LayerKind::Objects: return "geo-alt";
    case LayerKind::Image: return "image";
    case LayerKind::Group: break;
    }
    return "folder";
}

LayerPanel::LayerPanel(EditState& state, QWidget* parent)
    : QWidget(parent), m_state(state), m_tree(new QTreeWidget), m_toolBar(new QToolBar) {
    m_tree->setObjectName("layers");
    m_tree->setAccessibleName(tr("Layers"));
    m_tree->setColumnCount(LayerColumnCount);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(12);
    m_tree->setMinimumHeight(40);
    m_tree->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(24);
    m_tree->header()->setDefaultSectionSize(24);
    m_tree->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    m_toolBar->setIconSize({14, 14});
    m_toolBar->setStyleSheet("QToolBar { padding: 0 }");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tree);
    layout->addWidget(m_toolBar);

    connect(m_tree, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item) { m_state.setLayer(layerIdOf(item)); });
    connect(m_tree, &QTreeWidget::itemClicked, this, &LayerPanel::click);
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item, int column) {
        column == NameColumn ? m_tree->editItem(item) : click(item, column);
    });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        editLayer(tr("Rename a layer"), item, [&](Layer& layer) { layer.name = item->text(NameColumn); });
    });
    // Queued, because the change may come from an item that a refresh would delete.
    connect(&state.document(), &MapDocument::mapChanged, this, &LayerPanel::refresh, Qt::QueuedConnection);
    connect(&state, &EditState::layerChanged, this, &LayerPanel::markCurrent);
    refresh();
}

void LayerPanel::editLayer(const QString& text, const QTreeWidgetItem* item,
                           const std::function<void(Layer&)>& change) {
    if (const int id = layerIdOf(item); m_state.map().layer(id))
        m_state.document().edit(text, [&](Map& map) { change(*map.layer(id)); });
}

void LayerPanel::click(const QTreeWidgetItem* item, int column) {
    if (column == EyeColumn)
        editLayer(tr("Show or hide a layer"), item,
                  [](Layer& layer) { layer.appearance.visible = !layer.appearance.visible; });
    else if (column == LockColumn)
        editLayer(tr("Lock or unlock a layer"), item,
                  [](Layer& layer) { layer.appearance.locked = !layer.appearance.locked; });
    else
        emit layerClicked();
}

void LayerPanel::refresh() {
    QList<Row> rows;
    for (const Layer& layer : m_state.map().layers)
        rows.append({layer.id, layer.depth, layer.kind, layer.name, layer.appearance.visible,
                     layer.appearance.locked});
    if (std::exchange(m_rows, rows) == rows)
        return;
    const QSignalBlocker quiet(m_tree);
    m_tree->clear();
    QList<QTreeWidgetItem*> parents{m_tree->invisibleRootItem()};
    for (const Row& row : std::as_const(rows)) {
        auto* item = new QTreeWidgetItem({row.name});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(NameColumn, Qt::UserRole, row.id);
        item->setIcon(NameColumn, themeIcon(iconOf(row.kind), theme::dimText));
        item->setIcon(EyeColumn, row.visible ? themeIcon("eye-fill") : themeIcon("eye-slash", theme::amber));
        item->setIcon(LockColumn, row.locked ? themeIcon("lock-fill", theme::amber)
                                             : themeIcon("unlock", theme::dimText));
        item->setToolTip(EyeColumn, row.visible ? tr("Hide") : tr("Show"));
        item->setToolTip(LockColumn, row.locked ? tr("Unlock") : tr("Lock"));
        parents.resize(row.depth + 1);
        parents.last()->insertChild(0, item);
        parents << item;
    }
    m_tree->expandAll();
    markCurrent();
}

void LayerPanel::markCurrent() {
    const QSignalBlocker quiet(m_tree);
    for (QTreeWidgetItemIterator item(m_tree); *item && m_state.layer(); ++item) {
        if (layerIdOf(*item) == m_state.layer()->id)
            m_tree->setCurrentItem(*item);
    }
}

} // namespace tricade::tiling
