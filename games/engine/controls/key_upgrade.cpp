#include "games/engine/controls/key_upgrade.h"

#include "games/engine/controls/keyboard_layout.h"
#include "games/engine/controls/shared_controls.h"
#include "games/engine/user_settings.h"

#include <algorithm>
#include <set>

namespace tricade {
namespace {

/// The keys among them, as 0.1 would have stored them.
std::vector<Qt::Key> meaningsOfKeys(const std::vector<Trigger>& triggers) {
    std::vector<Qt::Key> meanings;
    for (const Trigger& trigger : triggers) {
        if (const auto* place = std::get_if<KeyPlace>(&trigger))
            meanings.push_back(usKeyAt(*place));
        else if (const auto* key = std::get_if<Qt::Key>(&trigger))
            meanings.push_back(*key);
    }
    return meanings;
}

std::optional<KeyPlace> placeOfOldKey(Qt::Key key, const KeyboardLayout& keyboard) {
    const auto plain = keyboard.placeOf(key, KeyboardLayout::Reach::Plain);
    // A digit that needs Shift was pressed on the number pad.
    if (plain || isOnNumberPad(key) || !keyboard.isKnown())
        return plain;
    // A Latin letter that the layout lacks is a default that never worked.
    return key >= Qt::Key_A && key <= Qt::Key_Z ? usPlaceOf(key)
                                                : keyboard.placeOf(key, KeyboardLayout::Reach::WithModifiers);
}

std::vector<Trigger> withKeysPlaced(const std::vector<Trigger>& triggers, const KeyboardLayout& keyboard) {
    std::vector<Trigger> placed;
    for (const Trigger& trigger : triggers) {
        const auto* key = std::get_if<Qt::Key>(&trigger);
        const auto place = key ? placeOfOldKey(*key, keyboard) : std::nullopt;
        if (place)
            placed.emplace_back(*place);
        // 0.1 did not tell the number pad from the other keys, so both go on working.
        if (!place || isOnNumberPad(*key))
            placed.push_back(trigger);
    }
    return placed;
}

std::vector<Trigger> withKeysOf(const std::vector<Trigger>& defaults, const std::vector<Trigger>& triggers) {
    std::vector<Trigger> joined;
    std::ranges::copy_if(defaults, std::back_inserter(joined), isKey);
    std::ranges::remove_copy_if(triggers, std::back_inserter(joined), isKey);
    return joined;
}

/// A default that has landed on a chosen key goes back to where its letter is, if that is free.
std::vector<Trigger> givingWay(const std::vector<Trigger>& triggers, const std::vector<Trigger>& chosen,
                               const std::set<Trigger>& used, const KeyboardLayout& keyboard) {
    std::vector<Trigger> kept;
    for (const Trigger& trigger : triggers) {
        const auto* place = std::get_if<KeyPlace>(&trigger);
        if (!place || std::ranges::count(chosen, trigger) == 0) {
            kept.push_back(trigger);
            continue;
        }
        // If it has not moved, the two controls shared the key before.
        const auto former = keyboard.placeOf(usKeyAt(*place), KeyboardLayout::Reach::Plain);
        if (former && (*former == *place || !used.contains(*former)))
            kept.emplace_back(*former);
    }
    return kept;
}

/// Takes the keys that were chosen for every game, and adds those that were chosen here.
std::vector<Trigger> upgradeKeys(Bindings& bindings, std::vector<Trigger> chosen,
                                 const KeyboardLayout& keyboard) {
    Bindings::Table bound = bindings.table();
    std::vector<std::vector<Trigger>*> untouched;
    for (std::size_t control = 0; control < bound.size(); ++control) {
        for (std::size_t player = 0; player < bound[control].size(); ++player) {
            std::vector<Trigger>& triggers = bound[control][player];
            const std::vector<Trigger>& defaults = bindings.controls()[control].defaults[player];
            // Changing a pad's button stored the default keys along with it.
            if (meaningsOfKeys(triggers) == meaningsOfKeys(defaults)) {
                triggers = withKeysOf(defaults, triggers);
                untouched.push_back(&triggers);
            } else {
                triggers = withKeysPlaced(triggers, keyboard);
                std::ranges::copy_if(triggers, std::back_inserter(chosen), isKey);
            }
        }
    }
    std::set<Trigger> used(chosen.begin(), chosen.end());
    for (const auto& players : bound) {
        for (const std::vector<Trigger>& triggers : players)
            used.insert(triggers.begin(), triggers.end());
    }
    for (std::vector<Trigger>* triggers : untouched)
        *triggers = givingWay(*triggers, chosen, used, keyboard);
    bindings.setTable(bound);
    return chosen;
}

} // namespace

void upgradeBindings(UserSettings& settings, const std::vector<Bindings*>& games) {
    constexpr int version = 2;
    QSettings stored = settings.stored();
    stored.beginGroup("controls");
    if (stored.value("version").toInt() >= version)
        return;
    if (!stored.childGroups().isEmpty()) {
        const std::vector<Trigger> shared = upgradeKeys(screenBindings(settings), {}, settings.keyboard());
        for (Bindings* game : games)
            upgradeKeys(*game, shared, settings.keyboard());
    }
    stored.setValue("version", version);
}

} // namespace tricade
