# Compiler and linker settings shared by every target.

# Qt's headers cost more to parse than most of our files, so files are compiled in batches.
# Names in anonymous namespaces must therefore differ within a module.
option(CMAKE_UNITY_BUILD "Compile sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 6)

find_program(TRICADE_CCACHE ccache)
if(TRICADE_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${TRICADE_CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${TRICADE_WERROR}>:-Werror>)
    find_program(TRICADE_MOLD mold)
    if(MINGW)
        # A batch of sources has more sections than the usual object format holds.
        add_compile_options(-Wa,-mbig-obj)
    elseif(TRICADE_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()
