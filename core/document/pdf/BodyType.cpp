#include "core/document/pdf/BodyType.h"

#include "core/document/text/Wording.h"

#include <map>
#include <span>

namespace caveat::pdf {

namespace {

template <typename Key>
Key heaviest(const std::map<Key, qsizetype> &weights, Key fallback)
{
    const auto found = std::ranges::max_element(weights, {}, [](const auto &entry) { return entry.second; });
    return found == weights.end() ? fallback : found->first;
}

} // namespace

BodyType bodyTypeOf(const Sheets &sheets)
{
    // Later pages hold references and tables, and in some journals the methods, all in smaller type.
    const auto early = std::span(sheets).first(std::min<size_t>({sheets.size(), sheets.size() / 2 + 1, 8}));
    std::map<std::tuple<int, int, bool>, qsizetype> types;
    for (const Sheet &sheet : early) {
        for (const Line &line : sheet.lines) {
            const bool running = line.wideGaps == 0 && wording::isProse(line.text);
            types[{qRound(line.type.size * 10), line.type.font, line.type.bold}] += running ? 50 * line.text.size() : 1;
        }
    }
    const auto [tenths, font, bold] = heaviest(types, {100, 0, false});
    const Type type{font, float(tenths) / 10, bold};

    std::map<int, qsizetype> pitches;
    std::map<int, qsizetype> widths;
    for (const Sheet &sheet : early) {
        const Line *above = nullptr;
        for (const Line &line : sheet.lines) {
            if (!line.type.matches(type))
                continue;
            widths[qRound(line.width() / 10)] += line.text.size();
            const float pitch = above ? line.baseline - above->baseline : 0;
            if (pitch > 0.8F * type.size && pitch < 3.2F * type.size && !wording::endsSentence(above->text))
                ++pitches[qRound(pitch * 2)];
            above = &line;
        }
    }
    return {type, float(heaviest(pitches, qRound(type.size * 2.5F))) / 2, float(heaviest(widths, 45)) * 10};
}

} // namespace caveat::pdf
