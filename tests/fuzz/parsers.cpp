// For libFuzzer; docs/architecture.md says how to run it.

#include "parsers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    mark1::fixtures::feed_parsers({bytes, size});
    return 0;
}
