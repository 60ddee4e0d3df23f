#pragma once

/// What the readers accept. docs/documents.md states the same figures.
namespace caveat::limits {

inline constexpr int fileMegabytes = 200;
inline constexpr int pages = 5000;
/// All the parts of a Word file, once unpacked.
inline constexpr int expandedMegabytes = 250;
inline constexpr int xmlDepth = 200;
inline constexpr int xmlElements = 3'000'000;
/// What an XML file's own entities may add to its length.
inline constexpr int entityCharacters = 1'000'000;

} // namespace caveat::limits
