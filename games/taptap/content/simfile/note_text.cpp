#include "games/taptap/content/simfile/note_text.h"

#include "games/core/file_error.h"
#include "games/core/tr.h"
#include "games/taptap/content/simfile/tags.h"

#include <algorithm>
#include <array>
#include <span>

namespace tricade::taptap {
namespace {

constexpr qsizetype mostRows = 3'000'000;

/// Every text between commas, whether or not it counts as a measure.
std::vector<QStringView> splitAtCommas(QStringView field) {
    std::vector<QStringView> pieces;
    qsizetype start = 0;
    for (qsizetype index = 0; index < field.size(); index = std::max(index + 1, skipComment(field, index))) {
        if (field[index] == u',') {
            pieces.push_back(field.sliced(start, index - start));
            start = index + 1;
        }
    }
    pieces.push_back(field.sliced(start));
    return pieces;
}

void findRows(QStringView measure, std::vector<QStringView>& rows) {
    rows.clear();
    for (qsizetype start = 0; start < measure.size();) {
        qsizetype end = start;
        while (end < measure.size() && !isLineEnd(measure[end]) && skipComment(measure, end) == end)
            ++end;
        if (const QStringView row = measure.sliced(start, end - start).trimmed(); !row.isEmpty())
            rows.push_back(row);
        start = (end < measure.size() ? skipComment(measure, end) : end) + 1;
    }
}

/// Nothing between two commas is no measure, and neither is white space at either end of the field.
bool isMeasure(const std::vector<QStringView>& pieces, std::size_t index) {
    if (index > 0 && index + 1 < pieces.size())
        return !pieces[index].isEmpty();
    return !unescaped(pieces[index]).trimmed().isEmpty();
}

/// Visits the end of a hold as a note of its own, a LooseEnd; joinEnds() gives it to its head.
template <class Visit>
void forEachLetterOfRow(QStringView row, int laneCount, Ticks tick, Visit& visit) {
    qsizetype index = 0;
    for (int lane = 0; lane < laneCount && index < row.size(); ++lane) {
        Note note{tick, lane, static_cast<NoteType>(row[index++].unicode())};
        if (index < row.size() && row[index] == u'[') {
            const qsizetype close = row.indexOf(u']', index);
            note.keysound = row.sliced(index + 1, close < 0 ? 0 : close - index - 1).toInt();
            index = close < 0 ? row.size() : close + 1;
        }
        if (static_cast<char16_t>(note.type) != u'0')
            visit(note);
    }
}

[[noreturn]] void refuseLongChart(const QString& file) {
    throw FileError(file, Tr::tr("has a chart of more than the limit of %L1 notes").arg(mostNotes));
}

/// Throws FileError at a chart's limits.
template <class Visit>
void forEachLetter(QStringView field, int laneCount, const QString& file, Visit visit) {
    const std::vector<QStringView> pieces = splitAtCommas(field);
    if (pieces.size() > mostMeasures)
        throw FileError(file, Tr::tr("has a chart of more than the limit of %L1 measures").arg(mostMeasures));
    std::size_t letters = 0;
    auto countAndVisit = [&](const Note& letter) {
        if (++letters > mostNotes)
            refuseLongChart(file);
        visit(letter);
    };
    std::vector<QStringView> rows;
    Ticks measureStart = 0;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        if (!isMeasure(pieces, piece))
            continue;
        if (const QStringView text = pieces[piece];
            text.size() > mostRows && std::max(text.count(u'\n'), text.count(u'\r')) > mostRows)
            throw FileError(file, Tr::tr("has a measure of more than the limit of %L1 rows").arg(mostRows));
        findRows(pieces[piece], rows);
        for (qsizetype row = 0; row < std::ssize(rows); ++row) {
            forEachLetterOfRow(rows[row], laneCount, measureStart + toTicks(4.0 * row / std::ssize(rows)),
                               countAndVisit);
        }
        measureStart += ticksPerMeasure;
    }
}

Notes joinEnds(const Notes& letters) {
    Notes notes;
    notes.reserve(letters.size());
    std::array<std::optional<std::size_t>, mostLanes> openHeads;
    for (const Note& letter : letters) {
        auto& head = openHeads[letter.lane];
        if (letter.type == NoteType::LooseEnd && head) {
            notes[*head].end = letter.tick;
            head.reset();
            continue;
        }
        if (isLong(letter.type))
            head = notes.size();
        notes.push_back(letter);
    }
    // Rows finer than a tick can share one.
    if (!std::ranges::is_sorted(notes, comesBefore))
        std::ranges::stable_sort(notes, comesBefore);
    return notes;
}

Notes splitEnds(const Notes& notes) {
    Notes letters;
    letters.reserve(notes.size());
    for (const Note& note : notes) {
        letters.push_back({note.tick, note.lane, note.type, std::nullopt, note.keysound});
        if (note.end)
            letters.push_back({*note.end, note.lane, NoteType::LooseEnd});
    }
    std::ranges::stable_sort(letters, comesBefore);
    return letters;
}

std::span<const Note> lettersOfMeasure(const Notes& letters, int measure) {
    return {std::ranges::lower_bound(letters, measure * ticksPerMeasure, {}, &Note::tick),
            std::ranges::lower_bound(letters, (measure + 1) * ticksPerMeasure, {}, &Note::tick)};
}

int fewestRows(std::span<const Note> letters) {
    for (const int rows : snaps) {
        if (std::ranges::all_of(letters,
                                [&](const Note& note) { return note.tick % (ticksPerMeasure / rows) == 0; }))
            return rows;
    }
    return ticksPerMeasure;
}

/// The rows, with line ends between them only.
QString formatRows(std::span<const Note> letters, int laneCount, const QString& lineEnd) {
    QString text;
    auto next = letters.begin();
    const Ticks step = ticksPerMeasure / fewestRows(letters);
    for (Ticks tick = 0; tick < ticksPerMeasure; tick += step) {
        if (tick > 0)
            text += lineEnd;
        for (int lane = 0; lane < laneCount; ++lane) {
            const Note* letter = nullptr;
            for (; next != letters.end() && next->tick % ticksPerMeasure == tick && next->lane == lane;
                 ++next)
                letter = &*next;
            text += letter ? QChar(static_cast<char16_t>(letter->type)) : QChar(u'0');
            if (letter && letter->keysound)
                text += '[' + QString::number(*letter->keysound) + ']';
        }
    }
    return text;
}

/// New rows between the comments and white space that surrounded the old ones.
QString replaceRows(QStringView measure, const QString& newRows, const QString& lineEnd) {
    std::vector<QStringView> rows;
    findRows(measure, rows);
    if (rows.empty()) {
        const bool endsLine = !measure.isEmpty() && isLineEnd(measure.back());
        return measure.toString() + (endsLine ? QString() : lineEnd) + newRows + lineEnd;
    }
    return QStringView(measure.begin(), rows.front().begin()).toString() + newRows +
           QStringView(rows.back().end(), measure.end()).toString();
}

/// The last of 384 or more rows rounds into the next measure, so the two can only be written anew together.
bool spillsOver(QStringView measure) {
    constexpr int fewestSpillingRows = 2 * ticksPerMeasure;
    std::vector<QStringView> rows;
    if (measure.size() >= fewestSpillingRows)
        findRows(measure, rows);
    return rows.size() >= fewestSpillingRows && rows.back().count(u'0') < rows.back().size();
}

} // namespace

std::size_t countNotes(QStringView field, int laneCount, const QString& file) {
    std::size_t notes = 0;
    std::array<bool, mostLanes> isHeld{};
    forEachLetter(field, laneCount, file, [&](const Note& letter) {
        if (letter.type != NoteType::LooseEnd || !std::exchange(isHeld[letter.lane], false))
            ++notes;
        isHeld[letter.lane] |= isLong(letter.type);
    });
    return notes;
}

Notes parseNotes(QStringView field, int laneCount, const QString& file) {
    Notes letters;
    forEachLetter(field, laneCount, file, [&](const Note& letter) { letters.push_back(letter); });
    return joinEnds(letters);
}

QString formatNotes(const Notes& notes, int laneCount, QStringView before, const QString& lineEnd) {
    const Notes letters = splitEnds(notes);
    const Notes oldLetters = splitEnds(parseNotes(before, laneCount, {}));
    const auto differs = [&](int measure) {
        return !std::ranges::equal(lettersOfMeasure(letters, measure), lettersOfMeasure(oldLetters, measure));
    };
    const int measures = letters.empty() ? int{before.isEmpty()} : letters.back().tick / ticksPerMeasure + 1;
    const std::vector<QStringView> pieces = splitAtCommas(before);
    QString text;
    int measure = 0;
    bool followsRewrittenSpill = false;
    for (std::size_t piece = 0; piece < pieces.size() || measure < measures; ++piece) {
        const QStringView old = piece < pieces.size() ? pieces[piece] : QStringView();
        const bool counted = piece < pieces.size() && isMeasure(pieces, piece);
        const bool added = !counted && piece + 1 >= pieces.size() && measure < measures;
        if (piece > 0)
            text += u',';
        if (!counted && !added) {
            text += old;
            continue;
        }
        const bool spills = spillsOver(old);
        if (added || followsRewrittenSpill || differs(measure) || (spills && differs(measure + 1))) {
            text +=
                replaceRows(old, formatRows(lettersOfMeasure(letters, measure), laneCount, lineEnd), lineEnd);
            followsRewrittenSpill = spills;
        } else {
            text += old;
        }
        ++measure;
    }
    return text;
}

} // namespace tricade::taptap
