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

} // namespace

const std::vector<Field>& settingFields() {
    const QString forMedal = Tr::tr("The score that earns it.");
    const QString none = Tr::tr("None");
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
        {"gold", FieldType::Integer, Tr::tr("Gold"), "0", 0, 99999, {}, forMedal, none}};
    return fields;
}

const std::vector<ThingSchema>& thingSchemas() {
    static const std::vector<ThingSchema> schemas{
        {ThingKind::Start, Tr::tr("Start"), Tr::tr("Where the knight begins."), {32, 64}},
        {ThingKind::Checkpoint, Tr::tr("Checkpoint"), Tr::tr("She returns here after a fall."), {32, 96}},
        {ThingKind::Exit, Tr::tr("Exit"), Tr::tr("Wins a level whose goal is the exit."), {64, 96}},
        {ThingKind::Heart, Tr::tr("Heart"), Tr::tr("Gives back a lost heart."), {32, 32}},
        {ThingKind::Gem, Tr::tr("Gem"), Tr::tr("Worth a point."), {32, 32}},
        {ThingKind::Key, Tr::tr("Key"), Tr::tr("Opens one door."), {32, 32}},
        {ThingKind::Door,
         Tr::tr("Door"),
         Tr::tr("Opens to a key, unless something else sets it off."),
         {32, 96},
         {toggleField("open", Tr::tr("Starts open"), Tr::tr("Then setting it off shuts it."))}},
        {ThingKind::Sign,
         Tr::tr("Sign"),
         Tr::tr("Shows its text when she is near."),
         {32, 32},
         {{"text", FieldType::Text, Tr::tr("Text")}}},
        {ThingKind::Platform,
         Tr::tr("Moving platform"),
         Tr::tr("Travels along its path."),
         {96, 16},
         {{"width", FieldType::Integer, Tr::tr("Width"), "3", 1, 12, Tr::tr(" cells")},
          {"speed", FieldType::Integer, Tr::tr("Speed"), "70", 0, 400, Tr::tr(" units/s")}}},
        {ThingKind::Enemy,
         Tr::tr("Enemy"),
         Tr::tr("Wakes as the view nears it, or when it is set off."),
         {32, 32},
         enemyFields()},
        {ThingKind::Spawner,
         Tr::tr("Spawner"),
         Tr::tr("Sends waves of enemies from inside its area."),
         {96, 96},
         spawnerFields()},
        {ThingKind::Trigger,
         Tr::tr("Trigger"),
         Tr::tr("Sets off a door, spawner, enemy or sequence."),
         {32, 128},
         withTargets({}, Tr::tr("When she enters it."))},
        {ThingKind::Sequence,
         Tr::tr("Sequence"),
         Tr::tr("Plays when she enters it, or when it is set off."),
         {64, 128},
         withTargets({{"steps", FieldType::Steps, Tr::tr("Steps")}}, Tr::tr("When it ends."))}};
    return schemas;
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
