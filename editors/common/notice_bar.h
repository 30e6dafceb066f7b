#pragma once

#include <QMap>
#include <QWidget>

#include <functional>

namespace tricade {

/// The topic of the news that an open file or its folder has gone from the disk.
inline constexpr auto vanishedTopic = "vanished";

/// Strips of news above the editor, which stay until they are closed and interrupt nothing.
class NoticeBar : public QWidget {
    Q_OBJECT
public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// Replaces the notice on that topic. With `action` it has a button, which closes it and then calls
    /// `run`.
    void post(const QString& topic, const QString& text, const QString& action = {},
              const std::function<void()>& run = {});
    void dismiss(const QString& topic);
    /// What is showing, a line each.
    QString text() const;

private:
    QMap<QString, QWidget*> m_strips;
};

} // namespace tricade
