# Gives the targets Evoforge::shared and Evoforge::static, and installs them. See docs/c/building.md.
cmake_minimum_required(VERSION 3.21)

file(STRINGS "${CMAKE_CURRENT_SOURCE_DIR}/../Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(Evoforge VERSION ${version} DESCRIPTION "Breed game content" LANGUAGES C)

set(EVOFORGE_PREBUILT "" CACHE PATH "A folder with the libraries that Cargo built, to use in place of Cargo")
set(EVOFORGE_CARGO_PROFILE release CACHE STRING "Cargo's profile")
set(EVOFORGE_CARGO_ARGS "--package;evoforge-c" CACHE STRING "What Cargo builds, as a list of its arguments")
set(EVOFORGE_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")
option(EVOFORGE_INSTALL "Install Evoforge with the project" ${PROJECT_IS_TOP_LEVEL})
option(EVOFORGE_EXAMPLES "Build the examples" OFF)

if(NOT EVOFORGE_PREBUILT)
    find_program(EVOFORGE_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
    if(NOT EVOFORGE_CARGO)
        message(FATAL_ERROR "Cargo was not found. Install Rust from https://rustup.rs, "
                            "or set EVOFORGE_PREBUILT to a folder with the built libraries.")
    endif()
    if(CMAKE_CROSSCOMPILING AND NOT EVOFORGE_CARGO_ARGS MATCHES "--target[;=]")
        message(FATAL_ERROR "To cross-compile, add --target=TRIPLE to EVOFORGE_CARGO_ARGS.")
    endif()
endif()

include(cmake/EvoforgeTargets.cmake)
evoforge_platform()
cmake_path(SET include_dir NORMALIZE "${PROJECT_SOURCE_DIR}/../include")
set(library_dir "${PROJECT_BINARY_DIR}/lib")
set(libraries ${shared_file} ${import_file} ${static_file})
list(TRANSFORM libraries PREPEND "${library_dir}/")

# It always runs, since only Cargo knows whether the libraries are stale.
configure_file(cmake/MakeLibraries.cmake.in MakeLibraries.cmake @ONLY)
add_custom_target(evoforge_libraries ALL
    COMMAND "${CMAKE_COMMAND}" -P "${PROJECT_BINARY_DIR}/MakeLibraries.cmake"
    BYPRODUCTS ${libraries}
    COMMENT "Making Evoforge's libraries"
    USES_TERMINAL VERBATIM)
evoforge_import("${include_dir}" "${library_dir}" "${library_dir}" GLOBAL)
add_dependencies(Evoforge::shared evoforge_libraries)
add_dependencies(Evoforge::static evoforge_libraries)

if(EVOFORGE_INSTALL)
    include(cmake/Install.cmake)
endif()
if(EVOFORGE_EXAMPLES)
    add_subdirectory(examples)
endif()
