#include "editors/common/encoding_chooser.h"

#include "editors/common/store/document_store.h"
#include "games/engine/look/plain_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace tricade {
namespace {

QString sampleOfForeignLines(const QStringList& lines) {
    constexpr qsizetype mostLines = 50;
    constexpr qsizetype longestLine = 200;
    static const QRegularExpression foreign(R"([^\x00-\x7F])");
    QStringList sample = lines.filter(foreign).mid(0, mostLines);
    for (QString& line : sample)
        line = line.mid(std::max<qsizetype>(0, line.indexOf(foreign) - longestLine / 2), longestLine)
                   .simplified();
    return sample.join('\n');
}

} // namespace

EncodingChooser::EncodingChooser(const Encoding& guess, std::function<QStringList(const Encoding&)> read)
    : m_choices(new QComboBox) {
    m_choices->setObjectName("encoding");
    m_choices->setMaxVisibleItems(20);
    for (const Encoding& choice : encodingChoices()) {
        m_choices->addItem(choice.label());
        if (choice.name == guess.name)
            m_choices->setCurrentIndex(m_choices->count() - 1);
    }
    auto* sample = new QPlainTextEdit;
    sample->setObjectName("encodingSample");
    sample->setAccessibleName(tr("The text in this encoding"));
    sample->setReadOnly(true);
    sample->setTabChangesFocus(true);
    sample->setMaximumHeight(7 * fontMetrics().lineSpacing());
    const auto showSample = [this, sample, read = std::move(read)] {
        try {
            sample->setPlainText(sampleOfForeignLines(read(chosen())));
        } catch (const FileError& error) {
            sample->setPlainText(error.detail());
        }
    };
    showSample();
    connect(m_choices, &QComboBox::currentIndexChanged, this, showSample);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("&Encoding:"), m_choices);
    form->addRow(sample);
}

Encoding EncodingChooser::chosen() const {
    return encodingChoices()[m_choices->currentIndex()];
}

void askForEncoding(QWidget* parent, DocumentStore& store, const Document& document) {
    QDialog dialog(parent);
    dialog.setWindowTitle(EncodingChooser::tr("Choose the Encoding"));
    dialog.setMinimumWidth(520);
    QLabel* heading =
        plainLabel(EncodingChooser::tr(
                       "Choose the encoding in which the text of \"%1\" looks right. Your edits stay, but "
                       "can no longer be undone. You can choose again until you save, which writes UTF-8.")
                       .arg(QFileInfo(document.path()).fileName()));
    heading->setWordWrap(true);
    auto* chooser = new EncodingChooser(
        document.stored().guessedEncoding.value_or(Encoding()),
        [bytes = readFile(document.path())](const Encoding& each) { return each.decode(bytes).split('\n'); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setProperty("primary", true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(12);
    column->addWidget(heading);
    column->addWidget(chooser);
    column->addWidget(buttons);
    if (dialog.exec() == QDialog::Accepted)
        store.chooseEncoding(document, chooser->chosen());
}

} // namespace tricade
