#pragma once

#include "editors/chart/analysis/habits.h"
#include "editors/chart/analysis/step_model.h"

namespace tricade::taptap {

/// All that was fitted on people's charts. docs/drafting.md says on which.
struct DraftModels {
    /// From a folder that resources/sources/drafting/fit.py wrote.
    explicit DraftModels(const QString& folder);
    static const DraftModels& builtIn();

    Network beats;
    StepModel steps;
    Habits habits;
};

} // namespace tricade::taptap
