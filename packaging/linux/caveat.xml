<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-caveat">
    <comment>Caveat project</comment>
    <comment xml:lang="es">Proyecto de Caveat</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="caveat"/>
    <glob pattern="*.caveat"/>
    <!-- Above plain SQLite, which has 50. Offset 68 holds the application_id. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="CAVT"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
