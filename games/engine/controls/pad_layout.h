#pragma once

#include "games/engine/controls/trigger.h"

#include <map>

namespace tricade {

/// By axis, the value with which a mat reports that both of that axis's arrows are down.
using BothValues = std::map<int, int>;

/// What a set-up found out about a mat.
struct MatParts {
    /// The four arrows, and Start and Select unless they were skipped.
    std::map<PadButton, PadPart> parts;
    BothValues bothValues;
};

/// What the parts of one pad are called. A part that is not here goes by its number.
struct PadLayout {
    std::map<PadPart, PadButton> names;
    BothValues bothValues;

    /// From one of SDL's mappings: "GUID,Name,a:b2,dpleft:-a0,...".
    static PadLayout fromMapping(const QString& mapping);
    /// For a pad that SDL has no mapping for.
    static PadLayout numbered(int buttonCount);

    /// The mat's parts take their names, and whatever wrongly had one of those loses it.
    PadLayout with(const MatParts& mat) const;
    std::optional<PadButton> nameOf(PadPart part) const;
};

} // namespace tricade
