#include "games/knight/content/level_schema.h"

#include "games/core/tr.h"

namespace tricade::knight {
namespace {

using FieldType = Field::Type;

template <class Enum, std::size_t Count>
Field choiceField(const char* name, const QString& label, const EnumNames<Enum, Count>& names,
                  const QStringList& labels, const QString& help = {}) {
    return {.name = name,
            .type = FieldType::Choice,
            .label = label,
            .usual = names.front().name,
            .help = help,
            .choices = listNames(names).split(", "),
            .choiceLabels = labels};
}

Field toggleField(const char* name, const QString& label, const QString& help = {}) {
    return {.name = name, .type = FieldType::Toggle, .label = label, .usual = "false", .help = help};
}

std::vector<Field> withTargets(std::vector<Field> fields, const QString& help) {
    fields.push_back({.name = "target",
                      .type = FieldType::Wires,
                      .label = Tr::tr("Sets off"),
                      .usual = "0",
                      .help = help});
    return fields;
}

std::vector<Field> withMark(std::vector<Field> fields, const QString& deed) {
    fields.push_back(choiceField(markProperty, Tr::tr("To win"), intentNames,
                                 {Tr::tr("Not marked"), deed, Tr::tr("She must not need it")},
                                 Tr::tr("Can It Be Skipped? hunts for a run that wins without it.")));
    return fields;
}

template <std::size_t Count>
Field abilityField(const char* name, FieldType type, const QString& label,
                   const EnumNames<Ability, Count>& names, const QString& help = {}) {
    QStringList labels;
    for (const auto& entry : names)
        labels << labelOf(entry.value);
    Field field = choiceField(name, label, names, labels, help);
    field.type = type;
    field.usual = type == FieldType::Choice ? nameOf(names, Thing().grants) : QString();
    return field;
}

Field colourField() {
    return choiceField("key_colour", Tr::tr("Colour"), keyColourNames,
                       {Tr::tr("Gold"), Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue")},
                       Tr::tr("A key opens only a door of its colour."));
}

std::vector<Field> platformFields() {
    return {{"width", FieldType::Integer, Tr::tr("Width"), "3", 1, 12, Tr::tr(" cells")},
            {"speed", FieldType::Integer, Tr::tr("Speed"), "70", 0, 400, Tr::tr(" units/s")},
            {"end_pause",
             FieldType::Number,
             Tr::tr("Waits at its ends"),
             "0",
             0,
             60,
             Tr::tr(" s"),
             {},
             Tr::tr("Never")},
            choiceField("starts_when", Tr::tr("Starts"), platformStartNames,
                        {Tr::tr("At once"), Tr::tr("When ridden"), Tr::tr("When set off")},
                        Tr::tr("A ridden one goes round once. A wire starts and stops it.")),
            toggleField("falls_when_ridden", Tr::tr("Falls when ridden"))};
}

std::vector<Field> switchFields() {
    return withTargets(
        {choiceField(
             "switch", Tr::tr("Kind"), switchNames,
             {Tr::tr("Button: step on it"), Tr::tr("Plate: keep it down"), Tr::tr("Lever: strike it")}),
         {"seconds", FieldType::Number, Tr::tr("Goes off after"), "0", 0, longestPeriod, Tr::tr(" s"),
          Tr::tr("For a button or a plate, from when she steps off it."), Tr::tr("Not timed")}},
        Tr::tr("When it goes on, and when it goes off."));
}

std::vector<Field> gateFields() {
    const auto onlyFor = [](GateKind kind, Field field) {
        field.onlyFor = nameOf(gateNames, kind);
        return field;
    };
    return withTargets(
        {choiceField("gate", Tr::tr("Kind"), gateNames,
                     {Tr::tr("All of"), Tr::tr("Any of"), Tr::tr("Delay"), Tr::tr("Counter")},
                     Tr::tr("On while all of its wires are, while any is, a while after any is, or once they "
                            "have come on so many times.")),
         onlyFor(GateKind::Delay,
                 {"seconds", FieldType::Number, Tr::tr("Delays by"), "1", 0, longestPeriod, Tr::tr(" s")}),
         onlyFor(GateKind::Counter, {"count", FieldType::Integer, Tr::tr("Counts to"), "3", 1, 9999}),
         toggleField("inverts", Tr::tr("Inverts"),
                     Tr::tr("It is on where it would be off, and off where on."))},
        Tr::tr("When it goes on, and when it goes off."));
}

std::vector<Field> enemyFields() {
    const QString asInFile = Tr::tr("As its kind");
    return withTargets(
        {{"enemy", FieldType::Enemy, Tr::tr("Enemy"), "beetle"},
         toggleField("faces_right", Tr::tr("Starts facing right")),
         {"health", FieldType::Integer, Tr::tr("Health"), "0", 0, mostHealth, {}, {}, asInFile},
         {"damage", FieldType::Integer, Tr::tr("Damage"), "0", 0, mostHealth, {}, {}, asInFile},
         {"points", FieldType::Integer, Tr::tr("Points"), "0", 0, mostHealth, {}, {}, asInFile},
         {"range", FieldType::Integer, Tr::tr("Range"), "0", 0, farthestRange, {}, {}, asInFile},
         {"pace", FieldType::Integer, Tr::tr("Pace"), "100", 10, 500, "%",
          Tr::tr("Scales its speeds and rhythms.")},
         {"scale", FieldType::Integer, Tr::tr("Size"), "100", 25, 400, "%"}},
        Tr::tr("When it is beaten."));
}

std::vector<Field> spawnerFields() {
    return withTargets(
        {{"enemies",
          FieldType::EnemyList,
          Tr::tr("Enemies"),
          "fly",
          0,
          0,
          {},
          Tr::tr("Each wave is one of these.")},
         {"every", FieldType::Number, Tr::tr("Every"), "2", shortestPeriod, longestPeriod, Tr::tr(" s")},
         {"wave_size", FieldType::Integer, Tr::tr("Wave size"), "1", 1, 500},
         {"waves", FieldType::Integer, Tr::tr("Waves"), "0", 0, 9999, {}, {}, Tr::tr("No end")},
         {"changes_every", FieldType::Number, Tr::tr("Changes every"), "0", 0, longestPeriod, Tr::tr(" s"),
          Tr::tr("Draws other enemies from its list, and gets faster."), Tr::tr("Never")},
         toggleField("waits", Tr::tr("Waits until a wave is beaten")),
         toggleField("at_edge", Tr::tr("Enters at the view's right edge"),
                     Tr::tr("At this spawner's heights, wherever the knight is.")),
         toggleField("while_scrolling", Tr::tr("Only while the level scrolls"))},
        Tr::tr("When its last wave is beaten."));
}

Field unseenField() {
    return toggleField("unseen", Tr::tr("Unseen in play"),
                       Tr::tr("It still works, so tiles of your own can stand for it."));
}

std::vector<ThingSchema> toySchemas() {
    const Field startsOff = toggleField("off", Tr::tr("Starts off"), Tr::tr("A wire turns it on and off."));
    const Field unseen = unseenField();
    return {
        {ThingKind::Pickup,
         Tr::tr("New move"),
         Tr::tr("Grants a move for the rest of the level."),
         {32, 32},
         withMark(withTargets({abilityField("move", FieldType::Choice, Tr::tr("Move"), grantedAbilityNames)},
                              Tr::tr("When it is taken.")),
                  Tr::tr("She must take it"))},
        {ThingKind::Switch,
         Tr::tr("Switch"),
         Tr::tr("Turns its wires on and off."),
         {32, 32},
         withMark(switchFields(), Tr::tr("She must work it"))},
        {ThingKind::Gate,
         Tr::tr("Logic gate"),
         Tr::tr("Joins wires. The player does not see it."),
         {32, 32},
         gateFields()},
        {ThingKind::Block,
         Tr::tr("Switched block"),
         Tr::tr("A wire makes it come and go."),
         {32, 32},
         {startsOff}},
        {ThingKind::Breakable,
         Tr::tr("Breakable block"),
         Tr::tr("The sword breaks it, and so does a wire."),
         {32, 32},
         withMark(withTargets({}, Tr::tr("When it breaks.")), Tr::tr("She must break it"))},
        {ThingKind::Crate,
         Tr::tr("Crate"),
         Tr::tr("She pushes it and stands on it. It holds plates down, floats, and comes back from a pit."),
         {32, 32},
         withMark({}, Tr::tr("She must move it"))},
        {ThingKind::Conveyor,
         Tr::tr("Conveyor"),
         Tr::tr("Carries what stands on it. A wire turns it round."),
         {128, 32},
         {{"speed", FieldType::Integer, Tr::tr("Speed"), "120", -400, 400, Tr::tr(" units/s"),
           Tr::tr("Below 0 it runs to the left.")},
          unseen}},
        {ThingKind::Ice,
         Tr::tr("Ice"),
         Tr::tr("Slippery to stand on, and no hold for a wall jump."),
         {128, 32},
         {unseen}},
        {ThingKind::Wind,
         Tr::tr("Wind"),
         Tr::tr("Blows her along, unless she crouches."),
         {128, 160},
         {choiceField("blows", Tr::tr("Blows"), windWayNames,
                      {Tr::tr("Right"), Tr::tr("Left"), Tr::tr("Up")}),
          {"speed", FieldType::Integer, Tr::tr("Speed"), "160", 10, 400, Tr::tr(" units/s")},
          startsOff,
          unseen}},
        {ThingKind::Water,
         Tr::tr("Water"),
         Tr::tr("She swims up while jump is held, and leaps from the surface."),
         {160, 96},
         {startsOff, unseen}}};
}

/// What shapes a level's route and story, and is nothing to play with.
std::vector<ThingSchema> stagingSchemas() {
    std::vector<Field> waypoint = withMark({}, Tr::tr("She must pass here"));
    waypoint.front().usual = nameOf(intentNames, Intent::Required);
    return {{ThingKind::Pit,
             Tr::tr("Pit"),
             Tr::tr("Counts as a fall, wherever in the map it lies. The player does not see it."),
             {128, 64}},
            {ThingKind::Secret,
             Tr::tr("Hidden area"),
             Tr::tr("Walls within it are false, and things within it unseen, until she finds it."),
             {96, 64},
             withMark(withTargets({}, Tr::tr("When she finds it.")), Tr::tr("She must find it"))},
            {ThingKind::Room,
             Tr::tr("Room"),
             Tr::tr("While she is in it, the view stays in it. The view is 28 × 16 cells."),
             {896, 512}},
            {ThingKind::Character,
             Tr::tr("Character"),
             Tr::tr("Speaks in sequences."),
             {32, 64},
             {{"speaker", FieldType::Speaker, Tr::tr("Called")},
              {"enemy", FieldType::Look, Tr::tr("Looks like"), heroLook},
              {portraitProperty, FieldType::Picture, Tr::tr("Portrait")},
              toggleField("faces_right", Tr::tr("Faces right")),
              toggleField("unseen", unseenField().label)}},
            {ThingKind::Waypoint,
             Tr::tr("Route mark"),
             Tr::tr("A place for Can It Be Skipped? The player does not see it."),
             {64, 128},
             waypoint}};
}

} // namespace

const std::vector<Field>& settingFields() {
    const QString forMedal = Tr::tr("The score that earns it.");
    const QString forTime =
        Tr::tr("A win from the start within this time earns it. Her ghost is then her fastest run.");
    const QString none = Tr::tr("None");
    const QString hunted = Tr::tr("Can It Be Skipped? hunts for a run that wins without it.");
    static const std::vector<Field> fields{
        {"title", FieldType::Text, Tr::tr("Title")},
        choiceField("goal", Tr::tr("Goal"), goalNames,
                    {Tr::tr("Reach the exit"), Tr::tr("Reach a score"), Tr::tr("Survive"),
                     Tr::tr("Defeat the boss")}),
        {"goal_score",
         FieldType::Integer,
         Tr::tr("Score needed"),
         "0",
         0,
         99999,
         {},
         Tr::tr("To reach, or to have at the end of a survival."),
         none},
        {"time_limit",
         FieldType::Integer,
         Tr::tr("Time"),
         "0",
         0,
         3600,
         Tr::tr(" s"),
         {},
         Tr::tr("No limit")},
        {"hearts", FieldType::Integer, Tr::tr("Hearts"), "5", 1, 99},
        choiceField(regionProperty, Tr::tr("Scenery"), regionNames,
                    {Tr::tr("Night wood"), Tr::tr("Crystal caves"), Tr::tr("Dawn ruins")}),
        choiceField("feel", Tr::tr("Movement"), feelNames, {Tr::tr("Platform"), Tr::tr("Classic")},
                    Tr::tr("Classic has a huge jump and hits by boxes.")),
        abilityField("granted_moves", FieldType::Choices, Tr::tr("Extra moves"), grantedAbilityNames,
                     Tr::tr("She has these from the start. A New move pick-up grants one later.")),
        toggleField("keeps_moves", Tr::tr("Keeps her moves"),
                    Tr::tr("She brings the moves that she has picked up in the project's other levels.")),
        abilityField("required_moves", FieldType::Choices, Tr::tr("She must use"), abilityNames, hunted),
        abilityField("optional_moves", FieldType::Choices, Tr::tr("She must not need"), abilityNames, hunted),
        {"scroll",
         FieldType::Integer,
         Tr::tr("Scrolls at"),
         "0",
         0,
         600,
         Tr::tr(" units/s"),
         {},
         Tr::tr("Moves freely")},
        toggleField("loops", Tr::tr("The ground repeats for ever")),
        {"bronze", FieldType::Integer, Tr::tr("Bronze"), "0", 0, 99999, {}, forMedal, none},
        {"silver", FieldType::Integer, Tr::tr("Silver"), "0", 0, 99999, {}, forMedal, none},
        {"gold", FieldType::Integer, Tr::tr("Gold"), "0", 0, 99999, {}, forMedal, none},
        {"bronze_time", FieldType::Number, Tr::tr("Bronze time"), "0", 0, 3600, Tr::tr(" s"), forTime, none},
        {"silver_time", FieldType::Number, Tr::tr("Silver time"), "0", 0, 3600, Tr::tr(" s"), forTime, none},
        {"gold_time", FieldType::Number, Tr::tr("Gold time"), "0", 0, 3600, Tr::tr(" s"), forTime, none}};
    return fields;
}

const std::vector<ThingSchema>& thingSchemas() {
    static const std::vector<ThingSchema> all = [] {
        const QString take = Tr::tr("She must take it");
        const QString beat = Tr::tr("She must win this fight");
        const QString pass = Tr::tr("She must pass here");
        std::vector<ThingSchema> schemas{
            {ThingKind::Start, Tr::tr("Start"), Tr::tr("Where the knight begins."), {32, 64}},
            {ThingKind::Checkpoint,
             Tr::tr("Checkpoint"),
             Tr::tr("She returns here after a fall."),
             {32, 96},
             withMark({abilityField(
                          "granted_moves", FieldType::Choices, Tr::tr("Extra moves"), grantedAbilityNames,
                          Tr::tr("One who starts here has these, as if she had taken their pick-ups."))},
                      pass)},
            {ThingKind::Exit, Tr::tr("Exit"), Tr::tr("Wins a level whose goal is the exit."), {64, 96}},
            {ThingKind::Heart, Tr::tr("Heart"), Tr::tr("Gives back a lost heart."), {32, 32}},
            {ThingKind::Gem,
             Tr::tr("Gem"),
             Tr::tr("Worth a point."),
             {32, 32},
             withMark(withTargets({}, Tr::tr("When it is taken.")), take)},
            {ThingKind::Key,
             Tr::tr("Key"),
             Tr::tr("Opens one door."),
             {32, 32},
             withMark({colourField()}, take)},
            {ThingKind::Door,
             Tr::tr("Door"),
             Tr::tr("Opens to a key, unless something else sets it off."),
             {32, 96},
             withMark({colourField(),
                       toggleField("open", Tr::tr("Starts open"), Tr::tr("Then setting it off shuts it."))},
                      pass)},
            {ThingKind::Sign,
             Tr::tr("Sign"),
             Tr::tr("Shows its text when she is near."),
             {32, 32},
             {{"text", FieldType::Text, Tr::tr("Text")}}},
            {ThingKind::Platform,
             Tr::tr("Moving platform"),
             Tr::tr("Travels along its path."),
             {96, 16},
             withMark(platformFields(), Tr::tr("She must ride it"))},
            {ThingKind::Enemy,
             Tr::tr("Enemy"),
             Tr::tr("Wakes as the view nears it, or when it is set off."),
             {32, 32},
             withMark(enemyFields(), beat)},
            {ThingKind::Spawner,
             Tr::tr("Spawner"),
             Tr::tr("Sends waves of enemies from inside its area."),
             {96, 96},
             withMark(spawnerFields(), beat)},
            {ThingKind::Trigger,
             Tr::tr("Trigger"),
             Tr::tr("Sets off what it is wired to."),
             {32, 128},
             withMark(withTargets({}, Tr::tr("When she enters it.")), pass)},
            {ThingKind::Sequence,
             Tr::tr("Sequence"),
             Tr::tr("Plays when she enters it, or when it is set off."),
             {64, 128},
             withMark(withTargets({{"steps", FieldType::Steps, Tr::tr("Steps")}}, Tr::tr("When it ends.")),
                      pass)}};
        std::ranges::move(toySchemas(), std::back_inserter(schemas));
        std::ranges::move(stagingSchemas(), std::back_inserter(schemas));
        return schemas;
    }();
    return all;
}

bool ThingSchema::has(const char* field) const {
    return std::ranges::any_of(fields, [&](const Field& each) { return qstrcmp(each.name, field) == 0; });
}

bool canBeSetOff(ThingKind kind) {
    using enum ThingKind;
    return std::ranges::count(std::array{Door, Spawner, Sequence, Enemy, Trigger, Platform, Gate, Block,
                                         Breakable, Conveyor, Wind, Water},
                              kind) > 0;
}

const ThingSchema& schemaOf(ThingKind kind) {
    return *std::ranges::find(thingSchemas(), kind, &ThingSchema::kind);
}

std::optional<ThingKind> thingKindOf(const QString& type) {
    constexpr EnumNames<ThingKind, 6> aliases{{{ThingKind::Start, "player"},
                                               {ThingKind::Start, "hero"},
                                               {ThingKind::Start, "spawn"},
                                               {ThingKind::Gem, "coin"},
                                               {ThingKind::Exit, "goal"},
                                               {ThingKind::Exit, "finish"}}};
    const auto kind = fromName(thingNames, type);
    return kind ? kind : fromName(aliases, type);
}

} // namespace tricade::knight
