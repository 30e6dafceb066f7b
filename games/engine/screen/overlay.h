#pragma once

#include <QObject>
#include <QTimer>

class QAction;
class QLabel;

namespace tricade {

class Stage;

/// The round buttons in a running game's corner, and its passing notices.
class Overlay : public QObject {
    Q_OBJECT
public:
    Overlay(Stage* view, const QList<QAction*>& actions);

    void setButtonsVisible(bool visible);
    void showNotice(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    QWidget* m_view;
    QWidget* m_buttons;
    QLabel* m_notice;
    QTimer m_noticeTimer;
};

} // namespace tricade
