# The strings of a file in resources/ that users read, as C++ for lupdate, which does not read JSON.
# core/base/Translations.h looks them up.
def shown: .name, .shortName, .subtitle, .purpose, .provenance, .description, .intro, .label, .hint, .title,
    .question, .why, .good, .where, .ask, .flag, .strength, .term, .clinical, .ml, .definition, .formula,
    (.advice, .questions | objects | .[]);

def mark(note): "//: \(note)\nQT_TRANSLATE_NOOP(\"Data\", \(tojson));";

(input_filename | sub(".*/"; "") | sub("\\.json$"; "")) as $file
| .. | objects
| (shown | strings | mark($file)),
  (select(.term) | [.term] + (.also // []) | join("; ") + ";"
   | mark("The forms in which this term is linked to the glossary. List your language's, plurals too."))
