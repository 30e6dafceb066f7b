#pragma once

#include "games/engine/controls/pad_reader.h"

namespace tricade {

/// Finds out where a mat's arrows are, from what it reports as the user steps on each in turn.
///
/// A step counts when the foot comes off, because an adapter may report one arrow as several parts. Every
/// step after the four arrows is skipped by stepping on an arrow that it does not ask for.
class PadSetup {
public:
    /// Opposite arrows are asked for together only if they share an axis or a hat.
    enum class Step { Left, Down, Up, Right, LeftAndRight, UpAndDown, Start, Select, Done };
    /// The arrows, Start or Select that the step asks for.
    static std::vector<PadButton> buttonsOf(Step step);

    /// Gives the part whose step has just ended, if one has.
    std::optional<PadPart> take(const PadMotion& motion);
    bool canSkip() const { return m_step > Step::Right && m_step < Step::Done; }
    void skip();

    Step step() const { return m_step; }
    /// The step has been felt, and the feet must now come off.
    bool awaitsRelease() const;
    /// The last step was on a part that has a name already, and did not count.
    bool wasRepeated() const { return m_wasRepeated; }
    /// After LeftAndRight or UpAndDown: the mat did not show that it can report both.
    bool hasFailed(Step pair) const { return m_failed.contains(pair); }
    const MatParts& result() const { return m_mat; }
    std::optional<PadButton> nameOf(PadPart part) const;

private:
    bool asksForPair() const { return m_step == Step::LeftAndRight || m_step == Step::UpAndDown; }
    std::pair<PadPart, PadPart> pairAskedFor() const;
    bool meansBoth(const PadMotion& motion) const;
    void watchPair(const PadMotion& motion);
    void finishStep(PadPart part);
    void advance();

    Step m_step = Step::Left;
    MatParts m_mat;
    PadReader m_reader;
    /// The best of the parts that have gone down in this step.
    std::optional<PadPart> m_held;
    /// By axis, the values short of a press that it has had under one foot or none, oldest first.
    std::map<int, std::vector<int>> m_restValues;
    bool m_sawBoth = false;
    bool m_wasRepeated = false;
    std::set<Step> m_failed;
};

} // namespace tricade
