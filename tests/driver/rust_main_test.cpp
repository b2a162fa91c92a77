#include "driver/tools/rust_main.h"

#include "helpers.h"

namespace graph::test {

BOOST_AUTO_TEST_SUITE(rust_main)

BOOST_AUTO_TEST_CASE(is_found_however_it_is_laid_out) {
  for (const std::string source : {"  fn main() {}", "#[inline] pub fn /* x */ main () {}",
                                   "\xEF\xBB\xBF"
                                   "fn\r\nmain() {}",
                                   "use a::{b}; fn f<'a>(x: &'a u8) -> char { '{' } fn main() {}",
                                   R"(const A: char = '\''; const B: &str = "\"{"; fn main() {})",
                                   R"(const A: &str = r#"a"{\"#; /* /* { */ { */ fn main() {})"})
    BOOST_TEST(defines_rust_main(source), source);
}

BOOST_AUTO_TEST_CASE(is_not_found_in_comments_strings_or_inner_scopes) {
  for (const std::string source :
       {"", "/*\nfn main() {}\n*/", "// fn main() {}", "const A: &str = \"\nfn main() {}\";",
        "impl A {\nfn main() {}\n}", "fn main_loop() {}", "fn f() { main() }", "r#\"", "'\\"})
    BOOST_TEST(!defines_rust_main(source), source);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
