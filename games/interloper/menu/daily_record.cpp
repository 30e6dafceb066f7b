#include "games/interloper/menu/daily_record.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/generator/daily_puzzle.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace tricade::interloper {
namespace {

QString dailyPath(const QString& profileFolder, QDate date) {
    return QDir(profileFolder).filePath("interloper-daily/" + date.toString(Qt::ISODate) + ".board");
}

std::optional<Puzzle> keptPuzzle(const QString& path) {
    try {
        return isFile(path) ? std::optional(puzzleFor({path})) : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

QString DailyRecord::prepare(const QString& profileFolder, QDate date) {
    QString path = dailyPath(profileFolder, date);
    if (!keptPuzzle(path))
        writeFile(path, boardText(dailyPuzzle(date).puzzle).toUtf8());
    return path;
}

std::optional<QDate> DailyRecord::dateOf(const QString& path) const {
    const QDate date = QDate::fromString(QFileInfo(path).completeBaseName(), Qt::ISODate);
    return date.isValid() && path == dailyPath(m_scores.folder(), date) ? std::optional(date) : std::nullopt;
}

std::optional<BestWin> DailyRecord::winOn(QDate date) const {
    const QString path = dailyPath(m_scores.folder(), date);
    const auto puzzle = keptPuzzle(path);
    return puzzle ? bestWinOn(*puzzle, {path}, m_scores) : std::nullopt;
}

int DailyRecord::streak(QDate today) const {
    int days = 0;
    for (QDate date = winOn(today) ? today : today.addDays(-1); winOn(date); date = date.addDays(-1))
        ++days;
    return days;
}

QString DailyRecord::resultLine(QDate date) const {
    const auto win = winOn(date);
    if (!win)
        return {};
    QStringList parts{Tr::tr("Interloper") + ' ' + date.toString(Qt::ISODate),
                      QString(win->stars, u'★') + QString(mostStars - win->stars, u'☆'),
                      scoreText(win->turns, ScoreUnit::Turns)};
    if (win->wasHinted)
        parts << Tr::tr("hinted");
    return (parts << Tr::tr("Streak: %n day(s)", nullptr, streak(date))).join(" · ");
}

QWidget* DailyRecord::createResult(QDate date, QWidget* picture) const {
    const QString line = resultLine(date);
    if (line.isEmpty())
        return picture;
    auto* result = new QWidget;
    auto* layout = new QVBoxLayout(result);
    layout->setContentsMargins({});
    if (picture)
        layout->addWidget(picture);
    QLabel* label = plainLabel(line);
    label->setWordWrap(true);
    label->setAlignment(picture ? Qt::AlignCenter : Qt::AlignLeft);
    auto* copy = new QPushButton(themeIcon("clipboard"), Tr::tr("Copy the Result"));
    copy->setObjectName("copyResult");
    copy->setAutoDefault(true);
    copy->setMinimumHeight(36);
    QObject::connect(copy, &QPushButton::clicked, copy, [copy, line] {
        QGuiApplication::clipboard()->setText(line);
        copy->setText(Tr::tr("Copied"));
    });
    layout->addWidget(label);
    layout->addWidget(copy, 0, picture ? Qt::Alignment() : Qt::AlignLeft);
    return result;
}

} // namespace tricade::interloper
