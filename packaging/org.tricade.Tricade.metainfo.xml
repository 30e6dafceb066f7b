<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tricade.Tricade</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Tricade</name>
  <summary>Three games to play, and to make your own</summary>
  <summary xml:lang="es">Tres juegos para jugar y para crear los tuyos</summary>
  <summary xml:lang="ja">遊べる、作れる、3つのゲーム</summary>
  <description>
    <p>Tricade holds three games, each with its editor, all saving into one project folder.</p>
    <ul>
      <li>Tap-Tap Revolution, a four-arrow rhythm game, plays StepMania songs and drafts charts from your own music.</li>
      <li>Knight's Run, a side-scroller, comes with editors for its levels and enemies.</li>
      <li>Interloper, a turn-based grid game, has a map editor with a solver, and a lab for its rules.</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.tricade.Tricade.desktop</launchable>
  <provides>
    <binary>tricade</binary>
    <mediatype>application/x-tricade-game</mediatype>
    <mediatype>application/x-tricade-runs</mediatype>
    <mediatype>application/x-tricade-project</mediatype>
    <mediatype>text/x-tricade-board</mediatype>
    <mediatype>text/x-stepmania-simfile</mediatype>
    <mediatype>application/x-tiled-tmx</mediatype>
    <mediatype>application/x-tiled-tmj</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
