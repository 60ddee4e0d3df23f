#pragma once

#include "core/document/pdf/Sheet.h"

namespace caveat::pdf {

enum class LineJoin {
    Space,
    Close,      ///< nothing comes between: after a true hyphen, or inside a web address
    DropHyphen, ///< the hyphen only splits a word
};

/// Decides how lines join, by how the same paper writes the same words elsewhere.
class Hyphenation
{
public:
    explicit Hyphenation(const Sheets &sheets);

    LineJoin join(QStringView line, QStringView next) const;

private:
    void addWords(QStringView line);
    bool has(quint64 word) const;
    LineJoin joinAtHyphen(QStringView head, QStringView tail, bool inCompound) const;

    std::vector<quint64> m_words; ///< an open-addressed set of hashes
    bool m_splitsWords = false;   ///< word processors do not, so their hyphens are all true
};

} // namespace caveat::pdf
