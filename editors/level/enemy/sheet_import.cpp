#include "editors/level/enemy/sheet_import.h"

#include "games/core/file_error.h"
#include "games/engine/look/theme.h"
#include "games/engine/menu/inspector.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QImage>
#include <QImageReader>
#include <QLabel>
#include <QPainter>

namespace tricade::knight {
namespace {

constexpr int largestSheetSide = 4096;
constexpr int solidFromAlpha = 128;
constexpr QSize sheetPreview(520, 340);

Mask bakeMask(const QImage& frame) {
    const auto forEachSolid = [&](auto visit) {
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                if (qAlpha(frame.pixel(x, y)) >= solidFromAlpha)
                    visit(QPoint(x - frame.width() / 2, y - frame.height()));
            }
        }
    };
    QRect bounds;
    forEachSolid([&](QPoint pixel) { bounds |= QRect(pixel, pixel); });
    Mask mask(bounds);
    forEachSolid([&](QPoint pixel) { mask.set(pixel.x(), pixel.y()); });
    return mask;
}

/// How many separate stretches of ink lie along one axis: a good guess at the number of frames.
int inkedRuns(const QImage& sheet, Qt::Orientation along) {
    const QSize size = along == Qt::Horizontal ? sheet.size() : sheet.size().transposed();
    int runs = 0;
    bool wasInked = false;
    for (int position = 0; position < size.width(); ++position) {
        bool inked = false;
        for (int across = 0; across < size.height() && !inked; ++across)
            inked = qAlpha(along == Qt::Horizontal ? sheet.pixel(position, across)
                                                   : sheet.pixel(across, position)) >= solidFromAlpha;
        runs += static_cast<int>(inked && !wasInked);
        wasInked = inked;
    }
    return runs > 0 && size.width() % runs == 0 ? runs : 1;
}

QPixmap previewOf(const QImage& sheet, QSize frameSize) {
    QPixmap picture = QPixmap::fromImage(sheet.scaled(sheetPreview, Qt::KeepAspectRatio));
    QPainter painter(&picture);
    painter.scale(picture.width() / static_cast<double>(sheet.width()),
                  picture.height() / static_cast<double>(sheet.height()));
    painter.setPen(QPen(theme::amber, 0));
    for (int x = 0; x < sheet.width(); x += frameSize.width())
        painter.drawLine(x, 0, x, sheet.height());
    for (int y = 0; y < sheet.height(); y += frameSize.height())
        painter.drawLine(0, y, sheet.width(), y);
    return picture;
}

} // namespace

QSize guessFrameSize(const QImage& sheet) {
    return QSize(sheet.width() / inkedRuns(sheet, Qt::Horizontal),
                 sheet.height() / inkedRuns(sheet, Qt::Vertical))
        .boundedTo({largestFrame, largestFrame});
}

Figure figureFromSheet(const QImage& sheet, QSize frameSize, int framesPerSecond) {
    Figure figure{.frameSize = frameSize, .animations = {}};
    for (int row = 0; row < std::clamp(sheet.height() / frameSize.height(), 1, mostFrames); ++row) {
        Animation animation{Tr::tr("row %1").arg(row + 1), ticksPerSecond / framesPerSecond, true, {}};
        for (int column = 0; column < std::clamp(sheet.width() / frameSize.width(), 1, mostFrames); ++column)
            animation.masks << bakeMask(
                sheet.copy({{column * frameSize.width(), row * frameSize.height()}, frameSize}));
        while (animation.masks.size() > 1 && animation.masks.last().bounds().isEmpty())
            animation.masks.removeLast();
        figure.animations << animation;
    }
    return figure;
}

std::optional<Figure> askAboutSheet(QWidget* parent, const QString& path) {
    QImageReader reader(path);
    if (std::max(reader.size().width(), reader.size().height()) > largestSheetSide)
        throw FileError(
            path,
            Tr::tr("is larger than the limit for a sprite sheet, %1 pixels a side").arg(largestSheetSide));
    const QImage sheet = reader.read().convertedTo(QImage::Format_ARGB32);
    if (sheet.isNull())
        throw FileError(path, Tr::tr("cannot be read as an image: %1").arg(reader.errorString()));
    QSize frameSize = guessFrameSize(sheet);
    int framesPerSecond = 10;

    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Import a Sprite Sheet"));
    auto* preview = new QLabel;
    preview->setFixedSize(sheetPreview);
    preview->setAlignment(Qt::AlignCenter);
    preview->setPixmap(previewOf(sheet, frameSize));
    const auto bind = [&](int& value) {
        return Inspector::Binding<int>{[&value] { return value; },
                                       [&, preview](int chosen) {
                                           value = chosen;
                                           preview->setPixmap(previewOf(sheet, frameSize));
                                       }};
    };
    auto* form = new Inspector;
    form->addNote(Tr::tr(
        "Each row is an animation, facing right. Wherever a frame is not transparent, it can be hit."));
    form->addInteger(Tr::tr("Frame width"), {1, largestFrame, Tr::tr(" px")}, bind(frameSize.rwidth()));
    form->addInteger(Tr::tr("Frame height"), {1, largestFrame, Tr::tr(" px")}, bind(frameSize.rheight()));
    form->addInteger(Tr::tr("Frames a second"), {1, 60}, bind(framesPerSecond));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QGridLayout(&dialog);
    layout->addWidget(preview, 0, 0);
    layout->addWidget(form, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    Figure figure = figureFromSheet(sheet, frameSize, framesPerSecond);
    figure.sheet = path;
    return figure;
}

} // namespace tricade::knight
