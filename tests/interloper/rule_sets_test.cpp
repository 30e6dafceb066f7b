#include "games/core/files.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "tests/interloper/random_rules.h"
#include "tests/support/suite.h"

#include <QSet>
#include <QTemporaryDir>

namespace tricade::test {

using namespace interloper;

namespace {

/// One move on a board whose rows are parted by " / ", and what it gives before and after a change of rules.
/// Each result was worked out from the rules' description.
struct RuleCase {
    const char* change;
    const char* board;
    Move move;
    /// Null where it depends on chance; it must then only differ.
    const char* before;
    const char* after;
    const char* base = "standard, mob-walk=0, mob-walk-per-size=0, capture=off, death=off";
};

constexpr auto moving = "standard, capture=off, death=off";
constexpr auto refused = "illegal";
constexpr Move to0{{0, 0}};
constexpr Move to1{{1, 0}};
constexpr Move to2{{2, 0}};
constexpr Move to3{{3, 0}};
constexpr Move to4{{4, 0}};
constexpr Move aimWest{{1, 0}, Direction::West};

const std::vector<RuleCase> switchCases{
    {"gray-walk=3", ".@ . . .", to3, refused, ". . . .@"},
    {"coloured-walk=2", ".@r1 . . .", to2, ". . .@ .R1", refused},
    {"steps-lost-per-unit=4", ".@r1 . . .", to2, ". . .@ .R1", refused},
    {"leaps=on", ".@ # .", to2, refused, ". # .@"},
    {"gray-stops-on-colour=off", ".@ r .", to2, refused, ". r .@"},
    {"passes-friends=off", ".@r1 .R1 . .", {{2, 0}, Direction::East}, ". .R1 .@ .R1", refused},
    {"gates=off", ".@r1 .=r . .", {{2, 0}, Direction::East}, ". .=r .@ .R1", refused},
    {"plates=off", "._1@ .D1 .", to2, "._1 .D1 .@", refused},
    {"pushing=off", ".@ .B .", to1, ". .@ .B", refused},
    {"one-ways=off", ".@ .< .", to2, refused, ". .< .@"},
    {"portals=off", ".O1@ # .O1", to2, ".O1 # .O1@", refused},
    {"trading=never", ".@ r .", to1, ". .@r1 .G1", ". r@ ."},
    {"trading=on-staying", ".@ r .", to1, ". .@r1 .G1", ". r@ ."},
    {"pick-up-needs-move=off", "r@ .", to0, "r@ .", ".@r1 .G1"},
    {"stacks=off", ".@ r3 .", to1, ". .@r3 .G3", ". r2@r1 .G1"},
    {"drop-lays-tile=on", ".@r2 .", to0, ".@r1 .R1", "r2@ .R2"},
    {"firing=mob-for-each-unit", ".@ r2 .", to1, ". .@r2 .G2", ".G1 .@r2 .G1"},
    {"spawns=2", ".@ r .", to1, ". .@r1 .G1", ".G1 .@r1 .G1", "standard, firing=fixed-number, capture=off"},
    {"aiming=largest-enemy", ".G3 .@r1 .G2", to1, ".G3 .@ .G1", ".G2 .@ .G2"},
    {"aiming=clockwise", ".G2 .@r1 .G3", to1, ".G1 .@ .G3", ".G2 .@ .G2"},
    {"aiming=any-enemy", ".G2 .@r1 .R1", to1, ".G2 .@ .R2", ".G1 .@ .R1"},
    {"player-aims=off", ". .@r1 .", aimWest, ".R1 .@ .", refused},
    {"fires-at-enemies=off", ".G1 .@r1 .", to1, ". .@ .", ".G1 .@ .R1"},
    {"fires-at-friends=off", ".R1 .@r1 .", to1, ".R2 .@ .", ".R1 .@ .R1"},
    {"sizes-subtract=off", ".G3 .@r1", to1, ".G2 .@", ". .@"},
    {"stop-needs-shot=off", "g .@r1 g", to1, refused, "g .@ g"},
    {"mob-walk=2", ".@ . . . .R1", to0, ".@ . .R1 . .", ".@ .R1 . . .", moving},
    {"mob-walk-per-size=0", ".@ . . . .R1", to0, ".@ . .R1 . .", ".@ . . .R1 .", moving},
    {"mob-sight=2", ".@ . . . .R1", to0, ".@ . .R1 . .", ".@ . . .R1 .", moving},
    {"mob-sight-per-size=0", ".@ . . . .R1", to0, ".@ . .R1 . .", ".@ . . .R1 .", moving},
    {"targeting=player-only",
     ".R1 . . .G2 . . . . . .@",
     {{9, 0}},
     ". . .R1 . .G2 . . . . .@",
     ". .R1 .G2 . . . . . . .@",
     moving},
    {"targeting=ranked", ".@ . . . .R1 .G2", to0, ".@ . . . .R1 .G2", ".@ . .R1 . . .G2", moving},
    {"hunts-gray=off", ".@ . . . .R1", to0, ".@ . .R1 . .", ".@ . . .R1 .", moving},
    {"hunts-old-place=on", ". .R1 .@ . .", to4, ". . . .R1 .@", ". . .R1 . .@", moving},
    {"mobs-wander=off", ".@ . . . . . .R1", to0, ".@ . . . . .R1 .", ".@ . . . . . .R1", moving},
    {"mobs-rest-with-player=on", ".@ . . . .R1", to0, ".@ . .R1 . .", ".@ . . . .R1", moving},
    {"mobs-wait-beside-target=off", ".@ .R1 .", to0, ".@ .R1 .", ".@ . .R1", moving},
    {"enemies-block-mobs=off", ".@ . .G1 .R1", to0, ".@ .G1 . .R1", ".@ .G1 .R1 .", moving},
    {"active-rows=1", ".@ . / # # / . .R1", to0, ".@ . / # # / .R1 .", ".@ . / # # / . .R1", moving},
    {"far-mobs-sleep=off", ".@ . / # # / . .R1", to0, ".@ . / # # / . .R1", ".@ . / # # / .R1 .",
     "standard, active-rows=1"},
    {"contact-cancels=on", ".@ . .R1 .G1 rR1 gG1", to0, ".@ . .R1 .G1 rR1 gG1", ".@ . . . rR1 gG1"},
    {"capture=off", ".R2 . .@ .", to1, "r2 .@ . .", ".R2 .@ . .", "standard"},
    {"blank-worth-in-capture=2", ".R2 . .@ .", to1, "r2 .@ . .", "r4 .@ . .", "standard"},
    {"death=off", ".@ . .R1", to0, ".@ .R1 . lost", ".@ .R1 .", "standard"},
    {"stuck-is-dead=off", "g r@r1 g", to1, "g .@r2 gG1 lost", "g .@r2 gG1",
     "standard, capture=off, fires-at-enemies=off"},
};

/// Here `change` is a preset, and `before` is under the preset before it.
const std::vector<RuleCase> presetCases{
    {"8a0326f",
     ". . . / . r@ . / . . .",
     {{1, 1}},
     ". . . / . r@ . / . . .",
     ".G1 .G1 . / . .@r1 .G1 / . .G1 ."},
    {"8a0326f", ".@r1 .", to0, ".@r1 .", "r@ .R1"},
    {"8a0326f", ".@ r g . .", to4, refused, ". r g . .@"},
    {"8a0326f", ".@r1 .R1 .", to2, ". .R1 .@r1", refused},
    {"8a0326f", ". .G1 .@r1 . .", to4, ". .G1 . . .@r1", ". . .G1 . .@r1"},
    {"05d9748", ".@ r", to1, ". r@", ".G1 .@r1"},
    {"05d9748", "r@r1 . . .G1", to0, "r@r1 .G1 . .", "r@r1 . . .G1"},
    {"520888b", ".@ r .", to1, nullptr, ".G1 .@r1 .G1"},
    {"520888b", ".@ . . .", to3, ". . . .@", refused},
    {"520888b", ". .@ . . .R1", to0, ".@ . . . .R1", ".@ .R1 . . ."},
    {"520888b", ".@ . .R1 .G1", to0, ".@ . .R1 .G1", ".@ . . ."},
    {"dd916d7", ". .@ . . . .R1", to0, ".@ .R1 . . . .", ".@ . . . . .R1"},
    {"92a02a7", ".G1 .@r1 .", to1, ".G1 r@ .R1", ". r@ ."},
    {"8b45d30", ".@ r2 .", to1, nullptr, ".G1 .@r2 .G1"},
    {"8b45d30", ". .@r3 .", to1, nullptr, ".R1 r3@ .R1"},
    {"8b45d30", ".@r3 . . .", to3, ". . .R1 r3@", refused},
    {"8b45d30", ".@ . . .R1", to0, ".@ . . .R1", ".@ .R1 . ."},
    {"8b45d30", ".@ # .R1 .G1", to0, ".@ # . .", ".@ # .R1 .G1"},
    {"3943fc6", "r@ .", to0, ".@r1 .G1", "r@ ."},
    {"3943fc6", ".@r1 .R1 r", to2, refused, ". . .@r2"},
    {"3943fc6", ".@ . . . .R1", to0, ".@ .R1 . . .", ".@ . .R1 . ."},
    {"3943fc6", ".@ . .G1 .R1", to0, ".@ .G1 .R1 .", ".@ .G1 . .R1"},
    {"06f3cb4", ".@ r3 .R1", to1, ".G1 .@r3 .", ". .@r3 .G2"},
    {"06f3cb4", ".@ . .R1", to0, ".@ .R1 .", ".@ .R1 . lost"},
    {"06f3cb4", ".@ . . . . .R2", to0, ".@ . . . . .R2", ".@ . .R2 . . ."},
    {"0485c63", ".@r2 . .", to0, "r2@ .R2 . lost", ".@r1 . .R1"},
    {"0485c63", ".@ r .", to2, ". r .@", refused},
    {"0485c63", ".G3 .@r2 .G2", to1, ".G1 r2@ .G2 lost", ".G3 .@r1 .G1"},
    {"b8bb143", ". .@r3 .", aimWest, refused, ".R1 .@r2 ."},
    {"b8bb143", ".@ . . . .R1 .G2", to0, ".@ . .R1 . . .G2", ".@ . . . .R1 .G2"},
    {"74ac27e", ".R2 . .@ .", to1, ".R2 .@ . .", "r3 .@ . ."},
    {"74ac27e", ".R1 .@r3 .", aimWest, refused, ".R2 .@r2 ."},
    {"standard", ".R2 . .@ .", to1, "r3 .@ . .", "r2 .@ . ."},
};

Game gameUnder(const QString& formula, QString rows) {
    return startGame(
        parseBoardText("goal: none\nrules: " + formula + '\n' + rows.replace('/', '\n'), "test"));
}

QString resultUnder(const QString& formula, const RuleCase& ruleCase) {
    Game game = gameUnder(formula, ruleCase.board);
    if (!game.play(ruleCase.move))
        return refused;
    return boardRows(game.board()).replace('\n', " / ") + (game.defeat() ? " lost" : "");
}

Board boardUnder(const QString& formula) {
    return generateBoard(parseFormula(formula).rules.generation, 3);
}

} // namespace

class RuleSetsTest : public QObject {
    Q_OBJECT

    static void addRows(const std::vector<RuleCase>& cases) {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(cases); ++index)
            QTest::addRow("%s on %s", cases[index].change, cases[index].board) << index;
    }

private slots:
    void eachSwitchChangesATurn_data() { addRows(switchCases); }

    void eachSwitchChangesATurn() {
        QFETCH(int, index);
        const RuleCase& ruleCase = switchCases[index];
        QCOMPARE(resultUnder(ruleCase.base, ruleCase), ruleCase.before);
        QCOMPARE(resultUnder(QString(ruleCase.base) + ',' + ruleCase.change, ruleCase), ruleCase.after);
        QVERIFY(QString(ruleCase.before) != ruleCase.after);
    }

    /// The rules of look and sound have their cases in the session's suite.
    void noRuleIsWithoutACase() {
        for (const Rule& rule : ruleTable()) {
            Rules changed;
            rule.set(changed, rule.get({}) == rule.low ? rule.high : rule.low);
            QCOMPARE(rulesThatDiffer({}, changed).size(), 1U);
            QVERIFY(rule.sentence.endsWith('.'));
            if (rule.group == RuleGroup::NewBoards)
                QVERIFY2(generateBoard(changed.generation, 1) != generateBoard({}, 1), qPrintable(rule.id));
            else if (rule.group != RuleGroup::Show)
                QVERIFY2(std::ranges::any_of(switchCases,
                                             [&](const RuleCase& each) {
                                                 return QString(each.change).startsWith(rule.id + '=');
                                             }),
                         qPrintable(rule.id));
        }
    }

    void eachPresetChangesWhatItSays_data() { addRows(presetCases); }

    void eachPresetChangesWhatItSays() {
        QFETCH(int, index);
        const RuleCase& ruleCase = presetCases[index];
        const std::vector<Preset> all = presets();
        const QString before =
            resultUnder(std::prev(std::ranges::find(all, ruleCase.change, &Preset::id))->id, ruleCase);
        QCOMPARE(resultUnder(ruleCase.change, ruleCase), ruleCase.after);
        QVERIFY(before != ruleCase.after);
        if (ruleCase.before)
            QCOMPARE(before, ruleCase.before);
    }

    void rulesAreToldByNameAndInSentences() {
        const RuleMix mix =
            parseFormula("standard, gray-walk=3, capture=off, targeting=player-only, width=9");
        QCOMPARE(
            describeDifferences(mix.rules),
            QStringList({"Gray walk is 3 instead of 2.", "Mobs go for only you, instead of pooled targets.",
                         "Mobs are never captured."}));
        QCOMPARE(nameOfRules(mix, {}), "Own rules");
        QCOMPARE(nameOfRules(parseFormula("06f3cb4"), {}), "Sizes and death");
        QCOMPARE(nameOfRules(readRuleFile(":/builtin/rules/Sprint.json").mix, {}), "Sprint");
        for (const Rule& rule : switchesOn({}))
            QVERIFY2(describeDifferences(without({}, rule)).at(0).endsWith('.'), qPrintable(rule.id));
    }

    void theFirstPresetOnlyLeaps() {
        Game game(boardUnder("7a6b4b5"), {GoalKind::None}, parseFormula("7a6b4b5").rules);
        const std::vector<interloper::Tile> tiles = game.board().tiles;
        QCOMPARE(game.choices().size(), 4U * 4);
        QVERIFY(game.play({{3, 3}}));
        QCOMPARE(game.choices().size(), 7U * 7);
        QVERIFY(game.board().tiles == tiles && game.board().mobs.empty() && !game.rules().sound);
    }

    void theMouseChangedNoRuleAndTheLastIsTheDefault() {
        QCOMPARE(presets().size(), 14U);
        QVERIFY(findPreset("d2de1e8")->rules == findPreset("3943fc6")->rules);
        QVERIFY(findPreset(" Standard ")->rules == Rules());
    }

    void presetsMakeTheirOwnBoards() {
        const auto summary = [](const char* preset) {
            const Board board = boardUnder(preset);
            return QString("%1x%2 %3 from %4")
                .arg(board.size.width())
                .arg(board.size.height())
                .arg(board.mobs.size())
                .arg(cellText(board.player->cell));
        };
        QCOMPARE(summary("dd916d7"), "10x10 0 from (0, 0)");
        QCOMPARE(summary("92a02a7"), "16x151 300 from (0, 0)");
        QCOMPARE(summary("3943fc6"), "16x151 200 from (0, 0)");
        QCOMPARE(summary("06f3cb4"), "16x151 150 from (2, 2)");
    }

    void oneSpawnTakesEverySideByChance() {
        for (const char* preset : {"05d9748", "dd916d7"}) {
            QSet<int> sides;
            for (int column = 1; column < 30; ++column) {
                Board board({32, 3});
                board.player = Player{{column, 1}, Colour::Red, 1};
                Game game(board, {GoalKind::None}, parseFormula(preset).rules);
                TurnReport report;
                QVERIFY(game.play({{column, 1}}, &report));
                QCOMPARE(report.shots.size(), 1U);
                sides << static_cast<int>(report.shots[0].aim);
            }
            QCOMPARE(sides.size(), 4);
        }
    }

    void aFileHoldsAPresetAndWhatDiffers() {
        const RuleFile file = parseRuleFile("\xEF\xBB\xBF{\r\n\"format\": \"tricade-rules\", \"version\": 1, "
                                            "\"preset\": \" 74AC27E\", \"note\": 5,\r\n"
                                            "\"changes\": {\"Capture\": false, \"gray-walk\": \"3\", "
                                            "\"aiming\": \"random\", \"death\": true}}",
                                            "a/Fast.json");
        QCOMPARE(file.title, "Fast");
        QCOMPARE(file.mix.formula(), "74ac27e, gray-walk=3, aiming=random, capture=off");
        QVERIFY(parseRuleFile(serializeRuleFile(file), "b.json") == file);
        QVERIFY(serializeRuleFile(file).contains("\"note\": 5") &&
                !serializeRuleFile(file).contains("death"));
        QVERIFY(parseFormula(" 74ac27e ,capture = OFF,gray-walk=3, aiming=random,") == file.mix);
    }

    void aBadFileNamesTheField() {
        const auto errorIn = [](const QByteArray& fields) {
            return errorOf(
                [&] { parseRuleFile("{\"format\": \"tricade-rules\", " + fields + '}', "r.json"); });
        };
        for (const char* value : {"0", "13", "2.5", "1e99", "null", "[]", "true"})
            QCOMPARE(errorIn("\"version\": 1, \"changes\": {\"gray-walk\": " + QByteArray(value) + '}'),
                     "r.json: changes: gray-walk: must be a whole number from 1 to 12");
        VERIFY_CONTAINS(errorIn("\"version\": 1, \"changes\": {\"trading\": 1}"),
                        "trading: must be one of: never, on-staying, on-arrival");
        VERIFY_CONTAINS(errorIn("\"version\": 1, \"changes\": {\"gravity\": 1}"),
                        "there is no rule \"gravity\"");
        VERIFY_CONTAINS(errorIn("\"version\": 1, \"capture\": false"), "capture: is a rule");
        VERIFY_CONTAINS(errorIn("\"version\": 1, \"preset\": \"chess\""), "preset: \"chess\" is not one of");
        VERIFY_CONTAINS(errorIn("\"version\": 2"), "r.json");
    }

    void aMixIsFoundByNameOrPath() {
        const QTemporaryDir dir;
        Project::openOrCreate(dir.path(), "Tests");
        const RuleMix mix = parseFormula("8b45d30, death=on");
        writeFile(dir.filePath("rules/Harsh.json"), serializeRuleFile({"Harsh", mix}));
        QVERIFY(findRules("harsh", dir.filePath("maps/a.board")) == mix);
        QVERIFY(findRules(dir.filePath("rules/Harsh.json"), {}) == mix);
        VERIFY_CONTAINS(errorOf([&] { findRules("Mild", dir.filePath("maps/a.board")); }),
                        "--rules: \"Mild\" is not one of");
        for (const QString& path : ruleFilesIn(Project::builtIn()))
            QCOMPARE(ruleProblems(readRuleFile(path).mix.rules).size(), 0U);
        for (const Preset& preset : presets())
            QCOMPARE(ruleProblems(preset.rules).size(), 0U);
        QCOMPARE(ruleProblems(parseFormula("standard, drop-lays-tile=on").rules).size(), 1U);
    }
};

TRICADE_TEST_SUITE(RuleSetsTest)

} // namespace tricade::test

#include "rule_sets_test.moc"
