#include "games/interloper/menu/chapter_bar.h"

#include "games/interloper/content/puzzle.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace tricade::interloper {

QWidget* createChapterBar(const std::vector<MapChapter>& chapters, int chosen,
                          const std::function<void(int)>& choose) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 0, 12, 0);
    for (int index = 0; index < std::ssize(chapters); ++index) {
        const MapChapter& chapter = chapters[index];
        const auto most = chapter.maps.size() * mostStars;
        auto* button = new QPushButton(chapter.title + QString("\n★ %1 / %2").arg(chapter.stars).arg(most));
        button->setObjectName("chapter" + QString::number(index + 1));
        button->setAccessibleName(chapter.title);
        button->setAccessibleDescription(Tr::tr("%1 of %2 stars").arg(chapter.stars).arg(most));
        button->setCheckable(true);
        button->setChecked(index == chosen);
        button->setAutoDefault(true);
        button->setMinimumSize(44, 48);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QObject::connect(button, &QPushButton::clicked, button, [choose, index] { choose(index); });
        row->addWidget(button);
    }
    return bar;
}

} // namespace tricade::interloper
