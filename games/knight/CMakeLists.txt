tricade_module(tricade_knight
    SOURCES
        enemy/enemy_file.cpp enemy/enemy_file.h
        enemy/enemy_kind.h
        enemy/enemy_library.cpp enemy/enemy_library.h
        enemy/figure.cpp enemy/figure.h
        enemy/mask.cpp enemy/mask.h
        level/field_reader.cpp level/field_reader.h
        level/level.cpp level/level.h
        level/level_file.cpp level/level_file.h
        level/level_problems.cpp level/level_problems.h
        level/level_schema.cpp level/level_schema.h
        level/map_terrain.cpp level/map_terrain.h
        level/sequence.cpp level/sequence.h
        level/terrain.cpp level/terrain.h
        rules/camera.cpp
        rules/collision.cpp rules/collision.h
        rules/combat.cpp
        rules/controls.h
        rules/enemies.cpp
        rules/enemy_movement.cpp
        rules/hit_shapes.cpp rules/hit_shapes.h
        rules/knight_motion.cpp
        rules/run.cpp rules/run.h
        rules/sequences.cpp
        rules/spawners.cpp
        rules/state.h
        rules/step.cpp rules/step.h
        rules/things.cpp
        rules/tuning.h
        rules/world.h
        solver/guide.cpp solver/guide.h
        solver/reach.cpp solver/reach.h
        solver/solver.cpp solver/solver.h
        units.h
    LINKS tricade_core tricade_tilemap)

add_subdirectory(scene)
