/* The scanner for LLVM IR.

   Every prefix of every token matches some rule, so flex never backs up; the build checks that.
   Strings, comments and metadata can be megabytes long and hold any byte, so a rule matches only how
   they start, and the Scanner finds their end. It does the same for a global's name, which in C++ and
   Rust often has hundreds of bytes. */

%option reentrant full 8bit never-interactive batch warn nodefault
%option noyywrap nounput noinput prefix="llvm_" extra-type="graph::llvm::Scanner*"

%{
#include <climits>
#include <new>

#include "llvm/syntax/scanner.h"

#define YY_DECL \
  graph::llvm::TokenKind graph::llvm::Scanner::match(SemanticValue& value, Span& span, void* yyscanner)

// flex writes into what it scans, so it gets a copy, a few lines at a time. What the Scanner or the
// statement cache skips is then never copied.
#define YY_INPUT(place, count, room) count = yyextra->fill(YY_CURRENT_BUFFER_LVALUE->yy_ch_buf, place, room)
#define YY_READ_BUF_SIZE INT_MAX

#define YY_USER_ACTION span = {offset_of(yytext), offset_of(yytext + yyleng)};

// With no file to read and a rule for every byte, flex can fail only for lack of memory.
#define YY_FATAL_ERROR(message) throw std::bad_alloc()

#define OPCODE(token, name) value.opcode = Opcode::name; return Tok::token
#define TYPE(kind, bits) value.simple_type = {TypeKind::kind, bits}; return Tok::SIMPLE_TYPE
#define CONSTANT(kind) value.constant_kind = OperandKind::kind; return Tok::SIMPLE_CONSTANT
#define LINKAGE(kind) value.linkage = Linkage::kind; return Tok::LINKAGE
#define WIDTH leading_number({yytext + 1, static_cast<std::size_t>(yyleng - 1)})
%}

CHAR      [-a-zA-Z$._0-9]
FIRST     [-a-zA-Z$._]
NAME      {FIRST}{CHAR}*
DIGITS    [0-9]+
HEX       [0-9a-fA-F]+
MANTISSA  [-+]?{DIGITS}"."[0-9]*
HEX_MANTISSA  [-+]?0x{HEX}"."[0-9a-fA-F]*
HIGH      [\x80-\xff]

%%

[ \t]+
[\r\n][ \t\r\n]*        if (const TokenKind known = known_line(span.end)) { span.begin = span.end; return known; }
\0
";"                     seek(end_of_line(text_, span.end));
"/*"                    skip_comment(span);

"ret"                   OPCODE(RET, ret);
"br"                    OPCODE(BR, br);
"switch"                OPCODE(SWITCH, switch_);
"indirectbr"            OPCODE(INDIRECTBR, indirectbr);
"invoke"                OPCODE(INVOKE, invoke);
"callbr"                OPCODE(CALLBR, callbr);
"resume"                OPCODE(RESUME, resume);
"catchswitch"           OPCODE(CATCHSWITCH, catchswitch);
"catchret"              OPCODE(CATCHRET, catchret);
"cleanupret"            OPCODE(CLEANUPRET, cleanupret);
"unreachable"           OPCODE(UNREACHABLE, unreachable);
"unwind"                OPCODE(UNWIND, unwind);

"add"                   OPCODE(BINARY, add);
"fadd"                  OPCODE(BINARY, fadd);
"sub"                   OPCODE(BINARY, sub);
"fsub"                  OPCODE(BINARY, fsub);
"mul"                   OPCODE(BINARY, mul);
"fmul"                  OPCODE(BINARY, fmul);
"div"                   OPCODE(BINARY, div);
"udiv"                  OPCODE(BINARY, udiv);
"sdiv"                  OPCODE(BINARY, sdiv);
"fdiv"                  OPCODE(BINARY, fdiv);
"urem"                  OPCODE(BINARY, urem);
"srem"                  OPCODE(BINARY, srem);
"frem"                  OPCODE(BINARY, frem);
"shl"                   OPCODE(BINARY, shl);
"lshr"                  OPCODE(BINARY, lshr);
"ashr"                  OPCODE(BINARY, ashr);
"and"                   OPCODE(BINARY, and_);
"or"                    OPCODE(BINARY, or_);
"xor"                   OPCODE(BINARY, xor_);
"fneg"                  OPCODE(UNARY, fneg);
"freeze"                OPCODE(UNARY, freeze);
"icmp"                  OPCODE(COMPARE, icmp);
"fcmp"                  OPCODE(COMPARE, fcmp);

"trunc"                 OPCODE(CAST, trunc);
"zext"                  OPCODE(CAST, zext);
"sext"                  OPCODE(CAST, sext);
"fptrunc"               OPCODE(CAST, fptrunc);
"fpext"                 OPCODE(CAST, fpext);
"fptoui"                OPCODE(CAST, fptoui);
"fptosi"                OPCODE(CAST, fptosi);
"uitofp"                OPCODE(CAST, uitofp);
"sitofp"                OPCODE(CAST, sitofp);
"ptrtoint"              OPCODE(CAST, ptrtoint);
"ptrtoaddr"             OPCODE(CAST, ptrtoaddr);
"inttoptr"              OPCODE(CAST, inttoptr);
"bitcast"               OPCODE(CAST, bitcast);
"addrspacecast"         OPCODE(CAST, addrspacecast);

"alloca"                OPCODE(ALLOCA, alloca_);
"load"                  OPCODE(LOAD, load);
"store"                 OPCODE(STORE, store);
"getelementptr"         OPCODE(GETELEMENTPTR, getelementptr);
"getelementpointer"     OPCODE(GETELEMENTPTR, getelementptr);
"fence"                 OPCODE(FENCE, fence);
"cmpxchg"               OPCODE(CMPXCHG, cmpxchg);
"atomicrmw"             OPCODE(ATOMICRMW, atomicrmw);

"extractelement"        OPCODE(EXTRACTELEMENT, extractelement);
"insertelement"         OPCODE(INSERTELEMENT, insertelement);
"shufflevector"         OPCODE(SHUFFLEVECTOR, shufflevector);
"extractvalue"          OPCODE(EXTRACTVALUE, extractvalue);
"insertvalue"           OPCODE(INSERTVALUE, insertvalue);
"bitextract"            OPCODE(BITEXTRACT, bitextract);
"bitinsert"             OPCODE(INSERTELEMENT, bitinsert);
"phi"                   OPCODE(PHI, phi);
"select"                OPCODE(SELECT, select);
"call"                  OPCODE(CALL, call);
"va_arg"                OPCODE(VA_ARG, va_arg_);
"landingpad"            OPCODE(LANDINGPAD, landingpad);
"catchpad"              OPCODE(PAD, catchpad);
"cleanuppad"            OPCODE(PAD, cleanuppad);

"i"{DIGITS}             TYPE(integer, WIDTH);
"b"{DIGITS}             TYPE(byte, WIDTH);
"ptr"                   TYPE(pointer, 0);
"half"                  TYPE(floating, 16);
"bfloat"                TYPE(floating, 16);
"float"                 TYPE(floating, 32);
"double"                TYPE(floating, 64);
"x86_fp80"              TYPE(floating, 80);
"fp128"                 TYPE(floating, 128);
"ppc_fp128"             TYPE(floating, 128);
"token"                 TYPE(opaque, 0);
"x86_mmx"|"x86_amx"     TYPE(opaque, 0);
"void"                  return Tok::VOID;
"label"                 return Tok::LABEL;
"metadata"              return Tok::METADATA;

"true"|"false"          return Tok::BOOLEAN;
"null"|"none"           CONSTANT(null);
"zeroinitializer"       CONSTANT(zero);
"undef"                 CONSTANT(undefined);
"poison"                CONSTANT(poison);
"c"                     return Tok::C;
"splat"                 return Tok::SPLAT;
"ptrauth"               return Tok::PTRAUTH;
"blockaddress"          return Tok::BLOCKADDRESS;
"dso_local_equivalent"|"no_cfi"  return Tok::GLOBAL_WRAPPER;

"define"                return Tok::DEFINE;
"declare"               return Tok::DECLARE;
"global"                return Tok::GLOBAL;
"constant"              return Tok::CONSTANT;
"alias"                 value.global_kind = GlobalKind::alias; return Tok::ALIAS;
"ifunc"                 value.global_kind = GlobalKind::function; return Tok::ALIAS;
"private"|"linker_private"            LINKAGE(private_);
"internal"                            LINKAGE(internal);
"external"|"extern_weak"|"dllimport"  LINKAGE(external);
"common"|"appending"|"weak"|"weak_odr"|"linkonce"|"linkonce_odr"  |
"hidden"|"protected"|"dllexport"      LINKAGE(public_);
"type"                  return Tok::TYPE;
"opaque"                return Tok::OPAQUE;
"comdat"                return Tok::COMDAT;
"target"                return Tok::TARGET;
"source_filename"       return Tok::SOURCE_FILENAME;
"module"                return Tok::MODULE;
"deplibs"               return Tok::DEPLIBS;
"attributes"            return Tok::ATTRIBUTES;
"uselistorder"          return Tok::USELISTORDER;
"uselistorder_bb"       return Tok::USELISTORDER_BB;

"tail"|"musttail"|"notail"  return Tok::TAIL;
"unordered"|"monotonic"|"acquire"|"release"|"acq_rel"|"seq_cst"  return Tok::ORDERING;
"singlethread"          return Tok::SINGLETHREAD;
"syncscope"             return Tok::SYNCSCOPE;
"prefix"|"prologue"     return Tok::FUNCTION_DATA;
"personality"           return Tok::PERSONALITY;
"align"                 return Tok::ALIGN;
"addrspace"             return Tok::ADDRSPACE;
"asm"                   return Tok::ASM;
"volatile"              return Tok::VOLATILE;
"inrange"               return Tok::INRANGE;
"distinct"              return Tok::DISTINCT;
"to"                    return Tok::TO;
"from"                  return Tok::FROM;
"within"                return Tok::WITHIN;
"caller"                return Tok::CALLER;
"cleanup"               return Tok::CLEANUP;
"catch"|"filter"        return Tok::CLAUSE;

"="                     return Tok::EQUALS;
","                     return comma(span);
"*"                     return Tok::STAR;
"("                     return open(span, Tok::OPEN_PAREN);
")"                     return close(Tok::CLOSE_PAREN);
"["                     return open(span, Tok::OPEN_SQUARE);
"]"                     return close(Tok::CLOSE_SQUARE);
"{"                     return open(span, Tok::OPEN_BRACE);
"}"                     return close(Tok::CLOSE_BRACE);
"<"                     return open(span, Tok::OPEN_ANGLE);
">"                     return close(Tok::CLOSE_ANGLE);
":"                     return Tok::COLON;
"..."                   return Tok::ELLIPSIS;

"%"({NAME}|{DIGITS})    return name(span, Tok::LOCAL_NAME, Tok::LOCAL_DEFINITION);
"@"{DIGITS}             return name(span, Tok::GLOBAL_NAME, Tok::GLOBAL_DEFINITION);
"@"{FIRST}              return long_name(span, Tok::GLOBAL_NAME, Tok::GLOBAL_DEFINITION);
"$"{NAME}               return name(span, Tok::COMDAT_NAME, Tok::COMDAT_DEFINITION);
"%\""                   return quoted_name(span, Tok::LOCAL_NAME, Tok::LOCAL_DEFINITION);
"@\""                   return quoted_name(span, Tok::GLOBAL_NAME, Tok::GLOBAL_DEFINITION);
"$\""                   return quoted_name(span, Tok::COMDAT_NAME, Tok::COMDAT_DEFINITION);
"\""                    return string_or_label(span);
{CHAR}+":"              return Tok::BLOCK_LABEL;

"!"{DIGITS}             return name(span, Tok::METADATA_ID, Tok::METADATA_DEFINITION);
"!"[-a-zA-Z$._\\]({CHAR}|\\)*  return metadata_name(span);
"!"                     return bare_exclamation(span);
"#"{DIGITS}             return Tok::ATTRIBUTE_GROUP;
"#"[a-zA-Z_]+           return debug_record(span);
"^"{DIGITS}             return Tok::SUMMARY_ID;

-?{DIGITS}|[us]0x{HEX}  return Tok::INTEGER;
{MANTISSA}([eE][-+]?{DIGITS})?                  |
{HEX_MANTISSA}[pP][-+]?{DIGITS}                 |
(f0x|0x[KLMHR]?){HEX}                           |
[-+](inf|qnan|s?nan"(0x"{HEX}")")               return Tok::FLOAT;

 /* Half-finished numbers, such as 1e5 and 1.0e+. The plus sign and the parenthesis are no CHAR,
    so they need rules. */
-?{DIGITS}[eE]-?{DIGITS}                        |
[-+]?{DIGITS}("."[0-9]*)?[eE]"+"[0-9]*          |
{HEX_MANTISSA}([pP][-+]?)?                      |
[-+]s?nan"("{CHAR}*")"?                         |
"+"{CHAR}*              return Tok::INVALID;

 /* Attributes, flags and conventions are one open class, so that new ones parse. */
"i"{DIGITS}{CHAR}+      return first_of_run(value, span);
[a-zA-Z_][a-zA-Z_0-9]*  return word(span);
{CHAR}+                 return first_of_run(value, span);

{HIGH}                  if (!skip_foreign_blank(span)) return Tok::INVALID;
.                       return Tok::INVALID;
<<EOF>>                 span = copied_ = Span::at(end_of_piece()); return Tok::END;  // flex has emptied its buffer

%%

namespace graph::llvm {

void Scanner::start_flex() {
  if (yylex_init_extra(this, &flex_) != 0) throw std::bad_alloc();
  yy_switch_to_buffer(yy_create_buffer(nullptr, 2 * chunk_size, flex_), flex_);
}

Scanner::~Scanner() { yylex_destroy(flex_); }

// This is the one place that touches flex's own state. It does what yyless does, but for any place in
// the piece and from outside an action: flex has put a NUL after the last token, and holds the byte
// that belongs there.
void Scanner::seek(Offset offset) {
  auto* const state = static_cast<yyguts_t*>(flex_);
  const YY_BUFFER_STATE buffer = state->yy_buffer_stack[0];
  // Once flex has seen the end of the text, it moves tokens in its buffer without calling fill().
  if (offset < copied_.begin || offset >= copied_.end || buffer->yy_buffer_status == YY_BUFFER_EOF_PENDING) {
    copied_ = Span::at(offset);
    return yy_flush_buffer(buffer, flex_);
  }
  *state->yy_c_buf_p = state->yy_hold_char;
  state->yy_c_buf_p = buffer_ + (offset - copied_.begin);
  state->yy_hold_char = *state->yy_c_buf_p;
}

}  // namespace graph::llvm
