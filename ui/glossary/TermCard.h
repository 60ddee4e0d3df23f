#pragma once

#include "core/base/Ids.h"
#include "ui/common/Widgets.h"

namespace caveat {

/// A glossary entry. Hidden until it has one; its cross-references open in the same place.
class TermCard : public Card
{
    Q_OBJECT

public:
    enum class Closable { No, Yes };

    explicit TermCard(Closable closable);

    void showTerm(const TermId &id);

private:
    Label *m_name;
    Label *m_otherNames;
    Label *m_definition;
    Label *m_formula;
    Label *m_seeAlso;
};

} // namespace caveat
