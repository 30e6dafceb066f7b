#include "games/engine/controls/bindings.h"

#include "games/engine/user_settings.h"

#include <algorithm>

namespace tricade {
namespace {

template <class Kind>
QStringList namesOfKind(const std::vector<Trigger>& triggers) {
    QStringList names;
    for (const Trigger& trigger : triggers) {
        if (std::holds_alternative<Kind>(trigger))
            names << displayName(trigger);
    }
    return names;
}

std::vector<Trigger> readTriggers(const QString& stored) {
    std::vector<Trigger> triggers;
    for (const QString& name : stored.split(' ')) {
        if (const auto trigger = triggerFromStoredName(name))
            triggers.push_back(*trigger);
    }
    return triggers;
}

} // namespace

Bindings::Bindings(const UserSettings& settings, ControlScheme scheme)
    : m_settings(settings), m_id(std::move(scheme.id)), m_controls(std::move(scheme.controls)),
      m_alone(scheme.alone) {
    const QSettings stored = settings.stored();
    for (int control = 0; control < std::ssize(m_controls); ++control) {
        m_bound.push_back(m_controls[control].defaults);
        for (int player = 0; player < playerCount(); ++player) {
            if (stored.contains(settingOf(control, player)))
                m_bound[control][player] = readTriggers(stored.value(settingOf(control, player)).toString());
        }
    }
}

Bindings::Matches Bindings::matches(const KeyInput& input, int playing) const {
    const Trigger trigger = input.trigger();
    Matches found;
    // The last player first: the first may have extra keys that are meant for playing alone.
    for (int owner = playerCount() - 1; owner >= 0 && found.isEmpty(); --owner) {
        if (input.pad ? owner != input.pad->index % playerCount()
                      : owner >= playing && m_alone == Alone::UsesFirstKeys)
            continue;
        for (int control = 0; control < std::ssize(m_bound); ++control) {
            const std::vector<Trigger>& bound = m_bound[control][owner];
            if (const auto at = std::ranges::find(bound, trigger); at != bound.end())
                found.append({control, owner < playing ? owner : 0, static_cast<int>(at - bound.begin())});
        }
    }
    return found;
}

std::optional<Bindings::Match> Bindings::match(const KeyInput& input, int playing) const {
    const Matches found = matches(input, playing);
    return found.isEmpty() ? std::nullopt : std::optional(found.front());
}

QString Bindings::keyNames(int control, int player) const {
    return namesOfKind<Qt::Key>(triggers(control, player)).join(", ");
}

QString Bindings::firstKeyName(int control, int player) const {
    return namesOfKind<Qt::Key>(triggers(control, player)).value(0);
}

QString Bindings::buttonNames(int control, int player) const {
    return namesOfKind<PadButton>(triggers(control, player)).join(", ");
}

QStringList Bindings::bind(int control, int player, const std::vector<Trigger>& triggers) {
    const std::vector<Trigger> before = std::exchange(m_bound[control][player], triggers);
    store(control, player);
    QStringList robbed;
    for (int other = 0; other < std::ssize(m_bound); ++other) {
        for (int owner = 0; owner < playerCount(); ++owner) {
            // The players share the keyboard, but each has a pad.
            const auto isTaken = [&](const Trigger& trigger) {
                return std::ranges::count(triggers, trigger) > std::ranges::count(before, trigger) &&
                       (owner == player || std::holds_alternative<Qt::Key>(trigger));
            };
            if ((other == control && owner == player) || std::erase_if(m_bound[other][owner], isTaken) == 0)
                continue;
            store(other, owner);
            robbed << m_controls[other].label;
        }
    }
    return robbed;
}

void Bindings::restoreDefaults() {
    m_settings.stored().remove("controls/" + m_id);
    std::ranges::transform(m_controls, m_bound.begin(), &Control::defaults);
}

QString Bindings::settingOf(int control, int player) const {
    return QString("controls/%1/%2/%3").arg(m_id).arg(player + 1).arg(m_controls[control].id);
}

void Bindings::store(int control, int player) const {
    QStringList names;
    for (const Trigger& trigger : m_bound[control][player])
        names << storedName(trigger);
    m_settings.stored().setValue(settingOf(control, player), names.join(' '));
}

} // namespace tricade
