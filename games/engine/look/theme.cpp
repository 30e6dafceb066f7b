#include "games/engine/look/theme.h"

#include "games/core/files.h"
#include "games/engine/look/focus_ring.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPalette>
#include <QResource>

namespace tricade::theme {
namespace {

QPalette darkPalette() {
    QPalette palette(raised, panel);
    palette.setColor(QPalette::Base, night);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, teal);
    palette.setColor(QPalette::Link, amber);
    palette.setColor(QPalette::ToolTipBase, night);
    palette.setColor(QPalette::PlaceholderText, dimText);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dimText.darker(150));
    }
    palette.setColor(QPalette::Disabled, QPalette::Highlight, slate);
    palette.setColor(QPalette::Disabled, QPalette::HighlightedText, text);
    return palette;
}

QString styleSheet() {
    QString sheet = QString::fromUtf8(readFile(":/art/shell/widgets.qss"));
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@night", night}, {"@panel", panel},    {"@raised", raised}, {"@slate", slate},
        {"@teal", teal},   {"@text", text},      {"@dim", dimText},   {"@icterine", icterine},
        {"@amber", amber}, {"@pumpkin", pumpkin}};
    for (const auto& [name, color] : colors)
        sheet.replace(name, color.name());
    return sheet;
}

} // namespace

void addFonts() {
    // They are stored uncompressed, so that only the pages in use are ever read.
    for (const QFileInfo& file : QDir(":/fonts").entryInfoList()) {
        const QResource resource(file.filePath());
        QFontDatabase::addApplicationFontFromData(
            QByteArray::fromRawData(reinterpret_cast<const char*>(resource.data()), resource.size()));
    }
}

QFont font(Typeface face, int pixelSize) {
    QFont font(QStringList{face == Typeface::Title ? "EB Garamond SC 12" : "Inter", "IPAexGothic"});
    font.setStyleHint(face == Typeface::Title ? QFont::Serif : QFont::SansSerif);
    font.setWeight(face == Typeface::Bold ? QFont::Bold : QFont::Normal);
    font.setPixelSize(pixelSize);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

void apply() {
    addFonts();
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    QApplication::setFont(font(Typeface::Body, 13));
    qApp->setStyleSheet(styleSheet());
    // Windows has fonts of its own for these.
    for (const char* kind : {"QAbstractItemView", "QDockWidgetTitle", "QMenu", "QMenuBar", "QMessageBox",
                             "QStatusBar", "QTipLabel"})
        QApplication::setFont(QApplication::font(), kind);
    showFocusRings();
}

} // namespace tricade::theme
