#include "editors/game/game_forms.h"

#include "games/core/file_error.h"

#include <QMap>
#include <QUuid>

namespace tricade::game {
namespace {

class FormBuilder {
public:
    FormBuilder(Inspector& form, ManifestDocument& document, const MediaChooser& media)
        : m_form(form), m_document(document), m_media(media) {}

    void addTitle() {
        addText(Tr::tr("Title"), &Manifest::title);
        addText(Tr::tr("Author"), &Manifest::author);
        addParagraph(Tr::tr("Description"), &Manifest::description);
        addFile(Tr::tr("Cover"), MediaKind::Picture, &Manifest::cover);
        addFile(Tr::tr("Music"), MediaKind::Music, &Manifest::music);
        addText(Tr::tr("Licence"), &Manifest::licence)
            ->setProperty("placeholderText", Tr::tr("What others may do with it"));
        const auto unlocking = m_document.bind(Tr::tr("Stages open"), &Manifest::unlocking);
        m_form.addChoice(
            Tr::tr("Stages open"),
            {Tr::tr("One after another"), Tr::tr("A chapter at a time"), Tr::tr("All from the start")},
            {[=] { return static_cast<int>(unlocking.get()); },
             [=](int index) { unlocking.set(static_cast<Unlocking>(index)); }});
        m_form.addNote(
            Tr::tr("The cover fills the screen, so 16:9 suits it. The words lie over its left half."));
    }

    void addChapter(int chapter) {
        addText(
            Tr::tr("Title"), [=](Manifest & game) -> auto& { return game.chapters[chapter].title; });
        addStory(
            Tr::tr("Story card before the chapter"), [=](Manifest & game) -> auto& {
                return game.chapters[chapter].story;
            });
    }

    void addStage(const Place& place, const FileTypes& types) {
        const auto stageOf = [place](Manifest & game) -> auto& {
            return game.chapters[place.chapter].stages[place.stage];
        };
        const QString file = m_document.value().chapters[place.chapter].stages[place.stage].file;
        addText(
            Tr::tr("Title"), [=](Manifest & game) -> auto& { return stageOf(game).title; })
            ->setProperty("placeholderText", types.titleOf({file}));
        const QMap<int, QString> charts = chartsOf(file, types);
        if (charts.size() > 1) {
            const auto chart = m_document.bind(
                Tr::tr("Chart"), [=](Manifest & game) -> auto& { return stageOf(game).chart; });
            m_form.addChoice(Tr::tr("Chart"), charts.values(),
                             {[=] {
                                  return static_cast<int>(
                                      charts.keys().indexOf(chart.get().value_or(charts.firstKey())));
                              },
                              [=](int index) { chart.set(charts.keys().value(index)); }});
        }
        if (!charts.isEmpty())
            m_form.addNote(Tr::tr("Songs are played with hearts, by arcade scoring. A player's very first "
                                  "song cannot be lost."));
        addStory(
            Tr::tr("Story card before the stage"), [=](Manifest & game) -> auto& {
                return stageOf(game).story;
            });
    }

    void addEnding() {
        addStory(
            Tr::tr("Story card after the last win"), [](Manifest & game) -> auto& { return game.ending; });
        addParagraph(Tr::tr("Credits"), &Manifest::credits);
    }

private:
    static QMap<int, QString> chartsOf(const QString& file, const FileTypes& types) {
        try {
            const FileType* type = types.ofFolderAround(file);
            return type ? type->chartsOf(SourceFile(file)) : QMap<int, QString>();
        } catch (const FileError&) {
            // Sharing says what is wrong with it.
            return {};
        }
    }

    template <class Field>
    QWidget* addText(const QString& label, const Field& field) {
        return m_form.addText(label, m_document.bind(label, field));
    }

    template <class Field>
    void addParagraph(const QString& label, const Field& field) {
        m_form.addParagraph(label, m_document.bind(label, field, QUuid::createUuid().toString()));
    }

    template <class Field>
    void addFile(const QString& label, MediaKind kind, const Field& field) {
        m_media.addField(m_form, label, kind, m_document.bind(label, field), Tr::tr("Choose…"));
    }

    template <class StoryOf>
    void addStory(const QString& heading, const StoryOf& storyOf) {
        m_form.addHeading(heading);
        addParagraph(
            Tr::tr("Words"), [=](Manifest & game) -> auto& { return storyOf(game).text; });
        addFile(
            Tr::tr("Picture"),
            MediaKind::Picture, [=](Manifest & game) -> auto& { return storyOf(game).picture; });
    }

    Inspector& m_form;
    ManifestDocument& m_document;
    const MediaChooser& m_media;
};

} // namespace

void buildForm(Inspector& form, ManifestDocument& document, const Place& place, const MediaChooser& media,
               const FileTypes& types) {
    form.clear();
    FormBuilder builder(form, document, media);
    switch (place.kind) {
    case Place::Kind::Title: return builder.addTitle();
    case Place::Kind::Chapter: return builder.addChapter(place.chapter);
    case Place::Kind::Stage: return builder.addStage(place, types);
    case Place::Kind::Ending: return builder.addEnding();
    case Place::Kind::SpareHeading:
    case Place::Kind::Spare: break;
    }
    form.addNote(document.value().stages().isEmpty()
                     ? Tr::tr("While no chapter has a stage, the game plays all of these, in this order. "
                              "Drag them into chapters to choose for yourself.")
                     : Tr::tr("These are in the project, but players will not meet them. Drag one into a "
                              "chapter, or double-click it."));
}

} // namespace tricade::game
