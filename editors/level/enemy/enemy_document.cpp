#include "editors/level/enemy/enemy_document.h"

#include "games/core/files.h"
#include "games/knight/content/enemy_file.h"
#include "games/knight/file_types.h"
#include "games/tilemap/map_file.h"

#include <QFileInfo>

namespace tricade::knight {
namespace {

/// Gives every transition the index that its target has after the states were rearranged.
void renumberTargets(EnemyKind& kind, const std::function<int(int)>& newIndex) {
    for (EnemyState& state : kind.states) {
        for (Transition& transition : state.transitions)
            transition.to = newIndex(transition.to);
    }
}

} // namespace

EnemyDocument::EnemyDocument(const QString& path, EnemyKind kind, QString home)
    : Document(path), m_kind(std::move(kind)), m_home(std::move(home)) {}

void EnemyDocument::edit(const QString& text, const std::function<void(EnemyKind&)>& change) {
    EnemyKind after = m_kind;
    change(after);
    if (after != m_kind)
        undoStack().push(new ChangeValue<EnemyKind>(text, m_kind, after,
                                                    [this](const EnemyKind& kind) { m_kind = kind; }));
}

void EnemyDocument::removeState(int index) {
    if (m_kind.states.size() < 2)
        return;
    edit(tr("Remove a state"), [index](EnemyKind& kind) {
        kind.states.removeAt(index);
        for (EnemyState& state : kind.states)
            state.transitions.removeIf(
                [index](const Transition& transition) { return transition.to == index; });
        renumberTargets(kind, [index](int to) { return to > index ? to - 1 : to; });
    });
}

void EnemyDocument::makeFirst(int index) {
    edit(tr("Start in another state"), [index](EnemyKind& kind) {
        kind.states.move(index, 0);
        renumberTargets(kind, [index](int to) { return to == index ? 0 : to < index ? to + 1 : to; });
    });
}

LoadedLevel EnemyDocument::arena() const {
    tilemap::Map map = tilemap::readMap(":/art/knight/arena.tmx");
    const auto moves = [this](Movement movement) {
        return std::ranges::find(m_kind.states, movement, &EnemyState::movement) != m_kind.states.end();
    };
    tilemap::MapObject& enemy = *map.object(map.layers.last().objects.toList().last().id);
    if (m_kind.flies)
        enemy.position.ry() -= (moves(Movement::Hang) || moves(Movement::Swoop) ? 5 : 1.5) * cellUnits;
    if (moves(Movement::Path)) {
        enemy.position.ry() += cellUnits;
        enemy.shape = tilemap::Shape::Polygon;
        enemy.points = {
            {0, 0}, {-6.0 * cellUnits, 0}, {-3.0 * cellUnits, m_kind.flies ? -4.0 * cellUnits : 0}};
    }
    EnemyLibrary enemies(m_home);
    enemies.substitute(enemy.properties.text("enemy"), m_kind);
    enemies.substitute(QFileInfo(path()).completeBaseName(), m_kind);
    return loadLevel(map, path(), enemies);
}

QString EnemyDocument::homeIn(const QString& folder) const {
    // Levels find an enemy by its file's name, so a copy under the same name stands in for a built-in one.
    const bool keepsName = isBuiltIn(path()) && readEnemy(path()).title == m_kind.title;
    return unusedPath(
        folder, keepsName ? QFileInfo(path()).completeBaseName() : fileNameFor(title()).remove(',').toLower(),
        "json");
}

Problems EnemyDocument::problems() const {
    return checkEnemy(m_kind, QFileInfo(path()).completeBaseName(), m_home);
}

Document::Serializer EnemyDocument::serializer(const QString& path) const {
    return [kind = m_kind, path] { return serializeEnemy(kind, path); };
}

} // namespace tricade::knight
