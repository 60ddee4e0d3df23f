#pragma once

#include <QStringList>

#include <cmath>
#include <optional>
#include <vector>

namespace caveat::pdf {

struct Type
{
    int font = 0; ///< equal for the subsets of one font
    float size = 0;
    bool bold = false;

    bool sameSize(const Type &other) const { return std::abs(size - other.size) <= 0.035F * size; }
    bool matches(const Type &other) const { return font == other.font && sameSize(other); }
};

/// Text on one baseline, with its superscripts already dealt with. Lengths are in points.
struct Line
{
    QString text;
    std::vector<float> edges; ///< the left of each character, then the right of the last
    float left = 0;
    float right = 0;
    float baseline = 0;
    Type type;                   ///< of most of its letters
    Type opening;                ///< of its first letter
    qsizetype openingLength = 0; ///< how far the font of the first letter goes
    int wideGaps = 0;            ///< gaps such as part the cells of a table
    std::optional<int> number;   ///< in a line-numbered manuscript
    std::vector<qsizetype> citations;

    float width() const { return right - left; }
    float top() const { return baseline - 0.82F * type.size; }
    float bottom() const { return baseline + 0.24F * type.size; }
    bool isUniform() const { return openingLength >= text.size(); }
};

/// Sorts lines from the top down, and those on one baseline as they were drawn.
inline std::pair<float, const Line *> downThePage(const Line *line)
{
    return {line->baseline, line};
}

/// The text of a page that runs in one direction, turned so that it is level.
struct Sheet
{
    int pageIndex = 0;
    int quarterTurns = 0; ///< anticlockwise
    float width = 0;
    float height = 0;
    std::vector<Line> lines;
};

using Sheets = std::vector<Sheet>;

/// How the main text is set.
struct BodyType
{
    Type type;
    float pitch = 0; ///< from baseline to baseline
    float width = 0; ///< of a column
};

} // namespace caveat::pdf
