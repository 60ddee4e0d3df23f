#pragma once

#include "core/document/Citation.h"
#include "core/document/Quote.h"
#include "core/document/SourceFile.h"

namespace caveat {

enum class SectionKind {
    Front, ///< title, authors, affiliations and the publisher's notes
    Abstract,
    Introduction,
    Methods,
    Results,
    Discussion,
    Conclusion,
    Statements, ///< availability, ethics, funding, contributions and the like
    References,
    Supplement,
    Unknown,
};
template <>
inline constexpr std::array enumNames<SectionKind>{"front",      "abstract",   "introduction", "methods",
                                                   "results",    "discussion", "conclusion",   "statements",
                                                   "references", "supplement", "unknown"};

enum class TextRole {
    Body,
    Heading,
    Caption,
    Table,    ///< a row of a table, or the words inside a figure
    Footnote, ///< small print beside the main text: notes under tables, affiliations, side bars
};

struct Sentence
{
    QString text; ///< mended: no line breaks, split words, ligatures or citation superscripts
    SectionKind section = SectionKind::Unknown;
    QString heading; ///< the nearest heading above it, as printed
    TextRole role = TextRole::Body;
    int paragraph = 0; ///< equal for the sentences of one paragraph
    std::optional<int> page;
    std::optional<int> line;
    QList<PageBox> boxes;
    bool cites = false; ///< a citation superscript was dropped from it
};

/// The text of a paper in reading order, whatever its format.
struct Document
{
    DocumentHash hash;
    Citation citation;
    QList<Sentence> sentences;
    bool hasText = true;    ///< false for a scan with no text layer
    QList<int> unreadPages; ///< from 1: those of a PDF that are damaged or too full to be read whole

    Quote quote(qsizetype sentence) const;
};

/// Refuses a file that is damaged, cut short or locked. Safe to call on several threads at once.
Expected<Document> readDocument(const SourceFile &file);

/// Makes the same checks as `readDocument`, but reads no more than the citation needs.
Expected<Citation> readCitation(const SourceFile &file);

/// A sentence that names a document's `unreadPages`, of which there is at least one.
QString unreadPagesText(const QString &fileName, const QList<int> &pages);

/// A JATS or Word file as self-contained XHTML, with the same words as its Document.
Expected<QByteArray> formattedText(const SourceFile &file);

} // namespace caveat
