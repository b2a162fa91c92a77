#include "llvm/words.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "support/nearest.h"
#include "support/text.h"

namespace graph::llvm {
namespace {

struct WordRow {
  WordClass word_class;
  Releases releases;
  WordList words;
};

// clang-format off
constexpr auto word_rows = std::to_array<WordRow>({
    // Linkage, visibility and other properties of globals
    {WordClass::other, all_releases,
     "private internal external extern_weak available_externally linkonce linkonce_odr weak "
     "weak_odr common appending dllimport dllexport default hidden protected dso_local "
     "dso_preemptable unnamed_addr local_unnamed_addr externally_initialized thread_local section "
     "partition gc"},
    {WordClass::other, until(3),
     "linker_private linker_private_weak linker_private_weak_def_auto linkonce_odr_auto_hide"},
    {WordClass::other, since(15),
     "no_sanitize_address no_sanitize_hwaddress sanitize_address_dyninit"},
    {WordClass::other, since(18), "code_model"},
    {WordClass::other, since(23), "prefalign"},

    // Calling conventions
    {WordClass::other, all_releases,
     "cc ccc fastcc coldcc tailcc ghccc anyregcc swiftcc swifttailcc hhvmcc hhvm_ccc "
     "cxx_fast_tlscc cfguard_checkcc preserve_mostcc preserve_allcc intel_ocl_bicc win64cc "
     "x86_stdcallcc x86_fastcallcc x86_thiscallcc x86_vectorcallcc x86_regcallcc x86_intrcc "
     "x86_64_sysvcc arm_apcscc arm_aapcscc arm_aapcs_vfpcc aarch64_vector_pcs "
     "aarch64_sve_vector_pcs msp430_intrcc avr_intrcc avr_signalcc m68k_intrcc ptx_kernel "
     "ptx_device spir_kernel spir_func amdgpu_vs amdgpu_ls amdgpu_hs amdgpu_es amdgpu_gs amdgpu_ps "
     "amdgpu_cs amdgpu_kernel amdgpu_gfx"},
    {WordClass::other, until(13), "x86_64_win64cc"},
    {WordClass::other, until(17), "webkit_jscc"},
    {WordClass::other, since(16),
     "aarch64_sme_preservemost_from_x0 aarch64_sme_preservemost_from_x2"},
    {WordClass::other, since(17), "amdgpu_cs_chain amdgpu_cs_chain_preserve"},
    {WordClass::other, since(18), "graalcc m68k_rtdcc"},
    {WordClass::other, since(19),
     "preserve_nonecc aarch64_sme_preservemost_from_x1 riscv_vector_cc"},
    {WordClass::other, since(21), "riscv_vls_cc"},
    {WordClass::other, since(22),
     "amdgpu_gfx_whole_wave cheriot_compartmentcallcc cheriot_compartmentcalleecc "
     "cheriot_librarycallcc"},

    {WordClass::attribute, all_releases,
     "alignstack allocsize alwaysinline argmemonly builtin byref byval cold convergent "
     "dereferenceable dereferenceable_or_null disable_sanitizer_instrumentation elementtype hot "
     "immarg inaccessiblemem_or_argmemonly inaccessiblememonly inalloca inlinehint inreg jumptable "
     "minsize mustprogress naked nest noalias nobuiltin nocallback nocapture nocf_check "
     "noduplicate nofree noimplicitfloat noinline nomerge nonlazybind nonnull noprofile norecurse "
     "noredzone noreturn nosanitize_coverage nosync noundef nounwind null_pointer_is_valid "
     "optforfuzzing optnone optsize preallocated readnone readonly returned returns_twice "
     "safestack sanitize_address sanitize_hwaddress sanitize_memory sanitize_memtag "
     "sanitize_thread shadowcallstack signext speculatable speculative_load_hardening sret ssp "
     "sspreq sspstrong strictfp swiftasync swifterror swiftself uwtable vscale_range willreturn "
     "writeonly zeroext"},
    {WordClass::attribute, until(3), "address_safety"},
    {WordClass::attribute, since(15),
     "allocalign allockind allocptr fn_ret_thunk_extern nosanitize_bounds presplitcoroutine"},
    {WordClass::attribute, since(16), "memory skipprofile"},
    {WordClass::attribute, since(17), "nofpclass"},
    {WordClass::attribute, since(18),
     "coro_only_destroy_when_complete dead_on_unwind optdebug writable"},
    {WordClass::attribute, since(19),
     "hybrid_patchable initializes range sanitize_numerical_stability"},
    {WordClass::attribute, since(20),
     "captures coro_elide_safe nodivergencesource noext sanitize_realtime "
     "sanitize_realtime_blocking sanitize_type"},
    {WordClass::attribute, since(21), "dead_on_return"},
    {WordClass::attribute, since(22), "nocreateundeforpoison sanitize_alloc_token"},
    {WordClass::attribute, since(23), "denormal_fpenv flatten nofreeobj noipa nooutline"},

    // A flag's releases depend on its opcode; see verify/dialect.cpp.
    {WordClass::flag, all_releases,
     "nuw nsw nusw exact disjoint nneg samesign inbounds " GRAPH_FAST_MATH},
    {WordClass::other, all_releases,
     "sideeffect inteldialect x vscale triple datalayout any exactmatch largest nodeduplicate "
     "noduplicates samesize atomic elementwise xchg " GRAPH_INTEGER_PREDICATES " "
     GRAPH_FLOAT_PREDICATES " " GRAPH_INTEGER_UPDATES " " GRAPH_FLOAT_UPDATES},
});
// clang-format on

constexpr WordList top_level_keywords =
    "define declare attributes target source_filename module global constant uselistorder";

/// A word from another language, and LLVM's for it.
struct Translation {
  WordList foreign;
  std::string_view native;
};

constexpr std::array opcode_translations = {
    Translation{"return", "ret"},        Translation{"jmp jump goto branch", "br"},
    Translation{"cmp", "icmp"},          Translation{"mod rem", "srem"},
    Translation{"gep", "getelementptr"}, Translation{"shr", "lshr"},
};

constexpr std::array type_translations = {
    Translation{"int int32 u32 unsigned", "i32"},
    Translation{"long int64 u64", "i64"},
    Translation{"char byte u8", "i8"},
    Translation{"bool boolean", "i1"},
    Translation{"short u16", "i16"},
    Translation{"f32", "float"},
    Translation{"f64", "double"},
};

constexpr std::array constant_translations = {
    Translation{"inf infinity", "0x7FF0000000000000"},
    Translation{"nan qnan", "0x7FF8000000000000"},
};

std::string translate(std::span<const Translation> translations, std::string_view word) {
  for (const Translation& row : translations)
    if (contains(row.foreign, word)) return std::string(row.native);
  return {};
}

void consider_all(Nearest& nearest, WordList list) {
  while (!list.empty()) nearest.consider(take_word(list));
}

void consider_opcodes(Nearest& nearest) {
  for (const OpcodeInfo& row : opcodes)
    if (row.opcode != Opcode::invalid) nearest.consider(row.spelling);
  consider_all(nearest, "tail musttail notail");
}

}  // namespace

std::string nearest_in(WordList list, std::string_view word) {
  Nearest nearest(word);
  consider_all(nearest, list);
  return nearest.best();
}

WordList open_words() {
  static const std::string all = [] {
    std::string joined;
    for (const WordRow& row : word_rows)
      joined += (joined.empty() ? "" : " ") + std::string(row.words);
    return joined;
  }();
  return all;
}

WordInfo look_up(std::string_view word) {
  static const auto known = [] {
    std::unordered_map<std::string_view, WordInfo> words;
    for (const WordRow& row : word_rows)
      for (const std::string_view listed : split_words(row.words))
        words.emplace(listed, WordInfo{row.word_class, row.releases});
    return words;
  }();
  if (const auto found = known.find(word); found != known.end()) return found->second;
  if (word.starts_with("cc") && is_number(word.substr(2))) return {WordClass::other, all_releases};
  return {WordClass::unknown, only(Releases::later)};
}

bool takes_string(std::string_view word) {
  return contains("section partition code_model gc", word);
}

std::string suggest_opcode(std::string_view word) {
  if (std::string native = translate(opcode_translations, word); !native.empty()) return native;
  Nearest nearest(word);
  consider_opcodes(nearest);
  return nearest.best();
}

std::string suggest_top_level_keyword(std::string_view word) {
  return nearest_in(top_level_keywords, word);
}

std::string suggest_type(std::string_view word) {
  if (std::string native = translate(type_translations, word); !native.empty()) return native;
  return nearest_in("i32 i64 i8 i1 i16 ptr void float double half label metadata", word);
}

std::string suggest_constant(std::string_view word) {
  if (std::string native = translate(constant_translations, word); !native.empty()) return native;
  return word.size() < 3 ? "" : nearest_in("true false null undef poison zeroinitializer", word);
}

bool is_byte_type(std::string_view word) {
  return word.starts_with('b') && is_number(word.substr(1));
}

bool is_misspelt_keyword(std::string_view word) {
  if (is_open_word(word)) return false;
  Nearest nearest(word, 1);  // real attributes come as near as two edits
  consider_opcodes(nearest);
  consider_all(nearest, top_level_keywords);
  return !nearest.best().empty() || !translate(opcode_translations, word).empty();
}

}  // namespace graph::llvm
