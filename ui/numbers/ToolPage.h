#pragma once

#include "core/appraisal/Records.h"
#include "core/stats/Explanation.h"

#include <QWidget>

namespace caveat {

/// The page of one tool on the Numbers screen. It only calculates and shows: the screen gives it a title, saves its
/// outcome with the paper whenever its inputs change, and makes the flag.
class ToolPage : public QWidget
{
    Q_OBJECT

public:
    explicit ToolPage(NumbersTool tool) : m_tool(tool) {}

    /// Fills the page from inputs that it once published, or clears it if they are empty. It must then publish, now
    /// or later.
    virtual void restore(const QJsonObject &inputs) = 0;

    NumbersTool tool() const { return m_tool; }
    /// What the user has entered, with or without a result.
    const QJsonObject &inputs() const { return m_inputs; }
    /// The tool, inputs, title, sentence and working; none until there is a result.
    std::optional<SavedCheck> outcome() const;
    /// The severity to suggest for a flag, if something is amiss.
    std::optional<Severity> concern() const { return m_explanation ? m_explanation->concern : std::nullopt; }

signals:
    void changed();
    /// The user has left a field, so what is waiting to be saved should be saved now.
    void typingEnded();

protected:
    /// Call on every change. The words must stand alone in a report. The key "name" is the screen's.
    void publish(const QJsonObject &inputs, const std::optional<Explanation> &explanation);

private:
    NumbersTool m_tool;
    QJsonObject m_inputs;
    std::optional<Explanation> m_explanation;
};

} // namespace caveat
