#include "games/engine/controls/bindings.h"

#include "games/engine/controls/known_pads.h"
#include "games/engine/user_settings.h"

#include <algorithm>

namespace tricade {
namespace {

std::vector<Trigger> readTriggers(const QString& stored) {
    std::vector<Trigger> triggers;
    for (const QString& name : stored.split(' ')) {
        if (const auto trigger = triggerFromStoredName(name))
            triggers.push_back(*trigger);
    }
    return triggers;
}

QString groupOfPlayer(int player) {
    return QString::number(player + 1);
}

bool isArrowTrigger(const Trigger& trigger) {
    const auto* button = std::get_if<PadButton>(&trigger);
    return button && isArrow(*button);
}

bool isNamedBySetup(const Trigger& trigger) {
    return isArrowTrigger(trigger) || trigger == Trigger(PadButton::Start) ||
           trigger == Trigger(PadButton::Select);
}

} // namespace

Bindings::Bindings(const UserSettings& settings, ControlScheme scheme)
    : m_settings(settings), m_id(std::move(scheme.id)), m_controls(std::move(scheme.controls)),
      m_alone(scheme.alone) {
    load();
}

void Bindings::load() {
    QSettings stored = m_settings.stored();
    stored.beginGroup("controls/" + m_id);
    const QStringList owners = stored.childGroups();
    for (int control = 0; control < std::ssize(m_controls); ++control) {
        m_bound.push_back(m_controls[control].defaults);
        for (const QString& owner : owners) {
            const QString setting = owner + '/' + m_controls[control].id;
            if (!stored.contains(setting))
                continue;
            std::vector<Trigger> triggers = readTriggers(stored.value(setting).toString());
            if (const PadModel model = padModelFromStoredName(owner); !model.isNull())
                m_boundOnPads[{model, control}] = std::move(triggers);
            else if (const int player = owner.toInt(); player >= 1 && player <= playerCount())
                m_bound[control][player - 1] = std::move(triggers);
        }
    }
}

void Bindings::setTable(const Table& table) {
    for (int control = 0; control < std::ssize(m_controls); ++control) {
        for (int player = 0; player < playerCount(); ++player) {
            if (table[control][player] != m_bound[control][player])
                store(control, groupOfPlayer(player), table[control][player]);
        }
    }
    m_bound = table;
}

const std::vector<Trigger>& Bindings::boundOnPad(int control, int player, PadModel model) const {
    const auto own = m_boundOnPads.find({model, control});
    return own == m_boundOnPads.end() ? m_bound[control][player] : own->second;
}

Bindings::Matches Bindings::matchesOf(const Trigger& trigger, const std::optional<PadPress>& pad,
                                      int playing) const {
    Matches found;
    // The last player first: the first may have extra keys that are meant for playing alone.
    for (int owner = playerCount() - 1; owner >= 0 && found.isEmpty(); --owner) {
        const bool isOwnersDevice =
            pad ? owner == pad->index % playerCount() : owner < playing || m_alone == Alone::UsesAllKeys;
        if (!isOwnersDevice)
            continue;
        for (int control = 0; control < std::ssize(m_bound); ++control) {
            const std::vector<Trigger>& bound =
                pad ? boundOnPad(control, owner, pad->model) : m_bound[control][owner];
            if (const auto at = std::ranges::find(bound, trigger); at != bound.end())
                found.append({control, owner < playing ? owner : 0, static_cast<int>(at - bound.begin())});
        }
    }
    return found;
}

Bindings::Matches Bindings::matches(const KeyInput& input, int playing) const {
    const Trigger trigger = input.trigger();
    // A key from Tricade 0.1 whose place could not be found still goes by its meaning.
    if (std::holds_alternative<KeyPlace>(trigger) && !isOnNumberPad(input.key)) {
        if (Matches found = matchesOf(input.key, std::nullopt, playing); !found.isEmpty())
            return found;
    }
    return matchesOf(trigger, input.pad, playing);
}

std::optional<Bindings::Match> Bindings::match(const KeyInput& input, int playing) const {
    const Matches found = matches(input, playing);
    return found.isEmpty() ? std::nullopt : std::optional(found.front());
}

std::vector<Trigger> Bindings::keys(int control, int player) const {
    std::vector<Trigger> found = m_bound[control][player];
    std::erase_if(found, std::not_fn(isKey));
    return found;
}

std::vector<Trigger> Bindings::buttons(int control, int player, PadModel model) const {
    std::vector<Trigger> found = boundOnPad(control, player, model);
    std::erase_if(found, isKey);
    return found;
}

QString Bindings::nameOf(const Trigger& trigger) const {
    return displayName(trigger, m_settings.keyboard());
}

QStringList Bindings::namesOf(const std::vector<Trigger>& triggers) const {
    QStringList names;
    for (const Trigger& trigger : triggers)
        names << nameOf(trigger);
    return names;
}

QString Bindings::keyNames(int control, int player) const {
    return namesOf(keys(control, player)).join(", ");
}

QString Bindings::firstKeyName(int control, int player) const {
    return namesOf(keys(control, player)).value(0);
}

QString Bindings::buttonNames(int control, int player, PadModel model) const {
    return namesOf(buttons(control, player, model)).join(", ");
}

QStringList Bindings::bind(int control, int player, const std::vector<Trigger>& triggers) {
    const std::vector<Trigger> before = std::exchange(m_bound[control][player], triggers);
    store(control, groupOfPlayer(player), triggers);
    QStringList robbed;
    for (int other = 0; other < std::ssize(m_bound); ++other) {
        for (int owner = 0; owner < playerCount(); ++owner) {
            // The players share the keyboard, but each has a pad.
            const auto isTaken = [&](const Trigger& trigger) {
                return std::ranges::count(triggers, trigger) > std::ranges::count(before, trigger) &&
                       (owner == player || isKey(trigger));
            };
            if ((other == control && owner == player) || std::erase_if(m_bound[other][owner], isTaken) == 0)
                continue;
            store(other, groupOfPlayer(owner), m_bound[other][owner]);
            robbed << m_controls[other].label;
        }
    }
    return robbed;
}

QStringList Bindings::bindPad(int control, int player, PadModel model, const std::vector<Trigger>& buttons) {
    setOnPad(control, model, buttons);
    QStringList robbed;
    for (int other = 0; other < std::ssize(m_bound); ++other) {
        std::vector<Trigger> left = this->buttons(other, player, model);
        const auto isTaken = [&](const Trigger& button) { return std::ranges::count(buttons, button) > 0; };
        if (other == control || std::erase_if(left, isTaken) == 0)
            continue;
        setOnPad(other, model, left);
        robbed << m_controls[other].label;
    }
    return robbed;
}

void Bindings::fitToMat(PadModel model, int player) {
    for (int control = 0; control < std::ssize(m_controls); ++control) {
        const std::vector<Trigger>& defaults = m_controls[control].defaults[player];
        std::vector<Trigger> fitted;
        if (std::ranges::none_of(defaults, isArrowTrigger))
            std::ranges::remove_copy_if(buttons(control, player, model), std::back_inserter(fitted),
                                        isNamedBySetup);
        std::ranges::copy_if(defaults, std::back_inserter(fitted), isNamedBySetup);
        setOnPad(control, model, fitted);
    }
}

void Bindings::restoreDefaults() {
    m_settings.stored().remove("controls/" + m_id);
    std::ranges::transform(m_controls, m_bound.begin(), &Control::defaults);
    m_boundOnPads.clear();
    for (const PadModel model : KnownPads(m_settings).thoseSetUp())
        fitToMat(model, 0);
}

void Bindings::setOnPad(int control, PadModel model, const std::vector<Trigger>& buttons) {
    m_boundOnPads[{model, control}] = buttons;
    store(control, storedName(model), buttons);
}

void Bindings::store(int control, const QString& owner, const std::vector<Trigger>& triggers) const {
    QStringList names;
    for (const Trigger& trigger : triggers)
        names << storedName(trigger);
    m_settings.stored().setValue(QString("controls/%1/%2/%3").arg(m_id, owner, m_controls[control].id),
                                 names.join(' '));
}

} // namespace tricade
