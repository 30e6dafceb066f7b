#include "games/knight/scene/words.h"

#include "games/engine/controls/shared_controls.h"
#include "games/knight/rules/step.h"
#include "games/knight/scene/key_map.h"
#include "games/knight/scene/knight_art.h"
#include "games/knight/scene/records.h"

namespace tricade::knight {
namespace {

QString headlineOf(const State& state, const Settings& settings, bool rivals) {
    if (rivals && state.outcome != Outcome::Playing) {
        const int lead = state.knights[0].score - state.knights[1].score;
        return lead == 0 ? Tr::tr("A Draw") : Tr::tr("Player %1 Wins").arg(lead > 0 ? 1 : 2);
    }
    if (state.outcome == Outcome::Playing)
        return Tr::tr("The Replay Ends");
    if (settings.isEndless())
        return Tr::tr("The Run Is Over");
    return state.outcome == Outcome::Won ? Tr::tr("You Won") : Tr::tr("You Lost");
}

/// The first key that presses the button.
QString keyNameOf(const Bindings& bound, Button button, int player = 0) {
    return bound.firstKeyName(static_cast<int>(button), player);
}

} // namespace

QString goalText(const Settings& settings) {
    const int seconds = settings.timeLimit / ticksPerSecond;
    const auto inTime = [&](const QString& goal) {
        const QString task = seconds > 0 ? Tr::tr("%1 within %2 seconds").arg(goal).arg(seconds) : goal;
        const Ticks gold = settings.medalTimes.back();
        return gold > 0 ? Tr::tr("%1. Gold takes %2").arg(task, timeText(gold)) : task;
    };
    switch (settings.goal) {
    case Goal::Exit: return inTime(Tr::tr("Reach the exit"));
    case Goal::Score: return inTime(Tr::tr("Score %1 points").arg(settings.goalScore));
    case Goal::Boss: return inTime(Tr::tr("Defeat the boss"));
    case Goal::Survive: break;
    }
    if (seconds == 0)
        return Tr::tr("Score all you can before your hearts run out");
    return settings.goalScore > 0
               ? Tr::tr("Survive %1 seconds and score %2 points").arg(seconds).arg(settings.goalScore)
               : Tr::tr("Survive %1 seconds").arg(seconds);
}

QString openingPrompt(const Bindings& bound) {
    return Tr::tr("Press a key to begin:   %1 %2 move    %3 jump    %4 crouch    %5 attack    %6 dash")
        .arg(keyNameOf(bound, Button::Left), keyNameOf(bound, Button::Right), keyNameOf(bound, Button::Up),
             keyNameOf(bound, Button::Down), keyNameOf(bound, Button::Attack),
             keyNameOf(bound, Button::Dash));
}

QString scenePrompt(const Bindings& bound) {
    return Tr::tr("Press %1, or tap, for the next line. Hold it to skip.")
        .arg(keyNameOf(bound, Button::Attack));
}

QString howToUse(Ability granted) {
    switch (granted) {
    case Ability::WallJump:
        return Tr::tr("Wall jump: hold towards a wall to slide down it, and jump to kick off.");
    case Ability::DownThrust:
        return Tr::tr("Down-thrust: in the air, hold down and attack to bounce off enemies and spikes.");
    case Ability::EightWayDash: return Tr::tr("Eight-way dash: hold up or down as you dash to aim it.");
    default: return Tr::tr("Double jump: jump again in the air.");
    }
}

QString movesText(Abilities granted) {
    QStringList labels;
    QString only;
    for (const auto& [ability, name] : grantedAbilityNames) {
        if (granted.has(ability)) {
            labels << labelOf(ability);
            only = howToUse(ability);
        }
    }
    return labels.size() < 2 ? only
                             : Tr::tr("Moves: %1. The help says how to make them.").arg(labels.join(", "));
}

std::optional<Ability> abilityJustGained(const Snapshot& snapshot) {
    const State& state = snapshot.state;
    if (state.pickup < 0 || state.clock - state.pickedUpAt > 6 * ticksPerSecond)
        return std::nullopt;
    return snapshot.level.things[state.pickup].grants;
}

Tutorial tutorialFor(const Level& level, const Cast& cast, int players, UserSettings& user) {
    const Settings& settings = level.settings;
    const Bindings& bound = bindings(user);
    const auto keys = [&](auto control) { return bound.keyNames(static_cast<int>(control)); };
    Tutorial tutorial{
        cast.hero().isOwn() ? Tr::tr("How to Play") : Tr::tr("Knight's Run"),
        {{settings.goal == Goal::Exit ? cast.skin().frame(SkinPart::Exit) : artOf(Prop::Medal),
          goalText(settings)},
         {cast.hero().frame(Stance::Attack, 9),
          Tr::tr("Strike an enemy for a point. One press is one swing, so time it.")},
         {cast.hero().frame(Stance::Hurt, 9), Tr::tr("An enemy's touch costs a heart and a point.")},
         {cast.hero().frame(Stance::Dash, 0),
          settings.scroll != 0 ? Tr::tr("Dash to speed the wood up. Crouch to stop it.")
                               : Tr::tr("Hold jump to go higher. Dash in the air to go further.")}},
        {{Tr::tr("%1  or swipe").arg(keys(Button::Left) + ' ' + keys(Button::Right)), Tr::tr("Move")},
         {Tr::tr("%1  or swipe up").arg(keys(Button::Up)), Tr::tr("Jump, climb")},
         {Tr::tr("%1  or swipe down").arg(keys(Button::Down)), Tr::tr("Crouch")},
         {Tr::tr("%1  or tap").arg(keys(Button::Attack)), Tr::tr("Attack")},
         {Tr::tr("%1  or a long swipe").arg(keys(Button::Dash)), Tr::tr("Dash")},
         {keyNameOf(bound, Button::Down) + " + " + keyNameOf(bound, Button::Up),
          Tr::tr("Drop through a ledge")},
         {bound.firstKeyName(static_cast<int>(ViewControl::HitShapes)) + ",  " + keys(ViewControl::Ghost),
          Tr::tr("Hit boxes, your ghost")},
         {keysOf(user, ScreenControl::Pause), Tr::tr("Pause")}}};
    const auto both = [&](Button first, Button second) {
        return keyNameOf(bound, first) + " + " + keyNameOf(bound, second);
    };
    for (const auto& [ability, how] :
         {std::pair(Ability::WallJump, Tr::tr("%1  at a wall").arg(keyNameOf(bound, Button::Up))),
          std::pair(Ability::DownThrust, Tr::tr("%1  in the air").arg(both(Button::Down, Button::Attack))),
          std::pair(Ability::EightWayDash, both(Button::Up, Button::Dash)),
          std::pair(Ability::DoubleJump, Tr::tr("%1  in the air").arg(keyNameOf(bound, Button::Up)))}) {
        if (level.offered().has(ability))
            tutorial.controls.insert(tutorial.controls.end() - 2, {how, labelOf(ability)});
    }
    if (players > 1) {
        const auto second = [&](std::initializer_list<Button> buttons) {
            QStringList names;
            for (const Button button : buttons)
                names << keyNameOf(bound, button, 1);
            return names.join(' ');
        };
        tutorial.controls.insert(
            tutorial.controls.end(),
            {{second({Button::Up, Button::Left, Button::Down, Button::Right}), Tr::tr("Player 2 moves")},
             {second({Button::Attack, Button::Dash}), Tr::tr("Player 2's attack, dash")}});
    }
    return tutorial;
}

Ending endingOf(const State& state, const Level& level, bool rivals) {
    const Settings& settings = level.settings;
    Ending ending{state.outcome, headlineOf(state, settings, rivals)};
    // A run at an exit that fell short must not become the ghost to follow.
    if (state.outcome == Outcome::Won || (state.outcome == Outcome::Lost && settings.goal == Goal::Survive))
        ending.score = state.score();
    if (state.outcome == Outcome::Lost && !settings.isEndless()) {
        ending.figures.push_back({Tr::tr("Why"), state.hearts() == 0 ? Tr::tr("No hearts left")
                                                 : settings.goal == Goal::Survive
                                                     ? Tr::tr("It takes %1 points").arg(settings.goalScore)
                                                     : Tr::tr("Out of time")});
    }
    for (int player = 0; state.players > 1 && player < state.players; ++player)
        ending.figures.push_back(
            {Tr::tr("Player %1").arg(player + 1), QString::number(state.knights[player].score)});
    ending.figures.push_back({Tr::tr("Time"), timeText(state.clock)});
    if (state.hearts() > 0)
        ending.figures.push_back({Tr::tr("Hearts"), QString::number(state.hearts())});
    for (const auto& [kind, label] :
         {std::pair(ThingKind::Gem, Tr::tr("Gems")), std::pair(ThingKind::Secret, Tr::tr("Secrets"))}) {
        if (const auto all = std::ranges::count(level.things, kind, &Thing::kind); all > 0)
            ending.figures.push_back(
                {label, QString("%1 / %2").arg(idsUsed(state, level, kind).size()).arg(all)});
    }
    if (settings.goal == Goal::Survive)
        ending.figures.push_back({Tr::tr("Seed"), QString::number(state.seed)});
    return ending;
}

} // namespace tricade::knight
