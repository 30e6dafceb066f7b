#include "games/taptap/scene/tutorial.h"

#include "games/engine/controls/shared_controls.h"
#include "games/engine/user_settings.h"
#include "games/taptap/scene/controls.h"
#include "games/taptap/scene/dance_floor.h"
#include "games/taptap/scene/skin.h"

namespace tricade::taptap {
namespace {

constexpr QSizeF lessonSize{270, 170};

Art tapLesson(Palette palette) {
    return composedArt("tap", lessonSize, palette, [](DrawList& list) {
        for (const int lane : {0, 1, 2})
            drawReceptor(list, {45 + 90.0 * lane, 45}, {.lane = lane, .color = QColor(0xB0, 0xBA, 0xD8)});
        drawNote(list, {45, 125}, {.lane = 0, .color = colorOfDivision(8, list.settings().palette)});
        drawNote(list, {225, 62}, {.lane = 2, .color = colorOfDivision(4, list.settings().palette)});
    });
}

Art holdLesson(Palette palette) {
    return composedArt("hold", lessonSize, palette, [](DrawList& list) {
        for (const auto& [x, type] : {std::pair{80.0, NoteType::Hold}, {190.0, NoteType::Roll}}) {
            const NoteLook look{type, 2, colorOfDivision(4, list.settings().palette)};
            drawTail(list, {x, 45}, 142, look);
            drawNote(list, {x, 45}, look);
        }
    });
}

Art mineLesson(Palette palette) {
    return composedArt("mine", lessonSize, palette, [](DrawList& list) {
        drawNote(list, {80, 85}, {.type = NoteType::Mine});
        drawNote(list, {190, 85},
                 {.type = NoteType::Lift, .lane = 2, .color = colorOfDivision(8, list.settings().palette)});
    });
}

Art lifeLesson(Palette palette) {
    return composedArt("life", lessonSize, palette, [](DrawList& list) {
        for (int index = 0; index < 3; ++index)
            list.draw(stageArt("pip"), {15 + 80.0 * index, 45, 80, 80},
                      {.tint = index < 2 ? heartColor : theme::slate});
    });
}

} // namespace

Art posterArt() {
    return composedArt("poster", stageSize, Palette::Standard, [](DrawList& list) {
        list.fill({QPointF(), stageSize}, QColor(0x14, 0x0E, 0x38), QColor(0x07, 0x0A, 0x18));
        drawDanceFloor(list, 1, 1.6);
        constexpr std::array divisions{12, 8, 64, 4};
        constexpr std::array heights{330.0, 215.0, 300.0, 190.0};
        for (int lane = 0; lane < padLanes; ++lane) {
            const QRectF place = QRectF(-95, -95, 190, 190)
                                     .translated(stageSize.width() / 2 + (lane - 1.5) * 195, heights[lane]);
            const QColor color = colorOfDivision(divisions[lane], list.settings().palette);
            list.stretch(Art::glow(), place, {.tint = color, .opacity = 0.8, .scale = 2.4, .additive = true});
            list.draw(stageArt("arrow"), place, {.tint = color, .rotation = laneRotation(lane)});
            list.draw(stageArt("arrow-trim"), place, {.rotation = laneRotation(lane)});
        }
    });
}

Tutorial tutorialFor(const Match& match, UserSettings& settings) {
    const Palette palette = settings.player().palette;
    const Bindings& keys = bindings(settings);
    Tutorial tutorial{.title = Tr::tr("Tap-Tap Revolution")};
    tutorial.lessons.push_back(
        {tapLesson(palette), Tr::tr("Press a lane's key just as its arrow meets the fixed one.")});
    if (!match.isClassic()) {
        tutorial.lessons.push_back(
            {holdLesson(palette),
             Tr::tr("Keep the key down through a smooth hold. Drum on it through a spiky roll.")});
        tutorial.lessons.push_back(
            {mineLesson(palette), Tr::tr("Keep off a mine as it passes. Let go of the key on a diamond.")});
    }
    tutorial.lessons.push_back(
        {lifeLesson(palette),
         match.options().scoring == Scoring::Arcade
             ? Tr::tr("A hit is worth 100. A missed arrow or a stray press costs one of your 20 hearts.")
             : Tr::tr("The closer you are, the more you score. Misses drain the life bar; stray presses are "
                      "free.")});
    if (match.rules(0).laneCount() > padLanes)
        tutorial.controls = {{laneKeyNames(keys, 0), Tr::tr("The left pad")},
                             {laneKeyNames(keys, 1), Tr::tr("The right pad")}};
    else if (match.playerCount() > 1)
        tutorial.controls = {{laneKeyNames(keys, 0), Tr::tr("The left player")},
                             {laneKeyNames(keys, 1), Tr::tr("The right player")}};
    else
        tutorial.controls = {
            {laneKeyNames(keys, 1) + "  ·  " + laneKeyNames(keys, 0), Tr::tr("The four lanes")}};
    tutorial.controls.push_back({Tr::tr("Touch or click"), Tr::tr("The lane under your finger")});
    tutorial.controls.push_back({keysOf(settings, ScreenControl::Pause), Tr::tr("Pause")});
    tutorial.controls.push_back({"Ctrl+" + keysOf(settings, ScreenControl::Restart), Tr::tr("Restart")});
    return tutorial;
}

} // namespace tricade::taptap
