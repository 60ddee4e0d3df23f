#include "tests/fuzz/Targets.h"

#include <QHashFunctions>

#include <cstdio>

namespace {

caveat::fuzz::Target chosenTarget = nullptr;

} // namespace

/// Takes `--target=NAME`. libFuzzer leaves options with two hyphens alone.
extern "C" int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    // Otherwise the order of each QHash, and with it the course of a seeded run, would vary.
    QHashSeed::setDeterministicGlobalSeed();
    for (const auto &[name, target] : caveat::fuzz::targets()) {
        if (std::count(*arguments, *arguments + *count, "--target=" + std::string(name)) > 0)
            chosenTarget = target;
    }
    if (!chosenTarget) {
        std::fputs("Give --target=NAME, where NAME is a folder of tests/fuzz/seeds.\n", stderr);
        std::exit(2);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    chosenTarget({data, qsizetype(size)});
    return 0;
}
