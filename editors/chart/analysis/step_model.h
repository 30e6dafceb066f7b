#pragma once

#include "editors/chart/analysis/step_grid.h"

namespace tricade::taptap {

/// Says where a charter would step. A large network listens to the music once, and a small one then chooses
/// for each pace. resources/sources/drafting/steps.py fits the two together.
class StepModel {
public:
    enum Output { Step, Hold, Jump };

    explicit StepModel(const JsonFields& weights);

    Sequence listenTo(const StepGrid& grid) const { return m_listener.run(grid.inputs()); }
    /// The log-odds of each `Output` at each slot that was `heard`, for a chart of about that pace.
    Sequence choose(const Sequence& heard, double rowsPerSecond) const;

private:
    Network m_listener;
    Network m_chooser;
};

} // namespace tricade::taptap
