#pragma once

#include "core/document/pdf/Blocks.h"

namespace caveat::pdf {

class Hyphenation;

struct TitlePage
{
    int pageIndex = 0; ///< later than the first where a cover sheet comes before the paper
    QString title;
    QStringList authors;
    std::vector<const Line *> titleLines;
};

/// `statedTitle` is that of the file's metadata, which is often a file name or an earlier draft's title,
/// so it only helps to choose among what is printed.
TitlePage findTitlePage(const Blocks &blocks, const BodyType &body, const QString &statedTitle,
                        const Hyphenation &hyphenation);

/// Makes the title one block, whatever its alignment and line spacing made of it.
void gatherTitle(Blocks &blocks, const TitlePage &page);

} // namespace caveat::pdf
