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
</context>
</TS>
