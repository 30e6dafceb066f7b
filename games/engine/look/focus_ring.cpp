#include "games/engine/look/focus_ring.h"

#include "games/engine/look/theme.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>
#include <QPointer>
#include <QPushButton>

namespace tricade {
namespace {

/// Lies just inside its parent's edge.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* around) : QWidget(around) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        fit();
        show();
    }

    void fit() {
        constexpr int thickness = 2;
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().adjusted(thickness, thickness, -thickness, -thickness));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), theme::icterine); }
};

class FocusFollower : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::FocusIn && watched == QApplication::focusWidget())
            follow(*QApplication::focusWidget(), static_cast<QFocusEvent*>(event)->reason());
        else if (event->type() == QEvent::Resize && m_ring && watched == m_ring->parent())
            m_ring->fit();
        return false;
    }

private:
    void follow(QWidget& focused, Qt::FocusReason reason) {
        if (m_ring) {
            m_ring->hide();
            std::exchange(m_ring, nullptr)->deleteLater();
        }
        const bool hasItsOwn = qobject_cast<QPushButton*>(&focused) || focused.inherits("QQuickWidget") ||
                               focused.property("drawsFocus").toBool();
        if (!hasItsOwn && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason))
            m_ring = new FocusRing(&focused);
    }

    QPointer<FocusRing> m_ring;
};

} // namespace

void showFocusRings() {
    qApp->installEventFilter(new FocusFollower(qApp));
}

} // namespace tricade
