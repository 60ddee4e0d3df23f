#include "core/document/text/Sections.h"

#include "core/document/text/Headings.h"
#include "core/document/text/Pattern.h"
#include "core/document/text/Wording.h"

#include <map>
#include <set>

namespace caveat {

namespace {

constexpr qsizetype longestAbstract = 5500;
constexpr size_t mostParagraphsOfAbstract = 80;
constexpr qsizetype shortestUnheadedAbstract = 350;

std::optional<SectionKind> mainSectionOf(HeadingKind kind)
{
    switch (kind) {
    case HeadingKind::Introduction:
        return SectionKind::Introduction;
    case HeadingKind::Methods:
        return SectionKind::Methods;
    case HeadingKind::Results:
        return SectionKind::Results;
    case HeadingKind::Discussion:
        return SectionKind::Discussion;
    case HeadingKind::Conclusion:
        return SectionKind::Conclusion;
    default:
        return std::nullopt;
    }
}

bool looksLikeReference(const Paragraph &paragraph)
{
    static const Pattern dated(R"(\((19|20)\d\d[a-z]?\)|[ .,](19|20)\d\d[;.,:]|\bdoi\b)");
    return wording::startsListItem(paragraph.text) && paragraph.text.size() < 900 && dated.isIn(paragraph.text);
}

bool isLicence(QStringView text)
{
    static const Pattern licence(
        R"((?i)creative ?commons|open.access article|all rights reserved|copyright (holder|and moral|owner)|terms (of use|and conditions))");
    return licence.isIn(text.left(350));
}

bool differInSize(const Paragraph &a, const Paragraph &b)
{
    return std::abs(a.typeSize - b.typeSize) > 0.3F;
}

class SectionFinder
{
public:
    explicit SectionFinder(Paragraphs &paragraphs) : m_paragraphs(paragraphs)
    {
        for (Paragraph &paragraph : paragraphs) {
            const bool mayRunIn = paragraph.role == TextRole::Body || paragraph.role == TextRole::Footnote;
            if (mayRunIn && paragraph.section != SectionKind::References)
                paragraph.runInLength = runInHeadingLength(paragraph);
            m_kinds.push_back(headingKind(paragraph.label()));
        }
    }

    void run()
    {
        const size_t bodyStart = markAbstract();
        markUnheadedReferences();
        for (size_t i = bodyStart; i < size(); ++i) {
            if (isHeading(i) && !at(i).section)
                m_headed.emplace(m_kinds[i], i);
        }
        for (size_t i = 0; i < size(); ++i) {
            if (i == bodyStart && i > 0) {
                m_main = m_headed.contains(HeadingKind::Introduction) ? SectionKind::Front : SectionKind::Introduction;
                m_interlude.reset();
            }
            if (!at(i).section)
                at(i).section = follow(i, i < bodyStart);
            // Statements are part of the paper, however small their print.
            if (at(i).section == SectionKind::Statements && at(i).role == TextRole::Footnote)
                at(i).role = TextRole::Body;
        }
    }

private:
    /// A statement or a box that interrupts a main section, which then goes on.
    struct Interlude
    {
        SectionKind section;
        size_t firstText;
        bool runsIn; ///< then it is one paragraph
    };

    size_t size() const { return m_paragraphs.size(); }
    Paragraph &at(size_t i) const { return m_paragraphs[i]; }
    bool isHeading(size_t i) const { return at(i).role == TextRole::Heading; }
    bool isText(size_t i) const { return at(i).role == TextRole::Body; }

    bool recursFrom(size_t start, const std::set<HeadingKind> &kinds) const
    {
        for (size_t i = start; i < size(); ++i) {
            if (isHeading(i) && kinds.contains(m_kinds[i]))
                return true;
        }
        return false;
    }

    /// The end of an abstract whose parts are headed like a paper's, if one starts here.
    std::optional<size_t> structuredAbstractEnd(size_t start) const
    {
        qsizetype length = 0;
        std::optional<size_t> end;
        std::set<HeadingKind> seen;
        for (size_t i = start; i < std::min(size(), start + mostParagraphsOfAbstract) && length < longestAbstract;
             ++i) {
            const HeadingKind kind = m_kinds[i];
            const bool repeats = mainSectionOf(kind) && !seen.insert(kind).second;
            if (repeats || (kind == HeadingKind::Introduction && length > 0 && isHeading(i)))
                break;
            length += isText(i) ? at(i).text.size() : 0;
            if (kind == HeadingKind::Conclusion || kind == HeadingKind::Results
                || (end && kind == HeadingKind::AbstractPart))
                end = std::min(size(), i + (isHeading(i) ? 2 : 1));
            else if (seen.contains(HeadingKind::Conclusion) && i >= end)
                break;
        }
        // Otherwise these headings are those of a short paper itself.
        return end && (at(*end - 1).runInLength > 0 || recursFrom(*end, seen)) ? end : std::nullopt;
    }

    size_t plainAbstractEnd(size_t first) const
    {
        size_t end = first + 1;
        for (qsizetype length = at(first).text.size(); end < size(); ++end) {
            length += at(end).text.size();
            if (!isText(end) || differInSize(at(first), at(end)) || m_kinds[end] == HeadingKind::Front
                || length > longestAbstract / 2)
                break;
        }
        return end;
    }

    std::pair<size_t, size_t> findAbstract() const
    {
        std::optional<size_t> firstProse;
        for (size_t i = 0; i < size(); ++i) {
            const HeadingKind kind = m_kinds[i];
            if (at(i).section == SectionKind::Abstract) {
                size_t end = i;
                while (end < size() && at(end).section == SectionKind::Abstract)
                    ++end;
                return {i, end};
            }
            if (kind == HeadingKind::Abstract) {
                const size_t first = isHeading(i) && i + 1 < size() ? i + 1 : i;
                return {i, structuredAbstractEnd(first).value_or(plainAbstractEnd(first))};
            }
            if (kind == HeadingKind::AbstractPart || kind == HeadingKind::Introduction) {
                if (const auto end = structuredAbstractEnd(i))
                    return {i, *end};
            }
            if (isHeading(i) && mainSectionOf(kind))
                return firstProse ? std::pair(*firstProse, *firstProse + 1) : std::pair<size_t, size_t>();
            if (!firstProse && isText(i) && !at(i).section && at(i).text.size() >= shortestUnheadedAbstract
                && wording::isProse(at(i).text) && !isLicence(at(i).text))
                firstProse = i;
        }
        return {};
    }

    /// Returns where the paper goes on after it, or 0 if there is none.
    size_t markAbstract()
    {
        const auto [start, end] = findAbstract();
        for (size_t i = start; i < end; ++i) {
            const bool aside = at(i).role != TextRole::Body && !isHeading(i) && i > start + 1
                               && (m_kinds[i] == HeadingKind::Other || m_kinds[i] == HeadingKind::Front);
            at(i).section = at(i).section.value_or(aside ? SectionKind::Front : SectionKind::Abstract);
            if (at(i).section == SectionKind::Abstract && at(i).role == TextRole::Footnote)
                at(i).role = TextRole::Body;
        }
        return end;
    }

    void markUnheadedReferences()
    {
        if (std::ranges::find(m_kinds, HeadingKind::References) != m_kinds.end())
            return;
        size_t run = 0;
        for (size_t i = 0; i < size(); ++i) {
            run = looksLikeReference(at(i)) ? run + 1 : 0;
            for (size_t back = 0; run >= 3 && back < 3; ++back)
                at(i - back).section = SectionKind::References;
        }
    }

    SectionKind follow(size_t i, bool beforeAbstract)
    {
        const Paragraph &paragraph = at(i);
        if (isHeading(i))
            enterHeading(i, beforeAbstract);
        else if (m_kinds[i] == HeadingKind::Statement && paragraph.role == TextRole::Footnote)
            return SectionKind::Statements;
        else if (m_kinds[i] != HeadingKind::Other && isText(i))
            enterRunIn(i, beforeAbstract);
        else if (m_interlude && isText(i) && i > m_interlude->firstText && endsInterlude(i))
            m_interlude.reset();

        if (m_interlude)
            return m_interlude->section;
        if (m_main == SectionKind::References && !isHeading(i)) {
            // A manuscript's figures and tables follow its references with no heading.
            m_inFloats = paragraph.role == TextRole::Caption || (m_inFloats && !looksLikeReference(paragraph));
            return m_inFloats ? SectionKind::Unknown : m_main;
        }
        const bool unplaced = m_main == SectionKind::Front && !m_headed.contains(HeadingKind::Introduction)
                              && !beforeAbstract && paragraph.role != TextRole::Footnote
                              && wording::endsSentence(paragraph.text) && wording::isProse(paragraph.text);
        if (unplaced)
            m_main = SectionKind::Unknown;
        return m_main;
    }

    bool endsInterlude(size_t i) const
    {
        if (m_main == SectionKind::Discussion || m_main == SectionKind::Conclusion)
            return differInSize(at(i), at(m_interlude->firstText))
                   && at(i).typeSize > at(m_interlude->firstText).typeSize;
        return m_interlude->runsIn || m_interlude->section == SectionKind::Front
               || differInSize(at(i), at(m_interlude->firstText));
    }

    bool isPastMainText() const { return m_main >= SectionKind::Discussion && m_main <= SectionKind::References; }

    /// Returns false for a heading that says nothing about its section.
    bool enterMinorSection(size_t i)
    {
        const HeadingKind kind = m_kinds[i];
        const auto interrupt = [&](SectionKind section) {
            m_interlude = {section, isHeading(i) ? std::min(i + 1, size() - 1) : i, !isHeading(i)};
        };
        const bool early = m_main <= SectionKind::Introduction;
        // Where the results are still to come, "Ethics" is one of the methods.
        if (kind == HeadingKind::Statement && m_main == SectionKind::Methods
            && !m_entered.contains(SectionKind::Results) && m_headed.contains(HeadingKind::Results))
            return false;
        if (kind == HeadingKind::Statement && m_main == SectionKind::References && isHeading(i))
            enterMain(SectionKind::Statements);
        else if (kind == HeadingKind::Statement || (kind == HeadingKind::Front && !early))
            interrupt(SectionKind::Statements);
        else if (kind == HeadingKind::Front)
            interrupt(SectionKind::Front);
        else if (kind == HeadingKind::Digest && m_main <= SectionKind::Methods)
            interrupt(SectionKind::Abstract);
        else
            return false;
        return true;
    }

    void enterMain(SectionKind section)
    {
        m_main = section;
        m_entered.insert(section);
        m_interlude.reset();
        m_inFloats = false;
    }

    void enterRunIn(size_t i, bool beforeAbstract)
    {
        const HeadingKind kind = m_kinds[i];
        if (enterMinorSection(i) || beforeAbstract || m_headed.contains(kind))
            return;
        if (const auto section = mainSectionOf(kind); section && *section > m_main)
            enterMain(*section);
    }

    void enterHeading(size_t i, bool beforeAbstract)
    {
        const HeadingKind kind = m_kinds[i];
        if (enterMinorSection(i))
            return;
        const auto section = mainSectionOf(kind);
        const bool repeats = section && at(i).level > 1 && m_entered.contains(*section);
        const bool goesBack = (repeats
                               || (section == SectionKind::Introduction && m_main > section
                                   && (at(i).level > 1 || m_entered.contains(*section))))
                              && m_main < SectionKind::References;
        if (beforeAbstract)
            m_interlude.reset();
        else if (section && !goesBack)
            enterMain(*section);
        else if (kind == HeadingKind::References)
            enterMain(SectionKind::References);
        else if (kind == HeadingKind::Supplement
                 && (isPastMainText() || m_main == SectionKind::Front || at(i).level == 1))
            enterMain(SectionKind::Supplement);
        else if (kind == HeadingKind::Floats && isPastMainText())
            enterMain(SectionKind::Unknown);
        else
            enterOtherHeading(i);
    }

    void enterOtherHeading(size_t i)
    {
        const bool inStatements = m_interlude && m_interlude->section == SectionKind::Statements;
        if (inStatements && (isPastMainText() || m_entered.contains(SectionKind::Discussion)))
            return;
        m_interlude.reset();
        if (m_main == SectionKind::References) {
            if (i + 1 < size() && wording::isProse(at(i + 1).text) && !looksLikeReference(at(i + 1)))
                enterMain(SectionKind::Unknown);
        } else if (m_main == SectionKind::Introduction && hasUnheadedResults()) {
            enterMain(SectionKind::Results);
        } else if (at(i).level == 1) {
            guessMainSection(wording::lettersOf(at(i).text));
        }
    }

    /// Where the methods come last, the subheadings before the discussion are those of the results.
    bool hasUnheadedResults() const
    {
        return !m_headed.contains(HeadingKind::Results) && !m_headed.contains(HeadingKind::Introduction)
               && m_headed.contains(HeadingKind::Methods) && m_headed.contains(HeadingKind::Discussion)
               && m_headed.at(HeadingKind::Discussion) < m_headed.at(HeadingKind::Methods);
    }

    /// For papers that name their main sections freely, as those from engineering do.
    void guessMainSection(const QString &letters)
    {
        const auto lacks = [&](HeadingKind kind) { return !m_headed.contains(kind); };
        if (letters.contains(u"discussion") && lacks(HeadingKind::Discussion))
            enterMain(SectionKind::Discussion);
        else if (letters.contains(u"result") && lacks(HeadingKind::Results))
            enterMain(SectionKind::Results);
        else if (lacks(HeadingKind::Methods) && (m_main == SectionKind::Introduction || letters.contains(u"method")))
            enterMain(SectionKind::Methods);
    }

    Paragraphs &m_paragraphs;
    std::vector<HeadingKind> m_kinds;
    std::map<HeadingKind, size_t> m_headed; ///< where each kind first has a line of its own, after the abstract
    std::set<SectionKind> m_entered;
    SectionKind m_main = SectionKind::Front;
    std::optional<Interlude> m_interlude;
    bool m_inFloats = false;
};

} // namespace

void findSections(Paragraphs &paragraphs)
{
    SectionFinder(paragraphs).run();
}

} // namespace caveat
