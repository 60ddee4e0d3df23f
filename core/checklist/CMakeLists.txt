caveat_sources(caveat_core Checklist.cpp Profile.cpp JsonFields.cpp ChecklistReader.cpp Catalogue.cpp Glossary.cpp)
