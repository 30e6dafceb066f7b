tricade_tests(tilemap SUITES sample_maps_test.cpp LINKS tricade_tilemap)
