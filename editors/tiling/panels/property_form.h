#pragma once

#include "editors/tiling/object_kind.h"
#include "games/engine/menu/inspector.h"

#include <QCoreApplication>

namespace tricade::tiling {

/// Fields for the custom properties of a map, a layer, tiles or objects. With several selected, a field shows
/// the first one's value and changes them all. A game describes the properties that it knows; the rest are
/// listed by their own names and types.
class PropertyForm {
    Q_DECLARE_TR_FUNCTIONS(PropertyForm)
public:
    struct Access {
        /// With those inherited.
        std::function<Properties()> read;
        /// Pushes an undo step.
        std::function<void(const QString& text, const std::function<void(Properties&)>& change)> edit;
    };

    PropertyForm(Inspector& inspector, Access access) : m_inspector(inspector), m_access(std::move(access)) {}

    /// For headings, notes, buttons and fields of other kinds.
    Inspector& inspector() const { return m_inspector; }
    Properties values() const { return m_access.read(); }

    /// `fallback` is shown while the property is absent.
    QWidget* addText(const QString& label, const QString& key, const QString& fallback = {});
    QWidget* addInteger(const QString& label, const QString& key, const Inspector::Range& range,
                        int fallback = 0);
    QWidget* addNumber(const QString& label, const QString& key, const Inspector::Range& range,
                       double fallback = 0);
    QWidget* addToggle(const QString& label, const QString& key);
    /// Choosing an empty value removes the property.
    QWidget* addChoice(const QString& label, const QString& key, const QList<Choice>& choices,
                       const QString& fallback = {});
    /// For a field of another kind, over a property of the type File. An empty path removes it.
    Inspector::Binding<QString> bindFile(const QString& label, const QString& key);
    /// One undo step, for a field that sets several properties.
    void edit(const QString& text, const std::function<void(Properties&)>& change) const {
        m_access.edit(text, change);
    }
    /// Keeps a property out of the remaining ones.
    void hide(const QString& key) { m_described << key; }
    void hideWhere(std::function<bool(const QString& key)> test) { m_alsoDescribed = std::move(test); }

    /// The properties that have no field yet, and a button to add another.
    void addRemaining();
    /// Their names and types: when this changes, the form must be made again.
    QStringList remainingSignature() const;

private:
    template <class Value>
    Inspector::Binding<Value> bind(const QString& label, const QString& key,
                                   const std::function<Value(const Properties&)>& get,
                                   const std::function<void(Properties&, Value)>& set);
    bool isDescribed(const QString& key) const {
        return m_described.contains(key) || (m_alsoDescribed && m_alsoDescribed(key));
    }
    void addCustom(const Property& property);
    void askForNewProperty() const;

    Inspector& m_inspector;
    Access m_access;
    QStringList m_described;
    std::function<bool(const QString&)> m_alsoDescribed;
};

} // namespace tricade::tiling
