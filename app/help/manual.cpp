#include "app/help/manual.h"

#include "app/help/manual_search.h"
#include "games/core/tr.h"
#include "games/engine/look/language.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"

#include <QHBoxLayout>
#include <QImage>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPushButton>
#include <QRegularExpression>
#include <QScroller>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextCharFormat>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextEdit>
#include <QTextTable>
#include <QTimer>
#include <QUrl>
#include <QVBoxLayout>

namespace tricade {
namespace {

std::vector<ManualPage> withOwnPages(const std::vector<ManualPage>& ofModules) {
    using Part = ManualPage::Part;
    std::vector<ManualPage> pages{{"playing", Tr::tr("Playing"), Part::Playing},
                                  {"window", Tr::tr("The editors"), Part::Making},
                                  {"files", Tr::tr("Files"), Part::Files},
                                  {"command-line", Tr::tr("The command line"), Part::CommandLine}};
    std::ranges::copy(ofModules, std::back_inserter(pages));
    std::ranges::stable_sort(pages, {}, &ManualPage::part);
    return pages;
}

/// Qt's Markdown reader leaves everything cramped.
void spaceOut(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(theme::slate);
            format.setCellPadding(5);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        QTextCursor cursor(block);
        if (cursor.currentTable() || format.nonBreakableLines() ||
            format.hasProperty(QTextFormat::BlockCodeLanguage))
            continue;
        format.setTopMargin(format.headingLevel() > 0 ? 18 : 6);
        format.setBottomMargin(6);
        cursor.setBlockFormat(format);
        if (format.headingLevel() == 0)
            continue;
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextCharFormat heading;
        heading.setForeground(theme::amber);
        heading.setAnchor(true);
        heading.setAnchorNames({anchorOf(block.text())});
        cursor.mergeCharFormat(heading);
    }
}

/// Scales the pictures to the page, which Qt would let them overflow.
class PageView : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        constexpr int margins = 56;
        const QImage picture(":/docs/" + name.path());
        const double ratio = devicePixelRatioF();
        QImage fitted =
            picture.scaledToWidth(qRound(std::min(picture.width(), std::max(400, width() - margins)) * ratio),
                                  Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(ratio);
        return fitted;
    }
};

} // namespace

Manual::Manual(const std::vector<ManualPage>& pages, QWidget* parent)
    : QDialog(parent), m_pages(withOwnPages(pages)), m_contents(new QListWidget), m_text(new PageView),
      m_search(new QLineEdit), m_hits(new QListWidget) {
    setObjectName("manual");
    setWindowTitle(tr("Tricade Help"));
    resize(QSize(1000, 660).boundedTo(parent->size()));
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setStyleSheet("QListView::item { padding: 4px 8px; }");
    for (const ManualPage& page : m_pages)
        m_contents->addItem(page.title);
    m_text->setAccessibleName(tr("Help"));
    m_text->setOpenLinks(false);
    m_text->setFont(theme::font(Typeface::Body, 14));
    m_text->setSearchPaths({":/docs"});
    m_text->document()->setDocumentMargin(16);
    QScroller::grabGesture(m_text->viewport());
    connect(m_text, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(m_contents, &QListWidget::currentRowChanged, this, [this] {
        m_text->setMarkdown(manualText(page()));
        spaceOut(*m_text->document());
        markWords();
    });
    m_search->setObjectName("helpSearch");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_hits->setObjectName("helpHits");
    m_hits->setAccessibleName(tr("Search results"));
    m_hits->setStyleSheet(m_contents->styleSheet());
    m_hits->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_hits->hide();
    connect(m_search, &QLineEdit::textChanged, this, &Manual::search);
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { m_hits->setCurrentRow((m_hits->currentRow() + 1) % std::max(1, m_hits->count())); });
    connect(m_hits, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* hit) {
        QWidget* focused = focusWidget();
        if (const QString place = hit ? hit->data(Qt::UserRole).toString() : QString(); !place.isEmpty())
            showPage(place);
        if (focused)
            focused->setFocus();
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });

    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    auto* side = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_search, m_contents, m_hits, close}) {
        widget->setFixedWidth(220);
        side->addWidget(widget);
    }
    if (const QString note = tr("These pages are in English."); note != untranslated(note)) {
        QLabel* label = plainLabel(note);
        label->setProperty("dim", true);
        label->setWordWrap(true);
        side->insertWidget(side->count() - 1, label);
    }
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(side);
    layout->addWidget(m_text, 1);
    // So that the first page knows how wide its pictures may be.
    layout->activate();
}

void Manual::search() {
    const QStringList words = m_search->text().simplified().split(' ', Qt::SkipEmptyParts);
    m_hits->clear();
    for (const ManualHit& hit : words.isEmpty() ? QList<ManualHit>() : searchManual(m_pages, words))
        (new QListWidgetItem(hit.heading + "\n    " + hit.pageTitle, m_hits))
            ->setData(Qt::UserRole, hit.place);
    if (m_hits->count() == 0)
        m_hits->addItem(tr("Nothing found"));
    m_hits->setVisible(!words.isEmpty());
    m_contents->setVisible(words.isEmpty());
    m_hits->setCurrentRow(0);
    markWords();
}

void Manual::markWords() {
    constexpr int mostMarks = 500;
    QList<QTextEdit::ExtraSelection> marks;
    QTextCharFormat marked;
    marked.setBackground(theme::amber);
    marked.setForeground(theme::night);
    for (const QString& word : m_search->text().simplified().split(' ', Qt::SkipEmptyParts)) {
        for (QTextCursor found;
             marks.size() < mostMarks && !(found = m_text->document()->find(word, found)).isNull();)
            marks << QTextEdit::ExtraSelection{found, marked};
    }
    m_text->setExtraSelections(marks);
}

void Manual::showPage(const QString& page) {
    const auto found = std::ranges::find(m_pages, page.section('#', 0, 0), &ManualPage::file);
    m_contents->setCurrentRow(found == m_pages.end() ? 0 : static_cast<int>(found - m_pages.begin()));
    m_text->setFocus();
    // Once it has been laid out at its real width.
    QTimer::singleShot(0, m_text, [this, section = page.section('#', 1)] {
        if (section.isEmpty())
            m_text->moveCursor(QTextCursor::Start);
        else
            m_text->scrollToAnchor(section);
    });
}

QString Manual::page() const {
    return m_pages[std::max(0, m_contents->currentRow())].file;
}

void Manual::follow(const QUrl& link) {
    showPage((link.path().isEmpty() ? page() : link.path().section('.', 0, 0)) + '#' + link.fragment());
}

} // namespace tricade
