#include "app/help/manual.h"

#include "games/core/tr.h"
#include "games/engine/look/theme.h"

#include <QFile>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QScroller>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTimer>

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
        heading.setAnchorNames(
            {block.text().toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-')});
        cursor.mergeCharFormat(heading);
    }
}

} // namespace

Manual::Manual(const std::vector<ManualPage>& pages, QWidget* parent)
    : QDialog(parent), m_pages(withOwnPages(pages)), m_contents(new QListWidget), m_text(new QTextBrowser) {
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
        QFile file(":/docs/" + page() + ".md");
        m_text->setMarkdown(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString());
        spaceOut(*m_text->document());
    });

    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    m_contents->setFixedWidth(200);
    auto* layout = new QGridLayout(this);
    layout->addWidget(m_contents, 0, 0);
    layout->addWidget(m_text, 0, 1, 2, 1);
    layout->addWidget(close, 1, 0);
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
