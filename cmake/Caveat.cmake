# Settings shared by every target of ours.
function(caveat_configure target)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(${target} PRIVATE
        QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Designated initialisers leave fields out on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    # CMake 3.25 with Ninja does not run moc again when a source is added to a target.
    file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp")
endfunction()

# Adds files of the current folder to a target. A unity build compiles them together, so that Qt's
# headers are parsed once per call and not once per file.
function(caveat_sources target)
    list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" OUTPUT_VARIABLE files)
    target_sources(${target} PRIVATE ${files})
    list(GET files 0 first)
    cmake_path(RELATIVE_PATH first BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    cmake_path(REMOVE_EXTENSION first)
    string(MAKE_C_IDENTIFIER "${first}" group)
    set_source_files_properties(${files} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
endfunction()

# Adds test classes to a test program, and one CTest entry for each. A class is named as its file.
function(caveat_tests target)
    caveat_sources(${target} ${ARGN})
    foreach(file IN LISTS ARGN)
        cmake_path(GET file STEM name)
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()
