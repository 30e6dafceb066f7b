#pragma once

#include "games/core/random.h"

#include <QEventLoop>
#include <QMap>
#include <QPointer>
#include <QUrl>

class QAction;
class QFileDialog;
class QMenuBar;

namespace tricade {
class MainWindow;
}

namespace tricade::test {

/// Sends random keys, clicks, drags and menu commands to whichever window or dialog is in front.
/// It answers whatever asks for a path itself, with one under `scratch`, and never quits or restarts the app.
class Monkey : public QObject {
    Q_OBJECT
public:
    Monkey(MainWindow& window, QString scratch, std::uint64_t seed);
    ~Monkey() override;

    /// Returns once that many events are sent and every dialog is closed.
    void run(int events);
    /// How many events each page and kind of dialog has had.
    const QMap<QString, int>& visits() const { return m_visits; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private slots:
    /// In place of the desktop's file manager.
    void showFolder(const QUrl& folder) const { note(folder.toString()); }

private:
    void step();
    void act(QWidget& front);
    void answer(QFileDialog& dialog);
    void pressAKey(QWidget& front);
    void useTheMouse(QWidget& front);
    void chooseACommand(const QMenuBar& bar);
    void goSomewhere();
    void note(const QString& what) const;

    template <class List>
    auto pick(const List& list) {
        return list[m_random.below(static_cast<int>(std::size(list)))];
    }

    MainWindow& m_window;
    QString m_scratch;
    Random m_random;
    int m_sent = 0;
    int m_wanted = 0;
    int m_depth = 0;
    QMap<QString, int> m_visits;
    QEventLoop m_loop;
};

} // namespace tricade::test
