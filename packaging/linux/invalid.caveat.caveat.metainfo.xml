<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must be a reversed domain name. The project has none, and .invalid can belong to nobody. -->
  <id>invalid.caveat.caveat</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Caveat</name>
  <summary>Appraise clinical machine-learning papers</summary>
  <summary xml:lang="es">Evalúe artículos clínicos sobre aprendizaje automático</summary>
  <description>
    <p>
      Caveat shows a paper beside one question at a time from a checklist such as PROBAST+AI, TRIPOD+AI or CLAIM, and
      highlights passages that may answer it. The answers become red flags with quotes and page numbers, charts, and a
      report as PDF, Word, HTML or Markdown.
    </p>
    <p xml:lang="es">
      Caveat muestra un artículo junto a las preguntas, una a una, de una lista de verificación como PROBAST+AI,
      TRIPOD+AI o CLAIM, y resalta los pasajes que pueden responderlas. Las respuestas se convierten en señales de
      alerta con citas y números de página, gráficos y un informe en PDF, Word, HTML o Markdown.
    </p>
    <p>It is for clinicians, journal clubs, referees and editors, and it works offline.</p>
    <p xml:lang="es">Está pensado para clínicos, sesiones bibliográficas, revisores y editores, y funciona sin conexión.</p>
  </description>
  <launchable type="desktop-id">caveat.desktop</launchable>
  <provides>
    <binary>caveat</binary>
    <mediatype>application/x-caveat</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
