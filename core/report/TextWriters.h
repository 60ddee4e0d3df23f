#pragma once

#include "core/report/Report.h"

// Neither format has pages or pictures, so a figure is given in words.
namespace caveat::report {

/// CommonMark, with GitHub's tables.
QString toMarkdown(const Report &report);

/// For a submission system's text box. A paragraph is one line, so that it wraps wherever it is pasted.
QString toPlainText(const Report &report);

} // namespace caveat::report
