#include "editors/chart/analysis/meter.h"

#include "games/taptap/solver/step_rows.h"

#include <algorithm>
#include <numeric>

namespace tricade::taptap {
namespace {

double busiestRate(const std::vector<StepRow>& rows, double seconds) {
    std::size_t most = 0;
    for (std::size_t first = 0, last = 0; last < rows.size(); ++last) {
        while (rows[last].seconds - rows[first].seconds >= seconds)
            ++first;
        most = std::max(most, last - first + 1);
    }
    return static_cast<double>(most) / seconds;
}

} // namespace

std::optional<MeterInputs> meterInputsOf(const Notes& notes, const Timing& timing) {
    const std::vector<StepRow> rows = stepRowsOf(notes, timing);
    if (rows.empty())
        return std::nullopt;
    const auto count = static_cast<double>(rows.size());
    return MeterInputs{1, std::log(count / std::max(4.0, rows.back().seconds - rows.front().seconds)),
                       std::log(busiestRate(rows, 4)), std::log(busiestRate(rows, 30)),
                       static_cast<double>(std::ranges::count_if(rows, &StepRow::isJump)) / count};
}

int estimateMeter(const Notes& notes, const Timing& timing, const Habits& habits) {
    const auto inputs = meterInputsOf(notes, timing);
    if (!inputs)
        return 1;
    const double logarithm =
        std::inner_product(inputs->begin(), inputs->end(), habits.meterWeights().begin(), 0.0);
    return static_cast<int>(std::lround(std::clamp(std::exp(logarithm), 1.0, 999.0)));
}

} // namespace tricade::taptap
