#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>
#include <span>

namespace tricade::test {

/// One parser, with what is done to its result. A FileError is the right answer to bad input; anything else
/// that goes wrong, such as a save that cannot be read again, aborts.
struct FuzzTarget {
    const char* name;
    void (*run)(const QByteArray& bytes);
    /// Sound inputs to start from.
    std::function<QByteArrayList()> seeds;
};

std::span<const FuzzTarget> fuzzTargets();

/// False if the input was refused.
bool feed(const FuzzTarget& target, const QByteArray& bytes);

} // namespace tricade::test
