#pragma once

#include <cstdint>

namespace tricade::interloper {

/// Raise it whenever a preset would play a recorded game differently.
inline constexpr int rulesVersion = 1;

/// How a board is made when there is no map.
struct Generation {
    int width = 16;
    int height = 151;
    int startX = 2;
    int startY = 2;
    int blankPercent = 60;
    int redPercent = 50;
    int wallPercent = 0;
    int tallestStack = 1;
    int mobs = 150;
    int largestMob = 4;

    bool operator==(const Generation&) const = default;
};

enum class Trading : std::uint8_t { Never, OnStaying, OnArrival };
enum class Firing : std::uint8_t { FixedNumber, MobForEachUnit, OneLargeMob };
enum class Aiming : std::uint8_t { Clockwise, Random, AnyEnemy, LargestEnemy, Smallest };
enum class Targeting : std::uint8_t { PlayerOnly, Ranked, Pooled };

/// Every number and switch of the game. The defaults are `standard`; rule_table.cpp says what each does.
struct Rules {
    Generation generation;

    int grayWalk = 2;
    int colouredWalk = 5;
    int stepsLostPerUnit = 1;
    bool leaps = false;
    bool grayStopsOnColour = true;
    bool passesFriends = true;

    Trading trading = Trading::OnArrival;
    bool pickUpNeedsMove = true;
    bool stacks = true;
    bool dropLaysTile = false;

    Firing firing = Firing::OneLargeMob;
    int spawns = 1;
    Aiming aiming = Aiming::Smallest;
    bool playerAims = true;
    bool firesAtEnemies = true;
    bool firesAtFriends = true;
    bool sizesSubtract = true;
    bool stopNeedsShot = true;

    int mobWalk = 1;
    int mobWalkPerSize = 1;
    int mobSight = 3;
    int mobSightPerSize = 1;
    Targeting targeting = Targeting::Pooled;
    bool huntsGray = true;
    bool huntsOldPlace = false;
    bool mobsWander = true;
    bool mobsRestWithPlayer = false;
    bool mobsWaitBesideTarget = true;
    bool enemiesBlockMobs = true;
    bool farMobsSleep = true;
    int activeRows = 8;

    bool contactCancels = false;
    bool capture = true;
    int blankWorthInCapture = 0;
    bool death = true;
    bool stuckIsDead = true;

    bool gatesOpen = true;
    bool platesOpenDoors = true;
    bool pushing = true;
    bool oneWays = true;
    bool portals = true;

    // These change how a game is shown, and never how it goes.
    bool sound = true;
    bool easedMotion = true;
    bool stackSparks = true;
    bool stackDisplay = true;

    constexpr int walkHolding(int held) const {
        const int steps = held == 0 ? grayWalk : colouredWalk - stepsLostPerUnit * held;
        return steps < 0 ? 0 : steps;
    }
    constexpr int walkOfMob(int size) const { return mobWalk + mobWalkPerSize * size; }
    constexpr int sightOfMob(int size) const { return mobSight + mobSightPerSize * size; }
    constexpr bool isAwake(int rowsFromPlayer) const {
        return !farMobsSleep || (-activeRows <= rowsFromPlayer && rowsFromPlayer <= activeRows);
    }

    bool operator==(const Rules&) const = default;
};

} // namespace tricade::interloper
