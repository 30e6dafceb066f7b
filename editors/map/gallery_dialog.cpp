#include "editors/map/gallery_dialog.h"

#include "games/engine/look/plain_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace tricade::interloper {

GalleryDialog::GalleryDialog(QWidget* parent, const QString& title, const QString& useLabel,
                             ColourPair colours)
    : QDialog(parent), m_gallery(new BoardGallery(colours)), m_status(plainLabel({})),
      m_body(new QHBoxLayout) {
    setWindowTitle(title);
    m_gallery->setAccessibleName(title);
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* use = buttons->addButton(useLabel, QDialogButtonBox::AcceptRole);
    use->setEnabled(false);
    use->setDefault(true);

    m_body->addWidget(m_gallery, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_body, 1);
    layout->addLayout(foot);
    resize(QSize(1090, 620).boundedTo(parent->window()->size()));

    connect(m_gallery, &QListWidget::currentRowChanged, use, [use](int row) { use->setEnabled(row >= 0); });
    connect(m_gallery, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_poll.setInterval(std::chrono::milliseconds(100));
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (!collect())
            m_poll.stop();
    });
}

void GalleryDialog::addBeside(QLayout* fields) {
    m_body->insertLayout(0, fields);
}

void GalleryDialog::setStatus(const QString& text) {
    m_status->setText(text);
}

} // namespace tricade::interloper
