tricade_tests(editors SUITES workspace_test.cpp SOURCES memo_editor.h LINKS tricade_test_editors)
