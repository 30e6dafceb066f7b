#include "editors/tiling/panels/properties_panel.h"

#include <QTabBar>
#include <QVBoxLayout>

namespace tricade::tiling {

PropertiesPanel::PropertiesPanel(EditState& state, PageHooks hooks, QWidget* parent)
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
    // The Tile page names the file that a change goes to.
    connect(&state.document(), &Document::usedFilesChanged, this, &PropertiesPanel::refresh);
    connect(&state, &EditState::layerChanged, this, &PropertiesPanel::refresh);
    connect(&state, &EditState::brushChanged, this, &PropertiesPanel::refresh);
    connect(&state, &EditState::objectsPicked, this, [this] { showPage(Page::Object); });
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
    if (!m_subject)
        rebuild();
}

void PropertiesPanel::followSelection() {
    const QList<int>& selected = m_state.selectedObjects();
    if (std::ranges::equal(std::exchange(m_lastSelected, selected), selected))
        return;
    if (selected.isEmpty() && page() == Page::Object)
        showPage(Page::Map);
    refresh();
}

bool PropertiesPanel::Subject::operator==(const Subject& other) const {
    // QList's own comparison hands memcmp a null pointer when both are empty.
    return page == other.page && std::ranges::equal(ids, other.ids) && objectType == other.objectType &&
           tilesetFile == other.tilesetFile && customProperties == other.customProperties;
}

PropertiesPanel::Subject PropertiesPanel::subject() const {
    Subject subject{.page = page(),
                    .customProperties = m_form ? m_form->remainingSignature() : QStringList()};
    if (page() == Page::Layer && m_state.layer()) {
        subject.ids << m_state.layer()->id;
    } else if (page() == Page::Tile) {
        for (const Gid gid : stampTiles(m_state))
            subject.ids << static_cast<int>(gid);
        if (const Tileset* tileset = m_state.map().tileOf(subject.ids.value(0)).tileset)
            subject.tilesetFile = tileset->source;
    } else if (page() == Page::Object && !m_state.selectedObjects().isEmpty()) {
        subject.ids = m_state.selectedObjects();
        if (const MapObject* first = m_state.map().object(subject.ids.constFirst()))
            subject.objectType = m_state.map().typeOf(*first);
    }
    return subject;
}

void PropertiesPanel::refresh() {
    if (!m_subject)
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
    case Page::Map: m_form = buildMapPage(*m_inspector, m_state, m_hooks); break;
    case Page::Layer: m_form = buildLayerPage(*m_inspector, m_state, m_hooks); break;
    case Page::Tile: m_form = buildTilePage(*m_inspector, m_state, m_hooks); break;
    case Page::Object: m_form = buildObjectPage(*m_inspector, m_state, m_hooks); break;
    }
    if (m_form)
        m_form->addRemaining();
    m_subject = subject();
}

} // namespace tricade::tiling
