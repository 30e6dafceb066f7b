#include "editors/common/media_field.h"

#include "games/core/images/image_file.h"
#include "games/engine/audio/audio.h"
#include "games/engine/audio/decoder.h"
#include "games/engine/look/icons.h"
#include "games/project/shared_types.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QImageReader>
#include <QPushButton>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QToolButton>

namespace tricade {
namespace {

constexpr auto mediaFolderSetting = "mediaFolder";

QString filterFor(MediaKind kind) {
    if (kind != MediaKind::Picture)
        return Tr::tr("Sound (%1)").arg("*.ogg *.oga *.mp3 *.wav *.flac *.opus");
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    return Tr::tr("Images (%1)").arg(patterns.join(' '));
}

QToolButton* smallButton(const char* icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(themeIcon(icon, theme::dimText));
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setAutoRaise(true);
    return button;
}

/// A long name loses its middle, so that both its start and its extension show.
class FileButton : public QPushButton {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int besideTheIcon = 20;
        QStyleOptionButton option;
        initStyleOption(&option);
        option.text = fontMetrics().elidedText(
            text(), Qt::ElideMiddle, width() - iconSize().width() - besideTheIcon, Qt::TextShowMnemonic);
        QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
    }
};

} // namespace

Project projectOf(const Document& document, const EditorContext& context) {
    const auto root = isBuiltIn(document.path()) ? std::nullopt : Project::rootAbove(document.path());
    return root ? Project::open(*root) : context.project();
}

QString askForMedia(QWidget* parent, UserSettings& settings, MediaKind kind, const QString& title) {
    QString path = QFileDialog::getOpenFileName(
        parent, title, settings.stored().value(mediaFolderSetting, QDir::homePath()).toString(),
        filterFor(kind));
    if (path.isEmpty())
        return {};
    settings.stored().setValue(mediaFolderSetting, QFileInfo(path).path());
    if (kind == MediaKind::Picture)
        readImage(path);
    else
        const Decoder refusesBadFiles(path);
    return path;
}

QString MediaChooser::choose(MediaKind kind, const QString& title) const {
    QString path;
    reportingErrors(m_editor, Tr::tr("That file cannot be used."), [&] {
        const QString chosen = askForMedia(m_editor, m_context->settings, kind, title);
        path = projectOf(m_editor->document(), *m_context)
                   .adopt(chosen, kind == MediaKind::Picture ? picturesFolder : soundsFolder);
    });
    return path;
}

void MediaChooser::addField(Inspector& inspector, const QString& label, MediaKind kind,
                            const Inspector::Binding<QString>& binding, const QString& usual) const {
    const std::function<void()> listen = [audio = &m_context->audio, binding] {
        audio->playSound(binding.get());
    };
    addFileField(
        inspector, label, kind == MediaKind::Picture ? "image" : "music-note", binding, usual,
        [chooser = *this, kind, label] { return chooser.choose(kind, label); },
        kind == MediaKind::Picture ? nullptr : listen);
}

void addFileField(Inspector& inspector, const QString& label, const QString& icon,
                  const Inspector::Binding<QString>& binding, const QString& usual,
                  const std::function<QString()>& choose, const std::function<void()>& listen) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* button = new FileButton;
    button->setObjectName(label + " file");
    button->setAccessibleName(label);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setStyleSheet("text-align: left; padding-left: 6px");
    layout->addWidget(button, 1);
    QObject::connect(button, &QPushButton::clicked, &inspector, [choose, binding] {
        if (const QString path = choose(); !path.isEmpty())
            binding.set(path);
    });
    QList<QToolButton*> needFile;
    if (listen) {
        needFile << smallButton("play-fill", Tr::tr("Listen"));
        QObject::connect(needFile.last(), &QToolButton::clicked, &inspector, listen);
    }
    needFile << smallButton("x", Tr::tr("Remove"));
    QObject::connect(needFile.last(), &QToolButton::clicked, &inspector, [binding] { binding.set({}); });
    for (QToolButton* each : std::as_const(needFile))
        layout->addWidget(each);
    inspector.addWidget(label, row, [=, shown = std::optional<QString>()]() mutable {
        const QString path = binding.get();
        // Every edit of the document comes here, and a new icon has to be drawn afresh.
        if (std::exchange(shown, path) == path)
            return;
        button->setText(withoutMnemonics(path.isEmpty() ? usual : QFileInfo(path).fileName()));
        button->setToolTip(plainToolTip(QFileInfo(path).fileName()));
        button->setIcon(themeIcon(icon, path.isEmpty() ? theme::dimText : theme::amber));
        for (QToolButton* each : needFile)
            each->setVisible(!path.isEmpty());
    });
}

} // namespace tricade
