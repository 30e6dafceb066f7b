#include "editors/level/look/look_editor.h"

#include "games/knight/scene/knight_session.h"

#include <QAction>
#include <QDockWidget>
#include <QMenu>
#include <QVBoxLayout>

namespace tricade::knight {
namespace {

LoadedLevel trialLevel(const std::function<void(LevelLook&)>& apply) {
    static const LoadedLevel plain = loadLevel(":/art/knight/trial.tmx");
    Level level = *plain.level;
    LevelLook look = level.look;
    apply(look);
    level.wear(std::move(look));
    return {plain.path, plain.map, std::make_shared<const Level>(std::move(level))};
}

} // namespace

LookEditor::LookEditor(DocumentPointer edited, const EditorContext& context,
                       std::function<void(LevelLook&)> apply)
    : Editor(std::move(edited)), m_makeLevel([apply = std::move(apply)] { return trialLevel(apply); }),
      m_media(*this, context), m_arena(new Arena(document(), m_makeLevel, context.settings)),
      m_form(new Inspector) {
    m_arena->setShowsOff(true);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_arena, 1);
    centre->setFocusProxy(m_form);
    setCentralWidget(centre);
    m_form->setMinimumWidth(310);
    addPanel("properties", tr("Properties"), m_form)->setTitleBarWidget(new QWidget);
    connect(&document(), &Document::changed, m_form, &Inspector::refresh);

    QMenu* view = menu(tr("&View"));
    addCommand(view, tr("Restart the Are&na"), "arrow-counterclockwise", Qt::CTRL | Qt::Key_R,
               [this] { m_arena->restart(); });
    QAction* shapes = addCommand(view, tr("&Hit Shapes"), "bounding-box", Qt::Key_F3, [] {});
    shapes->setCheckable(true);
    connect(shapes, &QAction::toggled, m_arena, &Arena::setShowsHitShapes);
}

void LookEditor::addBelow(QWidget* widget) {
    centralWidget()->layout()->addWidget(widget);
}

SessionFactory LookEditor::createTest(TestFrom /*from*/) {
    return sessionFactory({.level = m_makeLevel()});
}

} // namespace tricade::knight
