#include "games/interloper/content/generator.h"

#include "games/core/random.h"

namespace tricade::interloper {

Board generateBoard(const Generation& generation, std::uint64_t seed) {
    Random random(seed);
    const auto eitherColour = [&] {
        return random.percent(generation.redPercent) ? Colour::Red : Colour::Green;
    };
    Board board({generation.width, generation.height});
    const QPoint start(std::min(generation.startX, generation.width - 1),
                       std::min(generation.startY, generation.height - 1));
    // Numbers are drawn for walls and stacks only if there are any, so that other boards keep their seeds.
    for (Tile& tile : board.tiles) {
        if (generation.wallPercent > 0 && random.percent(generation.wallPercent))
            tile = wallTile;
        else if (!random.percent(generation.blankPercent))
            tile = {eitherColour(), false,
                    generation.tallestStack > 1 ? random.between(1, generation.tallestStack) : 1};
    }
    board.setTile(start, {});
    board.player = Player{start};

    std::vector<QPoint> vacant;
    for (int y = 0; y < board.size.height(); ++y) {
        for (int x = 0; x < board.size.width(); ++x) {
            if (x != start.x() && y != start.y() && !board.at({x, y}).wall)
                vacant.emplace_back(x, y);
        }
    }
    while (std::ssize(board.mobs) < generation.mobs && !vacant.empty()) {
        std::swap(vacant[random.below(static_cast<int>(vacant.size()))], vacant.back());
        const Colour beneath = board.at(vacant.back()).colour;
        const Colour colour = beneath == Colour::None ? eitherColour() : beneath;
        board.addMob(vacant.back(), colour, random.between(1, generation.largestMob));
        vacant.pop_back();
    }
    // So that the board plays the same after it is copied as text.
    board.ageMobsInReadingOrder();
    return board;
}

} // namespace tricade::interloper
