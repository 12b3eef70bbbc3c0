# Every installed file finds the others by relative paths, so the whole can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(FILES "${include_dir}/evoforge.h" "${include_dir}/evoforge.hpp" TYPE INCLUDE)
install(FILES ../LICENSE-APACHE ../LICENSE-MIT DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/evoforge")
install(FILES ../designer/lexicon/CREDITS.txt DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/evoforge" RENAME lexicon-credits.txt)
install(DIRECTORY "${library_dir}/" TYPE LIB USE_SOURCE_PERMISSIONS PATTERN stamp EXCLUDE PATTERN *.dll EXCLUDE)
if(WIN32)
    install(FILES "${library_dir}/${shared_file}" TYPE BIN)
endif()

file(RELATIVE_PATH lib_to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(RELATIVE_PATH lib_to_bin "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_BINDIR}")
configure_file(cmake/EvoforgeConfig.cmake.in package/EvoforgeConfig.cmake @ONLY)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/package/EvoforgeConfigVersion.cmake"
    COMPATIBILITY SameMajorVersion)
install(FILES cmake/EvoforgeTargets.cmake
    "${PROJECT_BINARY_DIR}/package/EvoforgeConfig.cmake"
    "${PROJECT_BINARY_DIR}/package/EvoforgeConfigVersion.cmake"
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/Evoforge")

function(evoforge_install_pc name link_flags)
    configure_file(cmake/evoforge.pc.in package/${name}.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/package/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

list(JOIN system_libraries " -l" system_flags)
set(system_flags "-l${system_flags}")
evoforge_install_pc(evoforge "-L\${libdir} -levoforge_c")
# With both libraries in one folder, -l finds the shared one even after `pkg-config --static`.
evoforge_install_pc(evoforge-static "\${libdir}/${static_file} ${system_flags}")
