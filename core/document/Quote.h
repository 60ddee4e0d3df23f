#pragma once

#include "core/base/Ids.h"

#include <QList>
#include <QRectF>

#include <optional>

namespace caveat {

/// A rectangle in fractions of its page, so that it holds at any zoom.
struct PageBox
{
    int pageIndex = 0; ///< from 0
    QRectF rect;

    bool operator==(const PageBox &) const = default;
};

/// A passage of a document. Its words with their surroundings find it again where it has no boxes.
struct Quote
{
    DocumentHash document;
    QString text;
    QString before;
    QString after;
    std::optional<int> page; ///< from 1, as readers count; only a PDF has pages of its own
    std::optional<int> line; ///< in a line-numbered manuscript
    QList<PageBox> boxes;    ///< one for each line of text; PDF only

    bool operator==(const Quote &) const = default;
};

} // namespace caveat
