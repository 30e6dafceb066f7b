#include "editors/level/look/scenery_editor.h"

#include "games/knight/scene/backdrop.h"

#include <QFileInfo>
#include <QListView>
#include <QListWidget>
#include <QListWidgetItem>
#include <QMenu>
#include <QPainter>
#include <QPixmap>

#include <algorithm>
#include <cmath>

namespace tricade::knight {
namespace {

constexpr QSize layerIcon(128, 64);

} // namespace

SceneryEditor::SceneryEditor(const std::shared_ptr<SceneryDocument>& edited, const EditorContext& context)
    : LookEditor(edited, context,
                 [&document = *edited](LevelLook& look) { look.scenery = document.value(); }),
      m_document(*edited), m_layers(new QListWidget) {
    m_layers->setObjectName("sceneryLayers");
    m_layers->setAccessibleName(tr("Pictures, from back to front"));
    m_layers->setViewMode(QListView::IconMode);
    m_layers->setMovement(QListView::Static);
    m_layers->setWrapping(false);
    m_layers->setIconSize(layerIcon);
    m_layers->setGridSize(layerIcon + QSize(12, 28));
    m_layers->setFixedHeight(layerIcon.height() + 44);
    addBelow(m_layers);
    createCommands();
    setHint(
        tr("The pictures go from back to front. A level takes its scenery under Map, in its properties."));
    connect(m_layers, &QListWidget::currentRowChanged, this, &SceneryEditor::buildForm);
    connect(&m_document, &Document::changed, this, &SceneryEditor::followScenery);
    followScenery();
}

void SceneryEditor::createCommands() {
    QMenu* pictures = menu(tr("&Pictures"));
    addCommand(pictures, tr("&Add a Picture…"), "plus-circle", Qt::Key_Insert,
               [this] { addPicture(media().choose(MediaKind::Picture, tr("Add a Picture"))); });
    addCommand(pictures, tr("Move &Back"), "arrow-left", {}, [this] { moveLayer(-1); });
    addCommand(pictures, tr("Move &Forward"), "arrow-right", {}, [this] { moveLayer(1); });
    addCommand(pictures, tr("&Remove"), "dash-circle", {}, [this] { deleteSelection(); });
    addLabelledToolBar(pictures->actions());
}

void SceneryEditor::addPicture(const QString& path) {
    if (scenery().layers.size() >= mostSceneryLayers)
        return setHint(tr("A scenery has at most %1 pictures.").arg(mostSceneryLayers));
    const QSizeF pixels = Art::file(path).size();
    if (path.isEmpty())
        return;
    // The pictures of one set are drawn to one scale, so the first, which fills the view, sets it for the
    // rest.
    const SceneryLayer first = scenery().layers.value(0);
    const double scale = scenery().layers.isEmpty() ? viewUnits.height() / pixels.height()
                                                    : first.height / pictureOf(first).size().height();
    const double height =
        std::clamp(std::round(pixels.height() * scale), smallestSceneryHeight, viewUnits.height());
    const double parallax =
        scenery().layers.isEmpty() ? 0.05 : std::min(0.9, scenery().layers.last().parallax + 0.15);
    m_document.edit(tr("Add a picture"), [&](Scenery& edited) {
        edited.layers << SceneryLayer{.picture = path,
                                      .parallax = std::round(parallax * 100) / 100,
                                      .top = viewUnits.height() - height,
                                      .height = height};
    });
    m_layers->setCurrentRow(m_layers->count() - 1);
}

void SceneryEditor::moveLayer(int steps) {
    const int row = m_layers->currentRow();
    if (row < 0 || row + steps < 0 || row + steps >= scenery().layers.size())
        return;
    m_document.edit(tr("Move a picture"), [&](Scenery& edited) { edited.layers.move(row, row + steps); });
    m_layers->setCurrentRow(row + steps);
}

void SceneryEditor::deleteSelection() {
    if (const int row = m_layers->currentRow(); row >= 0)
        m_document.edit(tr("Remove a picture"), [row](Scenery& edited) { edited.layers.removeAt(row); });
}

void SceneryEditor::followScenery() {
    const int row = m_layers->currentRow();
    const QSignalBlocker quiet(m_layers);
    m_layers->clear();
    for (const SceneryLayer& layer : scenery().layers) {
        QPixmap icon(layerIcon);
        icon.fill(QColor::fromRgb(scenery().sky));
        if (const Art art = pictureOf(layer); !art.isNull())
            QPainter(&icon).drawImage(0, 0, art.fitted(layerIcon));
        new QListWidgetItem(icon, QFileInfo(layer.picture.section('#', -1)).completeBaseName(), m_layers);
    }
    m_layers->setCurrentRow(std::min(std::max(row, 0), m_layers->count() - 1));
    buildForm();
}

void SceneryEditor::buildForm() {
    if (std::exchange(m_formLayer, m_layers->currentRow()) == m_layers->currentRow())
        return;
    form().clear();
    form().addText(tr("Title"), m_document.bind(tr("Title"), &Scenery::title));
    const auto sky = m_document.bind(tr("Sky"), &Scenery::sky);
    form().addColour(tr("Sky"), {[=] { return QColor::fromRgb(sky.get()); },
                                 [=](const QColor& colour) { sky.set(colour.rgb()); }});
    form().addToggle(tr("Stars"), m_document.bind(tr("Stars"), &Scenery::hasStars));
    const auto motes = m_document.bind(tr("Specks of light"), &Scenery::motes);
    constexpr tilemap::Argb usualMotes = 0xFFFFF2B0;
    form().addToggle(tr("Specks of light"),
                     {[=] { return motes.get().has_value(); },
                      [=](bool on) { motes.set(on ? std::optional(usualMotes) : std::nullopt); }});
    form().addColour(tr("Their colour"), {[=] { return QColor::fromRgb(motes.get().value_or(usualMotes)); },
                                          [=](const QColor& colour) { motes.set(colour.rgb()); }});
    const auto weather = m_document.bind(tr("Weather"), &Scenery::weather);
    form().addChoice(tr("Weather"),
                     {tr("None"), tr("Rain"), tr("Snow"), tr("Leaves"), tr("Embers"), tr("Gale")},
                     {[=] { return static_cast<int>(weather.get()); },
                      [=](int row) { weather.set(weatherNames.at(row).value); }});
    if (m_formLayer >= 0)
        addLayerFields();
    else
        form().addNote(tr(
            "Add the farthest picture first. One that repeats should join up at its left and right edges."));
}

void SceneryEditor::addLayerFields() {
    const auto bind = [this, row = *m_formLayer]<class Part>(const QString& label,
                                                             Part SceneryLayer::*field) {
        // The form is refreshed before it hears that its layer is gone.
        return Inspector::Binding<Part>{[=, this] { return scenery().layers.value(row).*field; },
                                        [=, this](const Part& value) {
                                            m_document.edit(tr("Change %1").arg(label), [&](Scenery& edited) {
                                                edited.layers[row].*field = value;
                                            });
                                        }};
    };
    const auto addNumber = [&](const QString& label, const Inspector::Range& range,
                               double SceneryLayer::*field) {
        return form().addNumber(label, range, bind(label, field));
    };
    form().addHeading(tr("The chosen picture"));
    const auto picture = bind(tr("Picture"), &SceneryLayer::picture);
    media().addField(
        form(), tr("Picture"), MediaKind::Picture,
        {picture.get,
         [=, this](const QString& path) { path.isEmpty() ? deleteSelection() : picture.set(path); }},
        {});
    addNumber(tr("Parallax"), {0, greatestParallax, {}, 2, 0.05}, &SceneryLayer::parallax)
        ->setToolTip(tr("0 stands still, and 1 passes as fast as the ground."));
    addNumber(tr("Height"), {smallestSceneryHeight, farthestScenery, {}, 0, 10}, &SceneryLayer::height)
        ->setToolTip(tr("The view is 500 high and 889 wide."));
    addNumber(tr("Top"), {-farthestScenery, farthestScenery, {}, 0, 10}, &SceneryLayer::top);
    addNumber(tr("Left"), {-farthestScenery, farthestScenery, {}, 0, 10}, &SceneryLayer::left);
    addNumber(tr("Drift"), {-fastestDrift, fastestDrift, tr(" units/s"), 0, 2}, &SceneryLayer::drift);
    form().addToggle(tr("Repeat across"), bind(tr("Repeat across"), &SceneryLayer::repeats));
    form()
        .addToggle(tr("Repeat down"), bind(tr("Repeat down"), &SceneryLayer::repeatsDown))
        ->setToolTip(tr("It then passes as she climbs, too."));
}

} // namespace tricade::knight
