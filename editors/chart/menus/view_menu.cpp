#include "editors/chart/menus/menus.h"

#include <QActionGroup>

namespace tricade::taptap {
namespace {

constexpr auto downscrollSetting = "chart_editor/downscroll";

template <class Choice>
void addLayerChoices(ChartEditor& editor, QMenu* menu, Choice ChartLayers::*member,
                     std::initializer_list<std::pair<QString, Choice>> choices) {
    ChartCanvas* canvas = &editor.canvas();
    auto* group = new QActionGroup(&editor);
    for (const auto& choice : choices) {
        QAction* action = group->addAction(editor.addCommand(menu, choice.first, {}, {}, [=] {
            canvas->changeLayers([&](ChartLayers& layers) { layers.*member = choice.second; });
        }));
        action->setCheckable(true);
        action->setChecked(choice.second == canvas->layers().*member);
    }
    menu->addSeparator();
}

void showNextChartBeside(ChartEditor& editor) {
    std::vector<int> others = editor.chartCursor().document().song().playableCharts();
    std::erase(others, editor.chartCursor().chartIndex());
    editor.canvas().changeLayers([&](ChartLayers& layers) {
        const auto shown = std::ranges::find(others, layers.beside.value_or(-1));
        const auto next = shown == others.end() ? others.begin() : shown + 1;
        layers.beside = next == others.end() ? std::nullopt : std::optional(*next);
    });
}

} // namespace

void addViewMenu(ChartEditor& editor, QToolBar& bar) {
    using Sound = ChartLayers::Sound;
    ChartCanvas* canvas = &editor.canvas();
    UserSettings* settings = &editor.context().settings;
    QMenu* view = editor.menu(Tr::tr("&View"));
    bar.addAction(editor.addCommand(view, Tr::tr("Zoom O&ut"), "zoom-out", QKeySequence::ZoomOut,
                                    [=] { canvas->zoomBy(0.8); }));
    bar.addAction(editor.addCommand(view, Tr::tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn,
                                    [=] { canvas->zoomBy(1.25); }));
    view->addSeparator();
    addLayerChoices(editor, view, &ChartLayers::sound,
                    {{Tr::tr("&Waveform"), Sound::Waveform},
                     {Tr::tr("&Spectrogram"), Sound::Spectrogram},
                     {Tr::tr("&Plain Lanes"), Sound::None}});
    addLayerChoices(editor, view, &ChartLayers::spacing,
                    {{Tr::tr("Space by B&eats"), Spacing::Beats},
                     {Tr::tr("Space by &Time"), Spacing::Time},
                     {Tr::tr("Preview the S&croll Effects"), Spacing::AsPlayed}});
    const auto addLayer = [&](const QString& text, const QString& icon, const QKeySequence& key,
                              bool ChartLayers::*layer) {
        return editor.addSwitch(view, text, icon, key, canvas->layers().*layer, [=](bool on) {
            canvas->changeLayers([=](ChartLayers& layers) { layers.*layer = on; });
        });
    };
    QAction* downscroll = addLayer(Tr::tr("&Downscroll"), {}, {}, &ChartLayers::downscroll);
    downscroll->setChecked(settings->stored().value(downscrollSetting).toBool());
    QObject::connect(downscroll, &QAction::toggled, canvas,
                     [=](bool on) { settings->stored().setValue(downscrollSetting, on); });
    addLayer(Tr::tr("Show &Onsets"), {}, Qt::Key_F6, &ChartLayers::onsets);
    addLayer(Tr::tr("Sou&nd in Front of the Notes"), {}, Qt::SHIFT | Qt::Key_F6, &ChartLayers::soundInFront);
    bar.addAction(addLayer(Tr::tr("Show &Feet"), "person-fill", Qt::Key_F7, &ChartLayers::feet));
    bar.addAction(editor.addCommand(view, Tr::tr("Next Chart &Beside This One"), "layout-split", Qt::Key_F8,
                                    [&editor] { showNextChartBeside(editor); }));
}

} // namespace tricade::taptap
