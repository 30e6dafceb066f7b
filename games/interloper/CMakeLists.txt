tricade_module(tricade_interloper
    SOURCES
        board.cpp board.h
        board_text.cpp board_text.h
        capture.cpp capture.h
        content.cpp content.h
        energy.cpp energy.h
        game.cpp game.h
        generator.cpp generator.h
        map_pieces.cpp map_pieces.h
        map_puzzle.cpp map_puzzle.h
        mob_moves.cpp mob_moves.h
        player_moves.cpp player_moves.h
        presets.cpp presets.h
        puzzle.cpp puzzle.h
        rule_mix.cpp rule_mix.h
        rule_table.cpp rule_table.h
        rules.h
        saved_games.cpp saved_games.h
        scratch.h
        simulation.cpp simulation.h
        turn_report.h
        walker.cpp walker.h
        solver/background_solver.cpp solver/background_solver.h
        solver/bots.cpp solver/bots.h
        solver/compass.cpp solver/compass.h
        solver/position_set.cpp solver/position_set.h
        solver/solver.cpp solver/solver.h
        solver/trial.cpp solver/trial.h
    LINKS tricade_core tricade_tilemap Qt6::Concurrent)

add_subdirectory(scene)
