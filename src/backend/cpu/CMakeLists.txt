find_package(hwy CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3 fftw3f)
find_library(FFTW_THREADS fftw3_threads HINTS ${FFTW_LIBRARY_DIRS} REQUIRED)
find_library(FFTWF_THREADS fftw3f_threads HINTS ${FFTW_LIBRARY_DIRS} REQUIRED)
# For their headers alone: OpenBLAS is loaded at first use, and has the LAPACK that LAPACKE declares.
pkg_check_modules(OPENBLAS REQUIRED openblas)
find_path(LAPACKE_INCLUDE_DIR lapack.h HINTS ${OPENBLAS_INCLUDE_DIRS} REQUIRED)

rill_glob(sources *.cpp)
rill_add_plugin(cpu ${sources})
target_include_directories(rill-cpu SYSTEM PRIVATE ${OPENBLAS_INCLUDE_DIRS} ${LAPACKE_INCLUDE_DIR})
target_link_libraries(rill-cpu PRIVATE
  hwy::hwy hwy::hwy_contrib Threads::Threads ${FFTW_THREADS} ${FFTWF_THREADS} PkgConfig::FFTW ${CMAKE_DL_LIBS})
set_source_files_properties(sort/kernels.cpp fft/stockham.cpp PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>")
include(${CMAKE_CURRENT_SOURCE_DIR}/program/program.cmake)
