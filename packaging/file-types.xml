<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tricade-project">
    <comment>Tricade project</comment>
    <comment xml:lang="es">Proyecto de Tricade</comment>
    <comment xml:lang="ja">Tricade プロジェクト</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.tricade.Tricade"/>
    <glob pattern="*.tricade"/>
  </mime-type>
  <mime-type type="application/x-tricade-game">
    <comment>Tricade game</comment>
    <comment xml:lang="es">Juego de Tricade</comment>
    <comment xml:lang="ja">Tricade のゲーム</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.tricade.Tricade"/>
    <glob pattern="*.tcgame"/>
  </mime-type>
  <mime-type type="application/x-tricade-runs">
    <comment>A player's runs of a Tricade game</comment>
    <comment xml:lang="es">Partidas de un juego de Tricade</comment>
    <comment xml:lang="ja">Tricade のゲームのプレイ記録</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.tricade.Tricade"/>
    <glob pattern="*.tcruns"/>
  </mime-type>
  <mime-type type="text/x-tricade-board">
    <comment>Interloper board</comment>
    <comment xml:lang="es">Tablero de Interloper</comment>
    <comment xml:lang="ja">Interloper の盤面</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.tricade.Tricade"/>
    <glob pattern="*.board"/>
  </mime-type>
  <mime-type type="text/x-stepmania-simfile">
    <comment>StepMania song</comment>
    <comment xml:lang="es">Canción de StepMania</comment>
    <comment xml:lang="ja">StepMania の曲</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sm"/>
    <glob pattern="*.ssc"/>
    <glob pattern="*.dwi"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <comment xml:lang="es">Mapa de Tiled</comment>
    <comment xml:lang="ja">Tiled のマップ</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled map (JSON)</comment>
    <comment xml:lang="es">Mapa de Tiled (JSON)</comment>
    <comment xml:lang="ja">Tiled のマップ (JSON)</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
</mime-info>
