#pragma once

#include "games/core/enum_names.h"
#include "games/interloper/rules/scratch.h"

#include <QPoint>
#include <QSize>
#include <QVarLengthArray>

#include <cstdint>
#include <vector>

namespace tricade::interloper {

/// `None` is a blank tile, or the gray player.
enum class Colour : std::uint8_t { None, Red, Green };

inline constexpr EnumNames<Colour, 3> colourNames{
    {{Colour::None, "none"}, {Colour::Red, "red"}, {Colour::Green, "green"}}};

constexpr Colour opposite(Colour colour) {
    return colour == Colour::Red ? Colour::Green : colour == Colour::Green ? Colour::Red : Colour::None;
}

enum class Direction : std::uint8_t { North, East, South, West };

/// Clockwise, which is also the order that breaks ties.
inline constexpr std::array directions{Direction::North, Direction::East, Direction::South, Direction::West};

inline constexpr EnumNames<Direction, 4> directionNames{{{Direction::North, "north"},
                                                         {Direction::East, "east"},
                                                         {Direction::South, "south"},
                                                         {Direction::West, "west"}}};

constexpr QPoint stepOf(Direction direction) {
    constexpr std::array<QPoint, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<std::size_t>(direction)];
}

constexpr int distance(QPoint from, QPoint to) {
    return (to - from).manhattanLength();
}

/// The most that a file may give as a worth, a mob's size or a held stack.
inline constexpr int largestAmount = 9999;
inline constexpr int mostCells = 4096 * 4096;

struct Tile {
    Colour colour = Colour::None;
    bool wall = false;
    /// 0 unless it is coloured.
    int worth = 0;

    /// Whether something of that colour may be on it.
    constexpr bool admits(Colour visitor) const {
        return !wall && (colour == Colour::None || colour == visitor);
    }
    bool operator==(const Tile&) const = default;
};

inline constexpr Tile wallTile{Colour::None, true};

struct Mob {
    QPoint cell;
    Colour colour = Colour::Red;
    int size = 1;
    /// Lets a picture follow it from turn to turn; the rules never look at it.
    int id = 0;

    bool operator==(const Mob&) const = default;
};

struct Player {
    QPoint cell;
    Colour colour = Colour::None;
    int held = 0;
    /// 1 for the second player of a race.
    int seat = 0;

    bool isGray() const { return colour == Colour::None; }
    bool operator==(const Player&) const = default;
};

enum class DeviceKind : std::uint8_t {
    /// Lets only its own colour in.
    Gate,
    /// Shut, unless something stands in it or on a plate of its link.
    Door,
    Plate,
    /// Every step onto it or off it follows its direction.
    OneWay,
    /// One step from the other portal of its link.
    Portal,
};

inline constexpr int highestLink = 99;
/// The most devices, and the most blocks, that a file may give.
inline constexpr int mostDevices = 10'000;

/// A piece that is fixed to its cell, above the tile and beneath whoever stands there.
struct Device {
    QPoint cell;
    DeviceKind kind = DeviceKind::Gate;
    Colour colour = Colour::None;
    Direction direction = Direction::North;
    int link = 0;

    bool operator==(const Device&) const = default;
};

struct Board {
    Board() = default;
    explicit Board(QSize cells) : size(cells), tiles(std::size_t(cells.width()) * cells.height()) {}

    QSize size{0, 0};
    /// Row by row.
    std::vector<Tile> tiles;
    /// Oldest first.
    std::vector<Mob> mobs;
    /// The one to move. Always there in a game, but not yet in a map that is being made.
    std::optional<Player> player;
    /// In a race, the one who waits.
    std::optional<Player> rival;
    int nextMobId = 1;
    /// Both in reading order.
    std::vector<Device> devices;
    std::vector<QPoint> blocks;

    bool contains(QPoint cell) const {
        return unsigned(cell.x()) < unsigned(size.width()) && unsigned(cell.y()) < unsigned(size.height());
    }
    int indexOf(QPoint cell) const { return cell.y() * size.width() + cell.x(); }
    /// Beyond the edge is wall.
    const Tile& at(QPoint cell) const { return contains(cell) ? tiles[indexOf(cell)] : wallTile; }
    void setTile(QPoint cell, Tile tile) { tiles[indexOf(cell)] = tile; }

    bool isRivalAt(QPoint cell) const { return rival && rival->cell == cell; }
    QVarLengthArray<const Player*, 2> players() const;
    QPoint cellAt(int index) const { return {index % size.width(), index / size.width()}; }

    const Device* deviceAt(QPoint cell) const;
    /// The cell must have none yet.
    void addDevice(const Device& device);
    /// From each portal to the other of its link. One that has no other leads nowhere.
    std::vector<std::pair<QPoint, QPoint>> portalSteps() const;

    bool hasBlockAt(QPoint cell) const;
    void addBlock(QPoint cell);

    /// As the youngest. Returns its id.
    int addMob(QPoint cell, Colour colour, int mobSize);
    /// Makes the topmost, then leftmost, the oldest.
    void ageMobsInReadingOrder();

    bool operator==(const Board&) const = default;
};

/// Who stood where when it was made. It refers to the board's mobs, so none may be added or removed
/// meanwhile.
class Occupancy {
public:
    explicit Occupancy(const Board& board);

    /// Its place among the board's mobs; -1 for none, also beyond the edge.
    int indexAt(QPoint cell) const {
        return m_board->contains(cell) ? m_indices[m_board->indexOf(cell)] : -1;
    }
    const Mob* at(QPoint cell) const {
        const int index = indexAt(cell);
        return index < 0 ? nullptr : &m_board->mobs[index];
    }

private:
    const Board* m_board;
    Scratch<int> m_indices;
};

/// "(3, 4)", for messages.
QString cellText(QPoint cell);

} // namespace tricade::interloper
