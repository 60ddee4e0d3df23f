#include "core/document/text/Headings.h"

#include "core/document/text/Wording.h"

#include <QHash>

namespace caveat {

namespace {

struct HeadingNames
{
    HeadingKind kind;
    QStringView names;
};

// A name that ends in * also matches any longer heading.
constexpr std::array headingNames{
    HeadingNames{HeadingKind::Abstract, u"abstract|summary|structured abstract"},
    HeadingNames{HeadingKind::AbstractPart,
                 u"importance|objective|objectives|aim|aims|purpose|context|rationale|design|setting|participants|"
                 u"patients|exposure|exposures|intervention|interventions|measurements|main outcome*|findings|"
                 u"design setting*|background and aim*|background aims|background and objective*|background objectives|"
                 u"background and purpose|rationale and objectives|study objective*|methods and results|"
                 u"methods and findings|measurements and main results|main results|significance|trial registration|"
                 u"clinical trial registration|registration|clinical relevance*"},
    HeadingNames{HeadingKind::Digest,
                 u"key points|key messages|highlights|research in context|author summary|lay summary|"
                 u"plain language summary|graphical abstract|what is already known*|what this study adds|whats new|"
                 u"what is known|evidence before this study|added value of this study|how this study might*|"
                 u"implications of all the available evidence|clinical perspective|key results|take home message*|"
                 u"strengths and limitations of this study"},
    HeadingNames{HeadingKind::Front,
                 u"keywords|keyword|index terms|abbreviations|list of abbreviations|correspondence*|"
                 u"corresponding author*|article info*|article history|citation|affiliations|"
                 u"author affiliations|nonstandard abbreviations*"},
    HeadingNames{HeadingKind::Introduction,
                 u"introduction|background|main|related work|related works|literature review|"
                 u"background and significance|introduction and background"},
    HeadingNames{HeadingKind::Methods,
                 u"methods|method|methodology|materials and method*|material and method*|materials methods|"
                 u"methods and material*|patients and method*|subjects and method*|participants and method*|"
                 u"data and method*|research design and method*|study design and method*|design and methods|"
                 u"online methods|star methods|method details|experimental procedures|experimental section|"
                 u"research methodology|proposed method*|patients materials and methods"},
    HeadingNames{HeadingKind::Results, u"results|result|results and discussion*|experimental results|"
                                       u"experiments and results|results and analysis"},
    HeadingNames{HeadingKind::Discussion, u"discussion|discussions|comment|discussion and conclusion*"},
    HeadingNames{HeadingKind::Conclusion, u"conclusion|conclusions|conclusions and*|conclusion and*|interpretation|"
                                          u"concluding remarks|summary and conclusion*|conclusions interpretation"},
    HeadingNames{HeadingKind::Statement,
                 u"acknowledg*|funding*|sources of funding|source of funding|financial support*|financial disclosure*|"
                 u"grant support|role of the fund*|author contribution*|authors contribution*|contributors*|"
                 u"contributions|credit author*|author information|authors information|author details|"
                 u"article information|additional information|competing interest*|conflict of interest*|"
                 u"conflicts of interest*|declaration*|disclosure*|statements and declarations|ethics*|"
                 u"ethical approval*|ethical statement|compliance with ethic*|consent for publication|"
                 u"informed consent*|patient consent*|institutional review board*|data availability*|"
                 u"code availability*|availability of data*|availability of code*|availability of supporting*|"
                 u"data sharing*|data and code availability*|code and data availability*|data and materials avail*|"
                 u"software availability|data accessibility*|data access statement|publishers note|open access|"
                 u"peer review*|provenance and peer review|footnotes|orcid*|reporting summary|online content"},
    HeadingNames{HeadingKind::References, u"references|reference|bibliography|literature cited|works cited|"
                                          u"reference list|references and notes|supplementary references|"
                                          u"supplemental references|ereferences|methods only references"},
    HeadingNames{HeadingKind::Supplement, u"supplement|supplementary*|supplemental*|supporting information*|appendix*|"
                                          u"appendices|emethods*|eappendix*|online supplement*|additional file*|"
                                          u"multimedia appendix*|extended data|electronic supplementary*"},
    HeadingNames{HeadingKind::Floats, u"figures|tables|figure legends|figure captions|legends|tables and figures|"
                                      u"figures and tables|figure titles and legends"},
};

struct HeadingIndex
{
    QHash<QString, HeadingKind> whole;
    std::vector<std::pair<QString, HeadingKind>> openings;
};

HeadingIndex indexHeadings()
{
    HeadingIndex index;
    for (const auto &[kind, names] : headingNames) {
        for (const QStringView name : names.tokenize(u'|')) {
            if (name.endsWith(u'*'))
                index.openings.emplace_back(wording::lettersOf(name), kind);
            else
                index.whole.insert(wording::lettersOf(name), kind);
        }
    }
    return index;
}

QStringView withoutRomanNumber(QStringView heading)
{
    qsizetype end = 0;
    while (end < heading.size() && QStringView(u"IVX").contains(heading[end]))
        ++end;
    return heading.sliced(end).startsWith(u'.') ? heading.sliced(end) : heading;
}

} // namespace

HeadingKind headingKind(QStringView heading)
{
    static const HeadingIndex index = indexHeadings();
    if (heading.isEmpty() || heading.size() > 90)
        return HeadingKind::Other;
    const QString letters = wording::lettersOf(withoutRomanNumber(heading));
    if (const auto found = index.whole.constFind(letters); found != index.whole.cend())
        return *found;
    for (const auto &[opening, kind] : index.openings) {
        if (letters.startsWith(opening))
            return kind;
    }
    return HeadingKind::Other;
}

qsizetype labelLength(QStringView text)
{
    const QStringView opening = text.left(50);
    const auto *mark = std::ranges::find_if(opening, [](QChar c) { return c == u':' || c == u'—'; });
    const qsizetype length = mark - opening.begin();
    const bool labelled = mark != opening.end() && text.front().isUpper()
                          && wording::wordCount(opening.first(length)) <= 5
                          && headingKind(opening.first(length)) != HeadingKind::Other;
    return labelled ? length + 1 : 0;
}

qsizetype runInHeadingLength(const Paragraph &paragraph)
{
    const QStringView text = paragraph.text;
    const QStringView emphasised = text.left(paragraph.emphasisLength).trimmed();
    const QStringView rest = text.sliced(emphasised.size()).trimmed();
    if (rest.isEmpty() || !wording::hasHeadingShape(emphasised.endsWith(u'.') ? emphasised.chopped(1) : emphasised))
        return labelLength(text);

    const QStringView marks = u".:—–";
    if (marks.contains(rest.front()))
        return rest.begin() - text.begin() + 1;
    const bool endsWord = text[emphasised.size()] == u' ';
    const bool marked = marks.contains(emphasised.back()) && !rest.front().isLower() && !emphasised.endsWith(u" al.");
    const bool named = endsWord && !rest.front().isLower()
                       && (wording::isAllCapitals(emphasised) || headingKind(emphasised) != HeadingKind::Other);
    return marked || named ? emphasised.size() : labelLength(text);
}

} // namespace caveat
