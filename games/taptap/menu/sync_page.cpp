#include "games/taptap/menu/sync_page.h"

#include "games/core/file_error.h"
#include "games/engine/look/plain_text.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/scene/lettering.h"
#include "games/taptap/scene/skin.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QTreeWidget>
#include <QtConcurrentMap>

namespace tricade::taptap {
namespace {

/// The measurement is no finer than this.
constexpr std::chrono::milliseconds smallestCorrection(4);

} // namespace

SyncPage::SyncPage(PlayChoices& choices, const QString& subject, const std::vector<const SongEntry*>& songs,
                   PackSync usual)
    : SubPage(tr("Sync Check")), m_choices(choices), m_subject(subject),
      m_list(place(new QTreeWidget, {40, 88, 440, 606})),
      m_keep(place(new OptionRow({.name = "keepCorrection",
                                  .label = tr("Correct This Song"),
                                  .run = [this] { correct({chosen()}, true); }}),
                   {502, 546, 740, 50})),
      m_forget(place(new OptionRow({.name = "forgetCorrection",
                                    .label = tr("Remove Its Correction"),
                                    .run = [this] { correct({chosen()}, false); }}),
                     {502, 596, songs.size() > 1 ? 370.0 : 740.0, 50})),
      m_forgetAll(place(new OptionRow({.name = "forgetAll",
                                       .label = tr("Remove All Corrections"),
                                       .run = [this] { correct(m_results.keys(), false); }}),
                        {872, 596, 370, 50})),
      m_keepAll(place(new OptionRow({.name = "keepAll",
                                     .label = tr("Correct All That Are Off"),
                                     .value =
                                         [this] {
                                             return QString::number(std::ranges::count_if(
                                                 m_results, std::bind_front(&SyncPage::isOff, this)));
                                         },
                                     .run = [this] { correct(m_results.keys(), true); }}),
                      {502, 646, 740, 50})) {
    setObjectName("syncPage");

    m_list->setObjectName("syncSongs");
    m_list->setAccessibleName(tr("Songs"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->setStyleSheet(QString("QTreeView { background: %1; border-radius: 10px; padding: 6px } "
                                  "QTreeView::item { padding: 0.4em }")
                              .arg(theme::panel.name()));
    m_list->installEventFilter(this);
    m_songCount = std::ssize(songs);
    QStringList paths;
    for (const SongEntry* song : songs) {
        paths << song->path;
        (new QTreeWidgetItem(m_list, {song->title, "…"}))
            ->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_keepAll->setVisible(songs.size() > 1);
    m_forgetAll->setVisible(songs.size() > 1);
    setFocusProxy(m_list);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &SyncPage::refresh);
    connect(&m_work, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        m_results[index] = m_work.resultAt(index);
        refresh();
    });
    m_work.setFuture(
        QtConcurrent::mapped(paths, std::function([usual, isCancelled = m_isCancelled](const QString& path) {
                                 return measure(path, usual, *isCancelled);
                             })));
    refresh();
}

SyncPage::~SyncPage() {
    *m_isCancelled = true;
    m_work.cancel();
    m_list->disconnect(this);
}

SyncPage::Measured SyncPage::measure(const QString& path, PackSync usual,
                                     const std::atomic<bool>& isCancelled) {
    try {
        const Song song = readSong(path);
        Measured measured{
            .finding = checkSync(song, path, [&](double) { return !isCancelled; }).value_or(SyncFinding()),
            .bias = packBiasOf(song, path, usual)};
        for (const int index : chartsInSyncCheck(song)) {
            const TimedChart chart(song, song.charts[index], {});
            measured.hashes << chart.hash();
            measured.seconds = std::max(measured.seconds, toSeconds(chart.end));
        }
        return measured;
    } catch (const FileError& error) {
        return {error.message()};
    }
}

int SyncPage::chosen() const {
    return m_list->indexOfTopLevelItem(m_list->currentItem());
}

std::optional<Micros> SyncPage::correctionOf(const Measured& song) const {
    const auto found = m_choices.marks().corrections.find(song.hashes.value(0));
    return found == m_choices.marks().corrections.end() ? std::nullopt : std::optional(*found);
}

std::optional<Micros> SyncPage::leftOver(const Measured& song) const {
    return song.finding.error ? std::optional(*song.finding.error - correctionOf(song).value_or(song.bias))
                              : std::nullopt;
}

bool SyncPage::isOff(const Measured& song) const {
    return abs(leftOver(song).value_or(Micros())) >= smallestCorrection;
}

QString SyncPage::verdictOn(const Measured& song) const {
    if (!song.trouble.isEmpty())
        return tr("No answer");
    if (!song.finding.error)
        return tr("Cannot tell");
    return isOff(song)           ? signedMillis(*leftOver(song))
           : correctionOf(song)  ? tr("Corrected")
           : song.finding.drifts ? tr("Drifts")
                                 : tr("In sync");
}

void SyncPage::correct(const QList<int>& songs, bool keeps) {
    reportingErrors(this, tr("The correction was not kept."), [&] {
        m_choices.editMarks([&](SongMarks& marks) {
            for (const int index : songs) {
                const Measured song = m_results.value(index);
                for (const QString& hash : song.hashes) {
                    if (!keeps)
                        marks.corrections.remove(hash);
                    else if (isOff(song))
                        marks.corrections[hash] = *song.finding.error;
                }
            }
        });
    });
    m_list->setFocus();
    refresh();
}

void SyncPage::refresh() {
    for (auto result = m_results.begin(); result != m_results.end(); ++result) {
        QTreeWidgetItem* item = m_list->topLevelItem(result.key());
        item->setText(1, verdictOn(*result));
        item->setForeground(1, isOff(*result) || result->finding.drifts ? theme::amber
                               : result->finding.error                  ? colorOf(Judgement::Great)
                                                                        : theme::dimText);
    }
    const Measured song = m_results.value(chosen());
    m_keep->setEnabled(isOff(song));
    m_keep->setProperty("primary", isOff(song));
    m_forget->setEnabled(correctionOf(song).has_value());
    m_keepAll->setEnabled(!isMeasuring() &&
                          std::ranges::any_of(m_results, std::bind_front(&SyncPage::isOff, this)));
    m_forgetAll->setEnabled(!isMeasuring() && std::ranges::any_of(m_results, [this](const Measured& each) {
        return correctionOf(each).has_value();
    }));
    setSubtitle(m_songCount > 1
                    ? tr("%1 of %2 checked").arg(m_results.size()).arg(m_songCount) + " · " + m_subject
                    : m_subject);
    m_keepAll->refresh();
    update();
}

bool SyncPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Right && key != Qt::Key_Left)
        return false;
    return focusNextPrevChild(key != Qt::Key_Left);
}

void SyncPage::paintGraph(QPainter& painter, const QRectF& area, const Measured& song) const {
    paintPlate(painter, area);
    letter(painter, {area.left() + 16, area.top() + 8, area.width() - 32, 22},
           tr("The music against the file's steps, along the song"), {Typeface::Body, 14, theme::dimText});
    const QRectF plot = area.adjusted(76, 44, -18, -32);
    double range = std::max(20.0, std::abs(toMillis(song.finding.error.value_or(Micros()))));
    for (const SyncFinding::Part& part : song.finding.parts)
        range = std::max(range, std::abs(toMillis(part.error)));
    range = std::ceil(range * 1.1 / 10) * 10;
    const auto yOf = [&](Micros error) {
        return plot.center().y() - toMillis(error) / range * plot.height() / 2;
    };
    const auto xOf = [&](double seconds) {
        return plot.left() + plot.width() * std::clamp(seconds / std::max(1.0, song.seconds), 0.0, 1.0);
    };
    const Micros allowed = correctionOf(song).value_or(song.bias);
    painter.fillRect(QRectF(QPointF(plot.left(), yOf(allowed + smallestCorrection)),
                            QPointF(plot.right(), yOf(allowed - smallestCorrection))) &
                         plot,
                     QColor(0x74, 0xE8, 0x6C, 45));
    for (const double millis : {-range, 0.0, range}) {
        painter.fillRect(QRectF(plot.left(), yOf(fromMillis(millis)), plot.width(), 1), theme::slate);
        letter(painter, {area.left(), yOf(fromMillis(millis)) - 9, 68, 18}, signedMillis(fromMillis(millis)),
               {Typeface::Body, 13, theme::dimText, Qt::AlignRight});
    }
    for (const SyncFinding::Part& part : song.finding.parts)
        paintPlate(painter,
                   QRectF(QPointF(xOf(part.fromSeconds), yOf(part.error) - 2.5),
                          QPointF(xOf(part.untilSeconds), yOf(part.error) + 2.5)),
                   abs(part.error - allowed) < smallestCorrection ? colorOf(Judgement::Great) : theme::amber,
                   2.5);
    for (int quarter = 0; quarter < 4; ++quarter)
        letter(painter, {xOf(song.seconds * quarter / 4), plot.bottom() + 8, 80, 18},
               minutesText(song.seconds * quarter / 4), {Typeface::Body, 13, theme::dimText});
}

void SyncPage::paintPage(QPainter& painter) {
    SubPage::paintPage(painter);
    const QRectF headline(504, 84, 736, 52);
    const QRectF words(504, 140, 736, 96);
    if (!m_results.contains(chosen())) {
        letter(painter, headline, tr("Listening…"), {Typeface::Title, 38, theme::dimText});
        return;
    }
    const Measured song = m_results[chosen()];
    const std::optional<Micros> error = song.finding.error;
    const QString amount = signedMillis(abs(leftOver(song).value_or(Micros()))).remove('+');
    letter(painter, headline,
           !isOff(song)                ? verdictOn(song)
           : leftOver(song) > Micros() ? tr("The arrows are %1 early").arg(amount)
                                       : tr("The arrows are %1 late").arg(amount),
           {Typeface::Bold, 32,
            isOff(song) ? theme::amber
            : error     ? colorOf(Judgement::Great)
                        : theme::text});
    QStringList sentences{song.trouble};
    if (error)
        sentences << tr("The music lies %1 from the file's steps.").arg(signedMillis(*error));
    else if (song.trouble.isEmpty())
        sentences << tr("No one shift puts the steps clearly on the music's sounds, so none is offered.");
    if (error && !correctionOf(song) && song.bias != Micros())
        sentences << tr("Its pack's 9 ms are allowed for.");
    if (song.finding.drifts)
        sentences << tr("The error changes along the song, which one correction cannot mend.");
    if (isOff(song) || correctionOf(song))
        sentences << tr("A correction is kept in your profile. No file changes, and your scores stay.");
    letterParagraph(painter, words, sentences.join(' ').trimmed(), {Typeface::Body, 17, theme::text});
    if (song.trouble.isEmpty())
        paintGraph(painter, {504, 240, 736, 296}, song);
}

} // namespace tricade::taptap
