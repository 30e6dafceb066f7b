#pragma once

#include "editors/common/editor.h"

// The chart editor's dialogs. Each does what the user confirms, and may throw FileError.
namespace tricade::taptap {

class ChartCursor;
class Listener;
class SongDocument;
class TimingEditor;
struct Carry;

void askWhereToGo(QWidget* parent, ChartCursor& cursor);

enum class BeatEdit { Insert, Delete };
void askForBeats(QWidget* parent, ChartCursor& cursor, TimingEditor& timingEditor, BeatEdit edit);

/// Puts one tempo, and as many beats as the user says, into the selection. `redrafts` says that the caller
/// will draft the charts again.
void askToEvenOut(QWidget* parent, ChartCursor& cursor, TimingEditor& timingEditor, bool redrafts);

/// Those that the user leaves ticked. None if they cancel. The cursor visits the one that is chosen.
std::vector<Carry> askWhereToCarry(QWidget* parent, ChartCursor& cursor, const std::vector<Carry>& carries);

/// Trims, fades and converts the music of the cursor's chart into a new file, and keeps the notes on it.
void askToCutMusic(QWidget* parent, ChartCursor& cursor, const Listener& listener, Audio& audio);

/// Shows the checklist, and writes the song or the project's songs as a pack, unsaved changes and all.
void askToRelease(QWidget* parent, const SongDocument& document, const EditorContext& context);

} // namespace tricade::taptap
