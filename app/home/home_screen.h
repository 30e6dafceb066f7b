#pragma once

#include <QQuickWidget>

namespace tricade {

class HomeModel;
class Shell;

/// Hosts Home.qml.
class HomeScreen : public QQuickWidget {
    Q_OBJECT
public:
    explicit HomeScreen(Shell& shell);

    void refresh(int openEditors);
    void showMuted();

private:
    HomeModel* m_model;
};

} // namespace tricade
