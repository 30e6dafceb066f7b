#include "editors/chart/analysis/step_model.h"

namespace tricade::taptap {

StepModel::StepModel(const JsonFields& weights)
    : m_listener(weights.object("listener")), m_chooser(weights.object("chooser")) {}

Sequence StepModel::choose(const Sequence& heard, double rowsPerSecond) const {
    const auto pace = static_cast<float>(4 * std::log2(rowsPerSecond / 2.8));
    Sequence inputs{heard.width + 1};
    for (int slot = 0; slot < heard.length(); ++slot) {
        inputs.values.insert(inputs.values.end(), heard[slot].begin(), heard[slot].end());
        inputs.values.push_back(pace);
    }
    return m_chooser.run(inputs);
}

} // namespace tricade::taptap
