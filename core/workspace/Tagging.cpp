#include "core/workspace/Tagging.h"

#include "core/base/Tr.h"

namespace caveat {

QList<TagName> tagsInUse(const Workspace &workspace)
{
    std::set<TagName> names;
    for (const PaperId &paper : workspace.papers()) {
        for (const Tag &tag : workspace.listed(paper).tags.inOrder())
            names.insert(tag.id);
    }
    QList<TagName> sorted(names.begin(), names.end());
    std::ranges::stable_sort(sorted, {}, [](const TagName &name) { return name.text.toCaseFolded(); });
    return sorted;
}

void addTag(Workspace &workspace, const QList<PaperId> &papers, const QString &name)
{
    TagName tag{name.simplified()};
    if (tag.isNull())
        return;
    if (const QList<TagName> known = tagsInUse(workspace); !known.contains(tag)) {
        const auto alike = std::ranges::find(known, tag.text.toCaseFolded(),
                                             [](const TagName &used) { return used.text.toCaseFolded(); });
        tag = alike == known.end() ? tag : *alike;
    }
    Edit step{Tr::tr("add tag")};
    for (const PaperId &paper : papers)
        step.changes.append({paper, Tag{tag}});
    workspace.edit(step);
}

void removeTag(Workspace &workspace, const QList<PaperId> &papers, const TagName &tag)
{
    Edit step{Tr::tr("remove tag")};
    for (const PaperId &paper : papers)
        step.changes.append({paper, Tag{tag}, true});
    workspace.edit(step);
}

} // namespace caveat
