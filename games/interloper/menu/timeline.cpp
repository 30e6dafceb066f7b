#include "games/interloper/menu/timeline.h"

#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/scene/pictures.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace tricade::interloper {
namespace {

constexpr QSize versionPictureSize(300, 300);

/// A dot on the line, with its number in it and its id below.
class VersionStop : public QAbstractButton {
public:
    VersionStop(const Preset& preset, int index, int count, QAbstractButton* play)
        : m_id(preset.id), m_index(index), m_count(count), m_play(play) {
        setObjectName(preset.id);
        setAccessibleName(preset.title);
        setAccessibleDescription(preset.story);
        setToolTip(plainToolTip(preset.title));
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setMinimumSize(40, 66);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            m_play->click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QPointF centre(width() / 2.0, 24);
        painter.setPen(QPen(theme::teal, 3));
        painter.drawLine(QPointF(m_index == 0 ? centre.x() : 0, centre.y()),
                         QPointF(m_index + 1 == m_count ? centre.x() : width(), centre.y()));
        const double radius = isChecked() ? 19 : 15;
        painter.setPen(QPen(hasFocus() ? QColor(Qt::white) : underMouse() ? theme::amber : theme::teal, 2));
        painter.setBrush(isChecked() ? theme::amber : theme::raised);
        painter.drawEllipse(centre, radius, radius);
        painter.setPen(isChecked() ? theme::night : theme::text);
        painter.setFont(theme::font(Typeface::Bold, 14));
        painter.drawText(QRectF(0, 0, width(), 2 * centre.y()), Qt::AlignCenter,
                         m_index + 1 == m_count ? QString("★") : QString::number(m_index + 1));
        painter.setPen(isChecked() ? theme::icterine : theme::dimText);
        painter.setFont(theme::font(Typeface::Body, width() < 64 ? 10 : 12));
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, m_id);
    }

private:
    QString m_id;
    int m_index;
    int m_count;
    QAbstractButton* m_play;
};

} // namespace

Timeline::Timeline(int& chosen, ColourPair colours, const std::function<void(const Preset&)>& play,
                   QWidget* parent)
    : QWidget(parent), m_colours(colours), m_picture(new QLabel), m_title(plainLabel({})),
      m_story(plainLabel({})), m_changes(plainLabel({})),
      m_play(new QPushButton(themeIcon("play-fill", theme::night), tr("Play This Version"))) {
    auto* stops = new QButtonGroup(this);
    auto* line = new QHBoxLayout;
    line->setSpacing(0);
    for (int index = 0; const Preset& preset : m_presets) {
        stops->addButton(new VersionStop(preset, index, static_cast<int>(m_presets.size()), m_play), index);
        line->addWidget(stops->button(index++), 1);
    }
    m_picture->setFixedSize(versionPictureSize);
    m_title->setFont(theme::font(Typeface::Title, 30));
    m_title->setStyleSheet("color: " + theme::icterine.name());
    m_story->setFont(theme::font(Typeface::Body, 16));
    m_story->setWordWrap(true);
    m_changes->setObjectName("changes");
    m_changes->setFont(theme::font(Typeface::Body, 14));
    m_changes->setProperty("dim", true);
    m_changes->setWordWrap(true);
    m_play->setObjectName("playVersion");
    m_play->setProperty("primary", true);
    m_play->setAutoDefault(true);
    m_play->setMinimumHeight(40);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 12, 0);
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(12);
    grid->addLayout(line, 0, 0, 1, 3);
    grid->addWidget(m_picture, 1, 0, 3, 1, Qt::AlignTop);
    grid->addWidget(m_title, 1, 1);
    grid->addWidget(m_play, 1, 2);
    grid->addWidget(m_story, 2, 1, 1, 2);
    grid->addWidget(m_changes, 3, 1, 1, 2, Qt::AlignTop);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(3, 1);
    connect(stops, &QButtonGroup::idToggled, this, [this, &chosen](int index, bool isChecked) {
        if (isChecked)
            showPreset(chosen = index);
    });
    connect(m_play, &QPushButton::clicked, this, [this, &chosen, play] { play(m_presets[chosen]); });
    stops->button(chosen)->setChecked(true);
    setFocusProxy(stops->button(chosen));
}

void Timeline::showPreset(int index) {
    const Preset& preset = m_presets[index];
    m_title->setText(preset.title);
    m_story->setText(preset.story);
    const Rules& before = m_presets[std::max(0, index - 1)].rules;
    QStringList lines;
    for (const Rule& rule : rulesThatDiffer(before, preset.rules))
        lines << tr("%1: %2 → %3")
                     .arg(rule.name, rule.describe(rule.get(before)), rule.describe(rule.get(preset.rules)));
    m_changes->setText(lines.join('\n'));
    QPixmap picture = QPixmap::fromImage(
        pictureOf(generatedPuzzle(RuleMix::of(preset), index + 1), versionPictureSize, 10, m_colours)
            .render(versionPictureSize * devicePixelRatioF()));
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(picture);
}

} // namespace tricade::interloper
