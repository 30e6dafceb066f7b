#include "editors/tiling/editing/wang_edits.h"
#include "editors/tiling/panels/fields_of.h"
#include "editors/tiling/tilesets/sheet_mode.h"
#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/engine/look/theme.h"

#include <QPainter>
#include <QPixmap>
#include <QPushButton>
#include <QUuid>

#include <algorithm>
#include <cmath>

namespace tricade::tiling {
namespace {

QPixmap pictureOfLayout(const WangLayout& layout) {
    constexpr int third = 2;
    QPixmap picture(12 * 3 * third, 7 * 3 * third);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.translate(0, (7 - layout.size().height()) * 3 * third / 2.0);
    painter.scale(3 * third, 3 * third);
    painter.fillRect(QRect({}, layout.size()), theme::night);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::amber);
    for (int index = 0; const int mask : layout.masks) {
        const QPointF corner(index % layout.columns, std::floor(index / double(layout.columns)));
        ++index;
        if (mask != WangLayout::unused && layout.kind != WangKind::Corner)
            painter.drawRect(QRectF(corner + QPointF(1, 1) / 3, QSizeF(1, 1) / 3));
        for (int place = 0; mask > 0 && place < 8; ++place) {
            if ((mask >> place & 1) != 0)
                painter.drawPolygon(
                    wangShapeOf(layout.kind == WangKind::Edge ? WangKind::Mixed : layout.kind, place)
                        .translated(corner));
        }
    }
    painter.end();
    return picture;
}

class TerrainMode : public SheetMode {
public:
    using SheetMode::SheetMode;

    QString title() const override { return Tr::tr("Terrain"); }
    QString hint() const override {
        return m_layout ? Tr::tr("Click the top left tile of the terrain's block.")
                        : Tr::tr("Paint the parts of each tile that are of this terrain. The right button "
                                 "clears them.");
    }

    void buildForm() override {
        m_set = std::clamp(m_set, 0, std::max(0, static_cast<int>(tileset().wangSets.size()) - 1));
        if (const WangSet* current = set(); current && !m_layout) {
            m_colour = std::clamp(m_colour, 1, std::max(1, static_cast<int>(current->colours.size())));
            addSetFields();
            if (!current->colours.isEmpty())
                addColourFields();
        }
        addNewSetFields();
    }

    QStringList formShape() const override {
        QStringList names;
        for (const WangSet& each : tileset().wangSets) {
            names << each.name << QString();
            std::ranges::transform(each.colours, std::back_inserter(names), &WangColour::name);
        }
        return names;
    }

    void touch(const SheetView::Touch& touch) override {
        if (m_layout)
            return placeLayout(touch);
        if (touch.phase == SheetView::Touch::Phase::Down)
            m_stroke = QUuid::createUuid().toString();
        const auto place =
            set() && !set()->colours.isEmpty() ? wangPlaceAt(set()->kind, touch.within) : std::nullopt;
        if (place) {
            parts().document.edit(
                Tr::tr("Paint a terrain"),
                [&](Tileset& edited) {
                    paintWangPlace(edited.wangSets[m_set], tileAt(touch.index), *place,
                                   touch.erases ? 0 : m_colour);
                },
                m_stroke);
        }
    }

    void decorate(QPainter& painter, int tile, const QRect& area) const override {
        const auto pointed = parts().sheet.pointed();
        if (m_layout && pointed && layoutFits(tileset(), *m_layout, *pointed))
            paintTile(painter, wangSetOfLayout(tileset(), *m_layout, *pointed, {}), tile, area);
        else if (!m_layout && set())
            paintTile(painter, *set(), tile, area);
    }

private:
    const WangSet* set() const {
        return m_set < tileset().wangSets.size() ? &tileset().wangSets[m_set] : nullptr;
    }

    static void paintTile(QPainter& painter, const WangSet& shown, int tile, const QRect& area) {
        const QTransform toArea(area.width(), 0, 0, area.height(), area.x(), area.y());
        const auto brushOf = [](const WangColour& colour) {
            return QColor(qRed(colour.colour), qGreen(colour.colour), qBlue(colour.colour), 140);
        };
        painter.setPen(Qt::NoPen);
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (int place = 0; const int colour : shown.tiles.value(tile)) {
            if (colour > 0 && colour <= shown.colours.size()) {
                painter.setBrush(brushOf(shown.colours[colour - 1]));
                painter.drawPolygon(toArea.map(wangShapeOf(shown.kind, place)));
            }
            ++place;
        }
        if (const auto owner = std::ranges::find(shown.colours, tile, &WangColour::tile);
            owner != shown.colours.end()) {
            painter.setBrush(brushOf(*owner));
            painter.drawEllipse(toArea.mapRect(QRectF(0.36, 0.36, 0.28, 0.28)));
        }
    }

    QString freeName() const {
        return firstFreeName(Tr::tr("Ground"), [this](const QString& name) {
            return std::ranges::count(tileset().wangSets, name, &WangSet::name) == 0;
        });
    }

    void addSet(const WangSet& added) {
        m_layout.reset();
        m_set = static_cast<int>(tileset().wangSets.size());
        parts().document.edit(Tr::tr("Add a terrain set"),
                              [&](Tileset& edited) { edited.wangSets << added; });
    }

    void placeLayout(const SheetView::Touch& touch) {
        if (touch.phase != SheetView::Touch::Phase::Up)
            return;
        if (touch.erases)
            m_layout.reset();
        else if (layoutFits(tileset(), *m_layout, touch.index))
            addSet(wangSetOfLayout(tileset(), *m_layout, touch.index, freeName()));
        parts().rebuild();
    }

    void chooseLayout(const WangLayout& layout) {
        // On a sheet of just that size there is only one place for it.
        if (tileset().columns() == layout.columns && tileset().idRange() == layout.masks.size())
            addSet(wangSetOfLayout(tileset(), layout, 0, freeName()));
        else
            m_layout = layout;
        parts().rebuild();
    }

    FieldsOf<WangSet> setFields() {
        return {[this] { return set() ? *set() : WangSet(); },
                [this](const QString& text, const auto& change) {
                    if (set())
                        parts().document.edit(text, [&](Tileset& edited) { change(edited.wangSets[m_set]); });
                }};
    }

    Inspector::Binding<int> choosing(int& value, int first) {
        return {[&value, first] { return value - first; },
                [this, &value, first](int index) {
                    value = index + first;
                    parts().rebuild();
                }};
    }

    void addSetFields() {
        Inspector& form = parts().form;
        const FieldsOf<WangSet> fields = setFields();
        QStringList names;
        std::ranges::transform(tileset().wangSets, std::back_inserter(names), &WangSet::name);
        if (names.size() > 1)
            form.addChoice(Tr::tr("Terrain set"), names, choosing(m_set, 0));
        form.addText(Tr::tr("Set's name"),
                     fields.bind(
                         Tr::tr("Name"), [](WangSet & it) -> auto& { return it.name; }));
        // In the order of WangKind.
        form.addChoice(Tr::tr("Joins by"), {Tr::tr("Corners"), Tr::tr("Edges"), Tr::tr("Corners and edges")},
                       fields.bind<int>(
                           Tr::tr("Joins by"), [](const WangSet& it) { return int(it.kind); },
                           [](WangSet& it, int kind) { setWangKind(it, WangKind(kind)); }));
        form.addButton(Tr::tr("Remove the Set"), [this] {
            parts().document.edit(Tr::tr("Remove a terrain set"),
                                  [this](Tileset& edited) { edited.wangSets.removeAt(m_set); });
        });
    }

    void addColourFields() {
        Inspector& form = parts().form;
        const FieldsOf<WangSet> sets = setFields();
        const FieldsOf<WangColour> fields{[this, sets] { return sets.read().colours.value(m_colour - 1); },
                                          [this, sets](const QString& text, const auto& change) {
                                              sets.edit(text, [&](WangSet& edited) {
                                                  if (m_colour <= edited.colours.size())
                                                      change(edited.colours[m_colour - 1]);
                                              });
                                          }};
        QStringList names;
        std::ranges::transform(set()->colours, std::back_inserter(names), &WangColour::name);
        form.addHeading(Tr::tr("The terrain that you paint"));
        if (names.size() > 1)
            form.addChoice(Tr::tr("Terrain"), names, choosing(m_colour, 1));
        form.addText(Tr::tr("Name"), fields.bind(
                                         Tr::tr("Name"), [](WangColour & it) -> auto& { return it.name; }));
        form.addColour(Tr::tr("Shown as"),
                       fields.bind<QColor>(
                           Tr::tr("Colour"), [](const WangColour& it) { return QColor::fromRgba(it.colour); },
                           [](WangColour& it, const QColor& colour) { it.colour = colour.rgba(); }));
        form.addInteger(Tr::tr("Lone tile"), {-1, double(tileset().idRange() - 1)},
                        fields.bind(
                            Tr::tr("Lone tile"), [](WangColour & it) -> auto& { return it.tile; }))
            ->setProperty("specialValueText", Tr::tr("None"));
        form.addButton(Tr::tr("Add a Terrain to the Set"), [this, sets] {
            m_colour = static_cast<int>(sets.read().colours.size()) + 1;
            sets.edit(Tr::tr("Add a terrain"),
                      [this](WangSet& edited) { addWangColour(edited, Tr::tr("Terrain %1").arg(m_colour)); });
        });
        if (names.size() > 1) {
            form.addButton(Tr::tr("Remove This Terrain"), [this, sets] {
                sets.edit(Tr::tr("Remove a terrain"),
                          [this](WangSet& edited) { removeWangColour(edited, m_colour); });
            });
        }
    }

    void addNewSetFields() {
        Inspector& form = parts().form;
        if (m_layout) {
            form.addHeading(m_layout->name);
            form.addNote(hint());
            form.addButton(Tr::tr("Cancel"), [this] {
                m_layout.reset();
                parts().rebuild();
            });
            return;
        }
        form.addHeading(Tr::tr("A new terrain set"));
        if (!set())
            form.addNote(Tr::tr("With a terrain you paint a shape, and the edges and corners follow by "
                                "themselves. Choose how its tiles lie on the sheet."));
        for (const WangLayout& layout : wangLayouts()) {
            if (!layoutFits(tileset(), layout, 0))
                continue;
            auto* button = static_cast<QPushButton*>(
                form.addButton(layout.name, [this, layout] { chooseLayout(layout); }));
            button->setIcon(pictureOfLayout(layout));
            button->setIconSize({72, 42});
            button->setStyleSheet("text-align: left; padding: 2px 6px");
        }
        form.addButton(Tr::tr("An Empty Set, to Paint"),
                       [this] { addSet(newWangSet(freeName(), WangKind::Corner)); });
    }

    int m_set = 0;
    /// From 1.
    int m_colour = 1;
    /// While it waits for the click that places it.
    std::optional<WangLayout> m_layout;
    /// The merge key of this drag.
    QString m_stroke;
};

} // namespace

std::unique_ptr<SheetMode> makeTerrainMode(const SheetMode::Parts& parts) {
    return std::make_unique<TerrainMode>(parts);
}

} // namespace tricade::tiling
