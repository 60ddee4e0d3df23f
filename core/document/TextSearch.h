#pragma once

#include "core/document/PageText.h"

namespace caveat {

/// Text without case, accents, ligatures, spaces or hyphens, and what stood between its characters.
struct FoldedText
{
    enum class Gap : quint8 {
        None,
        Loose, ///< a hyphen, or a space beside a symbol: some authors leave it out
        Space,
    };

    struct Origin
    {
        int offset = 0;
        Gap gap = Gap::None; ///< before this character
        bool raised = false; ///< a superscript
    };

    QString keys;
    QList<Origin> origins; ///< one for each of `keys`

    FoldedText() = default;
    explicit FoldedText(QStringView text);
    void append(QChar character, int offset);

private:
    void appendKey(QChar key, int offset, bool raised);

    Gap m_gap = Gap::Space;
};

/// Finds words in the pages of a document. It never changes, so any thread may use it.
class TextSearch
{
public:
    explicit TextSearch(PageTexts pages);

    const PageTexts &pages() const { return m_pages; }
    /// False for a scan with no text layer, even if it has a typed cover sheet.
    bool hasText() const { return m_pagesWithWords * 3 > m_pages.size(); }

    /// The first `limit` places where `words` stand, whatever their case, accents, ligatures and line breaks.
    QList<TextRange> find(const QString &words, qsizetype limit) const;

    /// Where a quote stands, by its letters and digits. The page may have citation marks and line numbers that the
    /// quote lacks. There are several ranges if a figure or a footnote interrupts it, and none if it is not found.
    QList<TextRange> locate(const Quote &quote) const;

private:
    struct Index
    {
        FoldedText text;
        QList<qsizetype> pageStarts;

        TextRange rangeOf(qsizetype begin, qsizetype end) const;
        QList<TextRange> find(const FoldedText &wanted, qsizetype limit) const;
    };

    PageTexts m_pages;
    int m_pagesWithWords = 0;
    Index m_body;
    Index m_furniture; ///< apart, so that a phrase can run past a line number or on to the next page
};

} // namespace caveat
