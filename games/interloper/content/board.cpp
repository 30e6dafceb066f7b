#include "games/interloper/content/board.h"

#include <algorithm>

namespace tricade::interloper {
namespace {

constexpr bool isReadBefore(QPoint one, QPoint other) {
    return one.y() != other.y() ? one.y() < other.y() : one.x() < other.x();
}

} // namespace

const Device* Board::deviceAt(QPoint cell) const {
    const auto found = std::ranges::lower_bound(devices, cell, isReadBefore, &Device::cell);
    return found != devices.end() && found->cell == cell ? &*found : nullptr;
}

void Board::addDevice(const Device& device) {
    devices.insert(std::ranges::lower_bound(devices, device.cell, isReadBefore, &Device::cell), device);
}

std::vector<std::pair<QPoint, QPoint>> Board::portalSteps() const {
    std::vector<std::pair<QPoint, QPoint>> steps;
    std::array<const Device*, highestLink + 1> firstEnds{};
    for (const Device& device : devices) {
        if (device.kind != DeviceKind::Portal)
            continue;
        if (const Device* other = std::exchange(firstEnds[device.link], &device))
            steps.insert(steps.end(), {{device.cell, other->cell}, {other->cell, device.cell}});
    }
    return steps;
}

bool Board::hasBlockAt(QPoint cell) const {
    return std::ranges::binary_search(blocks, cell, isReadBefore);
}

void Board::addBlock(QPoint cell) {
    blocks.insert(std::ranges::lower_bound(blocks, cell, isReadBefore), cell);
}

QVarLengthArray<const Player*, 2> Board::players() const {
    QVarLengthArray<const Player*, 2> present;
    for (const std::optional<Player>* each : {&player, &rival}) {
        if (*each)
            present.append(&**each);
    }
    return present;
}

int Board::addMob(QPoint cell, Colour colour, int mobSize) {
    mobs.push_back({cell, colour, mobSize, nextMobId});
    return nextMobId++;
}

void Board::ageMobsInReadingOrder() {
    std::ranges::sort(mobs, {}, [this](const Mob& mob) { return indexOf(mob.cell); });
    nextMobId = 1;
    for (Mob& mob : mobs)
        mob.id = nextMobId++;
}

Occupancy::Occupancy(const Board& board) : m_board(&board), m_indices(board.tiles.size(), -1) {
    for (int index = 0; index < std::ssize(board.mobs); ++index)
        m_indices[board.indexOf(board.mobs[index].cell)] = index;
}

QString cellText(QPoint cell) {
    return QString("(%1, %2)").arg(cell.x()).arg(cell.y());
}

} // namespace tricade::interloper
