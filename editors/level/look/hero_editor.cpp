#include "editors/level/look/hero_editor.h"

#include "editors/level/enemy/sheet_import.h"
#include "editors/level/forecast.h"
#include "games/core/images/image_file.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QListView>
#include <QListWidget>
#include <QListWidgetItem>
#include <QLocale>
#include <QPainter>
#include <QPixmap>
#include <QUuid>

#include <algorithm>
#include <array>
#include <cmath>

namespace tricade::knight {
namespace {

/// As sheets tend to have them, and the most needed first.
constexpr std::array listedStances{Stance::Idle,   Stance::Run,   Stance::Jump,  Stance::Fall,
                                   Stance::Attack, Stance::Hurt,  Stance::Dash,  Stance::Crouch,
                                   Stance::Climb,  Stance::Slide, Stance::Thrust};
constexpr QSize stanceIcon(44, 44);

QStringList stanceLabels() {
    return {Tr::tr("Stand"),  Tr::tr("Run"),        Tr::tr("Jump"),       Tr::tr("Fall"),
            Tr::tr("Attack"), Tr::tr("Hurt"),       Tr::tr("Dash"),       Tr::tr("Crouch"),
            Tr::tr("Climb"),  Tr::tr("Wall slide"), Tr::tr("Down-thrust")};
}

/// Around the pixels that are not transparent.
QRect inkOf(const QImage& frame) {
    QRect ink;
    for (int y = 0; y < frame.height(); ++y) {
        for (int x = 0; x < frame.width(); ++x)
            ink |= qAlpha(frame.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
    }
    return ink;
}

/// By the real rules, on flat ground.
QString reachOf(const HeroMovement& movement) {
    constexpr QSize room(128, 40);
    Level flat{.settings = {.movement = movement}, .terrain = {room, false}};
    for (int column = 0; column < room.width(); ++column)
        flat.terrain.set({column, room.height() - 1}, Ground::Solid);
    const Vec start = feetOf(boxOfCell(2, room.height() - 2));
    std::array<Length, 2> across{};
    Length highest = 0;
    for (const Arc& arc : ArcFinder(flat).arcsFrom(start)) {
        across[arc.dashes] = std::max(across[arc.dashes], arc.feet.back().x - start.x);
        highest = std::max(highest, start.y - std::ranges::min(arc.feet, {}, &Vec::y).y);
    }
    const auto cells = [](Length length) { return QLocale().toString(toUnits(length) / cellUnits, 'f', 1); };
    return Tr::tr("A full jump is %1 cells high and %2 long, or %3 with a dash.")
        .arg(cells(highest), cells(across[0]), cells(across[1]));
}

} // namespace

void assignRows(Hero& hero, const QImage& sheet) {
    const QSize size = hero.frameSize.boundedTo(sheet.size()).expandedTo({1, 1});
    const int columns = sheet.width() / size.width();
    const auto frameAt = [&](int column, int row) {
        return sheet.copy({QPoint(column * size.width(), row * size.height()), size});
    };
    hero.clips.clear();
    for (int row = 0; row < std::min<int>(sheet.height() / size.height(), listedStances.size()); ++row) {
        int frames = std::min(columns, mostClipFrames);
        while (frames > 0 && inkOf(frameAt(frames - 1, row)).isNull())
            --frames;
        // A swing is over in this time, so all its frames must be shown within it.
        const bool isSwing = listedStances[row] == Stance::Attack;
        if (frames > 0)
            hero.clips[listedStances[row]] = {
                row * columns, frames,
                isSwing ? std::min(fastestClip, std::ceil(frames / toSeconds(timeOf(swingTicks))))
                        : Clip().rate,
                !isSwing};
    }
    if (const QRect ink = inkOf(frameAt(0, 0)); !ink.isNull()) {
        const double fitting = toUnits(standingSize.y) / ink.height();
        // Pixel art keeps to whole numbers, so that its pixels match those of its tiles.
        hero.scale = std::clamp(fitting >= 1.5 ? std::round(fitting) : std::round(fitting * 100) / 100,
                                smallestHeroScale, largestHeroScale);
        hero.belowFeet = size.height() - 1 - ink.bottom();
    }
}

HeroEditor::HeroEditor(const std::shared_ptr<HeroDocument>& edited, const EditorContext& context)
    : LookEditor(edited, context, [&document = *edited](LevelLook& look) { look.hero = document.value(); }),
      m_document(*edited), m_stances(new QListWidget), m_sheet(new tiling::SheetView) {
    createSheet();
    form().addText(tr("Title"), m_document.bind(tr("Title"), &Hero::title));
    addSheetFields();
    addClipFields();
    addMovementFields();
    setHint(tr("Choose a stance, then drag over its frames on the sheet. A level takes a hero under Map, in "
               "its properties."));
    connect(&m_document, &Document::changed, this, &HeroEditor::followHero);
    connect(&arena(), &Arena::advanced, this, &HeroEditor::animate);
    followHero();
}

Stance HeroEditor::stance() const {
    return listedStances[std::max(0, m_stances->currentRow())];
}

void HeroEditor::createSheet() {
    m_stances->setObjectName("stances");
    m_stances->setAccessibleName(tr("Stances"));
    m_stances->setViewMode(QListView::IconMode);
    m_stances->setMovement(QListView::Static);
    m_stances->setIconSize(stanceIcon);
    m_stances->setGridSize({76, 70});
    m_stances->setFixedSize(3 * 76 + 16, 3 * 70 + 6);
    m_stances->addItems(stanceLabels());
    m_stances->setCurrentRow(0);
    m_sheet->setObjectName("frames");
    m_sheet->setAccessibleName(tr("Frames"));
    m_sheet->decorate = [this](QPainter& painter, int index, const QRect& area) {
        if (const Clip clip = hero().clipFor(stance());
            index >= clip.first && index < clip.first + clip.frames) {
            painter.setPen(
                QPen(theme::icterine, 2, hero().clips.contains(stance()) ? Qt::SolidLine : Qt::DotLine));
            painter.drawRect(area.adjusted(1, 1, -1, -1));
        }
    };
    auto* below = new QWidget;
    auto* row = new QHBoxLayout(below);
    row->setContentsMargins({});
    row->addWidget(m_stances);
    row->addWidget(m_sheet->inScrollArea(), 1);
    below->setFixedHeight(m_stances->height());
    addBelow(below);
    connect(m_sheet, &tiling::SheetView::touched, this, &HeroEditor::assign);
    connect(m_stances, &QListWidget::currentRowChanged, this, [this] {
        form().refresh();
        m_sheet->update();
    });
}

void HeroEditor::addSheetFields() {
    const auto wear = [this](const QString& path) {
        const QImage sheet = imageOrNothing(path).convertedTo(QImage::Format_ARGB32);
        m_document.edit(tr("Change the sprite sheet"), [&](Hero& edited) {
            // A sheet that has been drawn anew keeps its cutting.
            const bool keepsClips = !edited.sheet.isEmpty() && sheet.size() == m_pixels.size();
            edited.sheet = path;
            if (!sheet.isNull() && !keepsClips) {
                edited.frameSize = guessFrameSize(sheet);
                assignRows(edited, sheet);
            }
        });
    };
    media().addField(form(), tr("Sprite sheet"), MediaKind::Picture, {[this] { return hero().sheet; }, wear},
                     tr("The knight"));
    const auto addSide = [this](const QString& label, int& (QSize::*side)()) {
        form().addInteger(label, {1, largestFrame, tr(" px")},
                          {[this, side] { return (QSize(hero().frameSize).*side)(); },
                           [=, this](int pixels) {
                               m_document.edit(tr("Cut the sprite sheet"), [&](Hero& edited) {
                                   (edited.frameSize.*side)() = pixels;
                                   if (!m_pixels.isNull())
                                       assignRows(edited, m_pixels);
                               });
                           }});
    };
    addSide(tr("Frame width"), &QSize::rwidth);
    addSide(tr("Frame height"), &QSize::rheight);
    form()
        .addNumber(tr("Scale"), {smallestHeroScale, largestHeroScale, "×", 2, 0.25},
                   m_document.bind(tr("Scale"), &Hero::scale))
        ->setToolTip(tr("A cell is 32 units, so 2 matches tiles of 16 pixels. Her body is always two cells "
                        "tall; F3 shows it."));
    form().addInteger(tr("Below the feet"), {0, largestFrame, tr(" px")},
                      m_document.bind(tr("Below the feet"), &Hero::belowFeet));
    form().addToggle(tr("The sheet faces left"),
                     m_document.bind(tr("The sheet faces left"), &Hero::facesLeft));
}

void HeroEditor::addClipFields() {
    const auto clipOf = [this](Hero& edited) -> Clip& {
        return *edited.clips.insert(stance(), edited.clipFor(stance()));
    };
    form().addHeading(tr("The chosen stance"));
    form().addInteger(tr("First frame"), {0, 1e6},
                      m_document.bind(
                          tr("First frame"), [=](Hero & edited) -> auto& { return clipOf(edited).first; }));
    form().addInteger(tr("Frames"), {1, mostClipFrames},
                      m_document.bind(
                          tr("Frames"), [=](Hero & edited) -> auto& { return clipOf(edited).frames; }));
    form().addNumber(tr("Frames a second"), {slowestClip, fastestClip, {}, 1},
                     m_document.bind(
                         tr("Frames a second"), [=](Hero & edited) -> auto& { return clipOf(edited).rate; }));
    form().addToggle(tr("Repeats"),
                     m_document.bind(
                         tr("Repeats"), [=](Hero & edited) -> auto& { return clipOf(edited).loops; }));
}

void HeroEditor::addMovementFields() {
    const auto add = [this](const QString& label, int HeroMovement::*field, const QString& unit,
                            double step) {
        form().addInteger(label, {double(leastMovement.*field), double(mostMovement.*field), unit, 0, step},
                          m_document.bind(
                              label, [field](Hero & edited) -> auto& { return edited.movement.*field; }));
    };
    form().addHeading(tr("Movement"));
    add(tr("Run"), &HeroMovement::run, tr(" units/s"), 10);
    add(tr("Jump"), &HeroMovement::jump, tr(" units/s"), 10);
    add(tr("Gravity"), &HeroMovement::gravity, tr(" units/s²"), 60);
    add(tr("Dash"), &HeroMovement::dash, tr(" units/s"), 20);
    QLabel* reach = plainLabel({});
    reach->setObjectName("reach");
    reach->setWordWrap(true);
    reach->setProperty("dim", true);
    form().addWidget({}, reach, [this, reach] { reach->setText(reachOf(hero().movement)); });
}

void HeroEditor::followHero() {
    m_pixels = imageOrNothing(hero().sheet).convertedTo(QImage::Format_ARGB32);
    m_art = HeroArt(hero());
    const QSize size = hero().frameSize.boundedTo(m_pixels.size()).expandedTo({1, 1});
    const int columns = m_pixels.width() / size.width();
    m_sheet->setSheet(
        {columns * (m_pixels.height() / size.height()), columns, size, [this, size, columns](int index) {
             return m_pixels.copy(
                 {QPoint(index % columns * size.width(), index / columns * size.height()), size});
         }});
    for (QWidget* field : form().widget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        static const QStringList needSheet{
            tr("Frame width"),    tr("Frame height"),         tr("Scale"),
            tr("Below the feet"), tr("The sheet faces left"), tr("First frame"),
            tr("Frames"),         tr("Frames a second"),      tr("Repeats")};
        if (needSheet.contains(field->objectName()))
            field->setEnabled(!hero().sheet.isEmpty());
    }
    animate(0);
}

void HeroEditor::animate(Ticks ticks) {
    for (int row = 0; row < m_stances->count(); ++row) {
        // One that does not repeat is shown again every two seconds.
        const bool loops = hero().clipFor(listedStances[row]).loops && m_art.isOwn();
        const Art frame = m_art.frame(listedStances[row], loops ? ticks : ticks % (2 * ticksPerSecond));
        QListWidgetItem* item = m_stances->item(row);
        if (const auto identity = static_cast<qulonglong>(qHash(frame));
            item->data(Qt::UserRole) != identity) {
            item->setData(Qt::UserRole, identity);
            item->setIcon(QPixmap::fromImage(frame.fitted(stanceIcon * devicePixelRatioF())));
        }
    }
}

void HeroEditor::assign(const tiling::SheetView::Touch& touch) {
    if (touch.phase == tiling::SheetView::Touch::Phase::Down)
        m_drag = QUuid::createUuid().toString();
    m_document.edit(
        tr("Assign frames"),
        [&](Hero& edited) {
            Clip clip = edited.clipFor(stance());
            clip.first = std::min(touch.startIndex, touch.index);
            clip.frames = std::min(std::abs(touch.index - touch.startIndex) + 1, mostClipFrames);
            if (touch.erases)
                edited.clips.remove(stance());
            else
                edited.clips[stance()] = clip;
        },
        m_drag);
}

} // namespace tricade::knight
