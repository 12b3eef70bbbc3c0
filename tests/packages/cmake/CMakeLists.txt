# A game that has only the SDK's zip.
cmake_minimum_required(VERSION 3.21)
project(Game CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(Evoforge 0.1 REQUIRED)
foreach(kind shared static)
    add_executable(game_${kind} main.cpp)
    target_link_libraries(game_${kind} PRIVATE Evoforge::${kind})
endforeach()

find_package(PkgConfig REQUIRED)
pkg_check_modules(evoforge REQUIRED IMPORTED_TARGET evoforge)
add_executable(game_pkg_config main.cpp)
target_link_libraries(game_pkg_config PRIVATE PkgConfig::evoforge)
