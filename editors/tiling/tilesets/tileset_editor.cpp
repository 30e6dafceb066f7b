#include "editors/tiling/tilesets/tileset_editor.h"

#include "editors/tiling/panels/fields_of.h"
#include "editors/tiling/panels/swatch_grid.h"
#include "editors/tiling/panels/tile_fields.h"
#include "games/core/file_error.h"
#include "games/tilemap/map_report.h"

#include <QDockWidget>
#include <QScrollArea>
#include <QTabBar>
#include <QVBoxLayout>

namespace tricade::tiling {
namespace {

/// Which kinds there are is up to each game, so it offers those that the tileset has already.
QList<Choice> collisionsIn(const Tileset& tileset) {
    QList<Choice> choices{{{}, TilesetEditor::tr("None")}, {solidCollision, TilesetEditor::tr("Solid")}};
    for (const Tile& tile : tileset.tiles) {
        const QString value = tile.properties.text(collisionProperty);
        if (std::ranges::find(std::as_const(choices), value, &Choice::value) == choices.cend())
            choices.append({value, value});
    }
    return choices;
}

} // namespace

TilesetEditor::TilesetEditor(std::shared_ptr<TilesetDocument> document, const EditorContext& /*context*/)
    : Editor(std::move(document)), m_sheet(new SwatchGrid), m_pages(new QTabBar), m_inspector(new Inspector) {
    m_sheet->setObjectName("tiles");
    m_sheet->setAccessibleName(tr("Tiles"));
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(m_sheet);
    layout->addStretch(1);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(page);
    setCentralWidget(scroll);
    setFocusProxy(m_sheet);
    createPanel();
    setHint(
        tr("Click a tile, or drag over several. A change shows at once in every open map that uses them."));

    connect(m_sheet, &SwatchGrid::chosen, this, [this](QRect block) {
        const QList<int> all = tileset().tileIds();
        QList<int> ids;
        for (const int index : m_sheet->indicesIn(block))
            ids << all[index];
        choose(ids);
    });
    connect(&tilesetDocument(), &TilesetDocument::tilesetChanged, this, &TilesetEditor::followTileset);
    connect(&tilesetDocument(), &TilesetDocument::imagesChanged, this, [this] {
        m_images.clear();
        m_sheet->update();
    });
    followTileset();
    choose(tileset().tileIds().mid(0, 1));
}

TilesetEditor::~TilesetEditor() {
    // They use the images and the form, which go with this part of the object, and a field that loses the
    // focus edits.
    document().disconnect(this);
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void TilesetEditor::createPanel() {
    m_pages->setObjectName("propertyPages");
    m_pages->setFocusPolicy(Qt::TabFocus);
    m_pages->addTab(tr("Tile"));
    m_pages->addTab(tr("Tileset"));
    auto* panel = new QWidget;
    panel->setMinimumWidth(305);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_pages);
    layout->addWidget(m_inspector);
    addPanel("properties", tr("Properties"), panel)->setTitleBarWidget(new QWidget);
    connect(m_pages, &QTabBar::currentChanged, this, &TilesetEditor::rebuildInspector);
}

SessionFactory TilesetEditor::createTest(TestFrom /*from*/) {
    throw FileError(document().path(), tr("is a tileset; test a map that uses it"));
}

void TilesetEditor::selectAll() {
    choose(tileset().tileIds());
}

void TilesetEditor::followTileset() {
    m_sheet->setContent(swatchesOf(tileset(), m_images));
    setReadout(tr("Tiles: %1").arg(tileset().tileIds().size()) +
               QString("  ·  %1 × %2").arg(tileset().tileSize.width()).arg(tileset().tileSize.height()));
    if (m_chosen.removeIf([this](int id) { return !tileset().hasTile(id); }) > 0)
        choose(m_chosen);
    else if (m_form && m_form->remainingSignature() != m_signature)
        rebuildInspector();
    else
        m_inspector->refresh();
}

void TilesetEditor::choose(QList<int> ids) {
    m_chosen = std::move(ids);
    const QList<int> all = tileset().tileIds();
    QSet<int> marked;
    for (const int id : std::as_const(m_chosen))
        marked << static_cast<int>(std::ranges::lower_bound(all, id) - all.begin());
    m_sheet->setMarked(marked);
    const QSignalBlocker quiet(m_pages);
    m_pages->setCurrentIndex(0);
    rebuildInspector();
}

void TilesetEditor::rebuildInspector() {
    m_form.reset();
    m_inspector->clear();
    m_form = m_pages->currentIndex() == 0 ? buildTilePage() : buildTilesetPage();
    if (!m_form)
        return;
    m_form->addRemaining();
    m_signature = m_form->remainingSignature();
}

std::unique_ptr<PropertyForm> TilesetEditor::buildTilePage() {
    if (m_chosen.isEmpty()) {
        m_inspector->addNote(tr("Choose one or more tiles to set how they collide and animate."));
        return nullptr;
    }
    const auto editorOf = [this](const QList<int>& ids) {
        return [this, ids](const QString& text, const std::function<void(Tile&)>& change) {
            tilesetDocument().edit(text, [&](Tileset& edited) {
                for (const int id : ids)
                    edited.editTile(id, change);
            });
        };
    };
    const ChosenTiles tiles{.tileset = tileset(),
                            .ids = m_chosen,
                            .readFirst = [this, id = m_chosen.constFirst()] { return tileset().tile(id); },
                            .editFirst = editorOf({m_chosen.constFirst()}),
                            .editAll = editorOf(m_chosen)};
    return addTileFields(*m_inspector, tiles, [this](PropertyForm& form) {
        form.addChoice(tr("Collision"), collisionProperty, collisionsIn(tileset()));
    });
}

std::unique_ptr<PropertyForm> TilesetEditor::buildTilesetPage() {
    const FieldsOf<Tileset> whole{
        [this] { return tileset(); },
        [this](const QString& text, const auto& change) { tilesetDocument().edit(text, change); }};
    m_inspector->addText(tr("Name"), whole.bind(
                                         tr("Name"), [](Tileset & it) -> auto& { return it.name; }));
    return std::make_unique<PropertyForm>(*m_inspector, whole.properties());
}

} // namespace tricade::tiling
