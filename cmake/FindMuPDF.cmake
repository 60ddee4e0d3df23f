# Defines MuPDF::MuPDF. Debian 12 ships static libraries with an incomplete mupdf.pc, so their
# dependencies are named here; newer systems ship one shared library.
find_path(MuPDF_INCLUDE_DIR mupdf/fitz.h)
find_library(MuPDF_LIBRARY mupdf)
find_library(MuPDF_THIRD_LIBRARY mupdf-third)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(MuPDF REQUIRED_VARS MuPDF_LIBRARY MuPDF_INCLUDE_DIR)

if(MuPDF_FOUND AND NOT TARGET MuPDF::MuPDF)
    add_library(MuPDF::MuPDF UNKNOWN IMPORTED)
    set_target_properties(MuPDF::MuPDF PROPERTIES
        IMPORTED_LOCATION "${MuPDF_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${MuPDF_INCLUDE_DIR}")
    if(MuPDF_LIBRARY MATCHES "\\.a$")
        target_link_libraries(MuPDF::MuPDF INTERFACE
            "${MuPDF_THIRD_LIBRARY}" mujs gumbo openjp2 jbig2dec jpeg z m freetype harfbuzz)
    endif()
endif()
