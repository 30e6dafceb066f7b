#include "editors/chart/analysis/network.h"

#include <QFloat16>
#include <QtEndian>

#include <Eigen/Core>

#include <future>

namespace tricade::taptap {
namespace {

/// A column for each moment.
using Signal = Eigen::MatrixXf;
using Weights = Eigen::Map<const Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>>;

Network::Layer layerOf(const JsonFields& fields) {
    return {readFloats(fields, "weights"), readFloats(fields, "biases")};
}

Weights weightsOf(const Network::Layer& layer) {
    return {layer.weights.data(), std::ssize(layer.biases),
            std::ssize(layer.weights) / std::ssize(layer.biases)};
}

Eigen::Map<const Eigen::VectorXf> biasesOf(const Network::Layer& layer) {
    return {layer.biases.data(), std::ssize(layer.biases)};
}

/// Adds the weights' columns from `first` on, times the moments `from`, to the moments `to`.
void addProduct(Eigen::Ref<Signal> to, const Network::Layer& layer, Eigen::Index first,
                const Eigen::Ref<const Signal>& from) {
    to.noalias() += weightsOf(layer).middleCols(first, from.rows()) * from;
}

} // namespace

std::vector<float> readFloats(const JsonFields& fields, const QString& key) {
    const QByteArray bytes = QByteArray::fromBase64(fields.text(key).toLatin1());
    std::vector<qfloat16> halves(bytes.size() / sizeof(qfloat16));
    qFromLittleEndian<quint16>(bytes.constData(), std::ssize(halves), halves.data());
    return {halves.begin(), halves.end()};
}

Network::Network(const JsonFields& weights)
    : m_input(layerOf(weights.object("input"))), m_output(layerOf(weights.object("output"))) {
    for (const JsonFields& block : weights.objects("blocks"))
        m_blocks.push_back({block.integer("dilation", 1, 4096), layerOf(block.object("convolution")),
                            layerOf(block.object("mix"))});
}

Sequence Network::run(const Sequence& inputs) const {
    Q_ASSERT(weightsOf(m_input).cols() == inputs.width);
    const int middle = inputs.length() / 2;
    auto later = std::async(std::launch::async, [&] { return runPart(inputs, middle, inputs.length()); });
    Sequence outputs{static_cast<int>(m_output.biases.size()), runPart(inputs, 0, middle)};
    std::ranges::copy(later.get(), std::back_inserter(outputs.values));
    return outputs;
}

std::vector<float> Network::runPart(const Sequence& inputs, int first, int end) const {
    int reach = 0;
    for (const Block& block : m_blocks)
        reach += block.dilation;
    const int from = std::max(0, first - reach);
    const Eigen::Index length = std::min(inputs.length(), end + reach) - from;
    const Eigen::Map<const Signal> all(inputs.values.data(), inputs.width, inputs.length());
    const Eigen::Index width = std::ssize(m_input.biases);
    Signal state(width, length);
    state.colwise() = biasesOf(m_input);
    addProduct(state, m_input, 0, all.middleCols(from, length));
    Signal seen(width, length);
    for (const Block& block : m_blocks) {
        const Eigen::Index overlap = std::max<Eigen::Index>(0, length - block.dilation);
        seen.colwise() = biasesOf(block.convolution);
        addProduct(seen.rightCols(overlap), block.convolution, 0, state.leftCols(overlap));
        addProduct(seen, block.convolution, width, state);
        addProduct(seen.leftCols(overlap), block.convolution, 2 * width, state.rightCols(overlap));
        seen = seen.cwiseMax(0);
        state.colwise() += biasesOf(block.mix);
        addProduct(state, block.mix, 0, seen);
    }
    state = state.cwiseMax(0);
    Signal outputs(std::ssize(m_output.biases), end - first);
    outputs.colwise() = biasesOf(m_output);
    addProduct(outputs, m_output, 0, state.middleCols(first - from, end - first));
    return {outputs.data(), outputs.data() + outputs.size()};
}

} // namespace tricade::taptap
