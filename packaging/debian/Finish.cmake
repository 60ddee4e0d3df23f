# CPack runs this on the installed tree. It adds what needs Debian's tools or what only Debian's policy asks for.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(doc "${share}/doc/caveat")

# Not every desktop draws SVG icons.
set(icons "${share}/icons/hicolor")
find_program(rsvg_convert rsvg-convert REQUIRED)
foreach(size 16 24 32 48 64 128 256)
    set(folder "${icons}/${size}x${size}/apps")
    file(MAKE_DIRECTORY "${folder}")
    execute_process(
        COMMAND "${rsvg_convert}" -w ${size} -h ${size} -o "${folder}/caveat.png" "${icons}/scalable/apps/caveat.svg"
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# MuPDF is linked statically, so its notices and the place of its source travel with the program.
file(COPY_FILE /usr/share/doc/libmupdf-dev/copyright "${doc}/copyright.mupdf")
execute_process(
    COMMAND dpkg-query --show [[--showformat=${source:Package} (= ${source:Version})\n${Built-Using}]] libmupdf-dev
    OUTPUT_VARIABLE sources
    COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE ", " "\n" sources "${sources}")
file(APPEND "${doc}/copyright" "\nMuPDF and its fonts were built from these Debian source packages:\n\n${sources}\n")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${doc}/changelog" "caveat (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. The changes are in the git history of the source.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
execute_process(COMMAND gzip -9n "${doc}/changelog" "${share}/man/man1/caveat.1" COMMAND_ERROR_IS_FATAL ANY)
