#include "editors/chart/sound_painter.h"

#include "editors/chart/analysis/pulse.h"
#include "editors/chart/timing_edit.h"
#include "games/engine/look/theme.h"

#include <QPainter>

namespace tricade::taptap {

void paintWaveform(QPainter& painter, const ChartGeometry& geometry, const Timing& timing,
                   const Waveform& waveform) {
    const int middle = static_cast<int>(geometry.left() + geometry.right()) / 2;
    const double reach = middle - geometry.left() - 2;
    double from = secondsAtBeat(timing, geometry.beatAt(0));
    for (int y = 0; y < geometry.size.height(); ++y) {
        const double to = secondsAtBeat(timing, geometry.beatAt(y + 1));
        const Waveform::Level level = waveform.between(std::exchange(from, to), to);
        const auto line = [&](float share, const QColor& color) {
            if (const int half = static_cast<int>(share * reach); half > 0)
                painter.fillRect(middle - half, y, 2 * half, 1, color);
        };
        line(level.peak, QColor(0x17, 0x3B, 0x49));
        line(level.mean, QColor(0x28, 0x5B, 0x68));
    }
}

void paintSpectrogram(QPainter& painter, const ChartGeometry& geometry, const Timing& timing,
                      const Spectrogram& spectrogram) {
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
        const double frame = spectrogram.frameAt(secondsAtBeat(timing, geometry.beatAt(y)));
        const bool sounds = frame >= 0 && frame < static_cast<double>(spectrogram.frames.size());
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int band = 0; band < Spectrogram::bandCount; ++band)
            row[band] = colors[sounds ? spectrogram.frames[static_cast<std::size_t>(frame)][band] : 0];
    }
    painter.drawImage(QRectF(geometry.left(), 0, geometry.right() - geometry.left(), image.height()), image);
}

void paintOnsets(QPainter& painter, const ChartGeometry& geometry, const Timing& timing,
                 const Onsets& onsets) {
    for (const Onset& onset : onsetsBetween(onsets, secondsAtBeat(timing, geometry.beatAt(0)),
                                            secondsAtBeat(timing, geometry.beatAt(geometry.size.height())))) {
        const int length = std::min(16, 4 + qRound(5 * onset.weight()));
        painter.fillRect(static_cast<int>(geometry.left()) - 2 - length,
                         qRound(geometry.yOfBeat(timing.beatAt(onset.seconds))) - 1, length, 2,
                         theme::pumpkin);
    }
}

} // namespace tricade::taptap
