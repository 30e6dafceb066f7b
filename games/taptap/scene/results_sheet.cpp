#include "games/taptap/scene/results_sheet.h"

#include "games/core/files.h"
#include "games/engine/look/plain_text.h"
#include "games/project/user_folders.h"
#include "games/taptap/scene/banner.h"
#include "games/taptap/scene/hud.h"
#include "games/taptap/scene/lettering.h"
#include "games/taptap/scene/result_graphs.h"

#include <QAction>
#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <span>

namespace tricade::taptap {
namespace {

constexpr QSizeF sheetSize{1280, 660};

QString percentText(double percent) {
    return QLocale().toString(percent, 'f', 2) + '%';
}

QString mainScoreOf(const Performance& played) {
    return played.scoring == Scoring::Precision ? percentText(played.score) : scoreText(played.score);
}

struct CountLine {
    QString name;
    QString figure;
    QColor color = theme::dimText;
    /// From 0 to 1.
    double bar = 0;
};

QList<CountLine> countsOf(const Performance& played) {
    QList<CountLine> lines;
    const double rows = std::max(1, played.precise.hits + played.precise.misses);
    const auto add = [&](const QString& name, int count, const QColor& color) {
        lines << CountLine{name, QString::number(count), color, count / rows};
    };
    if (!played.percent) {
        add(Tr::tr("Hits"), played.tally.hits, colorOf(Judgement::Hit));
        add(Tr::tr("Misses"), played.tally.misses, colorOf(Judgement::Miss));
    } else {
        add(Tr::tr("Fantastic, within 15 ms"), played.flawless, colorOf(Judgement::Fantastic));
        add(displayName(Judgement::Fantastic), played.precise.count(Judgement::Fantastic) - played.flawless,
            Qt::white);
        for (const Judgement judgement : std::span(rowJudgements).subspan(1))
            add(displayName(judgement), played.precise.count(judgement), colorOf(judgement));
        lines << CountLine{Tr::tr("Holds kept"),
                           Tr::tr("%1 of %2").arg(played.precise.count(Judgement::Held)).arg(played.holds)}
              << CountLine{Tr::tr("Mines hit"),
                           Tr::tr("%1 of %2").arg(played.precise.count(Judgement::Mine)).arg(played.mines)};
    }
    // The lines above are by precision scoring, in which a stray press is free.
    if (played.percent && played.scoring == Scoring::Arcade)
        lines << CountLine{Tr::tr("Misses with stray presses"), QString::number(played.tally.misses)};
    return lines << CountLine{Tr::tr("Longest combo"), QString::number(played.tally.maxCombo)};
}

void paintCounts(QPainter& painter, const QRectF& area, const Performance& played) {
    paintPlate(painter, area, resultsPlate);
    const QList<CountLine> counts = countsOf(played);
    const double height = (area.height() - 16) / std::max(10, static_cast<int>(counts.size()));
    QRectF line(area.left() + 14, area.top() + 8, area.width() - 28, height);
    for (const CountLine& count : counts) {
        QColor faint = count.color;
        faint.setAlpha(46);
        if (count.bar > 0)
            paintPlate(
                painter,
                QRectF(line.topLeft(), QSizeF(line.width() * count.bar, height)).adjusted(-6, 1.5, 6, -1.5),
                faint, 4);
        const double size = std::min(17.0, height * 0.7);
        const double taken =
            letter(painter, line, count.figure, {Typeface::Bold, size, theme::text, Qt::AlignRight});
        letter(painter, line.adjusted(0, 0, -taken - 6, 0), count.name,
               {Typeface::Body, size - 1, count.color});
        line.translate(0, height);
    }
}

QString recordLineOf(const Results::Player& player, bool isAlone) {
    if (!player.best)
        return isAlone && player.performance.score > 0 ? Tr::tr("Your first score here") : QString();
    const QString best = scoreText(player.best, scoreUnit(player.performance.scoring));
    return isAlone && player.performance.score > *player.best ? Tr::tr("A new best! It was %1").arg(best)
                                                              : Tr::tr("Best %1").arg(best);
}

} // namespace

ResultsSheet::ResultsSheet(Results results) : m_results(std::move(results)) {
    setObjectName("results");
    setAttribute(Qt::WA_OpaquePaintEvent);
    QStringList words;
    for (const Results::Player& player : m_results.players) {
        words << player.chart << mainScoreOf(player.performance);
        for (const CountLine& count : countsOf(player.performance))
            words << count.name + ' ' + count.figure;
    }
    setAccessibleDescription(words.join('\n'));
    QAction* save = addAction(tr("Save Picture"));
    save->setObjectName("savePicture");
    connect(save, &QAction::triggered, this, [this, save] {
        reportingErrors(this, tr("The picture was not saved."), [&] {
            save->setText(withoutMnemonics(
                tr("Saved in %1").arg(QDir::toNativeSeparators(savePicture().section('/', -3, -2)))));
        });
    });
}

QString ResultsSheet::savePicture() const {
    QBuffer png;
    picture({1920, 1080}).save(&png, "PNG");
    // With no dialog, which a mat could not work.
    QString path =
        unusedPath(userFolder(QStandardPaths::PicturesLocation) + "/Tricade",
                   fileNameFor(m_results.title) + m_results.playedAt.toString(" yyyy-MM-dd HHmmss"), "png",
                   [&](const QString& earlier) { return readFile(earlier) == png.data(); });
    writeFile(path, png.data());
    return path;
}

void ResultsSheet::offerOffset(UserSettings& settings, Micros soundOffset) {
    const ErrorSpread& spread = m_results.players.front().performance.spread;
    const Micros adopted =
        std::clamp<Micros>(soundOffset + std::chrono::round<std::chrono::milliseconds>(spread.mean),
                           -largestOffset, largestOffset);
    if (!spread.isTelling() || adopted == soundOffset)
        return;
    QAction* adopt = addAction(tr("Set Offset to %1").arg(signedMillis(adopted)));
    adopt->setObjectName("adoptOffset");
    connect(adopt, &QAction::triggered, this, [adopt, adopted, &settings] {
        Preferences preferences = Preferences::load(settings);
        preferences.soundOffset = adopted;
        preferences.save(settings);
        adopt->setText(tr("Offset Is Now %1").arg(signedMillis(adopted)));
    });
}

void ResultsSheet::paintHeader(QPainter& painter) const {
    const QRectF banner(24, 16, 336, 105);
    const QSize pixels = painter.transform().mapRect(banner).size().toSize();
    painter.drawImage(banner, bannerOrPlain(m_results.banner, pixels));
    letter(painter, {380, 14, 560, 52}, m_results.title, {Typeface::Bold, 36, Qt::white});
    letter(painter, {380, 64, 560, 26}, m_results.artist, {Typeface::Body, 19, theme::text});
    letter(painter, {380, 94, 560, 24}, m_results.modes, {Typeface::Body, 15, theme::dimText});
    const bool isLost = std::ranges::all_of(
        m_results.players, [](const auto& player) { return player.performance.lamp == Lamp::Failed; });
    letter(painter, {950, 20, 306, 44}, m_results.headline,
           {Typeface::Title, 30, isLost ? theme::pumpkin : theme::icterine, Qt::AlignRight});
    letter(painter, {950, 66, 306, 24}, QLocale().toString(m_results.playedAt, QLocale::ShortFormat),
           {Typeface::Body, 15, theme::text, Qt::AlignRight});
    letter(painter, {950, 94, 306, 24}, Tr::tr("Tap-Tap Revolution"),
           {Typeface::Body, 15, theme::dimText, Qt::AlignRight});
}

void ResultsSheet::paintScore(QPainter& painter, const QRectF& area, const Results::Player& player) const {
    const Performance& played = player.performance;
    paintPlate(painter, area, resultsPlate);
    const QRectF inside = area.adjusted(16, 10, -16, -10);
    const auto band = [&](double top, double height, double from = 0) {
        return QRectF(inside.left() + from * inside.width(), inside.top() + top * inside.height(),
                      inside.width() * (1 - from), height * inside.height());
    };
    const double taken =
        letter(painter, band(0, 0.16), player.chart, {Typeface::Bold, 21, player.chartColor});
    letter(painter, band(0, 0.16).adjusted(taken + 10, 0, 0, 0), displayName(played.lamp),
           {Typeface::Bold, 16, colorOf(played.lamp), Qt::AlignRight});
    const QRectF grade = band(0.2, 0.62).adjusted(0, 0, -0.65 * inside.width(), 0);
    const double side = grade.width();
    // Stars stand in two rows.
    if (played.grade.startsWith(u'★') && played.grade.size() > 1) {
        const bool isTwoRows = played.grade.size() > 2;
        const Lettering stars{Typeface::Bold, side * 0.42, colorOfGrade(played.grade), Qt::AlignHCenter};
        letter(painter, grade.translated(0, isTwoRows ? -side * 0.22 : 0),
               played.grade.left(isTwoRows ? played.grade.size() - 2 : 2), stars);
        letter(painter, grade.translated(0, side * 0.22), isTwoRows ? played.grade.left(2) : QString(),
               stars);
    } else {
        letter(painter, grade, played.grade,
               {Typeface::Bold, side * 0.7, colorOfGrade(played.grade), Qt::AlignHCenter});
    }
    letter(painter, band(0.2, 0.38, 0.37), mainScoreOf(played),
           {Typeface::Bold, inside.width() * 0.155, Qt::white, Qt::AlignRight});
    if (played.exPercent) {
        const QString ex = tr("EX %1").arg(percentText(*played.exPercent));
        letter(painter, band(0.58, 0.22, 0.37),
               played.scoring == Scoring::Arcade ? percentText(*played.percent) + " · " + ex : ex,
               {Typeface::Bold, played.scoring == Scoring::Arcade ? 19.0 : 25.0,
                colorOf(Judgement::Fantastic), Qt::AlignRight});
    }
    if (m_results.isScored)
        letter(painter, band(0.84, 0.16), recordLineOf(player, m_results.players.size() == 1),
               {Typeface::Body, 16, theme::amber, Qt::AlignRight});
}

QImage ResultsSheet::picture(QSize pixels) const {
    QImage image(pixels.expandedTo({1, 1}), QImage::Format_RGB32);
    QPainter painter(&image);
    const QColor ground = theme::night.darker(160);
    QLinearGradient light(0, 0, 0, image.height());
    if (m_results.background.isNull()) {
        light.setStops({{0, QColor(0x2A, 0x1B, 0x58)}, {0.55, QColor(0x12, 0x22, 0x40)}, {1, ground}});
    } else {
        painter.drawImage(
            0, 0,
            m_results.background.scaled(pixels, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation));
        light.setStops({{0, QColor(4, 10, 20, 205)},
                        {0.3, QColor(4, 10, 20, 140)},
                        {0.9, QColor(4, 10, 20, 170)},
                        {1, ground}});
    }
    painter.fillRect(image.rect(), light);
    fitPage(painter, sheetSize, image.size());
    paintHeader(painter);
    if (m_results.players.size() == 1) {
        const Results::Player& player = m_results.players.front();
        paintScore(painter, {24, 136, 440, 200}, player);
        paintCounts(painter, {24, 346, 440, 304}, player.performance);
        paintTimeline(painter, {474, 136, 782, 300}, player.performance);
        paintHistogram(painter, {474, 446, 254, 204}, player.performance);
        paintLaneErrors(painter, {738, 446, 254, 204}, player.performance);
        paintHistory(painter, {1002, 446, 254, 204}, player);
    } else {
        for (const Results::Player& player : m_results.players) {
            paintScore(painter, {24, 136, 346, 216}, player);
            paintCounts(painter, {378, 136, 254, 216}, player.performance);
            paintTimeline(painter, {24, 360, 608, 142}, player.performance);
            paintHistogram(painter, {24, 510, 202, 140}, player.performance);
            paintLaneErrors(painter, {234, 510, 202, 140}, player.performance);
            paintHistory(painter, {444, 510, 188, 140}, player);
            painter.translate(624, 0);
        }
    }
    painter.end();
    return image;
}

void ResultsSheet::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatioF(); m_shown.size() != pixels)
        m_shown = picture(pixels);
    QPainter(this).drawImage(rect(), m_shown);
}

} // namespace tricade::taptap
