#include "games/interloper/rules/barriers.h"

namespace tricade::interloper {

void Barriers::findWhatIsStoodOn() {
    const auto standOn = [this](QPoint cell) {
        const Device* device = m_board.deviceAt(cell);
        if (device && device->kind == DeviceKind::Door)
            m_occupiedDoors.append(cell);
        else if (device && device->kind == DeviceKind::Plate && m_rules.platesOpenDoors)
            m_pressedLinks.set(device->link);
    };
    for (const Mob& mob : m_board.mobs)
        standOn(mob.cell);
    for (const QPoint cell : m_board.blocks)
        standOn(cell);
    for (const Player* player : m_board.players())
        standOn(player->cell);
}

bool Barriers::shuts(const Device& device, Colour visitor) const {
    if (device.kind == DeviceKind::Gate)
        return !m_rules.gatesOpen || device.colour != visitor;
    return device.kind == DeviceKind::Door && !m_pressedLinks[device.link] &&
           !m_occupiedDoors.contains(device.cell);
}

bool Barriers::allowsStep(QPoint from, Direction direction) const {
    return !bars(m_board.deviceAt(from), direction) &&
           !bars(m_board.deviceAt(from + stepOf(direction)), direction);
}

} // namespace tricade::interloper
