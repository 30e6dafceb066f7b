#pragma once

#include <QQuickWidget>

namespace tricade {

class Catalog;
class HomeModel;
class Shell;

/// Hosts Home.qml.
class HomeScreen : public QQuickWidget {
    Q_OBJECT
public:
    HomeScreen(Shell& shell, const Catalog& catalog);

    HomeModel& model() const { return *m_model; }

private:
    HomeModel* m_model;
};

} // namespace tricade
