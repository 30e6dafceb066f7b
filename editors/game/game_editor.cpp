#include "editors/game/game_editor.h"

#include "editors/common/editor_tabs.h"
#include "editors/game/outline_tree.h"
#include "games/core/file_error.h"
#include "games/core/images/image_file.h"
#include "games/title/game_views.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPixmap>
#include <QSet>
#include <QTreeWidget>

namespace tricade::game {

GameEditor::GameEditor(std::shared_ptr<ManifestDocument> document, const EditorContext& context)
    : Editor(std::move(document)), m_context(context), m_media(*this, context), m_tree(new OutlineTree),
      m_form(new Inspector), m_preview(new QLabel) {
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setWordWrap(true);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setAccessibleName(tr("Preview"));
    m_tree->setFixedWidth(240);
    auto* centre = new QWidget;
    auto* row = new QHBoxLayout(centre);
    row->setContentsMargins(4, 0, 8, 0);
    row->addWidget(m_tree);
    row->addWidget(m_preview, 1);
    centre->setFocusProxy(m_tree);
    setCentralWidget(centre);
    m_form->setMinimumWidth(290);
    addPanel("properties", tr("Properties"), m_form)->setTitleBarWidget(new QWidget);
    createCommands();
    setHint(tr(
        "Drag songs, levels and maps into chapters, in the order of play. Double-click a stage to edit it."));

    m_previewTimer.setSingleShot(true);
    m_previewTimer.setInterval(std::chrono::milliseconds(80));
    connect(&m_previewTimer, &QTimer::timeout, this, &GameEditor::showPreview);
    connect(&gameDocument(), &Document::changed, this, [this] { refresh(m_tree->currentPlace()); });
    connect(m_tree, &OutlineTree::placeChanged, this, &GameEditor::refreshForm);
    connect(m_tree, &OutlineTree::dropped, this, [this](const Place& from, const Place& to, bool isAfter) {
        arrange(tr("Arrange the chapters"),
                [&](Manifest& edited) { return moveTo(edited, from, to, isAfter); });
    });
    connect(
        m_tree, &OutlineTree::fileDropped, this, [this](const QString& file, const Place& to, bool isAfter) {
            if (std::ranges::count(m_playable, file, &ListedFile::path) == 0)
                return setHint(tr("Only your project's own songs, levels and maps can be stages."));
            arrange(tr("Arrange the chapters"),
                    [&](Manifest& edited) { return moveTo(edited, placeOfFile(edited, file), to, isAfter); });
        });
    const auto activate = [this] {
        if (const Place place = m_tree->currentPlace(); place.kind == Place::Kind::Spare)
            arrange(tr("Add a stage"), [&](Manifest& edited) { return addToGame(edited, place.file); });
        else if (place.kind == Place::Kind::Stage)
            m_context.open(QString(stageAt(place).file));
    };
    connect(m_tree, &QTreeWidget::itemActivated, this,
            [this, activate] { QTimer::singleShot(0, this, activate); });
}

void GameEditor::createCommands() {
    QMenu* chapters = menu(tr("&Chapters"));
    addCommand(chapters, tr("Add a &Chapter"), "bookmark-plus", Qt::Key_Insert, [this] {
        arrange(tr("Add a chapter"), [](Manifest& edited) {
            edited.chapters.emplace_back();
            return Place{Place::Kind::Chapter, static_cast<int>(edited.chapters.size()) - 1};
        });
        m_form->findChild<QLineEdit*>()->setFocus();
    });
    addCommand(chapters, tr("Add &All Files"), "plus-circle", {}, [this] {
        arrange(tr("Add all files"), [this](Manifest& edited) {
            Place last;
            for (const ListedFile& spare : spares())
                last = addToGame(edited, spare.path);
            return last;
        });
    });
    const auto addMove = [&](const QString& text, const char* icon, Qt::Key key, int rows) {
        addCommand(chapters, text, icon, Qt::CTRL | key, [this, rows] {
            arrange(tr("Arrange the chapters"),
                    [&](Manifest& edited) { return moveBy(edited, m_tree->currentPlace(), rows); });
        });
    };
    addMove(tr("&Earlier"), "arrow-up", Qt::Key_Up, -1);
    addMove(tr("&Later"), "arrow-down", Qt::Key_Down, 1);
    addCommand(chapters, tr("&Take Out"), "dash-circle", {}, [this] { deleteSelection(); });
    chapters->addSeparator();
    addCommand(chapters, tr("&Play"), "collection-play", {}, m_context.playProject);
    addCommand(chapters, tr("&Share…"), "gift", {}, m_context.shareProject);
    addCommand(chapters, tr("E&xport…"), "box-arrow-up-right", {}, m_context.exportProject);
    addLabelledToolBar(chapters->actions());
}

SessionFactory GameEditor::createTest(TestFrom /*from*/) {
    throw FileError(document().path(), tr("is played from its title screen"));
}

void GameEditor::deleteSelection() {
    arrange(tr("Take out of the game"),
            [this](Manifest& edited) { return removeFromGame(edited, m_tree->currentPlace()); });
}

void GameEditor::arrange(const QString& text, const std::function<Place(Manifest&)>& change) {
    commitTyping();
    Place place;
    gameDocument().edit(text, [&](Manifest& edited) { place = change(edited); });
    refresh(place);
}

void GameEditor::showEvent(QShowEvent* event) {
    Editor::showEvent(event);
    // Files may have been saved in other tabs.
    try {
        m_playable = m_context.documents.types().list(Project::open(document().path()));
    } catch (const FileError&) {
        m_playable.clear();
    }
    std::erase_if(m_playable, [](const ListedFile& file) {
        return file.type->description().role != FileType::Role::Playable;
    });
    refresh(m_tree->currentPlace());
}

void GameEditor::resizeEvent(QResizeEvent* event) {
    Editor::resizeEvent(event);
    m_previewTimer.start();
}

std::vector<ListedFile> GameEditor::spares() const {
    QSet<QString> used;
    for (const GameStage& stage : game().stages())
        used << stage.file;
    std::vector<ListedFile> unused = m_playable;
    std::erase_if(unused, [&](const ListedFile& file) { return used.contains(file.path); });
    return unused;
}

void GameEditor::refresh(const Place& current) {
    m_tree->showGame(game(), m_context.documents.types(), spares(), current);
    refreshForm();
}

void GameEditor::refreshForm() {
    const Place place = m_tree->currentPlace();
    const std::pair subject(place, place.kind == Place::Kind::Stage ? stageAt(place).file : QString());
    if (std::exchange(m_formSubject, subject) != subject)
        buildForm(*m_form, gameDocument(), place, m_media, m_context.documents.types());
    else
        m_form->refresh();
    m_previewTimer.start();
}

void GameEditor::showPreview() {
    const Place place = m_tree->currentPlace();
    const QImage cover = imageOrNothing(game().cover);
    const auto story = [&](const QString& heading, const StoryCard& card) {
        return card.isEmpty() ? nullptr : createStoryView(heading, card, cover, {{}, tr("Next")});
    };
    std::vector<std::unique_ptr<QWidget>> views;
    if (place.kind == Place::Kind::Chapter) {
        views.emplace_back(story(chapterTitle(game(), place.chapter), game().chapters[place.chapter].story));
    } else if (place.kind == Place::Kind::Stage) {
        const GameStage& stage = stageAt(place);
        views.emplace_back(story(m_context.documents.types().titleOf(stage), stage.story));
    } else if (place.kind == Place::Kind::Ending) {
        views.emplace_back(story(tr("The End"), game().ending));
        views.emplace_back(createCreditsView(game(), cover, {{{}, tr("Title Screen")}}));
    } else {
        views.emplace_back(createTitleView(game(), cover, {{{}, tr("Play")}, {{}, tr("Credits")}}, {}));
    }
    std::erase(views, nullptr);
    if (views.empty())
        return m_preview->setText(tr("No story card comes before this. To add one, write its words or choose "
                                     "its picture at the right."));
    constexpr QSize screen(1280, 720);
    constexpr int gap = 24;
    QImage all(screen.width(), static_cast<int>(views.size()) * (screen.height() + gap) - gap,
               QImage::Format_ARGB32_Premultiplied);
    all.fill(Qt::transparent);
    for (int top = 0; const auto& view : views) {
        view->resize(screen);
        view->render(&all, {0, top});
        top += screen.height() + gap;
    }
    QPixmap picture = QPixmap::fromImage(
        all.scaled(m_preview->size() * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(picture);
}

} // namespace tricade::game
