#pragma once

#include "games/engine/controls/pad_layout.h"

#include <vector>

namespace tricade {

class UserSettings;

/// The models of pad whose set-up has been done or declined, as the settings keep them.
class KnownPads {
public:
    explicit KnownPads(const UserSettings& settings) : m_settings(settings) {}

    bool contains(PadModel model) const;
    /// The name is for whoever reads the file.
    void add(PadModel model, const QString& name);

    /// Empty if it has not been set up.
    MatParts partsOf(PadModel model) const;
    void setParts(PadModel model, const MatParts& mat);
    std::vector<PadModel> thoseSetUp() const;

private:
    const UserSettings& m_settings;
};

/// The 32 digits by which SDL's mappings know it.
QString storedName(PadModel model);
/// Null if the name is no model's.
PadModel padModelFromStoredName(const QString& name);

} // namespace tricade
