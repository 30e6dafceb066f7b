#pragma once

#include "games/core/problem.h"
#include "games/interloper/rules/rules.h"

#include <QStringList>

namespace tricade::interloper {

enum class RuleGroup { Walking, Trading, Shots, Mobs, Endings, Pieces, NewBoards, Show };
enum class RuleKind { Switch, Number, Choice };

/// One field of Rules, as files spell it and people read it. Its value is always a whole number: 0 or 1 for a
/// switch, and a place among the options for a choice.
struct Rule {
    struct Option {
        QString id;
        QString name;
    };

    QString id;
    QString name;
    QString sentence;
    /// For a switch: what holds while it is off.
    QString otherwise;
    RuleGroup group = RuleGroup::Walking;
    RuleKind kind = RuleKind::Switch;
    int low = 0;
    int high = 1;
    std::vector<Option> options;
    int (*get)(const Rules&) = nullptr;
    void (*set)(Rules&, int) = nullptr;

    /// For files: "on", "3" or an option's id.
    QString spell(int value) const;
    /// Nothing if the text is no value of this rule.
    std::optional<int> read(const QString& text) const;
    /// What read() accepts, for messages.
    QString expectation() const;
    /// For people.
    QString describe(int value) const;
};

/// Every rule, group by group, in the present language.
std::vector<Rule> ruleTable();
QString titleOf(RuleGroup group);

std::vector<Rule> rulesThatDiffer(const Rules& one, const Rules& other);

/// What differs from the standard rules in play, a sentence for each.
QStringList describeDifferences(const Rules& rules);

/// The switches that bear on the play and are on: what a win can be said to need.
std::vector<Rule> switchesOn(const Rules& rules);
/// Each must be an id.
std::vector<Rule> rulesNamed(const QStringList& ids);
Rules without(Rules rules, const Rule& rule);
/// The ids in a list with commas or spaces. Throws FileError, which names `file` and `place`, for one that is
/// no switch.
QStringList parseNeeds(const QString& list, const QString& file = {}, const QString& place = {});

/// Warnings about values that defeat one another.
Problems ruleProblems(const Rules& rules);

} // namespace tricade::interloper
