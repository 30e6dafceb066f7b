#pragma once

#include "games/interloper/content/board.h"
#include "games/interloper/rules/rules.h"

#include <bitset>

namespace tricade::interloper {

/// What blocks, gates, doors and one-way cells keep out. Doors stay as they were when it was made, which is
/// at the start of each phase of a turn.
class Barriers {
public:
    Barriers(const Board& board, const Rules& rules) : m_board(board), m_rules(rules) {
        if (!board.devices.empty())
            findWhatIsStoodOn();
    }

    bool shuts(const Device& device, Colour visitor) const;
    /// By a device or a block. Its tile may keep the visitor out as well.
    bool shuts(QPoint cell, Colour visitor) const {
        const Device* device = m_board.devices.empty() ? nullptr : m_board.deviceAt(cell);
        return (device && shuts(*device, visitor)) || (!m_board.blocks.empty() && m_board.hasBlockAt(cell));
    }
    /// False if the cell or the next is a one-way cell that points elsewhere.
    bool allowsStep(QPoint from, Direction direction) const;

    template <class Visit>
    void forEachShutTo(Colour visitor, Visit visit) const {
        for (const QPoint cell : m_board.blocks)
            visit(cell);
        for (const Device& device : m_board.devices) {
            if (shuts(device, visitor))
                visit(device.cell);
        }
    }

    /// Every cell and direction that allowsStep() refuses, some more than once.
    template <class Visit>
    void forEachBarredStep(Visit visit) const {
        for (const Device& device : m_board.devices) {
            for (const Direction direction : directions) {
                if (!bars(&device, direction))
                    continue;
                visit(device.cell, direction);
                if (const QPoint before = device.cell - stepOf(direction); m_board.contains(before))
                    visit(before, direction);
            }
        }
    }

private:
    void findWhatIsStoodOn();
    bool bars(const Device* device, Direction direction) const {
        return device && device->kind == DeviceKind::OneWay && m_rules.oneWays &&
               device->direction != direction;
    }

    const Board& m_board;
    const Rules& m_rules;
    std::bitset<highestLink + 1> m_pressedLinks;
    QVarLengthArray<QPoint, 4> m_occupiedDoors;
};

} // namespace tricade::interloper
