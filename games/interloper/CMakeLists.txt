tricade_module(tricade_interloper
    SOURCES
        board.cpp board.h
        board_text.cpp board_text.h
        capture.cpp capture.h
        content.cpp content.h
        game.cpp game.h
        generator.cpp generator.h
        map_pieces.cpp map_pieces.h
        map_puzzle.cpp map_puzzle.h
        mob_moves.cpp mob_moves.h
        player_moves.cpp player_moves.h
        puzzle.cpp puzzle.h
        rules.cpp rules.h
        simulation.cpp simulation.h
        turn_report.h
        walker.h
    LINKS tricade_core tricade_tilemap)

add_subdirectory(scene)
