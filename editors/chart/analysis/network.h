#pragma once

#include "games/core/json.h"

#include <span>

namespace tricade::taptap {

/// The same number of values for each of a run of moments.
struct Sequence {
    int width = 1;
    std::vector<float> values;

    int length() const { return static_cast<int>(values.size() / width); }
    std::span<float> operator[](int moment) {
        return std::span(values).subspan(static_cast<std::size_t>(moment) * width, width);
    }
    std::span<const float> operator[](int moment) const {
        return std::span(values).subspan(static_cast<std::size_t>(moment) * width, width);
    }
};

/// A temporal convolutional network: residual blocks that each look further to either side.
/// resources/sources/drafting/network.py is its twin, and fits the weights.
class Network {
public:
    explicit Network(const JsonFields& weights);

    /// The log-odds of each output at each moment.
    Sequence run(const Sequence& inputs) const;

    struct Layer {
        /// A row for each output.
        std::vector<float> weights;
        std::vector<float> biases;
    };

private:
    struct Block {
        int dilation = 1;
        /// Sees the moment that far before, this one, and the one that far after.
        Layer convolution;
        Layer mix;
    };

    /// The outputs for the moments from `first` up to `end`, the same as when all are run together.
    std::vector<float> runPart(const Sequence& inputs, int first, int end) const;

    Layer m_input;
    std::vector<Block> m_blocks;
    Layer m_output;
};

/// A list of numbers, stored as 16-bit floats in base64.
std::vector<float> readFloats(const JsonFields& fields, const QString& key);

inline double probabilityOf(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

} // namespace tricade::taptap
