#include "games/interloper/content/map_puzzle.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/interloper/content/rule_table.h"
#include "games/tilemap/map_report.h"

#include <QHash>
#include <QSet>

#include <variant>

namespace tricade::interloper {
namespace {

using tilemap::Gid;
using tilemap::Layer;
using tilemap::Map;
using tilemap::MapObject;
using tilemap::Properties;

bool isSolid(const Properties& properties) {
    return properties.text(tilemap::collisionProperty).trimmed().toLower() == tilemap::solidCollision;
}

/// The piece, or what is wrong with it.
std::variant<Piece, QString> describedPiece(PieceKind kind, const Properties& properties) {
    if (kind == PieceKind::OneWay) {
        const auto direction = fromName(directionNames, properties.text(keys::direction));
        if (!direction)
            return Tr::tr("its \"%1\" must be one of: %2").arg(keys::direction, listNames(directionNames));
        return Piece{.kind = kind, .direction = *direction};
    }
    const auto colour =
        hasColour(kind) ? fromName(colourNames, properties.text(keys::colour, "none")) : Colour::None;
    if ((kind == PieceKind::Start || kind == PieceKind::Pattern) && colour == Colour::None)
        return Piece{kind};
    if (hasColour(kind) && colour.value_or(Colour::None) == Colour::None)
        return Tr::tr("its colour must be red or green");
    const char* key = amountKey(kind);
    if (!key)
        return Piece{kind, *colour};
    const int amount = properties.has(key) ? properties.integer(key) : 1;
    const int largest = isLinked(kind) ? highestLink : largestAmount;
    if (amount < 1 || amount > largest)
        return Tr::tr("its \"%1\" must be a whole number from 1 to %2").arg(key).arg(largest);
    return Piece{kind, *colour, amount};
}

std::optional<Piece> validPiece(PieceKind kind, const Properties& properties) {
    const auto described = describedPiece(kind, properties);
    return std::holds_alternative<Piece>(described) ? std::optional(std::get<Piece>(described))
                                                    : std::nullopt;
}

/// %1 is its cell, and %2 the cause.
QString complaintAbout(PieceKind kind) {
    switch (kind) {
    case PieceKind::Mob: return Tr::tr("The mob at %1: %2.");
    case PieceKind::Start: return Tr::tr("The start at %1: %2.");
    case PieceKind::Goal: return Tr::tr("The goal at %1: %2.");
    case PieceKind::Stack: return Tr::tr("The stack at %1: %2.");
    case PieceKind::SecondStart: return Tr::tr("The second start at %1: %2.");
    default: return Tr::tr("The piece at %1: %2.");
    }
}

class PuzzleReader {
public:
    explicit PuzzleReader(const Map& map) : m_map(map), m_area(map.bounds()) {}

    MapReading read() {
        m_reading.origin = m_area.topLeft();
        readSettings();
        if (m_area.isEmpty() || qint64(m_area.width()) * m_area.height() > mostCells) {
            report(Tr::tr("A board must have from 1 to %1 cells.").arg(mostCells));
            return std::move(m_reading);
        }
        board() = Board(m_area.size());
        for (const Layer& layer : m_map.layers)
            layer.cells.forEach([&](QPoint cell, Gid gid) { readCell(layer, cell, gid); });
        for (const Layer& layer : m_map.layers) {
            for (const MapObject& object : layer.objects)
                readObject(layer, object);
        }
        board().ageMobsInReadingOrder();
        return std::move(m_reading);
    }

private:
    Board& board() { return m_reading.puzzle.board; }

    void report(const QString& message, std::optional<QPoint> cell = {}) {
        constexpr std::size_t mostListed = 100;
        if (m_reading.problems.size() < mostListed)
            m_reading.problems.push_back(
                {Severity::Error, message, cell ? std::optional<QPointF>(*cell) : std::nullopt});
    }

    /// 0 stands for none.
    std::optional<int> turnCount(const char* key) {
        const int turns = m_map.properties.has(key) ? m_map.properties.integer(key, -1) : 0;
        if (turns < 0 || turns > mostTurns)
            report(Tr::tr("The map's \"%1\" must be a whole number from 0 to %2.").arg(key).arg(mostTurns));
        return turns > 0 ? std::optional(turns) : std::nullopt;
    }

    void readSettings() {
        Puzzle& puzzle = m_reading.puzzle;
        const Properties& settings = m_map.properties;
        try {
            puzzle.mix = parseFormula(settings.text(keys::rules, standardRules));
        } catch (const FileError& error) {
            report(Tr::tr("The map's \"rules\": %1.").arg(error.detail()));
        }
        const QString goal = settings.text(keys::goal, nameOf(goalNames, GoalKind::Bottom));
        if (const auto kind = fromName(goalNames, goal))
            puzzle.goal.kind = *kind;
        else
            report(Tr::tr("The map's \"goal\": \"%1\" is not one of: %2.").arg(goal, listNames(goalNames)));
        puzzle.goal.turnLimit = turnCount(keys::turnLimit);
        puzzle.par = turnCount(keys::par);
        puzzle.title = settings.text(keys::title);
        puzzle.hint = settings.text(keys::hint);
        puzzle.intent.oneSolution = settings.boolean(keys::oneSolution);
        try {
            puzzle.intent.needs = parseNeeds(settings.text(keys::needs));
        } catch (const FileError& error) {
            // It has no bearing on the play.
            m_reading.problems.push_back(
                {Severity::Warning, Tr::tr("The map's \"needs\": %1.").arg(error.detail())});
        }
    }

    /// Nothing for a tile that is only decoration.
    std::optional<Tile> readGround(const tilemap::Tile& tile, QPoint cell) {
        const auto ground = groundOf(tile);
        if (!ground && tile.properties.has(keys::colour))
            report(Tr::tr("The tile at %1: %2.")
                       .arg(cellText(cell),
                            std::get<QString>(describedPiece(PieceKind::Stack, tile.properties))),
                   cell);
        return ground;
    }

    void readCell(const Layer& layer, QPoint cell, Gid gid) {
        if (!m_area.contains(cell))
            return;
        const tilemap::Tile& tile = m_map.tileOf(gid).tile();
        if (const auto kind = tile.type.isEmpty() ? std::nullopt : fromName(pieceNames, tile.type))
            return place(*kind, tile.properties, cell);
        if (!m_grounds.contains(gid))
            m_grounds.insert(gid, readGround(tile, cell));
        const bool isPlainLayer = layer.properties.isEmpty();
        const auto ground = !isPlainLayer && isSolid(layer.properties) ? wallTile : m_grounds.value(gid);
        if (ground && !isPlainLayer && layer.properties.boolean(keys::pattern))
            m_reading.puzzle.goal.pattern.push_back({cell - m_area.topLeft(), ground->colour});
        else if (ground)
            board().setTile(cell - m_area.topLeft(), *ground);
    }

    void readObject(const Layer& layer, const MapObject& object) {
        if (const auto kind = fromName(pieceNames, m_map.typeOf(object)))
            place(*kind, m_map.propertiesOf(object), cellOf(m_map, layer, object));
    }

    void place(PieceKind kind, const Properties& properties, QPoint mapCell) {
        const auto complain = [&](const QString& cause) {
            report(complaintAbout(kind).arg(cellText(mapCell), cause), mapCell);
        };
        const auto described = describedPiece(kind, properties);
        if (const QString* fault = std::get_if<QString>(&described))
            return complain(*fault);
        if (!m_area.contains(mapCell))
            return complain(Tr::tr("it is outside the map"));
        const auto [ignored, colour, amount, direction] = std::get<Piece>(described);
        const QPoint cell = mapCell - m_area.topLeft();
        if (kind == PieceKind::Pattern)
            return m_reading.puzzle.goal.pattern.push_back({cell, colour});
        if (kind == PieceKind::MustUse)
            return m_reading.puzzle.intent.stops.push_back(cell);
        const auto device = deviceOf(std::get<Piece>(described), cell);
        if ((device && board().devices.size() == mostDevices) ||
            (kind == PieceKind::Block && board().blocks.size() == mostDevices))
            return complain(
                Tr::tr("the board is over the limit of %1 blocks, or as many fixed pieces").arg(mostDevices));
        if (device)
            return board().deviceAt(cell) ? complain(Tr::tr("something else stands there"))
                                          : board().addDevice(*device);
        if (kind == PieceKind::Goal)
            return m_reading.puzzle.goal.cells.push_back(cell);
        if (kind == PieceKind::SecondStart) {
            if (std::exchange(m_reading.puzzle.secondStart, cell))
                complain(Tr::tr("there can be only one second start"));
            return;
        }
        if (kind == PieceKind::Stack)
            return board().setTile(cell, {colour, false, amount});
        if (kind == PieceKind::Start && board().player)
            return complain(Tr::tr("the map has a start already"));
        if (m_occupied.contains(board().indexOf(cell)))
            return complain(Tr::tr("something else stands there"));
        m_occupied << board().indexOf(cell);
        if (kind == PieceKind::Start)
            board().player = Player{cell, colour, amount};
        else if (kind == PieceKind::Block)
            board().addBlock(cell);
        else
            board().addMob(cell, colour, amount);
    }

    const Map& m_map;
    const QRect m_area;
    MapReading m_reading;
    QHash<Gid, std::optional<Tile>> m_grounds;
    QSet<int> m_occupied;
};

Properties settingsOf(const Puzzle& puzzle) {
    Properties settings;
    settings.setText(tilemap::gameProperty, gameId);
    settings.setText(keys::goal, nameOf(goalNames, puzzle.goal.kind));
    if (!puzzle.hint.isEmpty())
        settings.setText(keys::hint, puzzle.hint);
    if (!puzzle.intent.needs.isEmpty())
        settings.setText(keys::needs, puzzle.intent.needs.join(", "));
    if (puzzle.intent.oneSolution)
        settings.setBoolean(keys::oneSolution, true);
    if (puzzle.par)
        settings.setInteger(keys::par, *puzzle.par);
    settings.setText(keys::rules, puzzle.mix.formula());
    if (!puzzle.title.isEmpty())
        settings.setText(keys::title, puzzle.title);
    if (puzzle.goal.turnLimit)
        settings.setInteger(keys::turnLimit, *puzzle.goal.turnLimit);
    return settings;
}

} // namespace

MapReading readPuzzle(const Map& map) {
    return PuzzleReader(map).read();
}

Puzzle readSettings(const Map& map) {
    return readPuzzle({.size = {1, 1}, .properties = map.properties}).puzzle;
}

void paintContent(Map& map, QPoint cell, const CellContent& content) {
    const MapReading reading = readPuzzle(map);
    const CellContent old = contentAt(reading.puzzle.board, cell);
    const QPoint place = cell + reading.origin;
    const auto goes = [&](const std::optional<Piece>& piece) {
        return piece && ((piece->kind == PieceKind::Mob && old.mob != content.mob) ||
                         (piece->kind == PieceKind::Block && !content.hasBlock) ||
                         (piece->kind == PieceKind::Stack && old.tile != content.tile) ||
                         (deviceOf(*piece, cell) && !content.device));
    };
    std::optional<int> ground;
    std::optional<int> pieces;
    for (Layer& layer : map.layers) {
        layer.objects.removeIf([&](const MapObject& object) {
            return goes(pieceOf(map, object)) && cellOf(map, layer, object) == place;
        });
        if (layer.kind == tilemap::LayerKind::Objects)
            pieces = layer.id;
        if (layer.kind != tilemap::LayerKind::Tiles || layer.properties.boolean(keys::pattern))
            continue;
        const Gid gid = layer.cells.at(place);
        const bool isGround = gid != tilemap::noTile && groundOf(map.tileOf(gid).tile(), layer);
        if ((isGround && old.tile != content.tile) || goes(pieceOf(map.tileOf(gid).tile())))
            layer.cells.set(place, tilemap::noTile);
        if (!isSolid(layer.properties) && layer.cells.at(place) == tilemap::noTile && (isGround || !ground))
            ground = layer.id;
    }
    if (old.tile != content.tile) {
        const Gid gid = groundGid(map, content.tile);
        map.layer(ground ? *ground : map.addLayer({.name = Tr::tr("Tiles")}))->cells.set(place, gid);
    }
    if (content.mob && old.mob != content.mob) {
        const MapObject mob =
            pieceObject(map, {PieceKind::Mob, content.mob->colour, content.mob->size}, place);
        map.addObject(pieces ? *pieces
                             : map.addLayer({.kind = tilemap::LayerKind::Objects, .name = Tr::tr("Pieces")}),
                      mob);
    }
}

Map withSettingsOf(Map map, const Puzzle& puzzle) {
    for (const char* key :
         {keys::hint, keys::needs, keys::oneSolution, keys::par, keys::title, keys::turnLimit})
        map.properties.remove(key);
    for (const tilemap::Property& setting : settingsOf(puzzle))
        map.properties.set(setting);
    return map;
}

Map mapOfPuzzle(const Puzzle& puzzle) {
    static const Map none;
    return mapOfPuzzle(puzzle, none);
}

Map mapOfPuzzle(const Puzzle& puzzle, const Map& old) {
    constexpr int tileSide = 48;
    const Board& board = puzzle.board;
    Map map = withSettingsOf({.size = board.size,
                              .tileSize = {tileSide, tileSide},
                              .tilesets = old.tilesets,
                              .properties = old.properties},
                             puzzle);
    const int ground = map.addLayer({.name = Tr::tr("Tiles")});
    const int pieces = map.addLayer({.kind = tilemap::LayerKind::Objects, .name = Tr::tr("Pieces")});
    const auto add = [&](const Piece& piece, QPoint cell) {
        map.addObject(pieces, pieceObject(map, piece, cell));
    };
    for (int y = 0; y < board.size.height(); ++y) {
        for (int x = 0; x < board.size.width(); ++x) {
            const Tile& tile = board.at({x, y});
            const Gid gid = groundGid(map, tile);
            map.layer(ground)->cells.set({x, y}, gid);
            if (tile.worth > tallestStackTile)
                add({PieceKind::Stack, tile.colour, tile.worth}, {x, y});
        }
    }
    for (const Device& device : board.devices)
        add(pieceOf(device), device.cell);
    for (const auto& [cell, colour] : puzzle.goal.pattern)
        add({PieceKind::Pattern, colour}, cell);
    for (const QPoint cell : puzzle.intent.stops)
        add({PieceKind::MustUse}, cell);
    for (const QPoint cell : board.blocks)
        add({PieceKind::Block}, cell);
    for (const QPoint cell : puzzle.goal.cells)
        add({PieceKind::Goal}, cell);
    if (puzzle.secondStart)
        add({PieceKind::SecondStart}, *puzzle.secondStart);
    for (const Mob& mob : board.mobs)
        add({PieceKind::Mob, mob.colour, mob.size}, mob.cell);
    if (board.player)
        add({PieceKind::Start, board.player->colour, board.player->held}, board.player->cell);
    return map;
}

std::optional<Tile> groundOf(const tilemap::Tile& tile, const Layer& layer) {
    if (isSolid(layer.properties) || isSolid(tile.properties))
        return wallTile;
    if (!tile.properties.has(keys::colour) || fromName(pieceNames, tile.type))
        return std::nullopt;
    if (fromName(colourNames, tile.properties.text(keys::colour)) == Colour::None)
        return Tile();
    const auto stack = validPiece(PieceKind::Stack, tile.properties);
    return stack ? std::optional(Tile{stack->colour, false, stack->amount}) : std::nullopt;
}

std::optional<Piece> pieceOf(const tilemap::Tile& tile) {
    const auto kind = fromName(pieceNames, tile.type);
    return kind ? validPiece(*kind, tile.properties) : std::nullopt;
}

std::optional<Piece> pieceOf(const Map& map, const MapObject& object) {
    const auto kind = fromName(pieceNames, map.typeOf(object));
    return kind ? validPiece(*kind, map.propertiesOf(object)) : std::nullopt;
}

Problems checkMap(const Map& map) {
    Problems problems = tilemap::mapProblems(map);
    for (const tilemap::Property& property : map.properties) {
        const bool isSound =
            property.name == tilemap::musicProperty || property.name.startsWith(soundProperty(""));
        if (const QString file = map.properties.file(property.name);
            isSound && !file.isEmpty() && !isFile(file))
            problems.push_back({Severity::Warning, FileError(file, Tr::tr("no such file")).message() + '.'});
    }
    const MapReading reading = readPuzzle(map);
    problems.insert(problems.end(), reading.problems.begin(), reading.problems.end());
    if (reading.puzzle.board.tiles.empty())
        return problems;
    for (Problem& problem : puzzleProblems(reading.puzzle)) {
        if (problem.position)
            *problem.position += reading.origin;
        problems.push_back(std::move(problem));
    }
    return problems;
}

} // namespace tricade::interloper
