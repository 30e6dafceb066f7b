#include "app/home/home_screen.h"

#include "app/home/home_model.h"
#include "games/core/images/image_file.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/title/cover_view.h"

#include <QImageReader>
#include <QPainter>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickImageProvider>
#include <QQuickItem>

#include <mutex>

namespace tricade {
namespace {

constexpr double cardRadius = 13;

/// Cropped to fill the size. Drawing the posters would slow a launch, so a test records them ready-made.
QImage croppedPoster(const GameModule& game, QSize size) {
    QImageReader recorded(":/art/posters/" + game.id + ".jpg");
    recorded.setScaledSize(recorded.size().scaled(size, Qt::KeepAspectRatioByExpanding));
    QImage whole = recorded.read();
    if (whole.isNull())
        whole =
            game.poster().render(game.poster().size().scaled(size, Qt::KeepAspectRatioByExpanding).toSize());
    return whole.copy(QRect(QPoint(whole.width() - size.width(), whole.height() - size.height()) / 2, size));
}

/// Darkened where the title lies, and rounded at the top.
QImage posterImage(const GameModule& game, QSize size) {
    QImage picture = croppedPoster(game, size);
    QColor clear = theme::panel;
    clear.setAlpha(0);
    QLinearGradient fade(0, 0, 0, size.height());
    fade.setStops({{0.7, clear}, {1, theme::panel}});
    QPainter(&picture).fillRect(picture.rect(), fade);

    QImage rounded(size, QImage::Format_ARGB32_Premultiplied);
    rounded.fill(Qt::transparent);
    QPainter painter(&rounded);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture);
    painter.drawRoundedRect(QRectF(rounded.rect()).adjusted(0, 0, 0, cardRadius), cardRadius, cardRadius);
    return rounded;
}

/// Serves "poster/GAME", "icon/NAME/RRGGBB" and "shell/NAME".
class HomeImages : public QQuickImageProvider {
public:
    explicit HomeImages(const Catalog& catalog) : QQuickImageProvider(Pixmap), m_catalog(catalog) {}

    QPixmap requestPixmap(const QString& id, QSize* /*size*/, const QSize& requested) override {
        const QStringList parts = id.split('/');
        const QSize size = requested.expandedTo({1, 1});
        if (parts[0] == "icon")
            return themeIcon(parts[1], QColor('#' + parts[2])).pixmap(size, 1.0);
        if (parts[0] == "poster")
            return QPixmap::fromImage(posterImage(*m_catalog.gameWithId(parts[1]), size));
        return QPixmap::fromImage(Art::svg(":/art/shell/" + parts[1] + ".svg").render(size));
    }

private:
    const Catalog& m_catalog;
};

/// Serves "PATH/STAMP", both in hexadecimal, on another thread.
class CoverImages : public QQuickImageProvider {
public:
    CoverImages() : QQuickImageProvider(Image, ForceAsynchronousImageLoading) {}

    QImage requestImage(const QString& id, QSize* /*size*/, const QSize& requested) override {
        return coverImage(
            imageOrNothing(QString::fromUtf8(QByteArray::fromHex(id.section('/', 0, 0).toLatin1()))),
            requested);
    }
};

/// A Quick widget drawn through OpenGL would make the whole window composite that way, editors and all.
QWidget* withSoftwareQuick() {
    static std::once_flag once;
    std::call_once(once, [] { QQuickWindow::setGraphicsApi(QSGRendererInterface::Software); });
    return nullptr;
}

} // namespace

HomeScreen::HomeScreen(Shell& shell, const Catalog& catalog)
    : QQuickWidget(withSoftwareQuick()), m_model(new HomeModel(shell, catalog, this)) {
    setObjectName("home");
    setResizeMode(SizeRootObjectToView);
    setClearColor(theme::night);
    setAcceptDrops(false);
    engine()->addImageProvider("art", new HomeImages(catalog));
    engine()->addImageProvider("cover", new CoverImages);
    const QUrl source("qrc:/home/Home.qml");
    auto* component = new QQmlComponent(engine(), source, this);
    if (QObject* root = component->createWithInitialProperties({{"home", QVariant::fromValue(m_model)}}))
        setContent(source, component, root);
    else
        showError(nullptr, Tr::tr("The home screen cannot be shown. Install Tricade again."),
                  component->errorString());
}

} // namespace tricade
