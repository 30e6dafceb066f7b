#pragma once

#include "games/taptap/menu/play_choices.h"

#include <QWidget>

namespace tricade::taptap {

/// How busy the chosen chart is from start to end. A drag across it chooses the section to practise.
class DensityGraph : public QWidget {
    Q_OBJECT
public:
    explicit DensityGraph(PlayChoices& choices);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double secondsAt(double x) const;

    PlayChoices& m_choices;
    double m_dragStartX = 0;
};

} // namespace tricade::taptap
