#include "editors/tiling/tilesets/tileset_editor.h"

#include "games/core/file_error.h"

#include <QDockWidget>
#include <QMenu>
#include <QPainter>
#include <QTabBar>
#include <QVBoxLayout>

namespace tricade::tiling {

TilesetEditor::TilesetEditor(const std::shared_ptr<TilesetDocument>& edited, QList<TileMark> marks)
    : Editor(edited), m_sheet(new SheetView), m_pages(new QTabBar),
      m_form(new Inspector), m_parts{*edited, *m_sheet, *m_form, m_images, std::move(marks), [this] {
                                         QMetaObject::invokeMethod(this, &TilesetEditor::rebuildForm,
                                                                   Qt::QueuedConnection);
                                     }} {
    for (const auto make : {makeTileMode, makeMarkMode, makeTerrainMode, makeWholeMode})
        m_modes.push_back(make(m_parts));
    m_sheet->setObjectName("tiles");
    m_sheet->setAccessibleName(tr("Tiles"));
    m_sheet->decorate = [this](QPainter& painter, int index, const QRect& area) {
        mode().decorate(painter, m_tileIds.value(index), area);
    };
    setCentralWidget(m_sheet->inScrollArea());
    createPanel();

    QMenu* view = menu(tr("&View"));
    addCommand(view, tr("Zoom &In"), "zoom-in", Qt::CTRL | Qt::Key_Plus, [this] { m_sheet->zoomBy(1); });
    addCommand(view, tr("Zoom &Out"), "zoom-out", Qt::CTRL | Qt::Key_Minus, [this] { m_sheet->zoomBy(-1); });

    connect(m_sheet, &SheetView::touched, this,
            [this](const SheetView::Touch& touch) { mode().touch(touch); });
    connect(edited.get(), &TilesetDocument::tilesetChanged, this, &TilesetEditor::followTileset);
    connect(edited.get(), &TilesetDocument::imagesChanged, this, [this] {
        m_images.clear();
        m_sheet->update();
    });
    followTileset();
    rebuildForm();
}

TilesetEditor::~TilesetEditor() {
    // They use the images and the modes, which go with this part of the object, and a field that loses the
    // focus edits.
    document().disconnect(this);
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void TilesetEditor::createPanel() {
    m_pages->setObjectName("propertyPages");
    m_pages->setFocusPolicy(Qt::TabFocus);
    for (const auto& each : m_modes)
        m_pages->addTab(each->title());
    auto* panel = new QWidget;
    panel->setMinimumWidth(320);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_pages);
    layout->addWidget(m_form);
    addPanel("properties", tr("Properties"), panel)->setTitleBarWidget(new QWidget);
    connect(m_pages, &QTabBar::currentChanged, this, &TilesetEditor::rebuildForm);
}

SheetMode& TilesetEditor::mode() const {
    return *m_modes[m_pages->currentIndex()];
}

SessionFactory TilesetEditor::createTest(TestFrom /*from*/) {
    throw FileError(document().path(), tr("is a tileset; test a map that uses it"));
}

QJsonObject TilesetEditor::viewState() const {
    return {{"page", m_pages->currentIndex()}};
}

void TilesetEditor::restoreViewState(const QJsonObject& state) {
    m_pages->setCurrentIndex(state.value("page").toInt());
}

void TilesetEditor::followTileset() {
    constexpr int collectionColumns = 8;
    m_tileIds = tileset().tileIds();
    const bool isCollection = tileset().isCollection();
    m_sheet->setSheet({static_cast<int>(m_tileIds.size()),
                       isCollection ? collectionColumns : tileset().columns(),
                       isCollection ? QSize(64, 64) : tileset().tileSize, [this](int index) {
                           return m_images.tile(tileset(), m_tileIds.value(index), {32, 32});
                       }});
    setReadout(tr("Tiles: %1").arg(m_tileIds.size()) +
               QString("  ·  %1 × %2").arg(tileset().tileSize.width()).arg(tileset().tileSize.height()));
    if (mode().formShape() != m_formShape)
        rebuildForm();
    else
        m_form->refresh();
}

void TilesetEditor::rebuildForm() {
    m_form->clear();
    mode().buildForm();
    m_formShape = mode().formShape();
    setHint(mode().hint());
    m_sheet->update();
}

} // namespace tricade::tiling
