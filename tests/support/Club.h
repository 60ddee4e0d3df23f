#pragma once

#include "tests/support/Colleague.h"

namespace caveat::test {

/// A fresh folder, and an organiser whose project holds one paper.
struct Club
{
    Club()
    {
        paper = organiser.add({.title = u"Sepsis from vital signs"_s, .doi = u"10.1000/sepsis"_s}, "SEPSIS-TEXT");
    }

    QString path(const QString &name) const { return folder.filePath(name + ".caveat"_L1); }
    /// Someone at work in a copy that the organiser has just shared.
    Colleague invite(const Reviewer &reviewer, const ShareOptions &options = {})
    {
        return {organiser.share(path(QString::number(++copies)), options), reviewer};
    }
    /// Someone with a project of their own.
    Colleague stranger(const Reviewer &reviewer) { return {path(QString::number(++copies)), reviewer}; }
    /// The organiser, in a copy of their project as it is now.
    Colleague twin() { return {copied(organiser.file(), path(QString::number(++copies))), olive}; }

    QTemporaryDir folder;
    Reviewer olive = person(u"Olive"_s);
    Reviewer ben = person(u"Ben"_s);
    Reviewer cara = person(u"Cara"_s);
    Colleague organiser{path(u"club"_s), olive};
    PaperId paper;
    int copies = 0;
};

} // namespace caveat::test
