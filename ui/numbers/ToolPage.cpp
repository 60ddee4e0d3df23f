#include "ui/numbers/ToolPage.h"

namespace caveat {

std::optional<SavedCheck> ToolPage::outcome() const
{
    if (!m_explanation)
        return std::nullopt;
    return SavedCheck{.tool = m_tool,
                      .inputs = m_inputs,
                      .title = m_explanation->headline,
                      .sentence = m_explanation->sentence,
                      .working = m_explanation->working};
}

void ToolPage::publish(const QJsonObject &inputs, const std::optional<Explanation> &explanation)
{
    m_inputs = inputs;
    m_explanation = explanation;
    emit changed();
}

} // namespace caveat
