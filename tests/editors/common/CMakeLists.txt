tricade_tests(editors SUITES document_store_test.cpp workspace_test.cpp SOURCES memo_editor.h LINKS tricade_test_editors)
