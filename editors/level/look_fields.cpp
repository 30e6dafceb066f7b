#include "editors/level/look_fields.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/engine/look/icons.h"
#include "games/knight/content/folders.h"
#include "games/tilemap/map_report.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QToolButton>

namespace tricade::knight {
namespace {

using tiling::Choice;

/// A choice among files, by their paths.
struct FileChoice {
    QString label;
    QList<Choice> choices;
    std::function<QString()> get;
    std::function<void(tilemap::Properties&, const QString&)> set;
};

QList<Choice> filesIn(const char* folder, const Document& level, const EditorContext& context) {
    QList<Choice> choices;
    try {
        for (const QString& path : projectOf(level, context).files(folder, {"json"}))
            choices << Choice{path, QFileInfo(path).completeBaseName()};
    } catch (const FileError&) {
        // The workspace says that the project cannot be opened.
        return {};
    }
    return choices;
}

void addFileChoice(const tiling::PropertyForm& form, Editor& editor, const FileChoice& field) {
    auto* box = new QComboBox;
    box->setObjectName(field.label + " choice");
    box->setAccessibleName(field.label);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Choice& choice : field.choices)
        box->addItem(choice.label, choice.value);
    QObject::connect(box, &QComboBox::activated, &editor, [form, field, box] {
        form.edit(Tr::tr("Change %1").arg(field.label), [&](tilemap::Properties& properties) {
            // Only this game's levels have a hero and a skin.
            properties.setText(tilemap::gameProperty, gameId);
            field.set(properties, box->currentData().toString());
        });
    });
    auto* edit = new QToolButton;
    edit->setIcon(themeIcon("pencil", theme::dimText));
    edit->setToolTip(Tr::tr("Edit"));
    edit->setAccessibleName(Tr::tr("Edit %1").arg(field.label));
    edit->setAutoRaise(true);
    QObject::connect(
        edit, &QToolButton::clicked, &editor, [&editor, field] { emit editor.openRequested(field.get()); },
        Qt::QueuedConnection);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(box, 1);
    layout->addWidget(edit);
    form.inspector().addWidget(field.label, row, [=] {
        const QString path = field.get();
        if (box->findData(path) < 0)
            box->addItem(QFileInfo(path).completeBaseName(), path);
        box->setCurrentIndex(box->findData(path));
        edit->setEnabled(!path.isEmpty());
    });
}

void setScenery(tilemap::Properties& properties, const QString& path) {
    for (const auto& [region, name] : regionNames) {
        if (path == builtInSceneryPath(region)) {
            properties.setText(regionProperty, name);
            return properties.remove(sceneryProperty);
        }
    }
    path.isEmpty() ? properties.setText(sceneryProperty, noScenery)
                   : properties.setFile(sceneryProperty, path);
}

} // namespace

void addLookFields(tiling::PropertyForm& form, const LevelDocument& level, Editor& editor,
                   const EditorContext& context) {
    form.inspector().addHeading(Tr::tr("Look and sound"));
    QList<Choice> builtInSceneries;
    for (const QString& path : Project::builtIn().files(sceneryFolder, {"json"}))
        builtInSceneries << Choice{path, shownText(parseScenery(readFile(path), path).title)};
    addFileChoice(
        form, editor,
        {Tr::tr("Scenery"),
         QList<Choice>{{"", Tr::tr("None")}} + builtInSceneries + filesIn(sceneryFolder, level, context),
         [&level] { return sceneryFileOf(level.map()); }, setScenery});
    const auto addOwn = [&](const QString& label, const QString& usual, const QList<Choice>& builtIn,
                            const char* folder, const char* property) {
        addFileChoice(form, editor,
                      {label, QList<Choice>{{"", usual}} + builtIn + filesIn(folder, level, context),
                       [&level, property] { return level.map().properties.file(property); },
                       [property](tilemap::Properties& properties, const QString& path) {
                           properties.setFile(property, path);
                       }});
    };
    addOwn(Tr::tr("Hero"), Tr::tr("The knight"), {}, heroesFolder, heroProperty);
    addOwn(Tr::tr("Skin"), Tr::tr("Built in"), {}, skinsFolder, skinProperty);
    const auto addMusic = [&](const QString& label, const char* property, const QString& usual) {
        MediaChooser(editor, context)
            .addField(form.inspector(), label, MediaKind::Music, form.bindFile(label, property), usual);
    };
    addMusic(Tr::tr("Music"), tilemap::musicProperty, Tr::tr("Built in"));
    addMusic(Tr::tr("Boss music"), bossMusicProperty, Tr::tr("No change"));
    addMusic(Tr::tr("Victory music"), victoryMusicProperty, Tr::tr("No change"));
    addOwn(Tr::tr("Victory scenery"), Tr::tr("No change"), builtInSceneries, sceneryFolder,
           victorySceneryProperty);
    for (const char* property :
         {regionProperty, sceneryProperty, heroProperty, skinProperty, victorySceneryProperty})
        form.hide(property);
}

} // namespace tricade::knight
