#include "editors/chart/module.h"

#include "editors/chart/chart_editor.h"
#include "editors/chart/finishing/music_commands.h"
#include "editors/chart/song_difference.h"
#include "games/taptap/content/song_files.h"
#include "games/taptap/file_types.h"
#include "games/taptap/module.h"

namespace tricade::taptap {
namespace {

Song blankSong() {
    return {.details = {.origin = ownOrigin, .sampleLength = 12},
            .timing = {.bpms = {{0, 120}}},
            .charts = {{.difficulty = Difficulty::Easy, .meter = 3}}};
}

DocumentPointer newSong(const EditorContext& context) {
    const QString name = Tr::tr("New Song");
    const QDir folder(unusedPath(context.project().folder(songsFolder), name));
    return std::make_shared<SongDocument>(blankSong(), folder.filePath(name + ".ssc"));
}

void draftFromMusic(Editor& editor, const QString& music) {
    static_cast<ChartEditor&>(editor).startFromMusic(music);
}

} // namespace

EditorKind chartEditorKind() {
    return {
        .type = songType(),
        .create = newSong,
        .load =
            [](const EditorContext&, const SourceFile& file) {
                return std::make_shared<SongDocument>(songOf(file), file.path());
            },
        .edit = editorOn<ChartEditor, SongDocument>,
        .compare = [](const SourceFile& earlier,
                      const SourceFile& present) { return compareSongs(songOf(earlier), songOf(present)); },
        .importer = EditorKind::Importer{musicType(), draftFromMusic},
        .manualPage = "chart-editor"};
}

Module createModule() {
    return {.game = gameModule(),
            .editors = {chartEditorKind()},
            .commands = musicCommands(),
            .manualPages = {{"tap-tap", Tr::tr("Tap-Tap Revolution")},
                            {"chart-editor", Tr::tr("The chart editor"), ManualPage::Part::Making},
                            {"drafting", Tr::tr("How drafts are made"), ManualPage::Part::Making},
                            {"simfiles", Tr::tr("StepMania files"), ManualPage::Part::Files}}};
}

} // namespace tricade::taptap
