#include "editors/level/enemy/enemy_document.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/images/image_file.h"
#include "games/knight/content/enemy_file.h"
#include "games/knight/rules/tuning.h"
#include "games/tilemap/map_file.h"

#include <QFileInfo>

namespace tricade::knight {
namespace {

std::vector<bool> reachedStates(const EnemyKind& kind) {
    std::vector<bool> reached(kind.states.size());
    reached[0] = true;
    for (std::vector<int> open{0}; !open.empty();) {
        const int state = open.back();
        open.pop_back();
        for (const Transition& transition : kind.states[state].transitions) {
            if (!reached[transition.to])
                open.push_back(transition.to);
            reached[transition.to] = true;
        }
    }
    return reached;
}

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

QString EnemyDocument::homeIn(const QString& shelfFolder) const {
    // Levels find an enemy by its file's name, so a copy under the same name stands in for a built-in one.
    const bool keepsName = isBuiltIn(path()) && readEnemy(path()).title == m_kind.title;
    return unusedPath(shelfFolder,
                      keepsName ? QFileInfo(path()).completeBaseName()
                                : fileNameFor(title()).remove(',').toLower(),
                      "json");
}

Problems EnemyDocument::problems() const {
    Problems problems;
    if (m_kind.figure.builtIn.isEmpty() && !QFileInfo(m_kind.figure.sheet).isFile())
        problems.push_back({Severity::Error, tr("The sprite sheet %1 is missing.").arg(m_kind.figure.sheet)});
    try {
        checkImageSize(m_kind.figure.sheet);
    } catch (const FileError& error) {
        problems.push_back({Severity::Error, error.message()});
    }
    const QString ownName = QFileInfo(path()).completeBaseName();
    const std::vector<bool> reached = reachedStates(m_kind);
    for (int index = 0; const EnemyState& state : m_kind.states) {
        const auto add = [&](Severity severity, const QString& message) {
            problems.push_back({severity, tr("State \"%1\": %2").arg(state.name, message), QPointF(), index});
        };
        if (!reached[index])
            add(Severity::Warning, tr("nothing leads to it."));
        if (state.attack.kind == AttackKind::Spawn && state.attack.enemy == ownName)
            add(Severity::Warning,
                tr("it spawns its own kind, which stops only at the cap of %1 enemies.").arg(mostEnemies));
        else if (state.attack.kind == AttackKind::Spawn && !EnemyLibrary(m_home).pathOf(state.attack.enemy))
            add(Severity::Error, tr("there is no enemy \"%1\" to spawn.").arg(state.attack.enemy));
        ++index;
    }
    return problems;
}

Document::Serializer EnemyDocument::serializer(const QString& path) const {
    return [kind = m_kind, path] { return serializeEnemy(kind, path); };
}

} // namespace tricade::knight
