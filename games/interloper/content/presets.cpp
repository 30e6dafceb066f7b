#include "games/interloper/content/presets.h"

#include "games/core/tr.h"

namespace tricade::interloper {
namespace {

constexpr Rules firstVersion{
    .generation = {.width = 10, .height = 10, .startX = 0, .startY = 0, .mobs = 0, .largestMob = 1},
    .grayWalk = 3,
    .colouredWalk = 3,
    .stepsLostPerUnit = 0,
    .leaps = true,
    .grayStopsOnColour = false,
    .passesFriends = false,
    .trading = Trading::Never,
    .pickUpNeedsMove = false,
    .stacks = false,
    .dropLaysTile = true,
    .firing = Firing::FixedNumber,
    .spawns = 0,
    .aiming = Aiming::Clockwise,
    .playerAims = false,
    .firesAtEnemies = false,
    .firesAtFriends = false,
    .sizesSubtract = false,
    .stopNeedsShot = false,
    .mobWalk = 0,
    .mobWalkPerSize = 0,
    .mobSight = 0,
    .mobSightPerSize = 0,
    .targeting = Targeting::PlayerOnly,
    .huntsGray = false,
    .huntsOldPlace = true,
    .mobsWander = false,
    .mobsWaitBesideTarget = false,
    .enemiesBlockMobs = false,
    .farMobsSleep = false,
    .capture = false,
    .blankWorthInCapture = 1,
    .death = false,
    .stuckIsDead = false,
    .sound = false,
    .easedMotion = false,
    .stackSparks = false,
    .stackDisplay = false};

/// Each version begins as a copy of the one before.
Rules& addVersion(std::vector<Preset>& all, const char* id, const QString& title, const QString& story) {
    return all.emplace_back(Preset{id, title, story, all.empty() ? firstVersion : all.back().rules}).rules;
}

void addSmallBoardVersions(std::vector<Preset>& all) {
    addVersion(
        all, "7a6b4b5", Tr::tr("Moving"),
        Tr::tr("A board of 10 × 10, and a player who leaps about it in silence. Nothing else happens yet."));

    Rules* next =
        &addVersion(all, "8a0326f", Tr::tr("Mobs"),
                    Tr::tr("Choose your own cell to pick up or drop one unit, and mobs spawn on all four "
                           "sides. They chase a player of the other colour, toward where it was."));
    next->leaps = false;
    next->grayWalk = next->colouredWalk = next->mobWalk = next->mobSight = next->spawns = 4;
    next->trading = Trading::OnStaying;

    next = &addVersion(all, "05d9748", Tr::tr("Trading on arrival"),
                       Tr::tr("You trade wherever you stop, and one mob spawns on a random side. Mobs rest "
                              "when you do, and when they are next to you. There is sound."));
    next->trading = Trading::OnArrival;
    next->spawns = 1;
    next->aiming = Aiming::Random;
    next->sound = next->mobsRestWithPlayer = next->mobsWaitBesideTarget = true;

    next = &addVersion(all, "520888b", Tr::tr("Gray is prey"),
                       Tr::tr("Gray is slow, and is chased. Two mobs spawn at a time, and opposite mobs "
                              "cancel when they touch, if either stands on a blank. Motion is eased."));
    next->grayWalk = next->spawns = 2;
    next->huntsGray = next->contactCancels = next->easedMotion = true;

    next = &addVersion(all, "dd916d7", Tr::tr("Mobs look"),
                       Tr::tr("Back to one spawn. Mobs move after you, toward where you are."));
    next->spawns = 1;
    next->huntsOldPlace = false;
}

void addLongBoardVersions(std::vector<Preset>& all) {
    Rules* next = &addVersion(all, "92a02a7", Tr::tr("The long way down"),
                              Tr::tr("The board grows to 16 × 151, with 300 mobs and a camera that follows. "
                                     "A spawn prefers a side where it cancels a mob."));
    next->generation = {.startX = 0, .startY = 0, .mobs = 300, .largestMob = 1};
    next->aiming = Aiming::AnyEnemy;
    next->firesAtEnemies = true;

    next = &addVersion(all, "8b45d30", Tr::tr("Stacks"),
                       Tr::tr("You and the tiles hold stacks, which slow you and spawn a mob for each unit. "
                              "Contact no longer cancels, and mobs move while you wait."));
    next->colouredWalk = 5;
    next->stepsLostPerUnit = 1;
    next->firing = Firing::MobForEachUnit;
    next->stacks = next->stackSparks = true;
    next->contactCancels = next->mobsRestWithPlayer = false;

    next = &addVersion(all, "3943fc6", Tr::tr("Friends"),
                       Tr::tr("You pass through your friends, and opposite mobs block each other. Mobs are "
                              "fewer and slower, and far ones sleep. There is no pick-up without moving."));
    next->generation.mobs = 200;
    next->mobWalk = 2;
    next->pickUpNeedsMove = next->passesFriends = next->enemiesBlockMobs = next->farMobsSleep = true;

    addVersion(all, "d2de1e8", Tr::tr("The mouse"),
               Tr::tr("The mouse arrived. Here every version has mouse and touch, so this one plays as the "
                      "one before."));

    next = &addVersion(all, "06f3cb4", Tr::tr("Sizes and death"),
                       Tr::tr("Mobs have sizes, which subtract, and large ones walk and see further. A stack "
                              "is fired as one mob, at the largest enemy. Gray and boxed in, you die."));
    next->generation = {};
    next->mobWalk = next->mobWalkPerSize = next->mobSightPerSize = 1;
    next->mobSight = 3;
    next->firing = Firing::OneLargeMob;
    next->aiming = Aiming::LargestEnemy;
    next->sizesSubtract = next->death = true;

    next = &addVersion(all, "0485c63", Tr::tr("Leaders"),
                       Tr::tr("Gray stops on colour. A drop fires one unit at the smallest mob, and lays no "
                              "tile. Mobs attack larger enemies, follow larger friends, or wander."));
    next->dropLaysTile = false;
    next->aiming = Aiming::Smallest;
    next->targeting = Targeting::Ranked;
    next->grayStopsOnColour = next->mobsWander = next->stopNeedsShot = true;

    next = &addVersion(all, "b8bb143", Tr::tr("Aiming"),
                       Tr::tr("You aim your shots, though not at friends. A mob goes for the nearest target, "
                              "be it you or another mob."));
    next->playerAims = true;
    next->targeting = Targeting::Pooled;

    next = &addVersion(all, "74ac27e", Tr::tr("Capture"),
                       Tr::tr("Groups with no liberty are captured, as in Go. You may fire at friends to "
                              "make them grow, and your stack is on display."));
    next->capture = next->firesAtFriends = next->stackDisplay = true;
}

} // namespace

std::vector<Preset> presets() {
    std::vector<Preset> all;
    addSmallBoardVersions(all);
    addLongBoardVersions(all);
    Rules& repaired = addVersion(all, standardRules, Tr::tr("Standard"),
                                 Tr::tr("The last version, repaired: a capture conserves energy, and a "
                                        "player with no legal move is dead rather than stuck."));
    repaired.blankWorthInCapture = 0;
    repaired.stuckIsDead = true;
    return all;
}

std::optional<Preset> findPreset(const QString& id) {
    for (Preset& preset : presets()) {
        if (id.trimmed().compare(preset.id, Qt::CaseInsensitive) == 0)
            return std::move(preset);
    }
    return std::nullopt;
}

} // namespace tricade::interloper
