#include "editors/level/steps_dialog.h"

#include "games/core/tr.h"
#include "games/engine/draw/software_renderer.h"
#include "games/engine/menu/inspector.h"
#include "games/knight/scene/speech.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace tricade::knight {
namespace {

using StepKind = SequenceStep::Kind;

QString describeStep(const SequenceStep& step, const Cast& cast) {
    const QString time = Tr::tr("%1 s").arg(step.seconds) + "   ";
    switch (step.kind) {
    case StepKind::Move: return time + Tr::tr("She moves %1 cells").arg(step.offset.x());
    case StepKind::Camera:
        return time +
               Tr::tr("The camera looks %1 right of her, %2 down").arg(step.offset.x()).arg(step.offset.y());
    case StepKind::Say:
        return time + (step.speaker.isEmpty() ? QString() : cast.nameOf(step.speaker) + ": ") + u'“' +
               step.text + u'”';
    case StepKind::Wait: break;
    }
    return time + Tr::tr("Wait");
}

/// A line as the game will show it.
class SpeechPreview : public QWidget {
public:
    explicit SpeechPreview(const Cast& cast) : m_cast(cast) {
        setObjectName("speechPreview");
        setFixedHeight(qRound(speechArea.height()));
    }

    void setStep(std::optional<SequenceStep> step) {
        m_step = std::move(step);
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::black);
        m_list.begin(viewUnits);
        if (m_step)
            drawSpeech(m_list, *m_step, m_cast);
        const QRectF place = fitView(speechArea.size(), size());
        const double scale = place.width() / speechArea.width();
        paintSprites(painter, m_list,
                     QTransform(scale, 0, 0, scale, place.left(), place.top() - speechArea.top() * scale),
                     m_rasters);
    }

    const Cast& m_cast;
    std::optional<SequenceStep> m_step;
    DrawList m_list;
    RasterCache m_rasters;
};

class StepsDialog : public QDialog {
public:
    StepsDialog(QWidget* parent, QList<SequenceStep> steps, const Level& level)
        : QDialog(parent), m_steps(std::move(steps)), m_cast(level) {
        for (const Character& character : level.characters)
            m_speakers << character.name;
        for (const SequenceStep& step : std::as_const(m_steps))
            m_speakers << step.speaker;
        m_speakers.removeDuplicates();
        setWindowTitle(Tr::tr("Sequence"));
        resize(910, 480);
        auto* buttons = new QHBoxLayout;
        const auto addButton = [&](const QString& text, const std::function<void()>& run) {
            auto* button = new QPushButton(text);
            button->setObjectName(text);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, run);
            buttons->addWidget(button);
        };
        addButton(Tr::tr("Say"), [this] { add({StepKind::Say, 2.5}); });
        addButton(Tr::tr("Move"), [this] { add({StepKind::Move, 1, {4, 0}}); });
        addButton(Tr::tr("Camera"), [this] { add({StepKind::Camera, 1, {10, 0}}); });
        addButton(Tr::tr("Wait"), [this] { add({StepKind::Wait, 1}); });
        addButton(Tr::tr("Earlier"), [this] { moveCurrent(-1); });
        addButton(Tr::tr("Later"), [this] { moveCurrent(1); });
        addButton(Tr::tr("Remove"), [this] { removeCurrent(); });
        auto* answers = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(answers, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(answers, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_list, &QListWidget::currentRowChanged, this, [this] { showStep(); });
        auto* layout = new QGridLayout(this);
        layout->addWidget(m_list, 0, 0);
        layout->addWidget(m_form, 0, 1);
        layout->addWidget(m_preview, 1, 0, 1, 2);
        layout->addLayout(buttons, 2, 0);
        layout->addWidget(answers, 2, 1);
        showList(0);
    }

    const QList<SequenceStep>& steps() const { return m_steps; }

private:
    void add(const SequenceStep& step) {
        m_steps.insert(m_list->currentRow() + 1, step);
        showList(m_list->currentRow() + 1);
        if (auto* field = m_form->findChild<QLineEdit*>())
            field->setFocus();
    }

    void moveCurrent(int by) {
        if (const int row = m_list->currentRow(); row >= 0 && row + by >= 0 && row + by < m_steps.size()) {
            m_steps.swapItemsAt(row, row + by);
            showList(row + by);
        }
    }

    void removeCurrent() {
        if (const int row = m_list->currentRow(); row >= 0) {
            m_steps.removeAt(row);
            showList(std::min<int>(row, m_steps.size() - 1));
        }
    }

    void showList(int current) {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const SequenceStep& step : std::as_const(m_steps))
            m_list->addItem(describeStep(step, m_cast));
        m_list->setCurrentRow(current);
        showStep();
    }

    template <class Value>
    Inspector::Binding<Value> bind(int row, Value& (*field)(SequenceStep&)) {
        return {[=, this] { return field(m_steps[row]); },
                [=, this](Value value) {
                    field(m_steps[row]) = std::move(value);
                    showChange(row);
                }};
    }

    void showChange(int row) {
        m_list->item(row)->setText(describeStep(m_steps[row], m_cast));
        m_preview->setStep(m_steps[row]);
    }

    void addSpeechFields(int row) {
        QStringList names{Tr::tr("Nobody")};
        for (const QString& speaker : m_speakers.mid(1))
            names << m_cast.nameOf(speaker);
        m_form->addChoice(Tr::tr("Speaker"), names,
                          {[=, this] { return static_cast<int>(m_speakers.indexOf(m_steps[row].speaker)); },
                           [=, this](int index) {
                               m_steps[row].speaker = m_speakers[index];
                               showChange(row);
                           }});
        QWidget* words = m_form->addText(
            Tr::tr("Words"), bind<QString>(row, [](SequenceStep& step) -> QString& { return step.text; }));
        connect(qobject_cast<QLineEdit*>(words), &QLineEdit::textEdited, this,
                [=, this](const QString& text) {
                    m_steps[row].text = text;
                    showChange(row);
                });
    }

    void showStep() {
        m_form->clear();
        const int row = m_list->currentRow();
        m_preview->setStep(row < 0 ? std::nullopt : std::optional(m_steps[row]));
        if (row < 0) {
            m_form->addNote(
                Tr::tr("Add steps with the buttons below the list. The player can skip a sequence."));
            return;
        }
        const StepKind kind = m_steps[row].kind;
        const Inspector::Range cells{-farthestStep, farthestStep, Tr::tr(" cells")};
        if (kind == StepKind::Say)
            addSpeechFields(row);
        if (kind == StepKind::Move || kind == StepKind::Camera)
            m_form->addInteger(Tr::tr("Right"), cells,
                               bind<int>(row, [](SequenceStep& step) -> int& { return step.offset.rx(); }));
        if (kind == StepKind::Camera)
            m_form->addInteger(Tr::tr("Down"), cells,
                               bind<int>(row, [](SequenceStep& step) -> int& { return step.offset.ry(); }));
        m_form->addNumber(Tr::tr("Takes"), {0.1, longestStep, Tr::tr(" s"), 1, 0.1},
                          bind<double>(row, [](SequenceStep& step) -> double& { return step.seconds; }));
        if (kind == StepKind::Say)
            m_form->addNote(Tr::tr("For another speaker, place a Character in the level."));
    }

    QList<SequenceStep> m_steps;
    Cast m_cast;
    QStringList m_speakers{{}, heroSpeaker};
    SpeechPreview* m_preview = new SpeechPreview(m_cast);
    QListWidget* m_list = new QListWidget;
    Inspector* m_form = new Inspector;
};

} // namespace

std::optional<QList<SequenceStep>> askForSteps(QWidget* parent, QList<SequenceStep> steps,
                                               const Level& level) {
    StepsDialog dialog(parent, std::move(steps), level);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.steps()) : std::nullopt;
}

} // namespace tricade::knight
