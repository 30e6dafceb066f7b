#pragma once

#include <QPointF>
#include <QString>

#include <algorithm>
#include <optional>
#include <vector>

namespace tricade {

enum class Severity {
    /// A remark on style, which the author may well disagree with.
    Hint,
    Warning,
    Error,
};

enum class ProblemKind {
    /// Something in the document itself.
    Content,
    /// A file that the document refers to is missing, or cannot be read.
    UnusableFile,
    /// The file does not say how its bytes stand for text.
    GuessedEncoding,
};

/// One entry of an editor's problem list, and of `tricade check`.
struct Problem {
    Severity severity = Severity::Warning;
    /// A whole sentence that names the place.
    QString message;
    /// Where a click leads, in the document's own terms: a cell of a map, or lane and beat of a chart.
    std::optional<QPointF> position;
    /// Which part of the document, where it has several: the chart of a song.
    int part = 0;
    ProblemKind kind = ProblemKind::Content;
    /// The other file that it is about, if there is one.
    QString file;
    /// What the editor offers to do about it, as on a button; empty if nothing.
    QString fix;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

inline bool hasError(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& p) { return p.severity == Severity::Error; });
}

} // namespace tricade
