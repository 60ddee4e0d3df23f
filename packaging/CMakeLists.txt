include(GNUInstallDirs)
install(TARGETS caveat)

if(APPLE OR NOT UNIX)
    return()
endif()

set(icon "${PROJECT_SOURCE_DIR}/resources/icons/caveat.svg")
install(FILES "${icon}" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES linux/caveat.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES linux/caveat.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES linux/invalid.caveat.caveat.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES linux/caveat.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES copyright DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/caveat")

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME caveat)
# Debian requires an address and the project has none. Names under .invalid can belong to nobody (RFC 2606).
set(CPACK_PACKAGE_CONTACT "Caveat contributors <nobody@caveat.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_FILE "${CMAKE_CURRENT_SOURCE_DIR}/debian/description.txt")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/debian/Finish.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or called at run time, which dpkg-shlibdeps cannot see. The plugins for X11, offscreen
# drawing and SVG come with libraries that it does see, libqt6gui6 and libqt6svg6.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    libqt6sql6-sqlite
    qt6-translations-l10n # Qt's own buttons and dialogs
    fonts-dejavu-core # the severity symbols
    fonts-wqy-microhei # Chinese, Japanese and Korean in reports
    xdg-utils # shows a saved report
    shared-mime-info # with the next two, registers the file type, the menu entry and the icon
    desktop-file-utils
    hicolor-icon-theme)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
