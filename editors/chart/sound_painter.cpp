#include "editors/chart/sound_painter.h"

#include "editors/chart/analysis/pulse.h"

#include "games/engine/look/theme.h"

#include <QPainter>

namespace tricade::taptap {

void paintWaveform(QPainter& painter, const ChartGeometry& geometry, const Waveform& waveform,
                   bool isBright) {
    const QColor peaks = isBright ? QColor(0x3A, 0x86, 0xA0) : QColor(0x17, 0x3B, 0x49);
    const QColor means = isBright ? QColor(0x5F, 0xB8, 0xCC) : QColor(0x28, 0x5B, 0x68);
    const int middle = static_cast<int>(geometry.left() + geometry.right()) / 2;
    const double reach = middle - geometry.left() - 2;
    double edge = geometry.secondsAt(0);
    for (int y = 0; y < geometry.size.height(); ++y) {
        const double next = geometry.secondsAt(y + 1);
        const auto [from, to] = std::minmax({std::exchange(edge, next), next});
        const Waveform::Level level = to > from ? waveform.between(from, to) : Waveform::Level();
        const auto line = [&](float share, const QColor& color) {
            if (const int half = static_cast<int>(share * reach); half > 0)
                painter.fillRect(middle - half, y, 2 * half, 1, color);
        };
        line(level.peak, peaks);
        line(level.mean, means);
    }
}

void paintSpectrogram(QPainter& painter, const ChartGeometry& geometry, const Spectrogram& spectrogram) {
    static const auto colors = [] {
        std::array<QRgb, 256> ramp{};
        for (int step = 0; step < 256; ++step) {
            const double heat = std::clamp((step - 95) / 125.0, 0.0, 1.0);
            ramp[step] = qRgb(3 + qRound(150 * heat * heat * heat), 9 + qRound(125 * heat * heat),
                              15 + qRound(105 * heat));
        }
        return ramp;
    }();
    QImage image(Spectrogram::bandCount, static_cast<int>(geometry.size.height()), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        const double frame = spectrogram.frameAt(geometry.secondsAt(y));
        const bool sounds = frame >= 0 && frame < static_cast<double>(spectrogram.frames.size());
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int band = 0; band < Spectrogram::bandCount; ++band)
            row[band] = colors[sounds ? spectrogram.frames[static_cast<std::size_t>(frame)][band] : 0];
    }
    painter.drawImage(QRectF(geometry.left(), 0, geometry.right() - geometry.left(), image.height()), image);
}

void paintOnsets(QPainter& painter, const ChartGeometry& geometry, const Onsets& onsets) {
    const auto [from, until] = geometry.secondsInView();
    for (const Onset& onset : onsetsBetween(onsets, from, until)) {
        const int length = std::min(16, 4 + qRound(5 * onset.weight()));
        painter.fillRect(static_cast<int>(geometry.left()) - 2 - length,
                         qRound(geometry.yOfSeconds(onset.seconds)) - 1, length, 2, theme::pumpkin);
    }
}

} // namespace tricade::taptap
