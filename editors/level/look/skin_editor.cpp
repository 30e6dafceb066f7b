#include "editors/level/look/skin_editor.h"

#include <QLabel>
#include <QListView>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPixmap>

#include <algorithm>

namespace tricade::knight {
namespace {

constexpr QSize partIcon(48, 48);

/// In units.
double usualHeightOf(SkinPart part) {
    using enum SkinPart;
    return part == Platform || part == Shot              ? cellUnits / 2
           : part == Exit || part == Door                ? 3 * cellUnits
           : part == Checkpoint || part == CheckpointLit ? 2 * cellUnits
                                                         : cellUnits;
}

} // namespace

SkinEditor::SkinEditor(const std::shared_ptr<SkinDocument>& edited, const EditorContext& context)
    : LookEditor(edited, context, [&document = *edited](LevelLook& look) { look.skin = document.value(); }),
      m_document(*edited), m_parts(new QListWidget) {
    m_parts->setObjectName("skinParts");
    m_parts->setAccessibleName(tr("Things"));
    m_parts->setViewMode(QListView::IconMode);
    m_parts->setMovement(QListView::Static);
    m_parts->setResizeMode(QListView::Adjust);
    m_parts->setIconSize(partIcon);
    m_parts->setGridSize({140, 74});
    m_parts->setFixedHeight(2 * 74 + 6);
    // In the order of SkinPart.
    m_parts->addItems({tr("Gem"), tr("Heart"), tr("Key"), tr("Checkpoint"), tr("Checkpoint, reached"),
                       tr("Exit"), tr("Door"), tr("Sign"), tr("Moving platform"), tr("Enemy's shot")});
    m_parts->setCurrentRow(0);
    addBelow(m_parts);
    form().addText(tr("Title"), m_document.bind(tr("Title"), &Skin::title));
    addPictureFields();
    addSoundFields();
    setHint(tr(
        "Double-click a thing to give it a picture. A level takes its skin under Map, in its properties."));
    connect(m_parts, &QListWidget::currentRowChanged, &form(), &Inspector::refresh);
    connect(m_parts, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        if (const QString path = media().choose(MediaKind::Picture, item->text()); !path.isEmpty())
            setPicture(path);
    });
    connect(&m_document, &Document::changed, this, &SkinEditor::showParts);
    showParts();
}

SkinPart SkinEditor::part() const {
    return static_cast<SkinPart>(std::max(0, m_parts->currentRow()));
}

void SkinEditor::setPicture(const QString& path) {
    // A strip of square frames, unless it is something that is wide by nature.
    const QSize pixels = Art::file(path).size().toSize();
    const bool isStrip =
        part() != SkinPart::Platform && part() != SkinPart::Sign && pixels.width() % pixels.height() == 0;
    m_document.edit(tr("Change a picture"), [&](Skin& edited) {
        if (path.isEmpty())
            edited.pictures.remove(part());
        else
            edited.pictures[part()] = {
                .file = path,
                .frames = isStrip ? std::clamp(pixels.width() / pixels.height(), 1, mostClipFrames) : 1,
                .height = usualHeightOf(part())};
    });
}

void SkinEditor::addPictureFields() {
    form().addHeading(tr("The chosen thing"));
    media().addField(form(), tr("Picture"), MediaKind::Picture,
                     {[this] { return skin().pictures.value(part()).file; },
                      [this](const QString& path) { setPicture(path); }},
                     tr("Built in"));
    const auto bind = [this]<class Value>(const QString& label, Value SkinPicture::*field) {
        return m_document.bind(
            label, [ this, field ](Skin & edited) -> auto& { return edited.pictures[part()].*field; });
    };
    const QList<QWidget*> fields{
        form().addInteger(tr("Frames"), {1, mostClipFrames}, bind(tr("Frames"), &SkinPicture::frames)),
        form().addNumber(tr("Frames a second"), {slowestClip, fastestClip, {}, 1},
                         bind(tr("Frames a second"), &SkinPicture::rate)),
        form().addNumber(tr("Height"), {smallestSkinPicture, largestSkinPicture, {}, 0, 4},
                         bind(tr("Height"), &SkinPicture::height))};
    QLabel* note = plainLabel(tr("Frames lie side by side. A cell is 32 high."));
    note->setProperty("dim", true);
    note->setWordWrap(true);
    form().addWidget({}, note, [this, fields] {
        for (QWidget* field : fields)
            field->setEnabled(skin().pictures.contains(part()));
    });
}

void SkinEditor::addSoundFields() {
    form().addHeading(tr("Sounds"));
    // In the order of Sound.
    const QStringList labels{tr("Jump"),      tr("Landing"),      tr("Swing"),         tr("Dash"),
                             tr("Spring"),    tr("Strike"),       tr("Glancing blow"), tr("Enemy beaten"),
                             tr("Hurt"),      tr("Gem"),          tr("Other prizes"),  tr("Door"),
                             tr("Crumbling"), tr("Enemy's shot"), tr("Win"),           tr("Defeat")};
    for (const auto& each : soundNames) {
        const Sound sound = each.value;
        const auto set = [this, sound](const QString& path) {
            m_document.edit(tr("Change a sound"), [&](Skin& edited) {
                path.isEmpty() ? static_cast<void>(edited.sounds.remove(sound))
                               : static_cast<void>(edited.sounds[sound] = path);
            });
        };
        media().addField(form(), labels[static_cast<int>(sound)], MediaKind::Sound,
                         {[this, sound] { return skin().sounds.value(sound); }, set}, tr("Built in"));
    }
}

void SkinEditor::showParts() {
    const SkinArt art(skin());
    for (const auto& [each, name] : skinPartNames)
        m_parts->item(static_cast<int>(each))
            ->setIcon(QPixmap::fromImage(art.frame(each).fitted(partIcon * devicePixelRatioF())));
}

} // namespace tricade::knight
