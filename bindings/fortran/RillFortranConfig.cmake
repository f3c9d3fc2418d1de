include(CMakeFindDependencyMacro)
find_dependency(Rill)
include(${CMAKE_CURRENT_LIST_DIR}/RillFortranTargets.cmake)
