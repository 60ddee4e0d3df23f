#pragma once

#include "core/base/Expected.h"

class QPrinter;

namespace caveat {

/// Prints the pages that the printer has been told to. It may run on any thread.
Expected<> printPdf(const QByteArray &pdf, QPrinter &printer);

} // namespace caveat
