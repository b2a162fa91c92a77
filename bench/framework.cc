// A benchmark input: real C++ with exceptions and many templates. It is the whole of Boost.Test.
#define BOOST_TEST_MODULE bench
#include <boost/test/included/unit_test.hpp>
