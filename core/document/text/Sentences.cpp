#include "core/document/text/Sentences.h"

#include "core/document/text/Headings.h"
#include "core/document/text/Wording.h"

namespace caveat {

namespace {

QStringView lastWordOf(QStringView text)
{
    return wording::trailing(text, [](QChar c) { return c != u' ' && c != u'(' && c != u'['; });
}

QStringView firstWordOf(QStringView text)
{
    return wording::leading(text, [](QChar c) { return c.isLetterOrNumber(); });
}

bool opensSentences(QStringView word)
{
    return wording::isOneOf(word, {u"The", u"We", u"This", u"These", u"In", u"A", u"An", u"All", u"For", u"It", u"To",
                                   u"Our", u"They", u"However", u"There", u"As", u"Each", u"Patients", u"Data"});
}

/// Whether the full stop between the two belongs to an abbreviation, an initial or the number of a list item.
bool isInnerStop(QStringView before, QStringView after)
{
    const QStringView word = lastWordOf(before);
    if (word.isEmpty())
        return false;
    if (word.size() == before.size() && word.size() <= 5 && word.front().isDigit())
        return true;
    if (wording::isOneOf(word, {u"e.g",   u"i.e",  u"eg",  u"ie",   u"vs",     u"cf",   u"viz",  u"Fig",
                                u"Figs",  u"fig",  u"Eq",  u"Eqs",  u"eq",     u"Ref",  u"Refs", u"ref",
                                u"refs",  u"Dr",   u"Drs", u"Prof", u"Mr",     u"Mrs",  u"Ms",   u"St",
                                u"Suppl", u"Supp", u"Tab", u"Sect", u"approx", u"incl", u"E.g"}))
        return true;
    if (after.front().isDigit()
        && wording::isOneOf(word, {u"No",  u"no",  u"Nos", u"nos",  u"vol", u"Vol", u"p",   u"pp",
                                   u"ca",  u"ver", u"v",   u"Sec",  u"std", u"dev", u"avg", u"max",
                                   u"Jan", u"Feb", u"Aug", u"Sept", u"Oct", u"Nov", u"Dec"}))
        return true;
    const bool initial =
        word.back().isLetter() && (word.size() == 1 ? word.front().isUpper() : word[word.size() - 2] == u'.');
    const bool mayAlsoEnd = initial || wording::isOneOf(word, {u"al", u"Inc", u"Ltd", u"Co", u"Corp", u"Jr", u"spp"});
    return mayAlsoEnd && !opensSentences(firstWordOf(after));
}

bool canOpenSentence(QStringView text)
{
    // Names such as "mRNA" and "eGFR" keep their small letter.
    const QStringView word = firstWordOf(text);
    return !text.front().isLower() || std::ranges::any_of(word, [](QChar c) { return c.isUpper(); });
}

/// Steps over closing quotes and brackets, and a citation such as " [3, 4]".
qsizetype endOfTrail(QStringView text, qsizetype at)
{
    while (at < text.size() && QStringView(u")]\"”’'").contains(text[at]))
        ++at;
    const qsizetype open = text.sliced(at).startsWith(u' ') ? at + 1 : at;
    // With a space before it, "(3)" opens the item of a list.
    if (!text.sliced(open).startsWith(u'[') && !text.sliced(at).startsWith(u'('))
        return at;
    qsizetype close = open + 1;
    while (close < text.size() && (text[close].isDigit() || QStringView(u", -–").contains(text[close])))
        ++close;
    return close < text.size() && (text[close] == u']' || text[close] == u')') ? close + 1 : at;
}

QRectF turnedBack(const QRectF &level, int quarterTurns)
{
    QRectF rect = level;
    for (int turn = 0; turn < quarterTurns; ++turn)
        rect = QRectF(rect.top(), 1 - rect.right(), rect.height(), rect.width());
    return rect;
}

void placeSentence(Sentence &sentence, const Paragraph &paragraph, qsizetype start, qsizetype end)
{
    auto line = std::ranges::upper_bound(paragraph.lines, start, {}, &PrintedLine::start);
    if (line == paragraph.lines.begin())
        return;
    --line;
    sentence.page = line->pageIndex + 1;
    sentence.line = line->number;
    for (; line != paragraph.lines.end() && line->start < end; ++line) {
        const auto edge = [&](qsizetype at) {
            return line->edges[size_t(std::clamp<qsizetype>(at - line->start, 0, std::ssize(line->edges) - 1))];
        };
        const QRectF level(QPointF(edge(start), line->top), QPointF(edge(end), line->bottom));
        if (level.isValid())
            sentence.boxes << PageBox{line->pageIndex, turnedBack(level, line->quarterTurns)};
    }
}

QString headingText(QStringView label)
{
    while (!label.isEmpty() && QStringView(u".:—– ").contains(label.back()))
        label.chop(1);
    return label.toString();
}

class SentenceWriter
{
public:
    void add(const Paragraph &paragraph)
    {
        const QStringView label = paragraph.label();
        // The heading of a box or a side bar does not outlast it.
        QString &heading = m_headings.at(size_t(paragraph.section.value_or(SectionKind::Unknown)));
        const QString outer = heading;
        const bool isEntry = paragraph.section == SectionKind::References && paragraph.role != TextRole::Heading;
        const QStringView rest = QStringView(paragraph.text).sliced(isEntry ? 0 : label.size()).trimmed();
        if (!label.isEmpty() && !isEntry) {
            heading = headingText(label);
            append(paragraph, label, TextRole::Heading, heading);
            ++m_paragraph;
        }
        if (isEntry || paragraph.role == TextRole::Table) {
            append(paragraph, rest, isEntry ? TextRole::Body : paragraph.role, heading);
        } else {
            for (const QStringView text : sentencesAfterLabel(paragraph, rest)) {
                if (const qsizetype length = paragraph.section == SectionKind::Abstract ? labelLength(text) : 0)
                    heading = headingText(text.first(length));
                append(paragraph, text, paragraph.role, heading);
            }
        }
        if (paragraph.role == TextRole::Footnote)
            heading = outer;
        m_paragraph += !rest.isEmpty();
    }

    QList<Sentence> take() { return std::move(m_sentences); }

private:
    /// "Figure 2." stays with the words that follow it.
    static QList<QStringView> sentencesAfterLabel(const Paragraph &paragraph, QStringView text)
    {
        QList<QStringView> parts = splitSentences(text);
        if (paragraph.role == TextRole::Caption && parts.size() > 1 && wording::wordCount(parts[0]) <= 3) {
            parts[1] = QStringView(parts[0].begin(), parts[1].end());
            parts.removeFirst();
        }
        return parts;
    }

    void append(const Paragraph &paragraph, QStringView text, TextRole role, const QString &heading)
    {
        if (text.isEmpty())
            return;
        const qsizetype start = text.begin() - paragraph.text.constData();
        const qsizetype end = start + text.size();
        const auto citation = std::ranges::upper_bound(paragraph.citations, start);
        Sentence sentence{.text = text.toString(),
                          .section = paragraph.section.value_or(SectionKind::Unknown),
                          .heading = heading,
                          .role = role,
                          .paragraph = m_paragraph,
                          .cites = citation != paragraph.citations.end() && *citation <= end};
        placeSentence(sentence, paragraph, start, end);
        m_sentences << std::move(sentence);
    }

    QList<Sentence> m_sentences;
    std::array<QString, enumNames<SectionKind>.size()> m_headings;
    int m_paragraph = 0;
};

} // namespace

QList<QStringView> splitSentences(QStringView text)
{
    QList<QStringView> sentences;
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar mark = text[at];
        if (mark != u'.' && mark != u'?' && mark != u'!')
            continue;
        const qsizetype end = endOfTrail(text, at + 1);
        if (end + 1 >= text.size() || text[end] != u' ')
            continue;
        const QStringView after = text.sliced(end + 1);
        if (!canOpenSentence(after) || (mark == u'.' && isInnerStop(text.sliced(start, at - start), after)))
            continue;
        sentences << text.sliced(start, end - start);
        start = end + 1;
        at = end;
    }
    if (start < text.size())
        sentences << text.sliced(start);
    return sentences;
}

QList<Sentence> sentencesOf(const Paragraphs &paragraphs)
{
    SentenceWriter writer;
    for (const Paragraph &paragraph : paragraphs)
        writer.add(paragraph);
    return writer.take();
}

} // namespace caveat
