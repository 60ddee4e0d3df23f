#pragma once

#include "core/base/Expected.h"
#include "core/exchange/DataTable.h"

#include <memory>

class QIODevice;

namespace caveat {

/// An Excel workbook, whose rows wait in temporary files. Text is stored as text, so none of it can be run as a
/// formula.
class Workbook
{
public:
    Workbook();
    ~Workbook();
    Q_DISABLE_COPY_MOVE(Workbook)

    /// Appends the rows to the sheet of the table's name, which is made if it is new.
    void add(const DataTable &table);
    /// Only once. Any earlier failure is reported here.
    Expected<> writeTo(QIODevice &file);

private:
    struct SheetDraft;
    struct Draft;
    std::unique_ptr<Draft> m_draft;
};

} // namespace caveat
