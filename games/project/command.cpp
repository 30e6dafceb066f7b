#include "games/project/command.h"

#include "games/core/replay.h"
#include "games/project/console.h"

#include <QJsonDocument>

namespace tricade {

std::optional<QString> Call::text(const QString& flag) const {
    return m_parser.isSet(flag) ? std::optional(m_parser.value(flag)) : std::nullopt;
}

std::optional<qint64> Call::count(const QString& flag, qint64 highest) const {
    const auto given = text(flag);
    if (!given)
        return std::nullopt;
    bool isNumber = false;
    const qint64 value = given->toLongLong(&isNumber);
    if (!isNumber || value < 0 || value > highest)
        throw UsageError{Tr::tr("--%1 takes a whole number from 0 to %2, not \"%3\"")
                             .arg(flag, QString::number(highest), *given)};
    return value;
}

std::optional<std::uint64_t> Call::seed() const {
    return count("seed", highestSeed);
}

Micros Call::searchTime() const {
    constexpr double usualSeconds = 30;
    constexpr double mostSeconds = 86'400;
    bool isNumber = true;
    const double seconds = text("seconds") ? text("seconds")->toDouble(&isNumber) : usualSeconds;
    if (!isNumber || qIsNaN(seconds) || seconds < 0 || seconds > mostSeconds)
        throw UsageError{Tr::tr("--seconds takes a number from 0 to %1").arg(mostSeconds)};
    return fromSeconds(seconds);
}

OutputFile Call::output(const QString& path, const QString& family, const QStringList& inputs,
                        std::function<bool(const QString&)> isSameKind) const {
    return {m_types, m_versions, {path, family, inputs, isForced(), std::move(isSameKind)}};
}

void printText(const QString& text) {
    writeLine(Stream::Output, text);
}

void printResult(const QJsonObject& result) {
    printText(QString::fromUtf8(QJsonDocument(result).toJson(QJsonDocument::Compact)));
}

void printWarning(const QString& file, const QString& message) {
    printError(FileError(file, Tr::tr("warning"), message).message());
}

void printError(const QString& message) {
    writeLine(Stream::Error, "tricade: " + message);
}

} // namespace tricade
