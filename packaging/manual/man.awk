# Reads the rows of help.awk, then fills in the template of the man page.

function roff(text,    escaped, at, character) {
  for (at = 1; at <= length(text); at++) {
    character = substr(text, at, 1)
    escaped = escaped (character == "\\" ? "\\e" : character == "-" ? "\\-" : character)
  }
  return escaped ~ /^[.']/ ? "\\&" escaped : escaped
}

function bold(text) { return "\\fB" roff(text) "\\fR" }
function italic(text) { return "\\fI" roff(text) "\\fR" }

function option_entry(flags, value, remarks, help) {
  flags = bold(flags)
  gsub(/ /, "\\fR, \\fB", flags)
  if (value != "") value = " " (value ~ /[|]/ ? roff(value) : italic(value))
  return ".TP\n" flags value "\n" roff(help ".") (remarks == "" ? "" : "\n" roff(remarks)) "\n"
}

function print_commands(    at, name) {
  for (at = 1; at <= command_count; at++) {
    name = commands[at]
    print ".TP\n" bold(program " " name) " [" italic("OPTIONS") "] " italic(operands[name])
    print roff(summaries[name] ".")
  }
}

# Each option stands once, under the commands that take it.
function print_options(    at, entry, heading, groups, headings, count) {
  headings[count = 1] = "every command"
  groups["every command"] = ""
  for (at = 1; at <= entry_count; at++) {
    entry = entries[at]
    heading = taker_counts[entry] == command_count ? "every command" : takers[entry]
    if (!(heading in groups)) headings[++count] = heading
    groups[heading] = groups[heading] entry
  }
  for (at = 1; at <= count; at++) printf ".SS For %s\n%s", headings[at], groups[headings[at]]
}

function renamed(example) {
  example = "| " example
  gsub(/[|] graph /, "| " program " ", example)
  return substr(example, 3)
}

NR == FNR {
  if ($1 == "command") { commands[++command_count] = $2; summaries[$2] = $3 }
  if ($1 == "usage") operands[$2] = $3
  if ($1 == "example") examples = examples roff(renamed($2)) "\n"
  if ($1 == "status") status = roff($2)
  if ($1 != "option") next
  entry = option_entry($3, $4, $5, $6)
  if (!(entry in takers)) entries[++entry_count] = entry
  takers[entry] = taker_counts[entry]++ ? takers[entry] ", " $2 : $2
  next
}

$0 == "@COMMANDS@" { print_commands(); next }
$0 == "@OPTIONS@" { print_options(); next }
$0 == "@EXAMPLES@" { printf "%s", examples; next }
$0 == "@STATUS@" { print status; next }
{
  gsub(/@SUMMARY@/, summaries[commands[1]])
  gsub(/@PROGRAM@/, roff(program))
  gsub(/@TITLE@/, roff(toupper(program)))
  gsub(/@VERSION@/, version)
  gsub(/@DATE@/, date)
  print
}
