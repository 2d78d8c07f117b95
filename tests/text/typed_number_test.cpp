#include "text/typed_number.h"

#include <gtest/gtest.h>

#include <utility>

namespace sokoscope {
namespace {

TEST(TypedNumber, ReadsWhatIsPlain) {
    for (const auto& [text, number] : {std::pair{"1,5", 1.5},
                                       {"4.5", 4.5},
                                       {".5", 0.5},
                                       {"0,125", 0.125},
                                       {" 20k ", 20'000.0},
                                       {"1.2M", 1'200'000.0},
                                       {"1,500", 1500.0},
                                       {"12 000", 12'000.0},
                                       {"1.000.000", 1e6},
                                       {"１２", 12.0}}) {
        EXPECT_EQ(typed_number(text), number) << text;
    }
}

TEST(TypedNumber, RefusesTheRest) {
    for (const char* text : {"", "k", ",", "-1", "1e3", "1.500", "1,2,3", "1 2", "12abc", "0x10"}) {
        EXPECT_EQ(typed_number(text), std::nullopt) << text;
    }
}

}  // namespace
}  // namespace sokoscope
