#pragma once

#include <QPointer>
#include <QWidget>

namespace tricade::taptap {

/// A widget that is laid out and painted in units of its own, and scaled to fit. So it looks the same on a
/// television across the room as in a small window.
class ScaledPage : public QWidget {
public:
    explicit ScaledPage(QSizeF units, QWidget* parent = nullptr) : QWidget(parent), m_units(units) {}

protected:
    /// Takes the widget as a child, and keeps it there.
    template <class Widget>
    Widget* place(Widget* widget, const QRectF& area) {
        keepAt(widget, area);
        return widget;
    }
    /// Pixels to a unit.
    double scale() const;
    QRect pixelsOf(const QRectF& area) const;
    virtual void paintPage(QPainter& painter) = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void keepAt(QWidget* widget, const QRectF& area);

    QSizeF m_units;
    QList<std::pair<QPointer<QWidget>, QRectF>> m_places;
};

/// A page of 1280 × 720 units that lies over the song screen until Esc or Back. The focus goes round within
/// it.
class SubPage : public ScaledPage {
    Q_OBJECT

public:
    explicit SubPage(QString title);

signals:
    void finished();

protected:
    void setSubtitle(const QString& subtitle) { m_subtitle = subtitle; }
    void paintPage(QPainter& painter) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QString m_title;
    QString m_subtitle;
};

} // namespace tricade::taptap
