/* The scanner for LLVM IR.

   Every prefix of every token matches some rule, so flex never backs up; the build checks that.
   Strings, comments and metadata can be megabytes long and hold any byte: a rule matches how they
   start, and the Scanner finds their end. So it does for names and, in the hasty pass, for the runs
   of tokens in phrases.h. */

%option reentrant full 8bit never-interactive batch warn nodefault
%option noyywrap nounput noinput prefix="llvm_"

%{
#include <new>

#include "llvm/syntax/scanner_phrases.h"

#define YY_DECL \
  graph::llvm::TokenKind graph::llvm::Scanner::match(SemanticValue& value, Span& span, void* yyscanner)

// flex's own version puts a NUL after the token. The actions look ahead, and loading a block of bytes
// that was just written to would stall.
#undef YY_DO_BEFORE_ACTION
#define YY_DO_BEFORE_ACTION \
  yyg->yytext_ptr = yy_bp; \
  yyg->yy_hold_char = *yy_cp; \
  yyg->yy_c_buf_p = yy_cp;
#define YY_USER_ACTION span = {offset_of(yy_bp), offset_of(yy_cp)};

// With no file to read and a rule for every byte, flex can fail only for lack of memory.
#define YY_FATAL_ERROR(message) throw std::bad_alloc()

#define OPCODE(token, name) value.opcode = Opcode::name; return Tok::token
#define OPCODE_AND(operands, token, name) \
  value.opcode = Opcode::name; return instruction<&Cursor::operands>(span, Tok::token)
#define TYPE(kind) return type(value, span, simple_type(TypeKind::kind))
%}

CHAR      [-a-zA-Z$._0-9]
NAME      [-a-zA-Z$._]{CHAR}*
DIGITS    [0-9]+
HEX       [0-9a-fA-F]+
MANTISSA  [-+]?{DIGITS}"."[0-9]*
HEX_MANTISSA  [-+]?0x{HEX}"."[0-9a-fA-F]*
HIGH      [\x80-\xff]

%%

%{
  // Stepping over it here spares a trip through the tables.
  skip_usual_trivia(yyg->yy_c_buf_p);
%}

[ \t\r\n]+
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

"add"                   OPCODE_AND(of_binary, BINARY, add);
"fadd"                  OPCODE_AND(of_binary, BINARY, fadd);
"sub"                   OPCODE_AND(of_binary, BINARY, sub);
"fsub"                  OPCODE_AND(of_binary, BINARY, fsub);
"mul"                   OPCODE_AND(of_binary, BINARY, mul);
"fmul"                  OPCODE_AND(of_binary, BINARY, fmul);
"div"                   OPCODE_AND(of_binary, BINARY, div);
"udiv"                  OPCODE_AND(of_binary, BINARY, udiv);
"sdiv"                  OPCODE_AND(of_binary, BINARY, sdiv);
"fdiv"                  OPCODE_AND(of_binary, BINARY, fdiv);
"urem"                  OPCODE_AND(of_binary, BINARY, urem);
"srem"                  OPCODE_AND(of_binary, BINARY, srem);
"frem"                  OPCODE_AND(of_binary, BINARY, frem);
"shl"                   OPCODE_AND(of_binary, BINARY, shl);
"lshr"                  OPCODE_AND(of_binary, BINARY, lshr);
"ashr"                  OPCODE_AND(of_binary, BINARY, ashr);
"and"                   OPCODE_AND(of_binary, BINARY, and_);
"or"                    OPCODE_AND(of_binary, BINARY, or_);
"xor"                   OPCODE_AND(of_binary, BINARY, xor_);
"fneg"                  OPCODE(UNARY, fneg);
"freeze"                OPCODE(UNARY, freeze);
"icmp"                  OPCODE_AND(of_icmp, COMPARE, icmp);
"fcmp"                  OPCODE(COMPARE, fcmp);

"trunc"                 OPCODE_AND(of_cast, CAST, trunc);
"zext"                  OPCODE_AND(of_cast, CAST, zext);
"sext"                  OPCODE_AND(of_cast, CAST, sext);
"fptrunc"               OPCODE_AND(of_cast, CAST, fptrunc);
"fpext"                 OPCODE_AND(of_cast, CAST, fpext);
"fptoui"                OPCODE_AND(of_cast, CAST, fptoui);
"fptosi"                OPCODE_AND(of_cast, CAST, fptosi);
"uitofp"                OPCODE_AND(of_cast, CAST, uitofp);
"sitofp"                OPCODE_AND(of_cast, CAST, sitofp);
"ptrtoint"              OPCODE_AND(of_cast, CAST, ptrtoint);
"ptrtoaddr"             OPCODE_AND(of_cast, CAST, ptrtoaddr);
"inttoptr"              OPCODE_AND(of_cast, CAST, inttoptr);
"bitcast"               OPCODE_AND(of_cast, CAST, bitcast);
"addrspacecast"         OPCODE_AND(of_cast, CAST, addrspacecast);

"alloca"                OPCODE_AND(of_alloca, ALLOCA, alloca_);
"load"                  OPCODE_AND(of_load, LOAD, load);
"store"                 OPCODE_AND(of_store, STORE, store);
"getelementptr"         OPCODE_AND(of_getelementptr, GETELEMENTPTR, getelementptr);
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
"phi"                   OPCODE_AND(of_phi, PHI, phi);
"select"                OPCODE_AND(of_select, SELECT, select);
"call"                  OPCODE(CALL, call);
"va_arg"                OPCODE(VA_ARG, va_arg_);
"landingpad"            OPCODE(LANDINGPAD, landingpad);
"catchpad"              OPCODE(PAD, catchpad);
"cleanuppad"            OPCODE(PAD, cleanuppad);

"i"{DIGITS}             return type(value, span, integer_type(slice(text_, span)));
"b"{DIGITS}             return type(value, span, byte_type(slice(text_, span)));
"ptr"                   TYPE(pointer);
"half"                  TYPE(half);
"bfloat"                TYPE(bfloat);
"float"                 TYPE(float_);
"double"                TYPE(double_);
"x86_fp80"              TYPE(x86_fp80);
"fp128"                 TYPE(fp128);
"ppc_fp128"             TYPE(ppc_fp128);
"token"                 TYPE(token);
"x86_mmx"|"x86_amx"     TYPE(unknown);
"void"                  value.type = void_type; return Tok::VOID;
"label"                 return label(span);
"metadata"              return Tok::METADATA;

"true"|"false"          return Tok::BOOLEAN;
"null"|"undef"|"poison"|"none"|"zeroinitializer"  return Tok::SIMPLE_CONSTANT;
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
"private"|"internal"|"external"|"extern_weak"|"common"|"appending"|"weak"|"weak_odr"  |
"linkonce"|"linkonce_odr"|"linker_private"|"hidden"|"protected"  |
"dllimport"|"dllexport"  return Tok::LINKAGE;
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
","                     return comma(value, span);
"*"                     return Tok::STAR;
"("                     return open_paren(span);
")"                     return close(Tok::CLOSE_PAREN);
"["                     return open(span, Tok::OPEN_SQUARE);
"]"                     return close(Tok::CLOSE_SQUARE);
"{"                     return open(span, Tok::OPEN_BRACE);
"}"                     return close(Tok::CLOSE_BRACE);
"<"                     return open(span, Tok::OPEN_ANGLE);
">"                     return close(Tok::CLOSE_ANGLE);
":"                     return Tok::COLON;
"..."                   return Tok::ELLIPSIS;

"%"{CHAR}               return whole_name(span, Tok::LOCAL_NAME, Tok::LOCAL_DEFINITION);
"@"{CHAR}               return whole_name(span, Tok::GLOBAL_NAME, Tok::GLOBAL_DEFINITION);
"$"{NAME}               return name(span, Tok::COMDAT_NAME, Tok::COMDAT_DEFINITION);
"%\""                   return quoted_name(span, Tok::LOCAL_NAME, Tok::LOCAL_DEFINITION);
"@\""                   return quoted_name(span, Tok::GLOBAL_NAME, Tok::GLOBAL_DEFINITION);
"$\""                   return quoted_name(span, Tok::COMDAT_NAME, Tok::COMDAT_DEFINITION);
"\""                    return string_or_label(span);
{CHAR}+":"              return Tok::BLOCK_LABEL;

"!"{DIGITS}             return metadata_id(span);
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
<<EOF>>                 span = Span::at(static_cast<Offset>(text_.size())); return Tok::END;

%%

namespace graph::llvm {

void Scanner::start_flex() {
  if (yylex_init(&flex_) != 0) throw std::bad_alloc();
  yy_scan_buffer(buffer_.data(), text_.size() - base_ + 2, flex_);  // it counts two NULs
}

Scanner::~Scanner() { yylex_destroy(flex_); }

// What yyless does, for any place in the buffer and from outside an action.
void Scanner::move_to(const char* place) {
  auto* const state = static_cast<yyguts_t*>(flex_);
  state->yy_c_buf_p = const_cast<char*>(place);
  state->yy_hold_char = *place;
}

}  // namespace graph::llvm
