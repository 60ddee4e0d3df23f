#pragma once

#include <QString>

#include <algorithm>
#include <initializer_list>

/// What the look of a piece of text says about it, whatever format it came from.
namespace caveat::wording {

/// The characters at the start that pass the test.
template <typename Test>
QStringView leading(QStringView text, Test test)
{
    return text.first(std::ranges::find_if_not(text, test) - text.begin());
}

/// The same at the end.
template <typename Test>
QStringView trailing(QStringView text, Test test)
{
    qsizetype start = text.size();
    while (start > 0 && test(text[start - 1]))
        --start;
    return text.sliced(start);
}

bool isOneOf(QStringView word, std::initializer_list<QStringView> words);

/// Its letters in lower case, so that spacing, numbering and punctuation do not matter.
QString lettersOf(QStringView text);

qsizetype wordCount(QStringView text);

/// Ends with a full stop, question mark or exclamation mark, perhaps inside brackets or quotes.
bool endsSentence(QStringView text);

/// Running text, as opposed to names, addresses, labels and numbers.
bool isProse(QStringView text);

bool isAllCapitals(QStringView text);

/// Could be a heading, going by its length and how it starts and ends.
bool hasHeadingShape(QStringView text);

/// 1 for "2. Methods", 2 for "2.1 Data", 0 if it is not numbered.
int numberingDepth(QStringView heading);

/// Opens with a bullet, or a number such as "12." or "[12]".
bool startsListItem(QStringView text);

enum class CaptionKind { None, Figure, Table };

/// Tells "Table 2. Outcomes" from "Table 2 shows".
CaptionKind captionKind(QStringView text);

/// What stands in the text for a superscript: nothing for a citation or note mark, "²" for an exponent.
QString superscriptText(QStringView before, QStringView mark, QStringView after);

} // namespace caveat::wording
