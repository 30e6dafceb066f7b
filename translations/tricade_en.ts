<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB" sourcelanguage="en">
<context>
    <name>Tricade</name>
    <message numerus="yes">
        <source>The move under the cursor leads to a win in %n turn(s).</source>
        <translation>
            <numerusform>The move under the cursor leads to a win in %n turn.</numerusform>
            <numerusform>The move under the cursor leads to a win in %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brings back %n note(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>Brings back %n note in &quot;%1&quot;</numerusform>
            <numerusform>Brings back %n notes in &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n note(s) from &quot;%1&quot;</source>
        <translation>
            <numerusform>Removes %n note from &quot;%1&quot;</numerusform>
            <numerusform>Removes %n notes from &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes %n cell(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>Changes %n cell in &quot;%1&quot;</numerusform>
            <numerusform>Changes %n cells in &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brings back %n object(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>Brings back %n object in &quot;%1&quot;</numerusform>
            <numerusform>Brings back %n objects in &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes %n object(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>Changes %n object in &quot;%1&quot;</numerusform>
            <numerusform>Changes %n objects in &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n object(s) from &quot;%1&quot;</source>
        <translation>
            <numerusform>Removes %n object from &quot;%1&quot;</numerusform>
            <numerusform>Removes %n objects from &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes %n tile(s)</source>
        <translation>
            <numerusform>Changes %n tile</numerusform>
            <numerusform>Changes %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n turn(s), and cannot be brought back.</source>
        <translation>
            <numerusform>It has %n turn, and cannot be brought back.</numerusform>
            <numerusform>It has %n turns, and cannot be brought back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s)</source>
        <translation>
            <numerusform>%n thing</numerusform>
            <numerusform>%n things</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shortest solution(s)</source>
        <translation>
            <numerusform>%n shortest solution</numerusform>
            <numerusform>%n shortest solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Update %n map(s) made from &quot;%1&quot;?</source>
        <translation>
            <numerusform>Update %n map made from &quot;%1&quot;?</numerusform>
            <numerusform>Update %n maps made from &quot;%1&quot;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A win in %n turn(s) does without the rule &quot;%1&quot;.</source>
        <translation>
            <numerusform>A win in %n turn does without the rule &quot;%1&quot;.</numerusform>
            <numerusform>A win in %n turns does without the rule &quot;%1&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A win in %n turn(s) never stops at %1.</source>
        <translation>
            <numerusform>A win in %n turn never stops at %1.</numerusform>
            <numerusform>A win in %n turns never stops at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle piece(s), dimmed, would not be missed</source>
        <translation>
            <numerusform>%n idle piece, dimmed, would not be missed</numerusform>
            <numerusform>%n idle pieces, dimmed, would not be missed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::interloper::PuzzleDialog</name>
    <message numerus="yes">
        <source>%n found, easiest first. Each has one shortest solution and no idle piece unless you locked it.</source>
        <translation>
            <numerusform>%n found, easiest first. Each has one shortest solution and no idle piece unless you locked it.</numerusform>
            <numerusform>%n found, easiest first. Each has one shortest solution and no idle piece unless you locked it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::knight::FindingsPanel</name>
    <message numerus="yes">
        <source>Hurt or stuck %n time(s) at %1</source>
        <translation>
            <numerusform>Hurt or stuck %n time at %1</numerusform>
            <numerusform>Hurt or stuck %n times at %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ChartEditor</name>
    <message numerus="yes">
        <source>%n note(s) selected. Drag one to move them all. The Notes menu mirrors, shifts and converts. Esc selects nothing.</source>
        <translation>
            <numerusform>%n note selected. Drag it to move it. The Notes menu mirrors, shifts and converts. Esc selects nothing.</numerusform>
            <numerusform>%n notes selected. Drag one to move them all. The Notes menu mirrors, shifts and converts. Esc selects nothing.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::taptap::CoachPage</name>
    <message numerus="yes">
        <source>From your last %n game(s)</source>
        <translation>
            <numerusform>From your last %n game</numerusform>
            <numerusform>From your last %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::taptap::OptionsPage</name>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n song</numerusform>
            <numerusform>%n songs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SongCard</name>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n song</numerusform>
            <numerusform>%n songs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SongListModel</name>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n song</numerusform>
            <numerusform>%n songs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SongScreen</name>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n song</numerusform>
            <numerusform>%n songs</numerusform>
        </translation>
    </message>
</context>
</TS>
