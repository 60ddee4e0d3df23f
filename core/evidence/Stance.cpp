#include "core/evidence/Stance.h"

namespace caveat::cues {
namespace {

/// The words within reach of a trigger and in its clause.
Places governedBy(const Scope &scope, const Matcher &matcher, Pattern clauseEnd)
{
    Places governed;
    const auto spread = [&](const QList<Cue> &triggers, auto step) {
        for (const Cue &trigger : triggers) {
            Places edge = matcher.find(trigger.pattern);
            const Places ends = edge.any() ? matcher.find(clauseEnd) : Places();
            for (int i = 0; i <= trigger.weight && edge.any(); ++i) {
                governed |= edge;
                edge = step(edge, ends);
            }
        }
    };
    spread(scope.forwards, [](Places edge, Places ends) { return (edge & ~ends) << 1; });
    spread(scope.backwards, [](Places edge, Places ends) { return edge >> 1 & ~ends; });
    return governed;
}

} // namespace

Stance stanceOf(const Matcher &matcher, const Grammar &grammar)
{
    return {.negated = governedBy(grammar.negated, matcher, grammar.clauseEnd),
            .future = governedBy(grammar.future, matcher, grammar.clauseEnd),
            .setAside = governedBy(grammar.setAside, matcher, grammar.clauseEnd),
            .ownWork = matcher.holds(grammar.ownWork),
            .otherWork = matcher.holds(grammar.otherWork)};
}

} // namespace caveat::cues
