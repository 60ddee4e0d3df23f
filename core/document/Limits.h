#pragma once

/// What the readers accept. docs/limits.md states the same figures.
namespace caveat::limits {

inline constexpr int fileMegabytes = 200;
inline constexpr int pages = 5000;
/// All the parts of a Word file, once unpacked.
inline constexpr int expandedMegabytes = 250;
/// The text of a paper. In a PDF each clipped or repeated drawing counts as a character too.
inline constexpr int characters = 20'000'000;
/// The same for one page of a PDF, of which the rest is left unread.
inline constexpr int charactersOnPage = 1'000'000;
/// All that MuPDF may hold for one document, as for pictures and the record of a page's drawing.
inline constexpr int workingMegabytes = 500;
/// For drawing one tile of a page in the window.
inline constexpr int drawingSeconds = 15;
inline constexpr int xmlDepth = 200;
inline constexpr int xmlElements = 3'000'000;
/// What an XML file's own entities may add to its length.
inline constexpr int entityCharacters = 1'000'000;

// Of one reference export.
inline constexpr int referenceRecords = 200'000;
/// Each author and keyword counts as one.
inline constexpr int referenceFields = 10'000'000;
/// What BibTeX's `@string` abbreviations may add to its length.
inline constexpr int abbreviatedCharacters = 20'000'000;

} // namespace caveat::limits
