tricade_module(tricade_interloper
    FOLDERS content generator rules solver
    SOURCES
        content/board.cpp content/board.h
        content/board_text.cpp content/board_text.h
        content/cell_content.cpp content/cell_content.h
        content/content.cpp content/content.h
        content/folders.h
        content/generator.cpp content/generator.h
        content/map_pieces.cpp content/map_pieces.h
        content/map_puzzle.cpp content/map_puzzle.h
        content/presets.cpp content/presets.h
        content/puzzle.cpp content/puzzle.h
        content/rule_mix.cpp content/rule_mix.h
        content/rule_table.cpp content/rule_table.h
        content/saved_games.cpp content/saved_games.h
        generator/annealer.cpp generator/annealer.h
        generator/daily_puzzle.cpp generator/daily_puzzle.h
        generator/drafter.cpp generator/drafter.h
        generator/puzzle_generator.cpp generator/puzzle_generator.h
        generator/puzzle_request.h
        rules/barriers.cpp rules/barriers.h
        rules/capture.cpp rules/capture.h
        rules/energy.cpp rules/energy.h
        rules/game.cpp rules/game.h
        rules/mob_moves.cpp rules/mob_moves.h
        rules/mob_targets.h
        rules/player_moves.cpp rules/player_moves.h
        rules/rules.h
        rules/scratch.h
        rules/simulation.cpp rules/simulation.h
        rules/turn_report.h
        rules/walker.cpp rules/walker.h
        solver/background_search.h
        solver/bitboard.cpp solver/bitboard.h
        solver/bots.cpp solver/bots.h
        solver/cell_bits.h
        solver/difficulty.cpp solver/difficulty.h
        solver/explanation.cpp solver/explanation.h
        solver/heuristic.cpp solver/heuristic.h
        solver/mistake.cpp solver/mistake.h
        solver/position_code.cpp solver/position_code.h
        solver/position_set.cpp solver/position_set.h
        solver/shortcuts.cpp solver/shortcuts.h
        solver/shortest_wins.cpp solver/shortest_wins.h
        solver/solver.cpp solver/solver.h
        solver/successors.cpp solver/successors.h
        solver/trial.cpp solver/trial.h
    LINKS tricade_tilemap Qt6::Concurrent)

add_subdirectory(scene)
add_subdirectory(menu)

tricade_module(tricade_interloper_module
    SOURCES commands.cpp commands.h file_types.cpp file_types.h module.cpp module.h
    LINKS tricade_interloper_menu tricade_tiled_types)
