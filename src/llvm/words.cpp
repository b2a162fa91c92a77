#include "llvm/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "support/nearest.h"
#include "support/text.h"

namespace graph::llvm {
namespace {

/// Linkage, visibility and other properties of globals.
constexpr WordList properties =
    "private internal external extern_weak available_externally linkonce linkonce_odr weak "
    "weak_odr common appending linker_private linker_private_weak linker_private_weak_def_auto "
    "linkonce_odr_auto_hide dllimport dllexport default hidden protected dso_local "
    "dso_preemptable unnamed_addr local_unnamed_addr externally_initialized thread_local section "
    "partition code_model gc prefalign no_sanitize_address no_sanitize_hwaddress "
    "sanitize_address_dyninit";

constexpr WordList calling_conventions =
    "cc ccc fastcc coldcc tailcc ghccc graalcc anyregcc webkit_jscc swiftcc swifttailcc hhvmcc "
    "hhvm_ccc cxx_fast_tlscc cfguard_checkcc preserve_mostcc preserve_allcc preserve_nonecc "
    "intel_ocl_bicc win64cc x86_stdcallcc x86_fastcallcc x86_thiscallcc x86_vectorcallcc "
    "x86_regcallcc x86_intrcc x86_64_sysvcc x86_64_win64cc arm_apcscc arm_aapcscc arm_aapcs_vfpcc "
    "aarch64_vector_pcs aarch64_sve_vector_pcs aarch64_sme_preservemost_from_x0 "
    "aarch64_sme_preservemost_from_x1 aarch64_sme_preservemost_from_x2 msp430_intrcc avr_intrcc "
    "avr_signalcc m68k_intrcc m68k_rtdcc ptx_kernel ptx_device spir_kernel spir_func amdgpu_vs "
    "amdgpu_ls amdgpu_hs amdgpu_es amdgpu_gs amdgpu_ps amdgpu_cs amdgpu_cs_chain "
    "amdgpu_cs_chain_preserve amdgpu_kernel amdgpu_gfx amdgpu_gfx_whole_wave riscv_vector_cc "
    "riscv_vls_cc cheriot_compartmentcallcc cheriot_compartmentcalleecc cheriot_librarycallcc";

constexpr WordList attributes =
    "address_safety alignstack allocalign allockind allocptr allocsize alwaysinline argmemonly "
    "builtin byref byval captures cold convergent coro_elide_safe coro_only_destroy_when_complete "
    "dead_on_return dead_on_unwind denormal_fpenv dereferenceable dereferenceable_or_null "
    "disable_sanitizer_instrumentation elementtype flatten fn_ret_thunk_extern hot "
    "hybrid_patchable immarg inaccessiblemem_or_argmemonly inaccessiblememonly inalloca "
    "initializes inlinehint inreg jumptable memory minsize mustprogress naked nest noalias "
    "nobuiltin nocallback nocapture nocf_check nocreateundeforpoison nodivergencesource "
    "noduplicate noext nofpclass nofree nofreeobj noimplicitfloat noinline noipa nomerge "
    "nonlazybind nonnull nooutline noprofile norecurse noredzone noreturn nosanitize_bounds "
    "nosanitize_coverage nosync noundef nounwind null_pointer_is_valid optdebug optforfuzzing "
    "optnone optsize preallocated presplitcoroutine range readnone readonly returned returns_twice "
    "safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory "
    "sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking "
    "sanitize_thread sanitize_type shadowcallstack signext skipprofile speculatable "
    "speculative_load_hardening sret ssp sspreq sspstrong strictfp swiftasync swifterror swiftself "
    "uwtable vscale_range willreturn writable writeonly zeroext";

constexpr WordList flags = "nuw nsw nusw exact disjoint nneg samesign inbounds " GRAPH_FAST_MATH;

constexpr WordList other_words =
    "sideeffect inteldialect x vscale triple datalayout any exactmatch largest nodeduplicate "
    "noduplicates samesize atomic elementwise " GRAPH_INTEGER_PREDICATES " " GRAPH_FLOAT_PREDICATES
    " " GRAPH_UPDATES;

constexpr std::array<std::pair<WordList, WordClass>, 5> word_classes = {{
    {properties, WordClass::other},
    {calling_conventions, WordClass::other},
    {attributes, WordClass::attribute},
    {flags, WordClass::flag},
    {other_words, WordClass::other},
}};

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
    Translation{"inf infinity", "+inf"},
    Translation{"nan qnan", "+qnan"},
};

template <class Visit>
void for_each_word(WordList list, Visit visit) {
  while (!list.empty()) {
    const std::string_view word = list.substr(0, list.find(' '));
    visit(word);
    list.remove_prefix(std::min(word.size() + 1, list.size()));
  }
}

std::string translate(std::span<const Translation> translations, std::string_view word) {
  for (const Translation& row : translations)
    if (contains(row.foreign, word)) return std::string(row.native);
  return {};
}

void consider_all(Nearest& nearest, WordList list) {
  for_each_word(list, [&](std::string_view word) { nearest.consider(word); });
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
  static const std::string all = fmt::format("{} {} {} {} {}", properties, calling_conventions,
                                             attributes, flags, other_words);
  return all;
}

WordClass class_of(std::string_view word) {
  static const auto known = [] {
    std::unordered_map<std::string_view, WordClass> words;
    for (const auto& row : word_classes)
      for_each_word(row.first, [&](std::string_view listed) { words.emplace(listed, row.second); });
    return words;
  }();
  if (const auto found = known.find(word); found != known.end()) return found->second;
  return word.starts_with("cc") && is_number(word.substr(2)) ? WordClass::other
                                                             : WordClass::unknown;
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
