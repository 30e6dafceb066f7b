#include "editors/tiling/panels/tile_chooser.h"

#include <QComboBox>
#include <QScrollArea>
#include <QVBoxLayout>

#include <algorithm>

namespace tricade::tiling {

TileChooser::TileChooser(const Map& map, TileImages& images, Mode mode, const QSet<Gid>& chosen,
                         QWidget* parent)
    : QWidget(parent), m_tilesets(map.tilesets), m_images(images), m_mode(mode), m_chosen(chosen),
      m_tilesetChoice(new QComboBox), m_grid(new SwatchGrid) {
    for (const Tileset& tileset : map.tilesets)
        m_tilesetChoice->addItem(tileset.name);
    if (const TileRef first = map.tileOf(chosen.values().value(0)); first.tileset)
        m_tilesetChoice->setCurrentIndex(static_cast<int>(first.tileset - map.tilesets.data()));
    m_tilesetChoice->setAccessibleName(tr("Tileset"));
    auto* scroll = new QScrollArea;
    scroll->setWidget(m_grid);
    scroll->setWidgetResizable(true);
    scroll->setMinimumSize(400, 140);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tilesetChoice);
    layout->addWidget(scroll);
    m_tilesetChoice->setHidden(m_tilesets.size() < 2);
    connect(m_tilesetChoice, &QComboBox::currentIndexChanged, this, &TileChooser::showTileset);
    connect(m_grid, &SwatchGrid::chosen, this, &TileChooser::choose);
    showTileset();
}

void TileChooser::showTileset() {
    const Tileset tileset = m_tilesets.value(m_tilesetChoice->currentIndex());
    m_gids.clear();
    for (const int id : tileset.tileIds())
        m_gids << tileset.firstGid + id;
    SwatchGrid::Content content = swatchesOf(tileset, m_images);
    content.choosesBlocks = m_mode == Mode::Many;
    m_grid->setContent(content);
    mark();
}

void TileChooser::choose(QRect block) {
    QSet<Gid> picked;
    for (const int index : m_grid->indicesIn(block))
        picked << m_gids[index];
    if (m_chosen.contains(picked))
        m_chosen -= picked;
    else
        m_chosen = m_mode == Mode::One ? picked : m_chosen | picked;
    mark();
    emit changed();
}

void TileChooser::mark() {
    QSet<int> marked;
    for (const Gid gid : std::as_const(m_chosen))
        marked << static_cast<int>(m_gids.indexOf(gid));
    m_grid->setMarked(marked);
}

} // namespace tricade::tiling
