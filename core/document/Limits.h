#pragma once

/// What the readers accept. docs/documents.md states the same figures.
namespace caveat::limits {

inline constexpr int fileMegabytes = 200;
inline constexpr int pages = 5000;
/// The parts of a Word file that are read, once unpacked; and the text of a JATS file, once its entities are replaced.
inline constexpr int expandedMegabytes = 200;
inline constexpr int xmlDepth = 200;

} // namespace caveat::limits
