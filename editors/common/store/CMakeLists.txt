# It links no widgets, so that it can have none.
tricade_module(tricade_document_store
    SOURCES
        document.cpp document.h
        document_store.cpp document_store.h
        file_watcher.cpp file_watcher.h
        recovery.cpp recovery.h
        save_queue.cpp save_queue.h
    LINKS tricade_project Qt6::Gui)
