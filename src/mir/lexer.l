/* The scanner for LLVM's machine IR, which comes in two forms: a .mir file is YAML with each function's
   code in a block of text, and a dump is what -print-after prints. The code is alike in both, and has
   one instruction a line. Opcodes and registers depend on the target, so any word will do. */

%option reentrant full ecs 8bit never-interactive batch warn nodefault
%option noyywrap nounput noinput prefix="mir_"

%{
#include <new>

#include "mir/tokens.h"

// With no file to read and a rule for every byte, flex can fail only for lack of memory.
#define YY_FATAL_ERROR(message) throw std::bad_alloc()

using graph::mir::Tok;
%}

/* Outside code, each rule takes a whole line. The states are: in the LLVM IR that a .mir file starts with;
   in its list of stack objects; in a dump before the first block; and in each form, at the start of a
   line of code and within one. */
%x EMBEDDED FRAME PRELUDE YAML_LINE DUMP_LINE YAML_CODE DUMP_CODE

EOL       \r\n|\r|\n
REST      [^\r\n]*
NUMBER    [0-9]{1,9}
NAME      [-A-Za-z0-9_.$\x80-\xff]+
WORD      [A-Za-z_][-A-Za-z0-9_.$]*
STRING    \"[^"\r\n]*\"
BOUNDARY  ("---"|"...")([ \t]{REST})?
HEADER    "# Machine code for function "{REST}
SLOT      [0-9]+[Berd]\t
SUFFIXES  ("."[A-Za-z_][A-Za-z0-9_]*)?([ \t]*":"[ \t]*[A-Za-z_][A-Za-z0-9_]*)?

%%

<INITIAL,EMBEDDED,FRAME>{
"---"[ \t]+"|"{REST}                BEGIN EMBEDDED; return Tok::DOCUMENT;
{BOUNDARY}                          BEGIN INITIAL; return Tok::DOCUMENT;
}

" "?"name"[ \t]*":"{REST}           return Tok::NAME;
" "?"body"[ \t]*":"[ \t]*"|"{REST}  BEGIN YAML_LINE; return Tok::BODY;
" "?("stack"|"fixedStack")":"{REST} yyless(static_cast<int>(std::string_view(yytext).find(':'))); BEGIN FRAME; return Tok::FRAME_KEY;
("exposesReturnsTwice"|"failedISel")":"" "+"false"  return Tok::DEFAULT_VALUE;
{HEADER}                            BEGIN PRELUDE; return Tok::HEADER;

<INITIAL,EMBEDDED,PRELUDE>{EOL}

<FRAME>{
"id:"[ \t]*{NUMBER}                 return Tok::OBJECT;
"type:"[ \t]*"spill-slot"           return Tok::SPILL_SLOT;
[\r\n]/(" "?[A-Za-z]|"---"|"...")  BEGIN INITIAL;
'[^'\r\n]*'|"#"{REST}|{WORD}|.|\n
}

<PRELUDE,DUMP_LINE>{
{SLOT}?"bb."{NUMBER}{REST}          BEGIN DUMP_LINE; return Tok::BLOCK;
"# End machine code"{REST}          BEGIN INITIAL; return Tok::END;
{HEADER}|("# ")?"*** IR "{REST}     yyless(0); BEGIN INITIAL; return Tok::CUT;
}

<INITIAL,EMBEDDED,PRELUDE>[^\r\n]+

<DUMP_LINE>{
{EOL}
[ \t]*"Irreducible loop header weight:"{REST}
{SLOT}                              BEGIN DUMP_CODE;
.                                   yyless(0); BEGIN DUMP_CODE;
}

<YAML_LINE>{
{EOL}
[ \t]+"bb."{NUMBER}([^:"\r\n;]|{STRING})*":"?  BEGIN YAML_CODE; return Tok::BLOCK;
[ \t]+                              BEGIN YAML_CODE;
.                                   yyless(0); BEGIN INITIAL; return Tok::END;
}

<YAML_CODE>{EOL}                    BEGIN YAML_LINE; return Tok::NEWLINE;
<DUMP_CODE>{EOL}                    BEGIN DUMP_LINE; return Tok::NEWLINE;

  /* In a dump, the brace that opens a bundle comes after the comment. */
<DUMP_CODE>";"{REST}" {"            yyless(yyleng - 1);

<YAML_CODE,DUMP_CODE>{
[ \t]+
";"{REST}
"/*"([^*\r\n]|"*"+[^*/\r\n])*"*"+"/"

"successors:"                       return Tok::SUCCESSORS;
"liveins:"                          return Tok::LIVE_INS;

"def"|"implicit-def"                return Tok::DEF;
"undef"                             return Tok::UNDEF;
"implicit"|"dead"|"killed"|"internal"|"early-clobber"|"debug-use"|"renamable"  return Tok::REGISTER_FLAG;

"frame-setup"|"frame-destroy"|"nnan"|"ninf"|"nsz"|"arcp"|"contract"|"afn"|"reassoc" |
"nuw"|"nsw"|"exact"|"nofpexcept"|"nomerge"|"unpredictable"|"noconvergent"|"nneg" |
"disjoint"|"nusw"|"samesign"|"inbounds"  return Tok::INSTRUCTION_FLAG;

"%bb."{NUMBER}("."{NAME})?          return Tok::BLOCK_NAME;
"%"("stack"|"fixed-stack")"."{NUMBER}("."{NAME})?  return Tok::STACK_OBJECT;
"%"("const"|"jump-table"|"subreg"|"ir"|"ir-block")"."({NAME}|{STRING})?  return Tok::REFERENCE;
"%"([0-9]+|[A-Za-z_][-A-Za-z0-9_$]*){SUFFIXES}  return Tok::VIRTUAL;
"$"[A-Za-z0-9_]+{SUFFIXES}|"_"      return Tok::PHYSICAL;
"@"({NAME}|{STRING})                return Tok::GLOBAL;
"&"({NAME}|{STRING})                return Tok::SYMBOL;
"<mcsymbol "([^>"\r\n]|{STRING})*">"  return Tok::MC_SYMBOL;
"<regmask"[^>\r\n]*">"              return Tok::REGISTER_MASK;

  /* A dump describes each operand of inline assembly, as in $0:[regdef:GR32]. */
"$"[0-9]+":["[^\]\r\n]*"]"          return Tok::REFERENCE;

"!"({NAME}|{STRING})?|"<0x"[0-9a-f]+">"  return Tok::METADATA;
"!{"                                return Tok::OPEN_NODE;
{STRING}|"`"[^`\r\n]*"`"            return Tok::STRING;
"-"?[0-9][0-9A-Za-z.]*([eE][-+][0-9]+)?  return Tok::NUMBER;
{WORD}                              return Tok::WORD;

"::"                                return Tok::MEMORY;
"="                                 return Tok::EQUALS;
","                                 return Tok::COMMA;
"("                                 return Tok::OPEN;
")"                                 return Tok::CLOSE;
"{"                                 return Tok::OPEN_BRACE;
"}"                                 return Tok::CLOSE_BRACE;
[-+*:<>\[\]|.#]                     return Tok::SIGN;
[\xc2-\xf4][\x80-\xbf]{1,3}|.       return Tok::INVALID;
}

%%

#include "support/scan_all.h"

std::vector<graph::Token> graph::mir::scan(std::string_view text) { return scan_all(text); }

std::vector<graph::Token> graph::mir::scan_instruction(std::string_view code) {
  return scan_all(code, [](yyscan_t yyscanner) {
    auto* const yyg = static_cast<yyguts_t*>(yyscanner);
    BEGIN DUMP_CODE;
  });
}
