#include "games/interloper/content/rule_table.h"

#include "games/core/file_error.h"
#include "games/core/tr.h"

#include <QLocale>

#include <type_traits>

namespace tricade::interloper {
namespace {

class RuleList {
public:
    void begin(RuleGroup group) { m_group = group; }

    /// `Path` leads from Rules to the field.
    template <auto... Path>
    Rule& toggle(const char* id, const QString& name, const QString& sentence,
                 const QString& otherwise = {}) {
        return rules.emplace_back(
            Rule{.id = id,
                 .name = name,
                 .sentence = sentence,
                 .otherwise = otherwise,
                 .group = m_group,
                 .get = [](const Rules& all) { return static_cast<int>((all.*....*Path)); },
                 .set =
                     [](Rules& all, int value) {
                         auto& field = (all.*....*Path);
                         field = static_cast<std::remove_reference_t<decltype(field)>>(value);
                     }});
    }

    template <auto... Path>
    void number(const char* id, int low, int high, const QString& name, const QString& sentence) {
        Rule& rule = toggle<Path...>(id, name, sentence);
        rule.kind = RuleKind::Number;
        rule.low = low;
        rule.high = high;
    }

    /// The options are in the order of the field's enum.
    template <auto... Path>
    void choice(const char* id, const QString& name, const QString& sentence,
                std::vector<Rule::Option> options) {
        Rule& rule = toggle<Path...>(id, name, sentence);
        rule.kind = RuleKind::Choice;
        rule.high = static_cast<int>(options.size()) - 1;
        rule.options = std::move(options);
    }

    std::vector<Rule> rules;

private:
    RuleGroup m_group = RuleGroup::Walking;
};

void listWalking(RuleList& list) {
    list.begin(RuleGroup::Walking);
    list.number<&Rules::grayWalk>("gray-walk", 1, 12, Tr::tr("Gray walk"),
                                  Tr::tr("The most steps that you take in a turn while you hold nothing."));
    list.number<&Rules::colouredWalk>(
        "coloured-walk", 0, 12, Tr::tr("Coloured walk"),
        Tr::tr("The most steps while you hold a colour, before your load is counted."));
    list.number<&Rules::stepsLostPerUnit>("steps-lost-per-unit", 0, 4, Tr::tr("Weight of a unit"),
                                          Tr::tr("The steps that each unit you hold takes off your walk."));
    list.toggle<&Rules::leaps>(
        "leaps", Tr::tr("You leap"),
        Tr::tr("You jump to any free cell in a square as wide as your walk, whatever lies between."),
        Tr::tr("You walk from cell to cell."));
    list.toggle<&Rules::grayStopsOnColour>(
        "gray-stops-on-colour", Tr::tr("Gray stops on colour"),
        Tr::tr("While you are gray, a walk ends on the first coloured tile."),
        Tr::tr("Gray walks across coloured tiles."));
    list.toggle<&Rules::passesFriends>("passes-friends", Tr::tr("You pass friends"),
                                       Tr::tr("You walk through mobs of the colour that you hold."),
                                       Tr::tr("Mobs of your own colour block you too."));
}

void listTrading(RuleList& list) {
    list.begin(RuleGroup::Trading);
    list.choice<&Rules::trading>("trading", Tr::tr("You trade"),
                                 Tr::tr("When you pick a colour up, or drop it."),
                                 {{"never", Tr::tr("Never")},
                                  {"on-staying", Tr::tr("When you stay")},
                                  {"on-arrival", Tr::tr("Wherever you stop")}});
    list.toggle<&Rules::pickUpNeedsMove>(
        "pick-up-needs-move", Tr::tr("No pick-up without moving"),
        Tr::tr("While you are gray, staying on a coloured tile leaves it where it is."),
        Tr::tr("Gray can pick up the tile that it stays on."));
    list.toggle<&Rules::stacks>(
        "stacks", Tr::tr("You hold stacks"),
        Tr::tr("You take a tile's whole worth and add it to your load. Otherwise you hold one unit at most."),
        Tr::tr("You hold one unit at most."));
    list.toggle<&Rules::dropLaysTile>(
        "drop-lays-tile", Tr::tr("A drop lays a tile"),
        Tr::tr("On a blank you lay all that you hold as a tile. Otherwise you fire one unit of it."),
        Tr::tr("A stop on a blank fires one unit."));
}

void listShots(RuleList& list) {
    list.begin(RuleGroup::Shots);
    list.choice<&Rules::firing>("firing", Tr::tr("A trade fires"),
                                Tr::tr("What comes out beside you when you pick up or drop."),
                                {{"fixed-number", Tr::tr("A fixed number")},
                                 {"mob-for-each-unit", Tr::tr("A mob for each unit")},
                                 {"one-large-mob", Tr::tr("One large mob")}});
    list.number<&Rules::spawns>("spawns", 0, 4, Tr::tr("Mobs spawned"),
                                Tr::tr("How many mobs of size 1 come out, if a trade fires a fixed number."));
    list.choice<&Rules::aiming>("aiming", Tr::tr("Shots prefer"),
                                Tr::tr("The side that a shot takes unless you aim it."),
                                {{"clockwise", Tr::tr("The first open side")},
                                 {"random", Tr::tr("A random side")},
                                 {"any-enemy", Tr::tr("Any enemy")},
                                 {"largest-enemy", Tr::tr("The largest enemy")},
                                 {"smallest", Tr::tr("The smallest mob")}});
    list.toggle<&Rules::playerAims>("player-aims", Tr::tr("You aim"),
                                    Tr::tr("You choose the side that the shot goes to."),
                                    Tr::tr("You cannot aim."));
    list.toggle<&Rules::firesAtEnemies>("fires-at-enemies", Tr::tr("Shots hit enemies"),
                                        Tr::tr("A shot may land on a mob of the other colour."),
                                        Tr::tr("Shots cannot hit enemies."));
    list.toggle<&Rules::firesAtFriends>(
        "fires-at-friends", Tr::tr("Shots join friends"),
        Tr::tr("A shot may land on a mob of its own colour, which grows by it."),
        Tr::tr("Shots cannot join friends."));
    list.toggle<&Rules::sizesSubtract>(
        "sizes-subtract", Tr::tr("Sizes subtract"),
        Tr::tr("When enemies meet, the larger is left with the difference. Otherwise both vanish."),
        Tr::tr("Enemies that meet both vanish, whatever their sizes."));
    list.toggle<&Rules::stopNeedsShot>(
        "stop-needs-shot", Tr::tr("A stop needs a shot"),
        Tr::tr("While you hold a colour, you cannot stop where there is nowhere to fire."),
        Tr::tr("You may stop where there is nowhere to fire."));
}

void listMobs(RuleList& list) {
    list.begin(RuleGroup::Mobs);
    list.number<&Rules::mobWalk>("mob-walk", 0, 12, Tr::tr("Mob walk"),
                                 Tr::tr("The steps of a mob, before its size is counted."));
    list.number<&Rules::mobWalkPerSize>("mob-walk-per-size", 0, 4, Tr::tr("Walk per size"),
                                        Tr::tr("The steps that a mob gains for each unit of its size."));
    list.number<&Rules::mobSight>("mob-sight", 0, 30, Tr::tr("Mob sight"),
                                  Tr::tr("How far a mob sees, walls or not, before its size is counted."));
    list.number<&Rules::mobSightPerSize>("mob-sight-per-size", 0, 4, Tr::tr("Sight per size"),
                                         Tr::tr("The sight that a mob gains for each unit of its size."));
    list.choice<&Rules::targeting>(
        "targeting", Tr::tr("Mobs go for"),
        Tr::tr("Ranked is a hostile player, then a larger enemy, a larger friendly player, a larger friend. "
               "Pooled is the nearest of the first two, or else of the last two."),
        {{"player-only", Tr::tr("Only you")},
         {"ranked", Tr::tr("Ranked targets")},
         {"pooled", Tr::tr("Pooled targets")}});
    list.toggle<&Rules::huntsGray>("hunts-gray", Tr::tr("Gray is hunted"),
                                   Tr::tr("Mobs of both colours chase you while you hold nothing."),
                                   Tr::tr("Mobs leave gray alone."));
    list.toggle<&Rules::huntsOldPlace>("hunts-old-place", Tr::tr("Mobs are a turn behind"),
                                       Tr::tr("They make for the cell that you have just left."),
                                       Tr::tr("Mobs go for where you are."));
    list.toggle<&Rules::mobsWander>("mobs-wander", Tr::tr("Mobs wander"),
                                    Tr::tr("A mob with no target drifts up and to the left."),
                                    Tr::tr("A mob with no target stands still."));
    list.toggle<&Rules::mobsRestWithPlayer>("mobs-rest-with-player", Tr::tr("Mobs rest when you do"),
                                            Tr::tr("No mob moves in a turn in which you stay where you are."),
                                            Tr::tr("Mobs move even when you stay."));
    list.toggle<&Rules::mobsWaitBesideTarget>(
        "mobs-wait-beside-target", Tr::tr("Mobs wait beside a target"),
        Tr::tr("A mob next to its target stays there. Otherwise it has to move on."),
        Tr::tr("A mob beside its target has to move on."));
    list.toggle<&Rules::enemiesBlockMobs>("enemies-block-mobs", Tr::tr("Enemies block each other"),
                                          Tr::tr("A mob cannot walk through one of the other colour."),
                                          Tr::tr("Mobs walk through their enemies."));
    list.toggle<&Rules::farMobsSleep>("far-mobs-sleep", Tr::tr("Far mobs sleep"),
                                      Tr::tr("Only the mobs in the active rows move."),
                                      Tr::tr("Mobs move however far away they are."));
    list.number<&Rules::activeRows>(
        "active-rows", 0, 1000, Tr::tr("Active rows"),
        Tr::tr("How many rows above and below you are awake, if far mobs sleep."));
}

void listEndings(RuleList& list) {
    list.begin(RuleGroup::Endings);
    list.toggle<&Rules::contactCancels>(
        "contact-cancels", Tr::tr("Contact cancels"),
        Tr::tr("Neighbouring mobs of opposite colours cancel, if either stands on a blank."),
        Tr::tr("Enemies can touch without harm."));
    list.toggle<&Rules::capture>("capture", Tr::tr("Capture"),
                                 Tr::tr("A group of mobs with no liberty turns into tiles."),
                                 Tr::tr("Mobs are never captured."));
    list.number<&Rules::blankWorthInCapture>(
        "blank-worth-in-capture", 0, 9, Tr::tr("Bonus on a blank"),
        Tr::tr("What a mob captured on a blank gains. Only 0 conserves energy."));
    list.toggle<&Rules::death>("death", Tr::tr("Boxed in is dead"),
                               Tr::tr("You lose when you are gray and cannot leave your cell."),
                               Tr::tr("Being boxed in does not kill you."));
    list.toggle<&Rules::stuckIsDead>("stuck-is-dead", Tr::tr("Stuck is dead"),
                                     Tr::tr("You lose when you hold a colour and have no legal move."),
                                     Tr::tr("With no legal move you are stuck, not dead."));
}

void listPieces(RuleList& list) {
    list.begin(RuleGroup::Pieces);
    list.toggle<&Rules::gatesOpen>("gates", Tr::tr("Gates"),
                                   Tr::tr("A gate lets in its own colour, and nothing else."),
                                   Tr::tr("Gates are shut to everyone."));
    list.toggle<&Rules::platesOpenDoors>(
        "plates", Tr::tr("Plates"), Tr::tr("A door is open while you, a mob or a block stands on its plate."),
        Tr::tr("Plates open no doors."));
    list.toggle<&Rules::pushing>(
        "pushing", Tr::tr("Pushing"),
        Tr::tr("Walk straight into a block to push it one cell, if there is room behind."),
        Tr::tr("Blocks cannot be pushed."));
    list.toggle<&Rules::oneWays>("one-ways", Tr::tr("One-way cells"),
                                 Tr::tr("Every step onto an arrow or off it goes the way that it points."),
                                 Tr::tr("Arrows can be crossed in any direction."));
    list.toggle<&Rules::portals>(
        "portals", Tr::tr("Portals"),
        Tr::tr("Two portals of one number are one step apart, for you and for mobs."),
        Tr::tr("Portals lead nowhere."));
}

bool bearsOnPlay(const Rule& rule) {
    return rule.group != RuleGroup::NewBoards && rule.group != RuleGroup::Show;
}

bool canBeNeeded(const Rule& rule) {
    return rule.kind == RuleKind::Switch && bearsOnPlay(rule);
}

void listNewBoards(RuleList& list) {
    constexpr auto board = &Rules::generation;
    list.begin(RuleGroup::NewBoards);
    list.number<board, &Generation::width>("width", 2, 512, Tr::tr("Width"),
                                           Tr::tr("The columns of a new board."));
    list.number<board, &Generation::height>("height", 2, 1000, Tr::tr("Height"),
                                            Tr::tr("The rows of a new board."));
    list.number<board, &Generation::startX>("start-x", 0, 511, Tr::tr("Start column"),
                                            Tr::tr("Where you start, from 0 at the left."));
    list.number<board, &Generation::startY>("start-y", 0, 999, Tr::tr("Start row"),
                                            Tr::tr("Where you start, from 0 at the top."));
    list.number<board, &Generation::blankPercent>("blank-percent", 0, 100, Tr::tr("Blank, % of tiles"),
                                                  Tr::tr("The share of tiles that have no colour."));
    list.number<board, &Generation::redPercent>(
        "red-percent", 0, 100, Tr::tr("Red, % of coloured"),
        Tr::tr("The share of the colours that is red and not green."));
    list.number<board, &Generation::wallPercent>("wall-percent", 0, 60, Tr::tr("Walls, % of cells"),
                                                 Tr::tr("The share of cells that are walls."));
    list.number<board, &Generation::tallestStack>("tallest-stack", 1, 9, Tr::tr("Tallest stack"),
                                                  Tr::tr("Coloured tiles are worth from 1 up to this."));
    list.number<board, &Generation::mobs>("mobs", 0, 20000, Tr::tr("Mobs at the start"),
                                          Tr::tr("They stand outside your row and column, as many as fit."));
    list.number<board, &Generation::largestMob>("largest-mob", 1, 9, Tr::tr("Largest mob"),
                                                Tr::tr("Those mobs have sizes from 1 up to this."));
}

void listShow(RuleList& list) {
    list.begin(RuleGroup::Show);
    list.toggle<&Rules::sound>("sound", Tr::tr("Sound"), Tr::tr("Steps, trades and captures can be heard."));
    list.toggle<&Rules::easedMotion>("eased-motion", Tr::tr("Eased motion"),
                                     Tr::tr("Pieces glide from cell to cell. Otherwise they jump."));
    list.toggle<&Rules::stackSparks>("stack-sparks", Tr::tr("Sparks on stacks"),
                                     Tr::tr("Tall stacks shed particles."));
    list.toggle<&Rules::stackDisplay>("stack-display", Tr::tr("Stack display"),
                                      Tr::tr("What you hold is drawn beside the board, unit by unit."));
}

} // namespace

QString Rule::spell(int value) const {
    switch (kind) {
    case RuleKind::Switch: return value != 0 ? "on" : "off";
    case RuleKind::Choice: return options[value].id;
    case RuleKind::Number: break;
    }
    return QString::number(value);
}

std::optional<int> Rule::read(const QString& text) const {
    const QString word = text.trimmed().toLower();
    if (kind == RuleKind::Number) {
        bool isNumber = false;
        const int value = word.toInt(&isNumber);
        return isNumber && value >= low && value <= high ? std::optional(value) : std::nullopt;
    }
    for (int value = low; value <= high; ++value) {
        if (word == spell(value) || (kind == RuleKind::Switch && word == (value != 0 ? "true" : "false")))
            return value;
    }
    return std::nullopt;
}

QString Rule::expectation() const {
    if (kind == RuleKind::Number)
        return Tr::tr("must be a whole number from %1 to %2").arg(low).arg(high);
    QStringList words;
    for (int value = low; value <= high; ++value)
        words << spell(value);
    return Tr::tr("must be one of: %1").arg(words.join(", "));
}

QString Rule::describe(int value) const {
    if (kind == RuleKind::Switch)
        return value != 0 ? Tr::tr("Yes") : Tr::tr("No");
    return kind == RuleKind::Choice ? options[value].name : QString::number(value);
}

std::vector<Rule> ruleTable() {
    RuleList list;
    for (const auto addGroup :
         {listWalking, listTrading, listShots, listMobs, listEndings, listPieces, listNewBoards, listShow})
        addGroup(list);
    return std::move(list.rules);
}

QString titleOf(RuleGroup group) {
    switch (group) {
    case RuleGroup::Walking: return Tr::tr("Walking");
    case RuleGroup::Trading: return Tr::tr("Trading");
    case RuleGroup::Shots: return Tr::tr("Shots");
    case RuleGroup::Mobs: return Tr::tr("Mobs");
    case RuleGroup::Endings: return Tr::tr("Capture and death");
    case RuleGroup::Pieces: return Tr::tr("Gates, plates, blocks and portals");
    case RuleGroup::NewBoards: return Tr::tr("New boards");
    case RuleGroup::Show: break;
    }
    return Tr::tr("Look and sound");
}

std::vector<Rule> rulesThatDiffer(const Rules& one, const Rules& other) {
    if (one == other)
        return {};
    std::vector<Rule> rules = ruleTable();
    std::erase_if(rules, [&](const Rule& rule) { return rule.get(one) == rule.get(other); });
    return rules;
}

QStringList describeDifferences(const Rules& rules) {
    QStringList sentences;
    for (const Rule& rule : rulesThatDiffer({}, rules)) {
        const int value = rule.get(rules);
        if (!bearsOnPlay(rule))
            continue;
        if (rule.kind == RuleKind::Switch)
            sentences << (value != 0 ? rule.sentence : rule.otherwise);
        else
            sentences << (rule.kind == RuleKind::Number ? Tr::tr("%1 is %2 instead of %3.")
                                                        : Tr::tr("%1 %2, instead of %3."))
                             .arg(rule.name, QLocale().toLower(rule.describe(value)),
                                  QLocale().toLower(rule.describe(rule.get({}))));
    }
    return sentences;
}

std::vector<Rule> switchesOn(const Rules& rules) {
    std::vector<Rule> all = ruleTable();
    std::erase_if(all, [&](const Rule& rule) { return !canBeNeeded(rule) || rule.get(rules) == 0; });
    return all;
}

std::vector<Rule> rulesNamed(const QStringList& ids) {
    std::vector<Rule> all = ids.isEmpty() ? std::vector<Rule>() : ruleTable();
    std::erase_if(all, [&](const Rule& rule) { return !ids.contains(rule.id); });
    return all;
}

Rules without(Rules rules, const Rule& rule) {
    rule.set(rules, 0);
    return rules;
}

QStringList parseNeeds(const QString& list, const QString& file, const QString& place) {
    QStringList ids = list.toLower().replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts);
    ids.removeDuplicates();
    QStringList switches;
    for (const Rule& rule : ids.isEmpty() ? std::vector<Rule>() : ruleTable()) {
        if (canBeNeeded(rule))
            switches << rule.id;
    }
    for (const QString& id : ids) {
        if (!switches.contains(id))
            throw FileError(
                file, place,
                Tr::tr("\"%1\" is not one of the switches: %2").arg(id.left(40), switches.join(", ")));
    }
    return ids;
}

Problems ruleProblems(const Rules& rules) {
    Problems problems;
    const auto warnIf = [&](bool holds, const QString& message) {
        if (holds)
            problems.push_back({Severity::Warning, message});
    };
    const Generation& board = rules.generation;
    warnIf(board.startX >= board.width || board.startY >= board.height,
           Tr::tr("The start lies outside a new board, so the nearest cell is used."));
    warnIf(board.mobs > (board.width - 1) * (board.height - 1),
           Tr::tr("A new board has no room for that many mobs."));
    warnIf(rules.trading == Trading::OnStaying && rules.pickUpNeedsMove,
           Tr::tr("You trade only when you stay, but there is no pick-up without moving: gray can never take "
                  "a colour."));
    warnIf(
        rules.trading != Trading::Never && rules.dropLaysTile && rules.grayStopsOnColour && rules.death &&
            !rules.leaps,
        Tr::tr(
            "A drop leaves you gray on the tile you laid, and gray stops on colour: every drop is fatal."));
    warnIf(rules.trading != Trading::Never && rules.walkHolding(1) == 0,
           Tr::tr("Holding even one unit, you cannot walk at all."));
    return problems;
}

} // namespace tricade::interloper
