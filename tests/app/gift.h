#pragma once

#include "games/project/manifest.h"

namespace tricade::test {

/// A map that one step wins, a level whose exit is a step away, and a song of one arrow.
inline void writeGift(const QString& root) {
    writeFile(root + "/maps/Step.board", "title: Step\n.@ .\n. .\n");
    writeFile(root + "/levels/Hop.tmx",
              R"(<map orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16">
            <properties><property name="game" value="knight"/></properties><objectgroup>
            <object id="1" type="start" x="16" y="16" width="16" height="32"/>
            <object id="2" type="exit" x="48" y="16" width="16" height="32"/>
            <object id="3" y="48" width="128" height="16">
             <properties><property name="collision" value="solid"/></properties></object>
            </objectgroup></map>)");
    writeFile(root + "/songs/Beep/Beep.sm",
              "#TITLE:Beep;#MUSIC:beep.ogg;#BPMS:0=240;#NOTES:dance-single::Easy:1::\n0000\n1000\n;");
    copyFile(":/sounds/taptap/miss.ogg", root + "/songs/Beep/beep.ogg");
    writeFile(root + "/project.tricade",
              R"({"format": "tricade-project", "version": 2, "id": ")" + newGameId().toLatin1() + R"(",
            "title": "<b>Gift", "author": "Zoë", "credits": "Thanks, all", "ending": {"text": "Home at last"},
            "chapters": [{"title": "Out", "story": {"text": "Once upon a time"},
                          "stages": [{"file": "maps/Step.board"}, {"file": "levels/Hop.tmx"}]},
                         {"title": "Back", "stages": [{"file": "songs/Beep/Beep.sm"}]}]})");
}

} // namespace tricade::test
