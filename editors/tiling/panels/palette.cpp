#include "editors/tiling/panels/palette.h"

#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/deferred.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace tricade::tiling {
namespace {

constexpr int stripColumns = 6;

QImage pictureOfTerrain(const Tileset& tileset, const WangSet& set, int colour, TileImages& images) {
    const WangColour& entry = set.colours[colour - 1];
    int tile = entry.tile;
    for (auto each = set.tiles.cbegin(); tile < 0 && each != set.tiles.cend(); ++each) {
        if (std::ranges::count(*each, colour) >= 4)
            tile = each.key();
    }
    if (tile >= 0)
        return images.tile(tileset, tile, {32, 32});
    QImage swatch(1, 1, QImage::Format_RGB32);
    swatch.fill(entry.colour);
    return swatch;
}

} // namespace

Palette::Palette(EditState& state, TileImages& images, QWidget* parent)
    : QWidget(parent), m_state(state), m_images(images), m_tabs(new QTabBar), m_scroll(new QScrollArea),
      m_tilesetMenu(new QMenu(this)) {
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* tilesets = new QToolButton;
    tilesets->setObjectName("tilesets");
    tilesets->setIcon(themeIcon("plus-lg"));
    tilesets->setToolTip(tr("Add or edit a tileset"));
    tilesets->setAccessibleName(tilesets->toolTip());
    tilesets->setAutoRaise(true);
    tilesets->setMenu(m_tilesetMenu);
    tilesets->setPopupMode(QToolButton::InstantPopup);
    auto* header = new QHBoxLayout;
    header->addWidget(m_tabs, 1);
    header->addWidget(tilesets);
    layout->addLayout(header);
    layout->addWidget(m_scroll);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        showPages();
        m_scroll->verticalScrollBar()->setValue(0);
    });
    connect(&state, &EditState::kindsChanged, this, &Palette::rebuild);
    connect(&state, &EditState::brushChanged, this, [this] {
        const TileRef tile = m_state.map().tileOf(m_state.brush().stamp.cells.at({0, 0}));
        if (tile.tileset && m_source == Source::Tiles)
            showTileset(static_cast<int>(tile.tileset - m_state.map().tilesets.data()));
        markChoice();
    });
    connect(&state.document(), &MapDocument::mapChanged, this, [this] {
        if (m_tilesets != m_state.map().tilesets)
            rebuild();
    });
    rebuild();
}

void Palette::setSource(Source source) {
    m_source = source;
    m_tabs->setCurrentIndex(static_cast<int>(m_pages.keys().indexOf(source)));
    markChoice();
}

void Palette::setTilesetFilter(std::function<bool(const Tileset&)> isListed) {
    m_isListed = std::move(isListed);
    rebuild();
}

int Palette::shownTileset() const {
    return m_tilesetChoice && m_tilesetChoice->count() > 0 ? m_tilesetChoice->currentData().toInt() : -1;
}

void Palette::showTileset(int index) {
    if (const int row = m_tilesetChoice->findData(index); row >= 0)
        m_tilesetChoice->setCurrentIndex(row);
}

void Palette::rebuild() {
    const int shown = shownTileset();
    const int scrolled = m_scroll->verticalScrollBar()->value();
    const Source page = m_tabs->count() > 1 ? m_pages.keys().value(m_tabs->currentIndex()) : Source::None;
    m_tilesets = m_state.map().tilesets;
    m_markers.clear();
    m_pages.clear();
    addTiles();
    addTerrains();
    addKinds();
    auto* all = new QWidget;
    auto* layout = new QVBoxLayout(all);
    layout->setContentsMargins(5, 4, 5, 4);
    for (QWidget* page : std::as_const(m_pages))
        layout->addWidget(page);
    layout->addStretch(1);
    if (QWidget* old = m_scroll->takeWidget()) {
        old->hide();
        deleteOnceNoDialogIsOpen(old);
    }
    m_scroll->setWidget(all);
    // New widgets join the end of the window's tab order, far from their tabs.
    QWidget* before = findChild<QToolButton*>("tilesets");
    for (QWidget* widget : all->findChildren<QWidget*>()) {
        if (qobject_cast<SwatchGrid*>(widget) || widget == m_tilesetChoice)
            setTabOrder(std::exchange(before, widget), widget);
    }
    showTileset(shown);
    fillTiles();
    arrangeTabs();
    // A save rebuilds it too, and must not turn the page.
    m_tabs->setCurrentIndex(static_cast<int>(m_pages.keys().indexOf(page)));
    m_scroll->verticalScrollBar()->setValue(scrolled);
}

void Palette::beginPage(Source source) {
    m_layout = new QVBoxLayout(*m_pages.insert(source, new QWidget));
    m_layout->setContentsMargins({});
    m_layout->setSpacing(3);
}

void Palette::arrangeTabs() {
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > 0)
        m_tabs->removeTab(0);
    if (m_pages.size() == 1 ||
        m_scroll->widget()->heightForWidth(sizeHint().width()) <= sizeHint().height()) {
        m_tabs->addTab(tr("Palette"));
    } else {
        for (const Source source : m_pages.keys())
            m_tabs->addTab(source == Source::Tiles     ? tr("Tiles")
                           : source == Source::Terrain ? tr("Terrain")
                                                       : tr("Things"));
    }
    setSource(m_source);
    showPages();
}

void Palette::showPages() {
    int index = 0;
    for (QWidget* page : std::as_const(m_pages))
        page->setVisible(m_tabs->count() == 1 || index++ == m_tabs->currentIndex());
}

SwatchGrid* Palette::addSection(const QString& heading, const QString& name) {
    if (!heading.isEmpty()) {
        QLabel* label = plainLabel(heading);
        label->setProperty("dim", true);
        m_layout->addWidget(label);
    }
    auto* grid = new SwatchGrid;
    grid->setObjectName(name);
    grid->setAccessibleName(heading.isEmpty() ? tr("Tiles") : heading);
    m_layout->addWidget(grid);
    return grid;
}

void Palette::addTerrains() {
    QList<Terrain> terrains;
    QList<QImage> pictures;
    QStringList names;
    for (int tileset = 0; tileset < m_tilesets.size(); ++tileset) {
        const QList<WangSet>& sets = m_tilesets.at(tileset).wangSets;
        for (int set = 0; set < sets.size(); ++set) {
            for (int colour = 1; colour <= std::min<qsizetype>(sets[set].colours.size(), UINT8_MAX);
                 ++colour) {
                terrains << Terrain{tileset, set, colour};
                pictures << pictureOfTerrain(m_tilesets.at(tileset), sets[set], colour, m_images);
                names << sets[set].colours[colour - 1].name;
            }
        }
    }
    if (terrains.isEmpty())
        return;
    beginPage(Source::Terrain);
    SwatchGrid* grid = addSection(tr("Edges and corners follow by themselves"), "terrains");
    grid->setContent({int(terrains.size()), stripColumns, [=](int at) { return pictures[at]; },
                      [=](int at) { return names[at]; }});
    connect(grid, &SwatchGrid::chosen, this, [=, this](QRect block) {
        m_state.setTerrain(terrains[grid->indicesIn(block).first()]);
        emit picked(Source::Terrain);
    });
    m_markers.emplace_back([=, this] {
        const int index = int(terrains.indexOf(m_state.terrain().value_or(Terrain())));
        grid->setMarked(m_source == Source::Terrain ? QSet{index} : QSet<int>());
    });
    if (!m_state.terrain())
        QMetaObject::invokeMethod(
            grid, [=, this] { m_state.setTerrain(m_state.terrain().value_or(terrains.first())); },
            Qt::QueuedConnection);
}

void Palette::addKinds() {
    const QList<ObjectKind> kinds = m_state.kinds();
    QStringList groups;
    for (const ObjectKind& kind : kinds)
        groups << kind.group;
    groups.removeDuplicates();
    if (!groups.isEmpty())
        beginPage(Source::Kinds);
    for (const QString& group : std::as_const(groups)) {
        QList<int> members;
        for (int index = 0; index < kinds.size(); ++index) {
            if (kinds[index].group == group)
                members << index;
        }
        SwatchGrid* grid = addSection(group, group);
        grid->setContent({int(members.size()), stripColumns,
                          [=](int at) { return kinds[members[at]].picture; },
                          [=](int at) { return kinds[members[at]].name; }});
        connect(grid, &SwatchGrid::chosen, this, [=, this](QRect block) {
            m_state.setKind(members[grid->indicesIn(block).first()]);
            emit picked(Source::Kinds);
        });
        m_markers.emplace_back([=, this] {
            const bool isUsed = m_source == Source::Kinds && m_state.kind();
            grid->setMarked({isUsed ? int(members.indexOf(m_state.kind() - m_state.kinds().data())) : -1});
        });
    }
}

void Palette::addTiles() {
    beginPage(Source::Tiles);
    m_tilesetChoice = new QComboBox;
    m_tilesetChoice->setAccessibleName(tr("Tileset"));
    m_tilesetChoice->setFocusPolicy(Qt::TabFocus);
    m_tilesetChoice->setFixedWidth(230);
    for (int index = 0; index < m_tilesets.size(); ++index) {
        if (const Tileset& tileset = m_tilesets.at(index); !m_isListed || m_isListed(tileset))
            m_tilesetChoice->addItem(
                tileset.failure.isEmpty() ? tileset.name : tr("%1 (missing)").arg(tileset.name), index);
    }
    m_layout->addWidget(m_tilesetChoice);
    const int count = m_tilesetChoice->count();
    m_tilesetChoice->setHidden(count < 2);
    m_tiles = addSection(count == 0 ? tr("No tiles yet: see the Map menu.") : QString(), "tiles");
    connect(m_tilesetChoice, &QComboBox::currentIndexChanged, this, &Palette::fillTiles);
    connect(m_tiles, &SwatchGrid::chosen, this, &Palette::pickTiles);
}

void Palette::fillTiles() {
    m_tiles->setContent(shownTileset() < 0 ? SwatchGrid::Content()
                                           : swatchesOf(m_tilesets.at(shownTileset()), m_images));
    markChoice();
}

void Palette::pickTiles(QRect block) {
    const Tileset& tileset = m_tilesets.at(shownTileset());
    const QList<int> ids = tileset.tileIds();
    Stamp stamp{block.size()};
    for (const int index : m_tiles->indicesIn(block))
        stamp.cells.set(QPoint(index % m_tiles->columns(), index / m_tiles->columns()) - block.topLeft(),
                        tileset.firstGid + ids[index]);
    m_state.setStamp(stamp);
    emit picked(Source::Tiles);
}

void Palette::markChoice() {
    for (const auto& mark : m_markers)
        mark();
    QSet<int> marked;
    if (const int shown = shownTileset(); m_source == Source::Tiles && shown >= 0) {
        const Tileset& tileset = m_tilesets.at(shown);
        const QList<int> ids = tileset.tileIds();
        m_state.brush().stamp.cells.forEach([&](QPoint, Gid gid) {
            const int id = int(withoutFlags(gid)) - int(tileset.firstGid);
            if (const auto found = std::ranges::lower_bound(ids, id); found != ids.end() && *found == id)
                marked << int(found - ids.begin());
        });
    }
    m_tiles->setMarked(marked);
}

} // namespace tricade::tiling
