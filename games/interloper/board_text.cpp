#include "games/interloper/board_text.h"

#include "games/core/file_error.h"
#include "games/core/tr.h"

#include <QRegularExpression>

namespace tricade::interloper {
namespace {

constexpr EnumNames<GoalKind, 3> textGoalNames{
    {{GoalKind::Bottom, "bottom"}, {GoalKind::Clear, "clear"}, {GoalKind::None, "none"}}};

Colour colourOfLetter(QStringView letter) {
    return letter.isEmpty() ? Colour::None : letter[0].toLower() == 'r' ? Colour::Red : Colour::Green;
}

QChar letterOf(Colour colour) {
    return colour == Colour::Red ? 'r' : 'g';
}

class BoardParser {
public:
    explicit BoardParser(QString file) : m_file(std::move(file)) {}

    Puzzle parse(const QString& text) {
        for (const QString& line : text.split('\n')) {
            ++m_line;
            const QString content = QString(line).remove(QChar(0xFEFF)).remove(QChar(0x1A)).simplified();
            if (content.contains(':') && m_puzzle.board.tiles.empty())
                readSetting(content.section(':', 0, 0).trimmed().toLower(),
                            content.section(':', 1).trimmed());
            else if (!content.isEmpty())
                readRow(content.split(' '));
        }
        if (m_puzzle.board.tiles.empty())
            throw FileError(m_file, Tr::tr("holds no board: there is no row of cells"));
        return m_puzzle;
    }

private:
    [[noreturn]] void fail(const QString& cause) const {
        throw FileError(m_file, Tr::tr("line %1").arg(m_line), cause);
    }

    int amount(const QString& digits, int largest, const QString& what) const {
        const int value = digits.toInt();
        if (value < 1 || value > largest)
            fail(Tr::tr("%1 must be a whole number from 1 to %2").arg(what, QString::number(largest)));
        return value;
    }

    void readSetting(const QString& key, const QString& value) {
        if (key == "rules") {
            const auto preset = findPreset(value);
            if (!preset)
                fail(unknownRules(value));
            m_puzzle.rules = preset->id;
        } else if (key == "goal") {
            const auto kind = fromName(textGoalNames, value);
            if (!kind)
                fail(Tr::tr("the goal \"%1\" is not one of: %2").arg(value, listNames(textGoalNames)));
            m_puzzle.goal.kind = *kind;
        } else if (key == "turn-limit") {
            m_puzzle.goal.turnLimit = amount(value, mostTurns, key);
        } else if (key == "par") {
            m_puzzle.par = amount(value, mostTurns, key);
        } else if (key == "title" || key == "hint") {
            (key == "title" ? m_puzzle.title : m_puzzle.hint) = value;
        } else {
            fail(Tr::tr("\"%1\" is not one of the settings: %2")
                     .arg(key.left(40), "rules, goal, turn-limit, par, title, hint"));
        }
    }

    void readRow(const QStringList& cells) {
        Board& board = m_puzzle.board;
        const int y = board.size.height();
        if (y > 0 && cells.size() != board.size.width())
            fail(Tr::tr("this row has %1 cells, but the first has %2")
                     .arg(cells.size())
                     .arg(board.size.width()));
        if (std::ssize(board.tiles) + cells.size() > mostCells)
            fail(Tr::tr("the board is over the limit of %1 cells").arg(mostCells));
        board.size = QSize(static_cast<int>(cells.size()), y + 1);
        for (int x = 0; x < cells.size(); ++x)
            readCell(cells[x], {x, y});
    }

    void readCell(const QString& word, QPoint cell) {
        static const QRegularExpression form(
            R"(^(?:[.#]|([rg])([0-9]*))(?:([RG])([0-9]+)|(@)(?:([rg])([0-9]+))?)?$)");
        enum Part { TileColour = 1, Worth, MobColour, MobSize, PlayerSign, HeldColour, Held };
        const QRegularExpressionMatch match = form.match(word);
        if (!match.hasMatch())
            fail(Tr::tr("\"%1\" at %2 is not a cell").arg(word.left(20), cellText(cell)));
        const auto number = [&](Part part) {
            return match.capturedLength(part) == 0 ? 1
                                                   : amount(match.captured(part), largestAmount,
                                                            Tr::tr("the number at %1").arg(cellText(cell)));
        };
        Board& board = m_puzzle.board;
        const Colour colour = colourOfLetter(match.capturedView(TileColour));
        board.tiles.push_back({colour, word[0] == '#', colour == Colour::None ? 0 : number(Worth)});
        if (match.capturedLength(MobColour) > 0)
            board.addMob(cell, colourOfLetter(match.capturedView(MobColour)), number(MobSize));
        if (match.capturedLength(PlayerSign) == 0)
            return;
        if (board.player)
            fail(Tr::tr("there is a second player at %1").arg(cellText(cell)));
        const Colour held = colourOfLetter(match.capturedView(HeldColour));
        board.player = Player{cell, held, held == Colour::None ? 0 : number(Held)};
    }

    QString m_file;
    int m_line = 0;
    Puzzle m_puzzle;
};

QString cellWord(const Board& board, const Occupancy& mobs, QPoint cell) {
    const Tile& tile = board.at(cell);
    QString word = tile.wall ? QChar('#') : tile.colour == Colour::None ? QChar('.') : letterOf(tile.colour);
    if (tile.worth > 1)
        word += QString::number(tile.worth);
    if (const Mob* mob = mobs.at(cell))
        word += letterOf(mob->colour).toUpper() + QString::number(mob->size);
    if (board.player && board.player->cell == cell) {
        word += '@';
        if (!board.player->isGray())
            word += letterOf(board.player->colour) + QString::number(board.player->held);
    }
    return word;
}

} // namespace

Puzzle parseBoardText(const QString& text, const QString& file) {
    return BoardParser(file).parse(text);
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

QString boardText(const Puzzle& puzzle, const QString& file) {
    const QString goal = nameOf(textGoalNames, puzzle.goal.kind);
    if (goal.isEmpty() || !puzzle.goal.cells.empty() || !puzzle.goal.pattern.empty())
        throw FileError(file,
                        Tr::tr("a board in text cannot hold marked cells or a pattern; use a .tmx map"));
    QString text;
    const auto setting = [&](const QString& key, const QString& value) {
        if (!value.isEmpty())
            text += key + ": " + value.simplified() + '\n';
    };
    const auto count = [](std::optional<int> value) { return value ? QString::number(*value) : QString(); };
    setting("title", puzzle.title);
    setting("hint", puzzle.hint);
    setting("rules", puzzle.rules);
    setting("goal", goal);
    setting("turn-limit", count(puzzle.goal.turnLimit));
    setting("par", count(puzzle.par));
    return text + boardRows(puzzle.board) + '\n';
}

} // namespace tricade::interloper
