#pragma once

#include "core/document/Citation.h"

namespace caveat {

/// The places in which a paper says where and when it was published.
struct Imprint
{
    QStringList metadata;
    QStringList margins;     ///< running heads and feet
    QStringList edges;       ///< lines at the top and bottom of the title page, which may have been cut short
    QStringList frontMatter; ///< the publisher's notes, never the paper's own text or references
};

/// Fills in the DOI, year and journal, each only where the imprint leaves little doubt.
void readImprint(const Imprint &imprint, Citation &citation);

/// The people named in a byline, without their degrees. Empty if the text is something else.
QStringList authorsIn(QStringView byline);

/// Words that stand above or beside a title, such as the type of article or the name of a repository.
bool isBanner(QStringView text);

/// Without a label such as "Title:", or a footnote's mark.
QString tidyTitle(QStringView text);

} // namespace caveat
