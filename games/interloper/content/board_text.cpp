#include "games/interloper/content/board_text.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/text.h"
#include "games/core/tr.h"
#include "games/interloper/content/rule_table.h"

#include <QRegularExpression>

namespace tricade::interloper {
namespace {

/// In the order of Direction.
constexpr QStringView arrowSigns = u"^>v<";
/// In the order of DeviceKind, from Door on; a one-way cell has its arrow.
constexpr QStringView linkedSigns = u"D_ O";

constexpr int mostSettings = 100;
constexpr int longestSetting = 1'000'000;

Colour colourOfLetter(QStringView letter) {
    return letter.isEmpty() ? Colour::None : letter[0].toLower() == 'r' ? Colour::Red : Colour::Green;
}

QChar letterOf(Colour colour) {
    return colour == Colour::Red ? 'r' : 'g';
}

bool isGap(QChar character) {
    // Some editors leave a byte order mark, or the end-of-file mark of DOS.
    return character.isSpace() || character == QChar(0xFEFF) || character == QChar(0x1A);
}

/// Takes the longest run of characters that pass the test off the front of `text`.
template <class Test>
QStringView takeWhile(QStringView& text, Test test) {
    const qsizetype length = std::find_if_not(text.begin(), text.end(), test) - text.begin();
    return std::exchange(text, text.sliced(length)).first(length);
}

/// Empty at the end.
QStringView takeWord(QStringView& text) {
    takeWhile(text, isGap);
    return takeWhile(text, [](QChar character) { return !isGap(character); });
}

qsizetype countWords(QStringView text) {
    qsizetype count = 0;
    while (!takeWord(text).isEmpty())
        ++count;
    return count;
}

class BoardParser {
public:
    explicit BoardParser(QString file) : m_file(std::move(file)) {}

    Puzzle parse(const QString& text) {
        for (QStringView rest(text); !rest.isEmpty();) {
            const QStringView fromHere = rest;
            const QStringView line = takeWhile(rest, [](QChar character) { return character != '\n'; });
            rest = rest.mid(1);
            ++m_line;
            if (m_puzzle.board.tiles.empty() && line.contains(':'))
                readSetting(line);
            else if (const qsizetype cells = countWords(line); cells > 0)
                readRow(line, cells, fromHere);
        }
        if (m_puzzle.board.tiles.empty())
            throw FileError(m_file, Tr::tr("holds no board: there is no row of cells"));
        for (const CellList& list : m_cellLists)
            readCells(list);
        return m_puzzle;
    }

private:
    /// A setting that names cells, and so is read once the board's size is known.
    struct CellList {
        int line;
        QString key;
        QString text;
    };

    [[noreturn]] void fail(const QString& cause) const {
        throw FileError(m_file, Tr::tr("line %1").arg(m_line), cause);
    }

    int amount(QStringView digits, int largest, const QString& what) const {
        const int value = digits.toInt();
        if (value < 1 || value > largest)
            fail(Tr::tr("%1 must be a whole number from 1 to %2").arg(what, QString::number(largest)));
        return value;
    }

    void readSetting(QStringView line) {
        if (line.size() > longestSetting || ++m_settings > mostSettings)
            fail(Tr::tr("the settings are over the limit of %1 lines, or %2 characters in one")
                     .arg(mostSettings)
                     .arg(longestSetting));
        const QString content = line.toString().remove(QChar(0xFEFF)).remove(QChar(0x1A)).simplified();
        const QString key = content.section(':', 0, 0).trimmed().toLower();
        const QString value = content.section(':', 1).trimmed();
        if (key == "rules") {
            m_puzzle.mix = parseFormula(value, m_file, Tr::tr("line %1").arg(m_line));
        } else if (key == "goal") {
            const auto kind = fromName(goalNames, value);
            if (!kind)
                fail(Tr::tr("the goal \"%1\" is not one of: %2").arg(value.left(40), listNames(goalNames)));
            m_puzzle.goal.kind = *kind;
        } else if (key == "turn-limit") {
            m_puzzle.goal.turnLimit = amount(value, mostTurns, key);
        } else if (key == "par") {
            m_puzzle.par = amount(value, mostTurns, key);
        } else if (key == "title" || key == "hint") {
            (key == "title" ? m_puzzle.title : m_puzzle.hint) = value;
        } else if (key == "needs") {
            m_puzzle.intent.needs = parseNeeds(value, m_file, Tr::tr("line %1").arg(m_line));
        } else if (key == "one-solution") {
            m_puzzle.intent.oneSolution = value.toLower() == "yes";
            if (!m_puzzle.intent.oneSolution && value.toLower() != "no")
                fail(key + ": " + Tr::tr("must be one of: %1").arg("yes, no"));
        } else if (key == "flags" || key == "pattern" || key == "second-start" || key == "must-use") {
            m_cellLists.push_back({m_line, key, value});
        } else {
            fail(Tr::tr("\"%1\" is not one of the settings: %2")
                     .arg(key.left(40), "rules, goal, turn-limit, par, title, hint, flags, pattern, "
                                        "second-start, needs, must-use, one-solution"));
        }
    }

    void readCells(const CellList& list) {
        static const QRegularExpression signs(" ?([,=]) ?");
        static const QRegularExpression form("^([0-9]{1,7}),([0-9]{1,7})(?:=([.rg]))?$");
        m_line = list.line;
        const bool isPattern = list.key == "pattern";
        for (const QString& word : QString(list.text).replace(signs, "\\1").split(' ', Qt::SkipEmptyParts)) {
            const QRegularExpressionMatch match = form.match(word);
            if (!match.hasMatch() || isPattern != (match.capturedLength(3) > 0))
                fail(Tr::tr("\"%1\" is not a place such as %2")
                         .arg(word.left(20), isPattern ? "3,4=r" : "3,4"));
            const QPoint cell(match.captured(1).toInt(), match.captured(2).toInt());
            if (!m_puzzle.board.contains(cell))
                fail(Tr::tr("%1 is outside the board").arg(cellText(cell)));
            if (isPattern)
                m_puzzle.goal.pattern.push_back(
                    {cell, word.endsWith('.') ? Colour::None : colourOfLetter(match.capturedView(3))});
            else if (list.key == "flags")
                m_puzzle.goal.cells.push_back(cell);
            else if (list.key == "must-use")
                m_puzzle.intent.stops.push_back(cell);
            else if (std::exchange(m_puzzle.secondStart, cell))
                fail(Tr::tr("there can be only one second start"));
        }
    }

    /// `fromHere` runs from the row to the end of the text.
    void readRow(QStringView row, qsizetype cells, QStringView fromHere) {
        Board& board = m_puzzle.board;
        const int y = board.size.height();
        if (y == 0) {
            const qsizetype total = countWords(fromHere);
            if (total > mostCells)
                fail(Tr::tr("the board is over the limit of %1 cells").arg(mostCells));
            board.tiles.reserve(total);
        } else if (cells != board.size.width()) {
            fail(Tr::tr("this row has %1 cells, but the first has %2").arg(cells).arg(board.size.width()));
        }
        board.size = QSize(static_cast<int>(cells), y + 1);
        for (int x = 0; x < cells; ++x)
            readCell(takeWord(row), {x, y});
    }

    void readCell(QStringView word, QPoint cell) {
        QStringView rest = word;
        const auto refuse = [&] {
            fail(Tr::tr("\"%1\" at %2 is not a cell").arg(word.left(20), cellText(cell)));
        };
        const auto take = [&](QStringView letters) {
            return !rest.isEmpty() && letters.contains(rest.front())
                       ? std::exchange(rest, rest.sliced(1)).first(1)
                       : QStringView();
        };
        const auto number = [&](bool isOptional) {
            const QStringView digits =
                takeWhile(rest, [](QChar digit) { return digit >= '0' && digit <= '9'; });
            if (digits.isEmpty() && !isOptional)
                refuse();
            const int value = digits.isEmpty() ? 1 : digits.toInt();
            return value >= 1 && value <= largestAmount
                       ? value
                       : amount(digits, largestAmount, Tr::tr("the number at %1").arg(cellText(cell)));
        };
        Board& board = m_puzzle.board;
        const Colour colour = colourOfLetter(take(u"rg"));
        if (colour == Colour::None && take(u".#").isEmpty())
            refuse();
        board.tiles.push_back({colour, word[0] == '#', colour == Colour::None ? 0 : number(true)});
        if (const QStringView arrow = take(arrowSigns); !arrow.isEmpty()) {
            board.addDevice({cell, DeviceKind::OneWay, Colour::None, directions[arrowSigns.indexOf(arrow)]});
        } else if (!take(u"=").isEmpty()) {
            board.addDevice({cell, DeviceKind::Gate, colourOfLetter(take(u"rg"))});
            if (board.devices.back().colour == Colour::None)
                refuse();
        } else if (const QStringView sign = take(linkedSigns); !sign.isEmpty()) {
            board.addDevice({.cell = cell,
                             .kind = static_cast<DeviceKind>(linkedSigns.indexOf(sign) + 1),
                             .link = amount(QString::number(number(true)), highestLink,
                                            Tr::tr("the number at %1").arg(cellText(cell)))});
        }
        if (!take(u"B").isEmpty()) {
            board.addBlock(cell);
        } else if (const Colour mob = colourOfLetter(take(u"RG")); mob != Colour::None) {
            board.addMob(cell, mob, number(false));
        } else if (!take(u"@").isEmpty()) {
            const Colour held = colourOfLetter(take(u"rg"));
            if (std::exchange(board.player, Player{cell, held, held == Colour::None ? 0 : number(false)}))
                fail(Tr::tr("there is a second player at %1").arg(cellText(cell)));
        }
        if (!rest.isEmpty())
            refuse();
        if (std::max(board.devices.size(), board.blocks.size()) > mostDevices)
            fail(
                Tr::tr("the board is over the limit of %1 blocks, or as many fixed pieces").arg(mostDevices));
    }

    QString m_file;
    int m_line = 0;
    int m_settings = 0;
    Puzzle m_puzzle;
    std::vector<CellList> m_cellLists;
};

QString deviceWord(const Device& device) {
    if (device.kind == DeviceKind::Gate)
        return QString('=') + letterOf(device.colour);
    return device.kind == DeviceKind::OneWay
               ? QString(arrowSigns[qsizetype(device.direction)])
               : linkedSigns[qsizetype(device.kind) - 1] + QString::number(device.link);
}

QString cellWord(const Board& board, const Occupancy& mobs, QPoint cell) {
    const Tile& tile = board.at(cell);
    QString word = tile.wall ? QChar('#') : tile.colour == Colour::None ? QChar('.') : letterOf(tile.colour);
    if (tile.worth > 1)
        word += QString::number(tile.worth);
    if (const Device* device = board.deviceAt(cell))
        word += deviceWord(*device);
    if (board.hasBlockAt(cell))
        word += 'B';
    if (const Mob* mob = mobs.at(cell))
        word += letterOf(mob->colour).toUpper() + QString::number(mob->size);
    for (const Player* player : board.players()) {
        if (player->cell == cell)
            word += player->isGray()
                        ? QString("@")
                        : QString("@") + letterOf(player->colour) + QString::number(player->held);
    }
    return word;
}

} // namespace

Puzzle parseBoardText(const QString& text, const QString& file) {
    return BoardParser(file).parse(text);
}

Puzzle parseBoardFile(QByteArrayView bytes, const QString& file) {
    if (bytes.size() > largestBoardFile)
        throw FileError(file,
                        Tr::tr("is over the limit of %1 MiB for a board").arg(largestBoardFile / mebibyte));
    return parseBoardText(decodeText(bytes), file);
}

QString boardRows(const Board& board) {
    const Occupancy mobs(board);
    QString text;
    for (int y = 0; y < board.size.height(); ++y) {
        for (int x = 0; x < board.size.width(); ++x)
            text += cellWord(board, mobs, {x, y}) + (x + 1 < board.size.width() ? ' ' : '\n');
    }
    text.chop(1);
    return text;
}

QString boardText(const Puzzle& puzzle) {
    const auto place = [](QPoint cell) { return QString("%1,%2").arg(cell.x()).arg(cell.y()); };
    const auto places = [&](const std::vector<QPoint>& cells) {
        QStringList words;
        std::ranges::transform(cells, std::back_inserter(words), place);
        return words.join(' ');
    };
    QStringList pattern;
    for (const auto& [cell, colour] : puzzle.goal.pattern)
        pattern << place(cell) + '=' + (colour == Colour::None ? QChar('.') : letterOf(colour));
    QString text;
    const auto setting = [&](const QString& key, const QString& value) {
        if (!value.isEmpty())
            text += key + ": " + value.simplified() + '\n';
    };
    const auto count = [](std::optional<int> value) { return value ? QString::number(*value) : QString(); };
    setting("title", puzzle.title);
    setting("hint", puzzle.hint);
    setting("rules", puzzle.mix.formula());
    setting("goal", nameOf(goalNames, puzzle.goal.kind));
    setting("flags", places(puzzle.goal.cells));
    setting("pattern", pattern.join(' '));
    setting("second-start", puzzle.secondStart ? place(*puzzle.secondStart) : QString());
    setting("turn-limit", count(puzzle.goal.turnLimit));
    setting("par", count(puzzle.par));
    setting("needs", puzzle.intent.needs.join(", "));
    setting("must-use", places(puzzle.intent.stops));
    setting("one-solution", puzzle.intent.oneSolution ? "yes" : "");
    return text + boardRows(puzzle.board) + '\n';
}

} // namespace tricade::interloper
