#include "editors/level/enemy/enemy_forms.h"

#include "editors/level/enemy/enemy_words.h"
#include "games/core/files.h"

namespace tricade::knight {
namespace {

/// Adds fields for the members of one part of an enemy: the enemy itself, a state, an attack or a transition.
template <class Part>
class PartFields {
public:
    PartFields(Inspector& form, EnemyDocument& document, std::function<Part&(EnemyKind&)> find)
        : m_form(form), m_document(&document), m_find(std::move(find)) {}

    template <class Value>
    Inspector::Binding<Value> bind(const QString& label, const std::function<Value(const Part&)>& get,
                                   const std::function<void(Part&, Value)>& set) const {
        return {[document = m_document, find = m_find, get] {
                    EnemyKind kind = document->kind();
                    return get(find(kind));
                },
                [document = m_document, find = m_find, label, set](Value value) {
                    document->edit(Tr::tr("Change %1").arg(label),
                                   [&](EnemyKind& kind) { set(find(kind), value); });
                }};
    }

    template <class Value, class Member>
    Inspector::Binding<Value> bind(const QString& label, Member Part::*member) const {
        return bind<Value>(
            label, [member](const Part& part) { return static_cast<Value>(part.*member); },
            [member](Part& part, const Value& value) { part.*member = static_cast<Member>(value); });
    }

    QWidget* integer(const QString& label, int Part::*member, const Inspector::Range& range) const {
        return m_form.addInteger(label, range, bind<int>(label, member));
    }
    void seconds(const QString& label, double Part::*member) const {
        m_form.addNumber(label, {shortestPeriod, longestPeriod, Tr::tr(" s"), 2, 0.1},
                         bind<double>(label, member));
    }
    void toggle(const QString& label, bool Part::*member) const {
        m_form.addToggle(label, bind<bool>(label, member));
    }

    template <class Enum>
    void choice(const QString& label, Enum Part::*member, const QStringList& labels) const {
        m_form.addChoice(label, labels, bind<int>(label, member));
    }

    void name(const QString& label, QString Part::*member, const QStringList& names) const {
        m_form.addChoice(label, names,
                         bind<int>(
                             label,
                             [=](const Part& part) { return static_cast<int>(names.indexOf(part.*member)); },
                             [=](Part& part, int index) { part.*member = names.value(index); }));
    }

private:
    Inspector& m_form;
    EnemyDocument* m_document;
    std::function<Part&(EnemyKind&)> m_find;
};

QStringList stateNamesOf(const EnemyKind& kind) {
    QStringList names;
    for (const EnemyState& state : kind.states)
        names << state.name;
    return names;
}

QStringList animationNamesOf(const EnemyKind& kind) {
    QStringList names;
    for (const Animation& animation : kind.figure.animations)
        names << animation.name;
    return names;
}

/// A movement whose range is 0 would do nothing at all, which looks like a fault.
void setMovement(EnemyState& state, int movement) {
    state.movement = static_cast<Movement>(movement);
    if (state.range == 0 && (state.movement == Movement::Hop || state.movement == Movement::Orbit))
        state.range = 80;
}

void addMovementFields(Inspector& form, const PartFields<EnemyState>& fields, Movement movement) {
    const MovementWords words = wordsFor(movement);
    const QString varies = Tr::tr("Each one draws up to this much more.");
    form.addChoice(Tr::tr("Movement"), movementLabels(),
                   fields.bind<int>(
                       Tr::tr("Movement"),
                       [](const EnemyState& state) { return static_cast<int>(state.movement); },
                       setMovement));
    form.addNote(words.help);
    if (!words.speed.isEmpty()) {
        fields.integer(words.speed, &EnemyState::speed, {0, fastestEnemy, Tr::tr(" units/s"), 0, 10});
        fields
            .integer(Tr::tr("Random extra"), &EnemyState::extraSpeed,
                     {0, fastestEnemy, Tr::tr(" units/s"), 0, 10})
            ->setToolTip(varies);
    }
    if (!words.range.isEmpty()) {
        fields.integer(words.range, &EnemyState::range, {0, farthestRange, Tr::tr(" units"), 0, 10});
        fields
            .integer(Tr::tr("Random extra"), &EnemyState::extraRange,
                     {0, farthestRange, Tr::tr(" units"), 0, 10})
            ->setToolTip(varies);
    }
    if (!words.period.isEmpty())
        fields.seconds(words.period, &EnemyState::period);
}

void setAttackKind(Attack& attack, int kind) {
    attack.kind = static_cast<AttackKind>(kind);
    if (attack.kind == AttackKind::Spawn && attack.enemy.isEmpty())
        attack.enemy = "gnat";
}

void addAttackFields(Inspector& form, EnemyDocument& document, int state) {
    const PartFields<Attack> fields(
        form, document, [state](EnemyKind& kind) -> Attack& { return kind.states[state].attack; });
    const AttackKind kind = document.kind().states[state].attack.kind;
    form.addChoice(Tr::tr("Attack"), attackLabels(),
                   fields.bind<int>(
                       Tr::tr("Attack"), [](const Attack& attack) { return static_cast<int>(attack.kind); },
                       setAttackKind));
    if (kind == AttackKind::Projectile) {
        fields.choice(Tr::tr("Aim"), &Attack::aim, aimLabels());
        fields.integer(Tr::tr("Shot speed"), &Attack::speed, {10, fastestEnemy, Tr::tr(" units/s"), 0, 10});
    }
    if (kind == AttackKind::Spawn)
        fields.name(Tr::tr("Spawns"), &Attack::enemy, document.enemyNames());
    if (kind == AttackKind::Projectile || kind == AttackKind::Spawn) {
        fields.integer(Tr::tr("How many"), &Attack::count, {1, mostShotsAtOnce});
        fields.seconds(Tr::tr("Every"), &Attack::every);
    }
}

void setCondition(Transition& transition, int condition) {
    transition.when = static_cast<Condition>(condition);
    transition.value = transition.when == Condition::KnightNear  ? 200
                       : transition.when == Condition::KnightFar ? 400
                                                                 : 2;
}

void addTransitionFields(Inspector& form, EnemyDocument& document, int state, int index) {
    const PartFields<Transition> fields(form, document, [=](EnemyKind& kind) -> Transition& {
        return kind.states[state].transitions[index];
    });
    const Condition when = document.kind().states[state].transitions[index].when;
    form.addHeading(Tr::tr("Transition %1").arg(index + 1));
    form.addChoice(Tr::tr("When"), conditionLabels(),
                   fields.bind<int>(
                       Tr::tr("When"),
                       [](const Transition& transition) { return static_cast<int>(transition.when); },
                       setCondition));
    const auto addValue = [&](const QString& label, const Inspector::Range& range) {
        form.addNumber(label, range, fields.bind<double>(label, &Transition::value));
    };
    if (when == Condition::After)
        addValue(Tr::tr("Time"), {0, longestPeriod, Tr::tr(" s"), 2, 0.1});
    else if (when == Condition::HealthBelow)
        addValue(Tr::tr("Below"), {0, mostHealth, {}, 0});
    else if (when == Condition::KnightNear || when == Condition::KnightFar)
        addValue(Tr::tr("Distance"), {0, farthestRange, Tr::tr(" units"), 0, 10});
    fields.choice(Tr::tr("Go to"), &Transition::to, stateNamesOf(document.kind()));
    form.addButton(Tr::tr("Remove This Transition"), [&document, state, index] {
        document.edit(Tr::tr("Remove a transition"),
                      [&](EnemyKind& kind) { kind.states[state].transitions.removeAt(index); });
    });
}

} // namespace

void buildEnemyForm(Inspector& form, EnemyDocument& document, const std::function<void()>& importSheet) {
    const PartFields<EnemyKind> fields(form, document, [](EnemyKind& kind) -> EnemyKind& { return kind; });
    const PartFields<QSize> size(form, document, [](EnemyKind& kind) -> QSize& { return kind.size; });
    const Inspector::Range side{smallestEnemy, largestEnemy, Tr::tr(" units")};
    form.clear();
    form.addText(Tr::tr("Title"), fields.bind<QString>(Tr::tr("Title"), &EnemyKind::title));
    fields.integer(Tr::tr("Health"), &EnemyKind::health, {1, mostHealth});
    fields.integer(Tr::tr("Damage"), &EnemyKind::damage, {0, mostHealth});
    fields.integer(Tr::tr("Points"), &EnemyKind::points, {0, mostHealth});
    fields.toggle(Tr::tr("Flies"), &EnemyKind::flies);
    fields.toggle(Tr::tr("Is a boss"), &EnemyKind::boss);

    form.addHeading(Tr::tr("Look"));
    const QStringList figures = builtInFigures();
    form.addChoice(Tr::tr("Art"), figures,
                   fields.bind<int>(
                       Tr::tr("Art"),
                       [figures](const EnemyKind& kind) {
                           return static_cast<int>(figures.indexOf(kind.figure.builtIn));
                       },
                       [figures](EnemyKind& kind, int index) { kind.wear(builtInFigure(figures[index])); }))
        ->setProperty("placeholderText", Tr::tr("Your sprite sheet"));
    form.addButton(Tr::tr("Import a Sprite Sheet…"), importSheet);
    form.addInteger(Tr::tr("Width"), side, size.bind<int>(Tr::tr("Width"), &QSize::width, &QSize::setWidth));
    form.addInteger(Tr::tr("Height"), side,
                    size.bind<int>(Tr::tr("Height"), &QSize::height, &QSize::setHeight));
    fields.choice(Tr::tr("Hit by"), &EnemyKind::hitShape, hitShapeLabels());
}

void buildStateForm(Inspector& form, EnemyDocument& document, int state) {
    const PartFields<EnemyState> fields(
        form, document, [state](EnemyKind& kind) -> EnemyState& { return kind.states[state]; });
    const EnemyState shown = document.kind().states[state];
    form.clear();
    form.addText(Tr::tr("Name"), fields.bind<QString>(
                                     Tr::tr("Name"), [](const EnemyState& it) { return it.name; },
                                     [&document](EnemyState& it, const QString& name) {
                                         it.name = unusedStateName(document.kind(), name);
                                     }));
    fields.name(Tr::tr("Animation"), &EnemyState::animation, animationNamesOf(document.kind()));
    addMovementFields(form, fields, shown.movement);
    addAttackFields(form, document, state);
    fields.choice(Tr::tr("Guarded"), &EnemyState::guard, guardLabels());
    fields.toggle(Tr::tr("Warns: flashes, and faces the hero"), &EnemyState::warns);
    for (int index = 0; index < shown.transitions.size(); ++index)
        addTransitionFields(form, document, state, index);
    form.addButton(Tr::tr("Add a Transition"), [&document, state] {
        document.edit(Tr::tr("Add a transition"), [&](EnemyKind& kind) {
            kind.states[state].transitions
                << Transition{Condition::After, 2, (state + 1) % static_cast<int>(kind.states.size())};
        });
    });
}

QStringList formShape(const EnemyKind& kind, int state) {
    const EnemyState& shown = kind.states[state];
    QStringList shape = stateNamesOf(kind) + animationNamesOf(kind);
    shape << QString::number(state) << nameOf(movementNames, shown.movement)
          << nameOf(attackNames, shown.attack.kind);
    for (const Transition& transition : shown.transitions)
        shape << nameOf(conditionNames, transition.when);
    return shape;
}

QString unusedStateName(const EnemyKind& kind, const QString& wanted) {
    const QString base = wanted.trimmed().isEmpty() ? Tr::tr("state") : wanted.trimmed();
    return firstFreeName(base, [&](const QString& name) { return !stateNamesOf(kind).contains(name); });
}

} // namespace tricade::knight
