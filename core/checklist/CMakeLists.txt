caveat_sources(caveat_core Checklist.cpp Profile.cpp Fields.cpp ChecklistReader.cpp Catalogue.cpp Glossary.cpp)
