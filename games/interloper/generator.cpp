#include "games/interloper/generator.h"

#include "games/core/random.h"

namespace tricade::interloper {

Board generateBoard(const Generation& generation, std::uint64_t seed) {
    Random random(seed);
    const auto eitherColour = [&] { return random.percent(50) ? Colour::Red : Colour::Green; };
    Board board(generation.size);
    for (Tile& tile : board.tiles) {
        if (!random.percent(generation.blankPercent))
            tile = {eitherColour(), false, 1};
    }
    board.setTile(generation.start, {});
    board.player = Player{generation.start};

    std::vector<QPoint> vacant;
    for (int y = 0; y < board.size.height(); ++y) {
        for (int x = 0; x < board.size.width(); ++x) {
            if (x != generation.start.x() && y != generation.start.y())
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
