#include "editors/tiling/panels/fields_of.h"
#include "editors/tiling/panels/tile_fields.h"
#include "editors/tiling/tilesets/sheet_mode.h"
#include "games/core/tr.h"
#include "games/engine/look/icons.h"
#include "games/tilemap/map_report.h"

#include <QDateTime>
#include <QLabel>
#include <QListWidget>
#include <QListWidgetItem>
#include <QLocale>
#include <QPainter>
#include <QPixmap>
#include <QTimer>

#include <algorithm>

namespace tricade::tiling {
namespace {

using Phase = SheetView::Touch::Phase;

class TileMode : public SheetMode {
public:
    explicit TileMode(const Parts& parts) : SheetMode(parts), m_chosen(tileset().tileIds().mid(0, 1)) {}

    QString title() const override { return Tr::tr("Tile"); }
    QString hint() const override {
        return Tr::tr(
            "Click a tile, or drag over several. A change shows at once in every open map that uses them.");
    }

    void buildForm() override {
        m_properties.reset();
        m_chosen.removeIf([this](int id) { return !tileset().hasTile(id); });
        if (m_chosen.isEmpty())
            return parts().form.addNote(
                Tr::tr("Choose one or more tiles to set how they collide and animate."));
        const auto editorOf = [this](const QList<int>& ids) {
            return [this, ids](const QString& text, const std::function<void(Tile&)>& change) {
                parts().document.edit(text, [&](Tileset& edited) {
                    for (const int id : ids)
                        edited.editTile(id, change);
                });
            };
        };
        const ChosenTiles tiles{
            .tileset = tileset(),
            .ids = m_chosen,
            .readFirst = [this, id = m_chosen.constFirst()] { return tileset().tile(id); },
            .editFirst = editorOf({m_chosen.constFirst()}),
            .editAll = editorOf(m_chosen)};
        addPreview();
        m_properties = addTileFields(parts().form, tiles, [this](PropertyForm& form) {
            form.addChoice(Tr::tr("Collision"), collisionProperty, collisions());
        });
        m_properties->addRemaining();
    }

    QStringList formShape() const override {
        return (m_properties ? m_properties->remainingSignature() : QStringList())
               << QString::number(tileset().idRange());
    }

    void touch(const SheetView::Touch& touch) override {
        m_chosen = tilesUnder(touch);
        parts().sheet.update();
        if (touch.phase == Phase::Up)
            parts().rebuild();
    }

    void decorate(QPainter& painter, int tile, const QRect& area) const override {
        const Tile& shown = tileset().tile(tile);
        if (!shown.animation.isEmpty()) {
            painter.fillRect(area.x(), area.y(), 16, 16, theme::night);
            themeIcon("film", theme::amber).paint(&painter, {area.topLeft() + QPoint(2, 2), QSize(12, 12)});
        }
        if (shown.probability != 1) {
            painter.setFont(theme::font(Typeface::Bold, 10));
            painter.fillRect(area.adjusted(0, area.height() - 13, 0, 0), QColor(9, 30, 40, 190));
            painter.setPen(theme::text);
            painter.drawText(area, Qt::AlignBottom | Qt::AlignHCenter,
                             "×" + QLocale().toString(shown.probability));
        }
        if (std::ranges::binary_search(m_chosen, tile))
            TileMark{.colour = theme::icterine}.paint(painter, area);
    }

    void selectAll() override {
        m_chosen = tileset().tileIds();
        parts().sheet.update();
        parts().rebuild();
    }

private:
    /// Also those that the tileset has already, which may be another program's.
    QList<Choice> collisions() const {
        QList<Choice> choices{{{}, Tr::tr("None")}};
        const auto offer = [&](const QString& value, const QString& label) {
            if (std::ranges::find(std::as_const(choices), value, &Choice::value) == choices.cend())
                choices.append({value, label});
        };
        for (const TileMark& mark : parts().marks) {
            if (mark.property == collisionProperty)
                offer(mark.value, mark.label);
        }
        for (const Tile& tile : tileset().tiles)
            offer(tile.properties.text(collisionProperty), tile.properties.text(collisionProperty));
        return choices;
    }

    void addPreview() {
        auto* picture = new QLabel;
        picture->setAlignment(Qt::AlignCenter);
        auto* timer = new QTimer(picture);
        const auto show = [this, picture, timer, id = m_chosen.constFirst()] {
            const int frame =
                tileset().frameAt(id, std::chrono::milliseconds(QDateTime::currentMSecsSinceEpoch()));
            picture->setPixmap(QPixmap::fromImage(
                parts().images.tile(tileset(), frame, {32, 32}).scaled(96, 96, Qt::KeepAspectRatio)));
            tileset().tile(id).animation.isEmpty() ? timer->stop()
                                                   : timer->start(std::chrono::milliseconds(30));
        };
        QObject::connect(timer, &QTimer::timeout, picture, [picture, show] {
            if (picture->isVisible())
                show();
        });
        parts().form.addWidget({}, picture, show);
    }

    /// Ascending.
    QList<int> m_chosen;
    std::unique_ptr<PropertyForm> m_properties;
};

class MarkMode : public SheetMode {
public:
    using SheetMode::SheetMode;

    QString title() const override { return Tr::tr("Collision"); }
    QString hint() const override {
        return Tr::tr(
            "Click a tile to mark it, or drag over a block of them. The right button takes the mark away.");
    }

    void buildForm() override {
        auto* list = new QListWidget;
        list->setObjectName("marks");
        list->setAccessibleName(title());
        list->setIconSize({26, 26});
        for (const TileMark& mark : parts().marks) {
            QPixmap icon(52, 52);
            icon.fill(theme::raised);
            QPainter painter(&icon);
            mark.paint(painter, icon.rect());
            painter.end();
            new QListWidgetItem(icon, mark.label, list);
        }
        list->setFixedHeight(list->sizeHintForRow(0) * list->count() + 4);
        list->setCurrentRow(m_mark);
        QObject::connect(list, &QListWidget::currentRowChanged, list,
                         [this](int row) { m_mark = std::max(0, row); });
        parts().form.addWidget({}, list);
        parts().form.addNote(
            Tr::tr("A tile with no mark is only scenery. Spikes, springs and slopes turn with their tile."));
    }

    void touch(const SheetView::Touch& touch) override {
        m_dragged = tilesUnder(touch);
        parts().sheet.update();
        if (touch.phase != Phase::Up)
            return;
        const TileMark& mark = parts().marks[m_mark];
        const auto change = [&](Tile& tile) {
            if (!touch.erases)
                return tile.properties.setText(mark.property, mark.value);
            for (const TileMark& any : parts().marks)
                tile.properties.remove(any.property);
        };
        parts().document.edit(touch.erases ? Tr::tr("Clear tiles' marks") : Tr::tr("Mark tiles"),
                              [&](Tileset& edited) {
                                  for (const int id : std::exchange(m_dragged, {}))
                                      edited.editTile(id, change);
                              });
    }

    void decorate(QPainter& painter, int tile, const QRect& area) const override {
        for (const TileMark& mark : parts().marks) {
            if (tileset().tile(tile).properties.text(mark.property) == mark.value)
                mark.paint(painter, area);
        }
        if (std::ranges::binary_search(m_dragged, tile))
            TileMark{.colour = theme::icterine}.paint(painter, area);
    }

private:
    int m_mark = 0;
    QList<int> m_dragged;
};

class WholeMode : public SheetMode {
public:
    using SheetMode::SheetMode;

    QString title() const override { return Tr::tr("Tileset"); }
    QString hint() const override {
        return Tr::tr("A change shows at once in every open map that uses this tileset.");
    }

    void buildForm() override {
        const FieldsOf<Tileset> whole{
            [this] { return tileset(); },
            [this](const QString& text, const auto& change) { parts().document.edit(text, change); }};
        Inspector& form = parts().form;
        form.addText(Tr::tr("Name"), whole.bind(
                                         Tr::tr("Name"), [](Tileset & it) -> auto& { return it.name; }));
        const QString fills = Tr::tr("Tiles fill their cell");
        form.addToggle(fills, whole.bind<bool>(fills, std::mem_fn(&Tileset::drawsAtGridSize),
                                               std::mem_fn(&Tileset::setDrawsAtGridSize)));
        m_properties = std::make_unique<PropertyForm>(form, whole.properties());
        m_properties->addRemaining();
    }

    QStringList formShape() const override {
        return m_properties ? m_properties->remainingSignature() : QStringList();
    }
    void touch(const SheetView::Touch& /*touch*/) override {}
    void decorate(QPainter& /*painter*/, int /*tile*/, const QRect& /*area*/) const override {}

private:
    std::unique_ptr<PropertyForm> m_properties;
};

} // namespace

std::unique_ptr<SheetMode> makeTileMode(const SheetMode::Parts& parts) {
    return std::make_unique<TileMode>(parts);
}

std::unique_ptr<SheetMode> makeMarkMode(const SheetMode::Parts& parts) {
    return std::make_unique<MarkMode>(parts);
}

std::unique_ptr<SheetMode> makeWholeMode(const SheetMode::Parts& parts) {
    return std::make_unique<WholeMode>(parts);
}

} // namespace tricade::tiling
