#pragma once

#include "editors/tiling/panels/property_form.h"

namespace tricade::tiling {

/// Binds fields of a map, layer, tile or object to the inspector. `Item` is copied to be read, which is
/// cheap.
template <class Item>
struct FieldsOf {
    std::function<Item()> read;
    std::function<void(const QString&, const std::function<void(Item&)>&)> edit;

    /// `field` returns a reference into the item.
    template <class Field>
    auto bind(const QString& label, Field field) const {
        using Value = std::remove_reference_t<std::invoke_result_t<Field, Item&>>;
        return bind<Value>(
            label, [=](Item item) { return field(item); },
            [=](Item& item, const Value& value) { field(item) = value; });
    }

    template <class Value, class Get, class Set>
    Inspector::Binding<Value> bind(const QString& label, Get get, Set set) const {
        return {[*this, get] { return get(read()); },
                [*this, label, set](const Value& value) {
                    edit(PropertyForm::tr("Change %1").arg(label), [&](Item& item) { set(item, value); });
                }};
    }

    /// Empty text is no colour.
    template <class Field>
    Inspector::Binding<QString> bindColour(const QString& label, Field field) const {
        return bind<QString>(
            label, [=](Item item) { return field(item) ? colourText(*field(item)) : QString(); },
            [=](Item& item, const QString& text) { field(item) = parseColour(text); });
    }

    PropertyForm::Access properties() const {
        return {[*this] { return read().properties; },
                [*this](const QString& text, const std::function<void(Properties&)>& change) {
                    edit(text, [&](Item& item) { change(item.properties); });
                }};
    }
};

} // namespace tricade::tiling
