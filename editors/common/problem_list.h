#pragma once

#include "games/core/problem.h"

#include <QListWidget>

namespace tricade {

class ProblemList : public QListWidget {
    Q_OBJECT
public:
    explicit ProblemList(QWidget* parent = nullptr);

    void setProblems(Problems problems);
    QSize sizeHint() const override { return {190, 150}; }

signals:
    void problemChosen(const tricade::Problem& problem);

private:
    void showProblems();

    Problems m_problems;
};

} // namespace tricade
