tricade_module(tricade_knight
    FOLDERS bots content rules solver
    SOURCES
        bots/bot.cpp bots/bot.h
        bots/fencer.cpp bots/fencer.h
        bots/imagination.cpp bots/imagination.h
        bots/pathfinder.cpp bots/pathfinder.h
        bots/playtest.cpp bots/playtest.h
        bots/route.cpp bots/route.h
        bots/timing.cpp bots/timing.h
        content/abilities.cpp content/abilities.h
        content/enemy_file.cpp content/enemy_file.h
        content/enemy_kind.h
        content/enemy_library.cpp content/enemy_library.h
        content/field_reader.cpp content/field_reader.h
        content/figure.cpp content/figure.h
        content/folders.h
        content/hero.cpp content/hero.h
        content/kept_level.cpp content/kept_level.h
        content/level.cpp content/level.h
        content/level_file.cpp content/level_file.h
        content/level_look.cpp content/level_look.h
        content/level_problems.cpp content/level_problems.h
        content/level_schema.cpp content/level_schema.h
        content/map_terrain.cpp content/map_terrain.h
        content/mask.cpp content/mask.h
        content/object_cells.cpp content/object_cells.h
        content/path.cpp content/path.h
        content/scenery.cpp content/scenery.h
        content/sequence.cpp content/sequence.h
        content/skin.cpp content/skin.h
        content/terrain.cpp content/terrain.h
        content/thing.h
        content/thing_reader.cpp content/thing_reader.h
        content/units.h
        content/wires.cpp content/wires.h
        rules/camera.cpp
        rules/collision.cpp rules/collision.h
        rules/combat.cpp
        rules/controls.h
        rules/crates.cpp
        rules/enemies.cpp
        rules/enemy_movement.cpp
        rules/hit_shapes.cpp rules/hit_shapes.h
        rules/knight_motion.cpp
        rules/lifts.cpp
        rules/run.cpp rules/run.h
        rules/sequences.cpp
        rules/spawners.cpp
        rules/state.h
        rules/step.cpp rules/step.h
        rules/surroundings.cpp rules/surroundings.h
        rules/things.cpp
        rules/tuning.h
        rules/wires.cpp
        rules/world.h
        solver/distances.cpp solver/distances.h
        solver/guide.cpp solver/guide.h
        solver/hunt.cpp solver/hunt.h
        solver/launches.cpp solver/launches.h
        solver/manoeuvre.cpp solver/manoeuvre.h
        solver/marks.cpp solver/marks.h
        solver/reach.cpp solver/reach.h
        solver/repertoire.cpp solver/repertoire.h
        solver/search.cpp solver/search.h
        solver/solver.cpp solver/solver.h
    LINKS tricade_tilemap tricade_images Qt6::Concurrent)

add_subdirectory(scene)
add_subdirectory(menu)

tricade_module(tricade_knight_module
    SOURCES file_types.cpp file_types.h look_types.cpp look_types.h module.cpp module.h
    LINKS tricade_knight_menu tricade_tiled_types)
