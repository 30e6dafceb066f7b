#include "tests/sharing/small_project.h"

#include "games/core/files.h"

namespace tricade::test {

SmallProject::SmallProject() {
    write("project.tricade",
          R"({"format": "tricade-project", "version": 1, "title": "Gift", "campaign": ["levels/One.tmx"]})");
    write("levels/One.tmx",
          R"(<map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">
 <properties><property name="game" value="knight"/></properties>
 <tileset firstgid="1" source="..\Tilesets\STONE.tsx"/>
 <layer name="Ground" width="2" height="1"><data encoding="csv">1,2</data></layer>
 <objectgroup>
  <object type="enemy" name="grub"><properties><property name="enemy" value="grub"/></properties></object>
  <object type="spawner"><properties><property name="enemies" value="bat, nest,Grub"/></properties></object>
 </objectgroup>
</map>)");
    write("tilesets/stone.tsx",
          R"(<tileset name="stone" tilewidth="32" tileheight="32"><image source="stone.png"/></tileset>)");
    write("tilesets/stone.png", readFile(":/builtin/tilesets/knight.png"));
    const QByteArray enemy =
        R"({"format": "tricade-enemy", "version": 1, "art": "beetle", "states": [{"name": "grub")";
    write("enemies/grub.json", enemy + "}]}");
    write("enemies/nest.json", enemy + R"(, "attack": {"kind": "spawn", "enemy": "grub"}}]})");
    write("songs/Tune/Tune.sm",
          "#TITLE:Tune;#MUSIC:tune.ogg;#BPMS:0=120;#NOTES:dance-single::Easy:1::\n1000\n;");
    write("songs/Tune/tune.ogg", "sound");
}

QByteArray SmallProject::read(const QString& relative) const {
    return readFile(path(relative));
}

void SmallProject::write(const QString& relative, const QByteArray& bytes) const {
    writeFile(path(relative), bytes);
}

void SmallProject::replace(const QString& relative, const QByteArray& before, const QByteArray& after) const {
    write(relative, read(relative).replace(before, after));
}

} // namespace tricade::test
