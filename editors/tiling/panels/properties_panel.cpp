#include "editors/tiling/panels/properties_panel.h"

#include <QSet>
#include <QTabBar>
#include <QVBoxLayout>

namespace tricade::tiling {

PropertiesPanel::PropertiesPanel(EditState& state, Hooks hooks, QWidget* parent)
    : QWidget(parent), m_state(state), m_hooks(std::move(hooks)), m_tabs(new QTabBar),
      m_inspector(new Inspector) {
    for (const QString& title : {tr("Map"), tr("Layer"), tr("Tile"), tr("Object")})
        m_tabs->addTab(title);
    setMinimumWidth(260);
    m_tabs->setObjectName("propertyPages");
    m_tabs->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs);
    layout->addWidget(m_inspector);
    connect(m_tabs, &QTabBar::currentChanged, this, &PropertiesPanel::rebuild);
    connect(&state.document(), &MapDocument::mapChanged, this, &PropertiesPanel::refresh);
    connect(&state, &EditState::layerChanged, this, &PropertiesPanel::refresh);
    connect(&state, &EditState::brushChanged, this, &PropertiesPanel::refresh);
    connect(&state, &EditState::selectionChanged, this, &PropertiesPanel::followSelection);
}

PropertiesPanel::Page PropertiesPanel::page() const {
    return static_cast<Page>(m_tabs->currentIndex());
}

void PropertiesPanel::showPage(Page page) {
    m_tabs->setCurrentIndex(static_cast<int>(page));
}

void PropertiesPanel::showEvent(QShowEvent* /*event*/) {
    // Not in the constructor: the hooks are virtual functions of an editor that is still being made then.
    if (m_subject.isEmpty())
        rebuild();
}

void PropertiesPanel::followSelection() {
    const QList<int>& selected = m_state.selectedObjects();
    if (std::ranges::equal(std::exchange(m_lastSelected, selected), selected))
        return;
    if (!selected.isEmpty())
        showPage(Page::Object);
    else if (page() == Page::Object)
        showPage(Page::Map);
    refresh();
}

QList<Gid> PropertiesPanel::stampTiles() const {
    QList<Gid> tiles;
    QSet<Gid> seen;
    m_state.brush().stamp.cells.forEach([&](QPoint, Gid gid) {
        if (!seen.contains(withoutFlags(gid)) && m_state.map().tileOf(gid).exists())
            tiles << withoutFlags(gid);
        seen << withoutFlags(gid);
    });
    return tiles;
}

QStringList PropertiesPanel::subject() const {
    QStringList parts{QString::number(m_tabs->currentIndex())};
    if (page() == Page::Layer && m_state.layer()) {
        parts << QString::number(m_state.layer()->id);
    } else if (page() == Page::Tile) {
        for (const Gid gid : stampTiles())
            parts << QString::number(gid);
    } else if (page() == Page::Object && !m_state.selectedObjects().isEmpty()) {
        for (const int id : m_state.selectedObjects())
            parts << QString::number(id);
        if (const MapObject* first = m_state.map().object(m_state.selectedObjects().first()))
            parts << m_state.map().typeOf(*first);
    }
    return m_form ? parts + m_form->remainingSignature() : parts;
}

void PropertiesPanel::refresh() {
    if (m_subject.isEmpty())
        return;
    if (subject() == m_subject)
        m_inspector->refresh();
    else
        rebuild();
}

void PropertiesPanel::rebuild() {
    m_form.reset();
    m_inspector->clear();
    switch (page()) {
    case Page::Map: buildMapPage(); break;
    case Page::Layer: buildLayerPage(); break;
    case Page::Tile: buildTilePage(); break;
    case Page::Object: buildObjectPage(); break;
    }
    if (m_form)
        m_form->addRemaining();
    m_subject = subject();
}

} // namespace tricade::tiling
