#include "core/checklist/Glossary.h"
#include "tests/support/Testing.h"

namespace caveat::test {

class TestGlossary : public QObject
{
    Q_OBJECT

    static QStringList linked(const QString &text)
    {
        QStringList words;
        for (const TermUse &use : Glossary::builtIn().usesIn(text))
            words << text.mid(use.start, use.length);
        return words;
    }

private slots:
    void everyEntryIsWhole()
    {
        const Glossary &glossary = Glossary::builtIn();
        QVERIFY(glossary.terms().size() > 100);
        for (const Term &term : glossary.terms()) {
            QVERIFY2(!term.definition.isEmpty() && !term.category.isEmpty(), qPrintable(term.id.text));
            QCOMPARE(glossary.term(term.id), &term);
            for (const TermId &other : term.seeAlso)
                QVERIFY2(glossary.term(other), qPrintable(other.text));
        }
    }

    void translatesBetweenTheTwoLanguages()
    {
        const Glossary &glossary = Glossary::builtIn();
        QCOMPARE(glossary.search(u"recall"_s).value(0), glossary.search(u"Sensitivity"_s).value(0));
        QCOMPARE(glossary.search(u"ppv"_s).value(0), glossary.search(u"positive predictive value"_s).value(0));
        VERIFY_CONTAINS(glossary.search(u"F1"_s).first()->definition, u"prevalence");
        QVERIFY(glossary.search(u"xylophone"_s).isEmpty());
    }

    void linksWholeTermsOnce()
    {
        QCOMPARE(linked(u"Sensitivity and AUC; sensitivity again."_s), (QStringList{u"Sensitivity"_s, u"AUC"_s}));
        QCOMPARE(linked(u"A sensitivity analysis"_s), QStringList{u"sensitivity analysis"_s});
        QCOMPARE(linked(u"high-sensitivity troponin, an auction, insensitivity"_s), QStringList());
    }
};

CAVEAT_TEST(TestGlossary)

} // namespace caveat::test

#include "TestGlossary.moc"
