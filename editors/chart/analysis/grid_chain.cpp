#include "editors/chart/analysis/grid_chain.h"

#include "editors/chart/analysis/line_fit.h"

#include <algorithm>
#include <numeric>

namespace tricade::taptap {
namespace {

constexpr int longestStretch = 1024;

/// A grid, and the times between which it was heard.
struct Stretch {
    SteadyGrid grid;
    double from = 0;
    double until = 0;
};

SteadyGrid gridOf(const LineFit& line, double origin) {
    return {60 / line.slope(), origin + line.at(0)};
}

/// The split into steady stretches with the least error, if each costs that many squared seconds.
std::vector<Stretch> steadyStretches(const std::vector<TrackedBeat>& beats, double price) {
    const int count = static_cast<int>(beats.size());
    std::vector<double> costs(count + 1, 1e18);
    std::vector<std::pair<int, LineFit>> ending(count + 1);
    costs[0] = 0;
    for (int first = 0; first < count; ++first) {
        LineFit line;
        for (int last = first; last < std::min(count, first + longestStretch); ++last) {
            line.add(last - first, beats[last].seconds - beats[first].seconds, beats[last].certainty);
            if (const double cost = costs[first] + line.error() + price;
                last > first && cost < costs[last + 1]) {
                costs[last + 1] = cost;
                ending[last + 1] = {first, line};
            }
        }
    }
    std::vector<Stretch> stretches;
    for (int end = count; end > 0; end = ending[end].first) {
        const auto& [first, line] = ending[end];
        if (line.slope() > 0)
            stretches.push_back(
                {gridOf(line, beats[first].seconds), beats[first].seconds, beats[end - 1].seconds});
    }
    return stretches;
}

/// Fitted again, to only those beats that are heard close to it.
Stretch refitted(Stretch stretch, const BeatCurve& curve, OnsetSpan onsets) {
    const double period = stretch.grid.period();
    const double origin = stretch.from - std::remainder(stretch.from - stretch.grid.beat, period);
    LineFit line;
    for (int beat = 0; beat <= std::max(1L, std::lround((stretch.until - origin) / period)); ++beat) {
        const TrackedBeat heard = beatHeardNear(origin + beat * period, curve, onsets);
        line.add(beat, heard.seconds - origin, heard.certainty);
    }
    stretch.grid = gridOf(line, origin);
    return stretch;
}

/// What a beat at each time earns. One at a random time earns nothing, so a break favours no grid.
class Evidence {
public:
    /// Each sound is blurred by that many seconds.
    Evidence(OnsetSpan sounds, double blur, double seconds)
        : m_rewards(static_cast<std::size_t>(seconds * rate)) {
        const int count = static_cast<int>(m_rewards.size());
        for (const Onset& sound : sounds) {
            const double start = sound.seconds - onsetLagSeconds;
            for (int at = std::max(0, static_cast<int>((start - 3 * blur) * rate));
                 at < std::min<double>(count, (start + 3 * blur) * rate); ++at)
                m_rewards[at] += static_cast<float>(std::min(2.0, sound.weight()) *
                                                    std::exp(-0.5 * std::pow((at / rate - start) / blur, 2)));
        }
        std::vector<double> sums(count + 1);
        std::partial_sum(m_rewards.begin(), m_rewards.end(), sums.begin() + 1);
        constexpr int reach = static_cast<int>(rate);
        for (int at = 0; at < count; ++at)
            m_rewards[at] -= static_cast<float>(
                (sums[std::min(count, at + reach)] - sums[std::max(0, at - reach)]) / (2 * reach));
    }

    double at(double seconds) const {
        const auto index = std::llround(seconds * rate);
        return index >= 0 && index < std::ssize(m_rewards) ? m_rewards[index] : 0;
    }

private:
    static constexpr double rate = 400;

    std::vector<float> m_rewards;
};

struct Rewards {
    Evidence beats;
    Evidence onsets;
    double usualPeriod = 0;

    double of(const Stretch& stretch, double seconds) const {
        const double period = stretch.grid.period();
        const double heard =
            0.4 * beats.at(seconds) + 0.3 * (onsets.at(seconds) + onsets.at(seconds + period / 2));
        // Most music is made to a click, so a grid that held for a minute is likely to go on.
        const double trust = 0.1 * std::min(1.0, (stretch.until - stretch.from) / 60);
        // A faster grid has more beats to earn with.
        return heard * std::sqrt(period / usualPeriod) + trust * period / usualPeriod;
    }
};

/// A beat of one of the grids.
struct Node {
    double seconds = 0;
    int stretch = 0;
    /// The most that a chain which ends here can earn, and the node before this one in that chain.
    double total = -1e18;
    int previous = -1;
};

/// In order of time. A grid is tried further from where it was heard, the longer it was heard.
std::vector<Node> nodesOf(const std::vector<Stretch>& stretches, double seconds) {
    std::vector<Node> nodes;
    for (int index = 0; index < std::ssize(stretches); ++index) {
        const auto& [grid, from, until] = stretches[index];
        const double reach = std::clamp(4 * (until - from), 4.0, 300.0);
        for (auto beat = std::llround(std::ceil((std::max(0.0, from - reach) - grid.beat) / grid.period()));;
             ++beat) {
            const double at = grid.beat + static_cast<double>(beat) * grid.period();
            if (at > std::min(seconds, until + reach))
                break;
            nodes.push_back({at, index});
        }
    }
    std::ranges::sort(nodes, {}, &Node::seconds);
    return nodes;
}

/// A clear beat earns about 1. `gap` is the time from the last beat of one grid to the first of the next.
double costOfChange(double periodBefore, double gap, double periodAfter) {
    const double jump =
        std::max({0.0, std::min(periodBefore, periodAfter) - gap, gap - std::max(periodBefore, periodAfter)});
    return 1.5 + 20 * std::abs(std::log(periodAfter / periodBefore)) + 60 * jump / periodAfter;
}

/// By the Viterbi algorithm.
std::vector<Node> bestChain(const std::vector<Stretch>& stretches, const Rewards& rewards, double seconds) {
    std::vector<Node> nodes = nodesOf(stretches, seconds);
    std::pair last{-1e18, -1};
    for (int index = 0; index < std::ssize(nodes); ++index) {
        Node& node = nodes[index];
        const double period = stretches[node.stretch].grid.period();
        if (node.seconds < period)
            node.total = 0;
        const auto earliest =
            std::ranges::lower_bound(nodes, node.seconds - 1.5 * period, {}, &Node::seconds);
        for (auto before = earliest; before->seconds < node.seconds - period / 2; ++before) {
            if (before->total <= node.total)
                continue;
            const double cost = before->stretch == node.stretch
                                    ? 0
                                    : costOfChange(stretches[before->stretch].grid.period(),
                                                   node.seconds - before->seconds, period);
            if (before->total - cost > node.total) {
                node.total = before->total - cost;
                node.previous = static_cast<int>(before - nodes.begin());
            }
        }
        node.total += rewards.of(stretches[node.stretch], node.seconds);
        if (node.seconds + period > seconds)
            last = std::max(last, {node.total, index});
    }
    std::vector<Node> chain;
    for (int index = last.second; index >= 0; index = nodes[index].previous)
        chain.push_back(nodes[index]);
    std::ranges::reverse(chain);
    return chain;
}

using Link = std::vector<Node>::const_iterator;

/// A run is the beats that follow one another on one grid.
Link endOfRun(Link first, Link end) {
    return std::find_if(first, end, [&](const Node& node) { return node.stretch != first->stretch; });
}

/// The steady beats between two of the chain's that lie on one grid, unless the chain's own are far better. A
/// tempo that really changes seldom comes back to the very same beats.
std::optional<std::vector<ChainedBeat>> bridge(Link from, Link to, const std::vector<Stretch>& stretches,
                                               const Rewards& rewards) {
    // About the logarithm of the odds against that.
    constexpr double priceOfCoincidence = 2.5;
    const Stretch& stretch = stretches[from->stretch];
    const double period = stretch.grid.period();
    const double gap = to->seconds - from->seconds;
    if (std::abs(stretches[to->stretch].grid.period() / period - 1) > 0.002 ||
        std::abs(std::remainder(gap, period)) > 0.02)
        return std::nullopt;
    const double count = std::round(gap / period);
    std::vector<ChainedBeat> beats;
    double earned = rewards.of(stretches[to->stretch], to->seconds);
    for (int beat = 1; beat < count; ++beat) {
        beats.push_back({from->seconds + beat * gap / count});
        earned += rewards.of(stretch, beats.back().seconds);
    }
    return earned + priceOfCoincidence > to->total - from->total ? std::optional(beats) : std::nullopt;
}

std::vector<ChainedBeat> withoutDetours(const std::vector<Node>& chain, const std::vector<Stretch>& stretches,
                                        const Rewards& rewards) {
    std::vector<ChainedBeat> beats;
    for (auto run = chain.begin(); run != chain.end();) {
        const auto end = endOfRun(run, chain.end());
        for (auto node = run; node != end; ++node)
            beats.push_back({node->seconds, node == run && node != chain.begin()});
        run = end;
        for (auto later = end; later != chain.end(); later = endOfRun(later, chain.end())) {
            if (const auto between = bridge(std::prev(end), later, stretches, rewards)) {
                beats.insert(beats.end(), between->begin(), between->end());
                run = later;
                break;
            }
        }
    }
    return beats;
}

} // namespace

std::vector<ChainedBeat> chainGrids(const std::vector<TrackedBeat>& tracked, const SteadyGrid& usual,
                                    const BeatCurve& curve, OnsetSpan onsets) {
    const double seconds = onsets.back().seconds;
    const Rewards rewards{
        {curve.peaks(), 0.025, curve.seconds()}, {onsets, 0.01, curve.seconds()}, usual.period()};
    std::vector<Stretch> stretches{{usual, 0, seconds}};
    // Short stretches follow a tempo that glides, and long ones a band that wavers about its own.
    for (const double price : {0.0005, 0.006}) {
        for (const Stretch& stretch : steadyStretches(tracked, price))
            stretches.push_back(refitted(stretch, curve, onsets));
    }
    // A grid that has been carried further is known more exactly, and may then reach further still.
    std::vector<Node> chain = bestChain(stretches, rewards, seconds);
    for (int pass = 0; pass < 2; ++pass) {
        for (auto first = chain.cbegin(); first != chain.cend();) {
            const auto end = endOfRun(first, chain.cend());
            stretches.push_back(refitted(
                {stretches[first->stretch].grid, first->seconds, std::prev(end)->seconds}, curve, onsets));
            first = end;
        }
        chain = bestChain(stretches, rewards, seconds);
    }
    return withoutDetours(chain, stretches, rewards);
}

} // namespace tricade::taptap
